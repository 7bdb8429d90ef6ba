//! Compares the across and down totals of every region at once.
//!
//! Forget that digits differ, and a Kakuro is a flow: each cell carries an amount between its
//! lowest and highest candidate from its across run to its down run. If no such flow meets
//! all the clues, some region's totals disagree by more than the cells on its edge can make up.
//! Filtering one run at a time takes exponential search to see that.

use crate::{CellId, Digits, Grid, RuleId};

pub(super) struct Totals<'a> {
    grid: &'a Grid,
    amounts: Vec<i32>,
    /// What each run with a clue has too much of: an across run's clue less its amounts, or a
    /// down run's amounts less its clue.
    surplus: Vec<Option<i32>>,
    /// Holds every run whose surplus is not zero.
    unsettled: Vec<RuleId>,
    /// The cell through which the current search reached each run.
    via: Vec<Option<CellId>>,
    reached: Vec<RuleId>,
}

impl<'a> Totals<'a> {
    pub(super) fn new(grid: &'a Grid, sums: &[Option<u8>], candidates: &[Digits]) -> Totals<'a> {
        let owed = |rule: RuleId| {
            let is_across = grid.lines_of(grid.cells_of(rule)[0])[0] == rule;
            sums[rule.index()].map(|sum| if is_across { sum.into() } else { -i32::from(sum) })
        };
        let mut totals = Totals {
            grid,
            amounts: vec![0; candidates.len()],
            surplus: grid.rules().map(owed).collect(),
            unsettled: grid.rules().collect(),
            via: vec![None; sums.len()],
            reached: Vec::new(),
        };
        for cell in grid.cells() {
            let (low, high) = candidates[cell.index()].ends();
            totals.add(cell, (low + high + cell.index() as i32 % 2) / 2);
        }
        totals
    }

    fn add(&mut self, cell: CellId, amount: i32) {
        self.amounts[cell.index()] += amount;
        for (rule, gain) in self.grid.lines_of(cell).into_iter().zip([-amount, amount]) {
            if let Some(surplus) = &mut self.surplus[rule.index()] {
                *surplus += gain;
            }
        }
    }

    /// Brings a cell's amount back among its candidates. Undoing never needs this.
    pub(super) fn follow(&mut self, cell: CellId, candidates: Digits) {
        let (low, high) = candidates.ends();
        let amount = self.amounts[cell.index()];
        if amount < low || amount > high {
            self.add(cell, if amount < low { low } else { high } - amount);
            self.unsettled.extend(self.grid.lines_of(cell));
        }
    }

    /// Meets every clue again, or names a run of the region in which that cannot be done.
    pub(super) fn settle(&mut self, candidates: &[Digits], work: &mut u64) -> Result<(), RuleId> {
        while let Some(&rule) = self.unsettled.last() {
            match self.surplus[rule.index()].map_or(0, i32::signum) {
                0 => drop(self.unsettled.pop()),
                sign => {
                    let moved = self.pass_on(rule, sign, candidates);
                    *work += self.reached.len() as u64 / 4;
                    self.reached.drain(..).for_each(|rule| self.via[rule.index()] = None);
                    if !moved {
                        return Err(rule);
                    }
                }
            }
        }
        Ok(())
    }

    /// Passes one unit of surplus, or of shortfall, to the nearest run that can take it.
    fn pass_on(&mut self, start: RuleId, sign: i32, candidates: &[Digits]) -> bool {
        let grid = self.grid;
        let step = |from: RuleId, cell| if grid.lines_of(cell)[0] == from { sign } else { -sign };
        self.via[start.index()] = Some(CellId(0));
        self.reached.push(start);
        let mut visited = 0;
        while let Some(&from) = self.reached.get(visited) {
            visited += 1;
            for &cell in grid.cells_of(from) {
                let mut to = grid.crossing(from, cell);
                let (low, high) = candidates[cell.index()].ends();
                let amount = self.amounts[cell.index()] + step(from, cell);
                if amount < low || amount > high || self.via[to.index()].is_some() {
                    continue;
                }
                self.via[to.index()] = Some(cell);
                self.reached.push(to);
                if self.surplus[to.index()].is_none_or(|surplus| surplus * sign < 0) {
                    while let Some(cell) = self.via[to.index()].filter(|_| to != start) {
                        to = grid.crossing(to, cell);
                        self.add(cell, step(to, cell));
                    }
                    return true;
                }
            }
        }
        false
    }
}
