//! KenKen's rules, for search.

use super::balances::Balances;
use super::cage_table::Table;
use super::network::{Network, Propagator};
use crate::kenken::ways::Filler;
use crate::{CellId, Digits, Grid, Rule, RuleId};

const CHECKS_BEFORE_BALANCES: u32 = 80;

/// The lines and cages of a grid.
pub(crate) struct Cages<'a> {
    grid: &'a Grid,
    /// Each rule as the caller reads it, or `None` for a cage that is left out.
    clues: &'a [Option<Rule>],
    /// By rule. Only a cage with a clue has one.
    tables: Vec<Option<Table>>,
    /// Made only once the search has proved hard enough to repay it.
    balances: Option<Balances>,
    checks: u32,
    /// Digits tried and ways read since the count was last taken.
    work: u64,
}

impl<'a> Cages<'a> {
    pub(crate) fn new(grid: &'a Grid, clues: &'a [Option<Rule>]) -> Cages<'a> {
        let table = |rule: RuleId| {
            let Rule::Cage { operator, target } = clues[rule.index()]? else { return None };
            let cells = grid.cells_of(rule).iter().map(|&cell| grid.place(cell));
            Some(Table::new(grid, rule, Filler::new(operator, target, cells)))
        };
        Cages {
            grid,
            clues,
            tables: grid.rules().map(table).collect(),
            balances: None,
            checks: 0,
            work: 0,
        }
    }

    /// Takes each digit that a cage must put in a line from the rest of that line.
    pub(crate) fn claim_lines(&mut self, network: &mut Network) -> Result<(), RuleId> {
        for (cage, table) in self.grid.rules().zip(&mut self.tables) {
            let Some(table) = table else { continue };
            for (line, digits) in table.claims(self.grid.cells_of(cage), &network.candidates) {
                for &cell in self.grid.cells_of(line) {
                    let before = network.candidates[cell.index()];
                    if before.meets(digits) && self.grid.rules_of(cell)[2] != cage {
                        if before.is_subset_of(digits) {
                            return Err(cage);
                        }
                        network.restrict(cell, before - digits);
                    }
                }
            }
        }
        Ok(())
    }
}

/// Naked and hidden singles in a line, until there are no more.
fn filter_line(cells: &mut [Digits], digits: Digits) -> bool {
    loop {
        let (mut once, mut twice, mut settled, mut repeated) = (0, 0, 0, 0);
        for bits in cells.iter().map(|cell| cell.bits()) {
            let lone = if bits & bits.wrapping_sub(1) == 0 { bits } else { 0 };
            (once, twice) = (once | bits, twice | (once & bits));
            (settled, repeated) = (settled | lone, repeated | (settled & lone));
        }
        if repeated != 0 || once != digits.bits() {
            return false;
        }
        let hidden = once & !twice & !settled;
        if hidden == 0 && settled & twice == 0 {
            return true;
        }
        for cell in cells.iter_mut().filter(|cell| cell.single().is_none()) {
            let needed = *cell & Digits::from_bits(hidden);
            *cell = if needed.is_empty() { *cell - Digits::from_bits(settled) } else { needed };
            if cell.is_empty() || needed.len() > 1 {
                return false;
            }
        }
    }
}

impl Propagator for Cages<'_> {
    fn narrow(&mut self, rule: RuleId, cells: &mut [Digits]) -> bool {
        match &mut self.tables[rule.index()] {
            Some(table) => table.filter(cells, &mut self.work),
            None => self.clues[rule.index()].is_none() || filter_line(cells, self.grid.digits()),
        }
    }

    fn check_whole(&mut self, network: &mut Network, _mark: usize) -> Result<(), RuleId> {
        loop {
            network.work += 20 + std::mem::take(&mut self.work) / 8;
            let mark = network.mark();
            let mut result = self.claim_lines(network);
            self.checks = self.checks.saturating_add(1);
            if result.is_ok() && network.mark() == mark && self.checks > CHECKS_BEFORE_BALANCES {
                let balances =
                    self.balances.get_or_insert_with(|| Balances::new(self.grid, self.clues));
                result = balances.narrow(network);
            }
            // Even after a failure, so that no rule is left in the queue.
            let unchanged = network.mark() == mark;
            result.and(network.propagate(self))?;
            if unchanged {
                return Ok(());
            }
        }
    }

    /// The digit that the most ways of filling the cell's cage give it.
    fn first_choice(&mut self, cell: CellId, candidates: &[Digits]) -> Digits {
        let cage = self.grid.rules_of(cell)[2];
        let table = self.tables[cage.index()].as_mut();
        let likeliest =
            table.and_then(|table| table.likeliest(self.grid.cells_of(cage), cell, candidates));
        likeliest.or(candidates[cell.index()].lowest()).map_or(Digits::NONE, Digits::only)
    }
}
