//! White cells joined by runs, as a puzzle of their own.

use super::Entry;
use crate::{CellId, Direction, Grid, RuleId};

pub(super) struct Region {
    pub(super) grid: Grid,
    /// What each of its cells and rules is in the whole puzzle.
    cells: Vec<CellId>,
    rules: Vec<RuleId>,
}

impl Region {
    /// In reading order of their first cells.
    pub(super) fn all(whole: &Grid) -> Vec<Region> {
        let groups = groups(whole, &|_| true);
        let mut local = vec![CellId(0); whole.cells().len()];
        let mut given = vec![None; local.len()];
        whole.givens().iter().for_each(|&(cell, digit)| given[cell.index()] = Some(digit));
        let region = |cells: Vec<CellId>| {
            let mut givens = Vec::new();
            for (at, cell) in cells.iter().enumerate() {
                local[cell.index()] = CellId(at as u16);
                givens.extend(given[cell.index()].map(|digit| (local[cell.index()], digit)));
            }
            let places = cells.iter().map(|&cell| whole.place(cell)).collect();
            let mut grid = Grid::new(whole.kind(), whole.digits(), places, givens);
            let mut rules = Vec::new();
            for &cell in &cells {
                for &rule in whole.rules_of(cell) {
                    let members = whole.cells_of(rule);
                    if members[0] == cell {
                        grid.add_rule(whole.rule(rule), members.iter().map(|m| local[m.index()]));
                        rules.push(rule);
                    }
                }
            }
            Region { grid, cells, rules }
        };
        groups.into_iter().map(region).collect()
    }

    pub(super) fn in_whole(&self, entry: Entry) -> Entry {
        match entry {
            Entry::Clue(rule) => Entry::Clue(self.rules[rule.index()]),
            Entry::Given(cell) => Entry::Given(self.cells[cell.index()]),
        }
    }

    /// The across total and the down total, if every run has a clue.
    pub(super) fn totals(&self) -> Option<(u32, u32)> {
        let mut totals = [0; 2];
        for rule in self.grid.rules().map(|rule| self.grid.rule(rule)) {
            totals[rule.direction()? as usize] += u32::from(rule.run_sum()?);
        }
        Some((totals[Direction::Across as usize], totals[Direction::Down as usize]))
    }
}

/// The chosen cells, in groups that are joined by rules. All are in reading order.
pub(super) fn groups(grid: &Grid, is_chosen: &dyn Fn(CellId) -> bool) -> Vec<Vec<CellId>> {
    let mut group_of = vec![None; grid.cells().len()];
    let mut groups: Vec<Vec<CellId>> = Vec::new();
    for cell in grid.cells().filter(|&cell| is_chosen(cell)) {
        let group = *group_of[cell.index()].get_or_insert(groups.len());
        if group == groups.len() {
            groups.push(Vec::new());
            let mut waiting = vec![cell];
            while let Some(reached) = waiting.pop() {
                for &next in grid.rules_of(reached).iter().flat_map(|&rule| grid.cells_of(rule)) {
                    if is_chosen(next) && group_of[next.index()].replace(group).is_none() {
                        waiting.push(next);
                    }
                }
            }
        }
        groups[group].push(cell);
    }
    groups
}
