//! Which cells hold a code, and which digits they take.

use super::code::MOST_DIGITS;
use super::{Code, Trap};
use crate::generate::dice::Dice;
use crate::kakuro::AnswerRule;
use crate::{Cell, Digit, Digits, Grid};

/// A larger total needs so many cells that adding them up is a chore.
pub(super) const LARGEST_SUM: u8 = 99;
const MOST_CELLS: usize = 2 * MOST_DIGITS;
/// How many random cells compete for each place. With more, the corners always win.
const RIVALS: usize = 6;
const DEALS: usize = 60;

/// How many cells a code can take under a rule: the least, a comfortable number, and the most.
pub(super) fn cell_counts(code: &Code, rule: AnswerRule) -> Result<[usize; 3], Trap> {
    let length = code.as_str().len();
    match rule {
        AnswerRule::Digits if code.has_zero() => Err(Trap::Zero),
        AnswerRule::Digits => Ok([length; 3]),
        AnswerRule::LastDigit => Ok([2 * length; 3]),
        AnswerRule::Sum => {
            let total = code.total().filter(|&total| total <= LARGEST_SUM).ok_or(Trap::NoSum)?;
            let total = usize::from(total);
            Ok([total.div_ceil(9), (total.div_ceil(6).max(2)).min(total), total.min(MOST_CELLS)])
        }
    }
}

/// Without a grid, only neighbours are sure to share a run.
pub(super) fn share_run(grid: Option<&Grid>, first: Cell, second: Cell) -> bool {
    let Some(grid) = grid else { return distance(first, second) == 1 };
    let cells = grid.cell_at(first).zip(grid.cell_at(second));
    cells.is_some_and(|(first, second)| grid.peers(first).any(|peer| peer == second))
}

fn distance(first: Cell, second: Cell) -> usize {
    usize::from(first.row.abs_diff(second.row)) + usize::from(first.col.abs_diff(second.col))
}

/// Cells that are far apart and, where there is room, in separate runs. They are in reading order.
pub(super) fn spread(
    grid: &Grid,
    count: usize,
    locked: &[(Cell, Digit)],
    dice: &mut Dice,
) -> Option<Vec<Cell>> {
    let mut free: Vec<Cell> = grid.cells().map(|cell| grid.place(cell)).collect();
    free.retain(|&cell| locked.iter().all(|lock| lock.0 != cell));
    if free.len() < count {
        return None;
    }
    let mut chosen: Vec<Cell> = Vec::new();
    for _ in 0..count {
        let room = |&at: &usize| {
            let gap = |&other: &Cell| {
                if share_run(Some(grid), free[at], other) { 0 } else { distance(free[at], other) }
            };
            chosen.iter().map(gap).min()
        };
        let best = (0..RIVALS).map(|_| dice.below(free.len())).max_by_key(room)?;
        let cell = free.swap_remove(best);
        chosen.insert(chosen.partition_point(|&other| other < cell), cell);
    }
    Some(chosen)
}

/// `locked` with a digit added for each of `cells`, so that they give the code.
pub(super) fn deal(
    code: &Code,
    rule: AnswerRule,
    cells: &[Cell],
    locked: &[(Cell, Digit)],
    grid: Option<&Grid>,
    dice: &mut Dice,
) -> Option<Vec<(Cell, Digit)>> {
    let mut attempt = || {
        let mut locks = locked.to_vec();
        let (mut total, mut previous) = (0, 0);
        for (at, &cell) in cells.iter().enumerate() {
            let only = |digit: i32| Digits::between(digit, digit);
            let mut allowed = match rule {
                AnswerRule::Digits => only(code.digit(at).into()),
                // Its partner would have to be 0.
                AnswerRule::LastDigit if at % 2 == 0 => {
                    Digits::ALL - only(code.digit(at / 2).into())
                }
                AnswerRule::LastDigit => only((i32::from(code.digit(at / 2)) + 10 - previous) % 10),
                AnswerRule::Sum => {
                    let (rest, after) =
                        (i32::from(code.total()?) - total, (cells.len() - at - 1) as i32);
                    let mean = rest / (after + 1);
                    Digits::between((rest - 9 * after).max(mean - 3), (rest - after).min(mean + 3))
                }
            };
            for &(other, digit) in &locks {
                // A lock that disagrees with a plain digit is left for the generator to name.
                if other == cell && rule != AnswerRule::Digits {
                    allowed &= Digits::only(digit);
                } else if share_run(grid, cell, other) {
                    allowed = allowed.without(digit);
                }
            }
            let digit = dice.digit(allowed)?;
            previous = digit.get().into();
            total += previous;
            locks.push((cell, digit));
        }
        Some(locks)
    };
    (0..if rule == AnswerRule::Digits { 1 } else { DEALS }).find_map(|_| attempt())
}
