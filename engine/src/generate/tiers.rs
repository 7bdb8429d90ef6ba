//! What each tier of techniques gets from one run, without the steps that would explain it.

use crate::search::filter_run;
use crate::{Digits, tables};

/// How much reasoning a solver brings. Each includes the ones before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tier {
    /// The gentle end of easy: sets are ruled out only by digits already placed.
    Placed,
    /// Easy: sets are also ruled out by candidates.
    Remaining,
    /// Medium: sum bounds, and required digits with one home.
    Bounds,
    /// Hard: all that one run can give.
    Exact,
}

impl Tier {
    /// Narrows a run until it gives no more. The run must have a solution among its candidates.
    #[inline]
    pub(super) fn narrow(self, cells: &mut [Digits], sum: u8) {
        if self == Tier::Exact {
            filter_run(cells, Some(sum));
        } else {
            while self.narrow_once(cells, sum) {}
        }
    }

    /// Says whether another pass could give more.
    fn narrow_once(self, cells: &mut [Digits], sum: u8) -> bool {
        let (mut placed, mut offered) = (Digits::NONE, Digits::NONE);
        let mut open = 0;
        for &cell in &*cells {
            placed |= if is_open(cell) { Digits::NONE } else { cell };
            offered |= cell;
            open += usize::from(is_open(cell));
        }
        if open == 0 {
            return false;
        }
        let usable = if self == Tier::Placed { Digits::ALL } else { offered } - placed;
        let (mut possible, mut required) = (Digits::NONE, Digits::ALL);
        for &set in tables::sets(sum - placed.sum(), open) {
            let mut remains = set.is_subset_of(usable);
            if self != Tier::Placed {
                remains &= cells.iter().fold(true, |all, cell| all & cell.meets(set | lone(*cell)));
            }
            possible |= if remains { set } else { Digits::NONE };
            required &= if remains { set } else { Digits::ALL };
        }
        let mut again = false;
        for cell in &mut *cells {
            let kept = *cell & (possible | lone(*cell));
            // Dropping digits that no set has leaves the sets as they were.
            again |= is_open(*cell) & !is_open(kept);
            *cell = kept;
        }
        again || (self == Tier::Bounds && (lone_homes(cells, required) | bounds(cells, sum)))
    }
}

#[inline(always)]
pub(super) fn is_open(cell: Digits) -> bool {
    cell.bits() & cell.bits().wrapping_sub(1) != 0
}

/// The digit of a cell that has just one.
#[inline(always)]
fn lone(cell: Digits) -> Digits {
    if is_open(cell) { Digits::NONE } else { cell }
}

/// Keeps the digits that `keep` gives for each cell, and says whether any went.
#[inline(always)]
fn retain(cells: &mut [Digits], keep: impl Fn(Digits) -> Digits) -> bool {
    let mut changed = false;
    for cell in cells {
        let kept = *cell & keep(*cell);
        changed |= kept != *cell;
        *cell = kept;
    }
    changed
}

fn lone_homes(cells: &mut [Digits], required: Digits) -> bool {
    let (mut seen, mut twice) = (Digits::NONE, Digits::NONE);
    for &cell in &*cells {
        twice |= seen & cell;
        seen |= cell;
    }
    let homed = required - twice;
    retain(cells, |cell| if cell.meets(homed) { homed } else { cell })
}

fn bounds(cells: &mut [Digits], sum: u8) -> bool {
    let (mut above_least, mut below_most) = (i32::from(sum), -i32::from(sum));
    for cell in &*cells {
        let (low, high) = cell.ends();
        above_least -= low;
        below_most += high;
    }
    retain(cells, |cell| {
        let (low, high) = cell.ends();
        Digits::between(high - below_most, low + above_least)
    })
}
