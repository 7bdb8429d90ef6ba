//! The section numbers of a gamebook.
//!
//! A door's answer has three digits from 1 to 9. Read each digit as an element of the field of
//! nine elements. The answers are the triples with c = a + ib + k, so any two digits fix the third,
//! and changing one digit always leaves the set. The three digits have different weights (1, i and
//! −1), so exchanging two leaves it too.

use std::ops::RangeInclusive;

use super::draw;

/// No larger set of three-digit answers keeps every pair two digits apart.
pub(super) const MOST_DOORS: usize = 81;
/// The number of the first section, which no three digits can make.
pub(super) const START: u16 = 1;
/// The answer of the door in the rules, which no section has. Equal digits show that they can occur.
pub(super) const EXAMPLE: u16 = 474;
/// Everything that three ringed cells can read as.
const READINGS: RangeInclusive<u16> = 111..=999;

/// Every possible door, in an order that the seed decides.
pub(super) fn numbers(seed: u64) -> Vec<u16> {
    // Different offsets share no number.
    let first = with_offset(seed, 0);
    if first.contains(&EXAMPLE) { with_offset(seed, 1) } else { first }
}

fn with_offset(seed: u64, shift: u64) -> Vec<u16> {
    let mut digits: Vec<u16> = (1..=9).collect();
    digits.sort_by_cached_key(|&digit| draw(seed, "digit", digit.into()));
    let offset = ((draw(seed, "offset", 0) % 9 + shift) % 9) as usize;
    // The element p + qi is the index 3p + q, and i times it is −q + pi.
    let add = |x: usize, y: usize| (x / 3 + y / 3) % 3 * 3 + (x + y) % 3;
    let times_i = |x: usize| (3 - x % 3) % 3 * 3 + x / 3;
    let number = |a, b| 100 * digits[a] + 10 * digits[b] + digits[add(add(a, times_i(b)), offset)];
    let mut numbers: Vec<u16> = (0..MOST_DOORS).map(|pair| number(pair / 9, pair % 9)).collect();
    numbers.sort_by_cached_key(|&number| draw(seed, "door", number.into()));
    numbers
}

/// The stretches of numbers between the sections, in order.
pub(super) fn dead_ends(sections: &[u16]) -> Vec<RangeInclusive<u16>> {
    let mut stretches: Vec<RangeInclusive<u16>> = Vec::new();
    for number in READINGS.filter(|number| !sections.contains(number)) {
        match stretches.last_mut() {
            Some(last) if last.end() + 1 == number => *last = *last.start()..=number,
            _ => stretches.push(number..=number),
        }
    }
    stretches
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_wrong_digit_or_exchange_turns_one_door_into_another() {
        for seed in 0..20 {
            let doors: Vec<Vec<u8>> =
                numbers(seed).iter().map(|door| door.to_string().into()).collect();
            assert_eq!(doors.len(), MOST_DOORS);
            assert!(!numbers(seed).contains(&EXAMPLE));
            for (at, door) in doors.iter().enumerate() {
                assert!(door.len() == 3 && !door.contains(&b'0'));
                for other in &doors[..at] {
                    assert!(door.iter().zip(other).filter(|(a, b)| a != b).count() >= 2);
                    for (first, second) in [(0, 1), (1, 2), (0, 2)] {
                        let mut exchanged = door.clone();
                        exchanged.swap(first, second);
                        assert_ne!(&exchanged, other);
                    }
                }
            }
        }
    }

    #[test]
    fn dead_ends_fill_the_gaps() {
        assert_eq!(dead_ends(&[START, 500, 111, 502]), [112..=499, 501..=501, 503..=999]);
    }
}
