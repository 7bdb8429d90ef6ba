//! Dealing different digits out to cells.

use crate::{Digit, Digits};

/// Digits given to cells, each to a different cell that has it as a candidate.
struct Deal<'a> {
    cells: &'a [Digits],
    held: [Option<Digit>; 9],
}

impl Deal<'_> {
    /// Finds `digit` a cell, moving other digits along if it must.
    fn seat(&mut self, digit: Digit, tried: &mut u16) -> bool {
        for at in 0..self.cells.len() {
            if *tried & (1 << at) == 0 && self.cells[at].contains(digit) {
                *tried |= 1 << at;
                if self.held[at].is_none_or(|other| self.seat(other, tried)) {
                    self.held[at] = Some(digit);
                    return true;
                }
            }
        }
        false
    }
}

/// Takes digits in the order offered, keeping each that can still be given a cell.
/// Being greedy is enough to find the lowest or highest total, as such sets form a matroid.
fn take_in_order(
    cells: &[Digits],
    offered: Digits,
    next: fn(Digits) -> Option<Digit>,
) -> Option<Digits> {
    let mut deal = Deal { cells, held: [None; 9] };
    let (mut offered, mut taken) = (offered & cells.iter().copied().collect(), Digits::NONE);
    while taken.len() < cells.len() {
        let digit = next(offered)?;
        offered = offered.without(digit);
        if deal.seat(digit, &mut 0) {
            taken = taken.with(digit);
        }
    }
    Some(taken)
}

/// The different digits with the lowest total that up to nine cells can hold.
pub(super) fn lowest(cells: &[Digits]) -> Option<Digits> {
    take_in_order(cells, Digits::ALL, Digits::lowest)
}

pub(super) fn highest(cells: &[Digits]) -> Option<Digits> {
    take_in_order(cells, Digits::ALL, Digits::highest)
}

/// Whether each cell can be given a different digit of `set`.
pub(super) fn can_deal(cells: &[Digits], set: Digits) -> bool {
    take_in_order(cells, set, Digits::lowest).is_some()
}

/// The ways to choose `size` of `count` things, as bit masks in rising order.
pub(super) fn choices(count: usize, size: usize) -> impl Iterator<Item = u16> {
    let next = |&mask: &u16| {
        let carried = mask + (mask & mask.wrapping_neg());
        Some(carried | ((mask ^ carried) >> 2 >> mask.trailing_zeros()))
    };
    std::iter::successors(Some((1 << size) - 1), next).take_while(move |&mask| mask < 1 << count)
}

/// The items whose bits are set in `mask`.
pub(super) fn chosen<T: Copy>(items: &[T], mask: u16) -> impl Iterator<Item = T> {
    items.iter().enumerate().filter(move |(at, _)| mask & (1 << at) != 0).map(|(_, &item)| item)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cells(text: &str) -> Vec<Digits> {
        text.split(' ').map(|cell| Digits::parse(cell).unwrap()).collect()
    }

    #[test]
    fn cells_that_want_the_same_digit_take_turns() {
        assert_eq!(lowest(&cells("19 12 127")), Digits::parse("127"));
        assert_eq!(highest(&cells("19 89 289")), Digits::parse("289"));
        assert_eq!(lowest(&cells("12 12 12")), None);
    }

    #[test]
    fn every_choice_comes_once() {
        assert_eq!(choices(4, 2).collect::<Vec<_>>(), [3, 5, 6, 9, 10, 12]);
        assert_eq!(choices(9, 3).count(), 84);
        assert_eq!(choices(2, 3).count(), 0);
    }
}
