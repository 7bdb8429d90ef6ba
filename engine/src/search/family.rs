//! Many digit sets of one size at once, as a bit set of sets.

use crate::Digits;

type Words = [u64; 4];

/// Digit sets that all have the same size.
///
/// A set's digits 1 to 8 number its bit. Whether it has a 9 follows from its size,
/// which halves the work.
#[derive(Clone, Copy)]
pub(super) struct Family(Words);

/// For each of the digits 1 to 6, the bits in a word of the sets that lack it.
const LACKING: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

/// For each size, the sets that lack a 9.
static LACKING_NINE: [Words; 9] = {
    let mut table = [[0; 4]; 9];
    let mut bits: usize = 0;
    while bits < 256 {
        table[bits.count_ones() as usize][bits / 64] |= 1 << (bits % 64);
        bits += 1;
    }
    table
};

// Spelled out word by word, so that a build for size does not leave loops here.
#[inline(always)]
fn and(a: Words, b: Words) -> Words {
    [a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3]]
}

#[inline(always)]
fn or(a: Words, b: Words) -> Words {
    [a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3]]
}

#[inline(always)]
fn any(words: Words) -> bool {
    words[0] | words[1] | words[2] | words[3] != 0
}

/// All ones if `digits` has the digit with this bit, else all zeros.
#[inline(always)]
fn gate(digits: Digits, bit: usize) -> u64 {
    u64::from(digits.bits() >> bit & 1).wrapping_neg()
}

impl Family {
    pub(super) const EMPTY: Family = Family([0; 4]);
    /// Just the empty set.
    pub(super) const OF_NO_DIGITS: Family = Family([1, 0, 0, 0]);

    #[inline(always)]
    pub(super) fn insert_if(&mut self, condition: bool, set: Digits) {
        let bits = usize::from(set.bits() & 255);
        self.0[bits / 64] |= u64::from(condition) << (bits % 64);
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        !any(self.0)
    }

    /// The sets made by adding one of `digits` to one of these, which have `size` digits.
    #[inline(always)]
    pub(super) fn extended(self, size: usize, digits: Digits) -> Family {
        let [a, b, c, d] = self.0;
        let mut grown = and(and(self.0, LACKING_NINE[size]), [gate(digits, 8); 4]);
        grown = or(grown, and([0, 0, a, b], [gate(digits, 7); 4]));
        grown = or(grown, and([0, a, 0, c], [gate(digits, 6); 4]));
        for (bit, lacking) in LACKING.iter().enumerate() {
            let (mask, by) = (lacking & gate(digits, bit), 1 << bit);
            grown =
                or(grown, [(a & mask) << by, (b & mask) << by, (c & mask) << by, (d & mask) << by]);
        }
        Family(grown)
    }

    /// Those of these sets, of `size` digits, that one of `digits` turns into a `wanted` set,
    /// and the digits that do so.
    #[inline(always)]
    pub(super) fn leading_to(
        self,
        wanted: Family,
        size: usize,
        digits: Digits,
    ) -> (Family, Digits) {
        let [a, b, c, d] = wanted.0;
        let mut sources = [0; 4];
        let mut used = 0;
        let mut take = |bit: usize, shrunk: Words, mask: u64| {
            let found = and(and(shrunk, self.0), [mask & gate(digits, bit); 4]);
            sources = or(sources, found);
            used |= u16::from(any(found)) << bit;
        };
        take(8, and(wanted.0, LACKING_NINE[size]), !0);
        take(7, [c, d, 0, 0], !0);
        take(6, [b, 0, d, 0], !0);
        for (bit, &lacking) in LACKING.iter().enumerate() {
            let by = 1 << bit;
            take(bit, [a >> by, b >> by, c >> by, d >> by], lacking);
        }
        (Family(sources), Digits::from_bits(used))
    }
}
