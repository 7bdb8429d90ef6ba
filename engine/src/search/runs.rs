//! Kakuro's rules, for search.

use super::filter_run;
use super::network::Propagator;
use crate::{CellId, Digits, Direction, Grid, RuleId, tables};

/// The runs of a grid. The sums are a copy, so that a caller can try other clues.
pub(crate) struct Runs<'a> {
    grid: &'a Grid,
    pub(crate) sums: Vec<Option<u8>>,
}

impl<'a> Runs<'a> {
    pub(crate) fn new(grid: &'a Grid) -> Runs<'a> {
        Runs { grid, sums: grid.rules().map(|rule| grid.rule(rule).run_sum()).collect() }
    }

    /// Keeps the digits that both clues of a cell allow: a cheap start that saves much filtering.
    pub(crate) fn cross(&self, candidates: &mut [Digits]) {
        for rule in self.grid.rules() {
            let cells = self.grid.cells_of(rule);
            if let Some(sum) = self.sums[rule.index()] {
                let possible = tables::possible(tables::sets(sum, cells.len()));
                cells.iter().for_each(|cell| candidates[cell.index()] &= possible);
            }
        }
    }

    /// The least and the most that the open cells of a run can add up to.
    fn open_total(&self, rule: RuleId, candidates: &[Digits]) -> (i32, i32) {
        let (mut filled, mut least, mut most) = (0, 0, 0);
        for cell in self.grid.cells_of(rule) {
            let (low, high) = ends(candidates[cell.index()]);
            if low == high {
                filled += low;
            } else {
                least += low;
                most += high;
            }
        }
        let rest = self.sums[rule.index()].map(|sum| i32::from(sum) - filled);
        rest.map_or((least, most), |rest| (rest, rest))
    }
}

/// The lowest and the highest digit.
#[inline]
fn ends(digits: Digits) -> (i32, i32) {
    (digits.bits().trailing_zeros() as i32 + 1, 16 - digits.bits().leading_zeros() as i32)
}

impl Propagator for Runs<'_> {
    fn narrow(&mut self, rule: RuleId, cells: &mut [Digits]) -> bool {
        filter_run(cells, self.sums[rule.index()])
    }

    /// The across runs and the down runs add up the same cells. Search alone takes
    /// exponential time to see that they disagree.
    fn part_can_hold(&self, rules: &[RuleId], candidates: &[Digits]) -> bool {
        let (mut least, mut most) = (0, 0);
        for &rule in rules {
            let (low, high) = self.open_total(rule, candidates);
            let across = self.grid.rule(rule).direction() == Some(Direction::Across);
            least += if across { low } else { -high };
            most += if across { high } else { -low };
        }
        (least..=most).contains(&0)
    }

    /// The digit that leaves both runs nearest to the middle of what their other cells can make.
    fn first_choice(&mut self, cell: CellId, candidates: &[Digits]) -> Digits {
        // Each run asks for a doubled digit, and the one with less slack counts for more.
        let [(first, first_slack), (second, second_slack)] = self.grid.lines_of(cell).map(|rule| {
            let Some(sum) = self.sums[rule.index()] else { return (10, 1000) };
            let (mut wish, mut slack) = (2 * i32::from(sum), 1);
            for other in self.grid.cells_of(rule).iter().filter(|&&other| other != cell) {
                let (low, high) = ends(candidates[other.index()]);
                wish -= low + high;
                slack += (high - low) * (high - low);
            }
            (wish, slack)
        });
        let wish = first * second_slack + second * first_slack;
        let scale = 2 * (first_slack + second_slack);
        let digits = candidates[cell.index()].iter();
        let nearest = digits.min_by_key(|digit| (i32::from(digit.get()) * scale - wish).abs());
        nearest.map_or(Digits::NONE, Digits::only)
    }
}
