//! Which sets of different digits make each sum. Computed while compiling.

use std::ops::RangeInclusive;

use crate::Digits;

const SUMS: usize = 46;

/// All 512 sets, ordered by length, then sum, then digit by digit.
struct Table {
    sets: [Digits; 512],
    /// Where each length and sum starts in `sets`.
    starts: [u16; 10 * SUMS + 1],
}

const fn slot(set: Digits) -> usize {
    set.len() * SUMS + set.sum() as usize
}

static TABLE: Table = {
    let mut starts = [0; 10 * SUMS + 1];
    let mut bits = 0;
    while bits < 512 {
        starts[slot(Digits::from_bits(bits))] += 1;
        bits += 1;
    }
    let mut at = 1;
    while at < starts.len() {
        starts[at] += starts[at - 1];
        at += 1;
    }
    // Each slot fills from its end. Mirrored bits rise as sets fall in dictionary order.
    let mut sets = [Digits::NONE; 512];
    let mut mirrored: u16 = 0;
    while mirrored < 512 {
        let set = Digits::from_bits(mirrored.reverse_bits() >> 7);
        starts[slot(set)] -= 1;
        sets[starts[slot(set)] as usize] = set;
        mirrored += 1;
    }
    Table { sets, starts }
};

/// The sets of `length` different digits that add up to `sum`, in dictionary order.
#[inline]
pub fn sets(sum: u8, length: usize) -> &'static [Digits] {
    if length > 9 || usize::from(sum) >= SUMS {
        return &[];
    }
    let slot = length * SUMS + usize::from(sum);
    &TABLE.sets[usize::from(TABLE.starts[slot])..usize::from(TABLE.starts[slot + 1])]
}

/// Every set of `length` different digits: what a run without a clue can hold.
pub(crate) fn sets_of_length(length: usize) -> &'static [Digits] {
    if length > 9 {
        return &[];
    }
    let start = |length: usize| usize::from(TABLE.starts[length * SUMS]);
    &TABLE.sets[start(length)..start(length + 1)]
}

/// The sums that `length` different digits can make, for a length up to 9.
pub fn sums(length: usize) -> RangeInclusive<u8> {
    let length = length.min(9) as i32;
    Digits::between(1, length).sum()..=Digits::between(10 - length, 9).sum()
}

/// Whether the clue has exactly one set: a magic block.
pub fn is_magic(sum: u8, length: usize) -> bool {
    sets(sum, length).len() == 1
}

/// The digits that are in at least one of the sets.
#[inline]
pub fn possible(sets: &[Digits]) -> Digits {
    sets.iter().copied().collect()
}

/// The digits that are in all of the sets, or none if there are no sets.
#[inline]
pub fn required(sets: &[Digits]) -> Digits {
    sets.iter().copied().reduce(|a, b| a & b).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_known_counts_hold() {
        let clues: Vec<_> =
            (2..=9).flat_map(|length| sums(length).map(move |sum| sets(sum, length))).collect();
        assert_eq!(clues.len(), 120);
        assert_eq!(clues.iter().map(|sets| sets.len()).sum::<usize>(), 502);
        assert_eq!(clues.iter().filter(|sets| sets.len() == 1).count(), 34);
    }

    #[test]
    fn sets_come_in_dictionary_order() {
        assert_eq!(format!("{:?}", sets(10, 3)), "[{127}, {136}, {145}, {235}]");
        assert_eq!(sets_of_length(2).len(), 36);
        assert!(sets(18, 2).is_empty() && sets(45, 10).is_empty());
    }

    #[test]
    fn eight_in_three_requires_only_the_one() {
        assert_eq!(required(sets(8, 3)).to_string(), "1");
        assert_eq!(possible(sets(8, 3)).to_string(), "12345");
    }
}
