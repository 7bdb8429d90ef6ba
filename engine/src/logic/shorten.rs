//! Cutting a line of reasoning down to what its conclusion needs.

use super::Step;
use super::solver::changes;
use super::techniques::{View, redo};
use crate::{CellId, Digits, Grid, Position};

/// Steps taken from some position, kept so that they can be undone.
pub(super) struct Trail<'a> {
    grid: &'a Grid,
    pub(super) position: Position,
    taken: Vec<(Step, Vec<(CellId, Digits)>)>,
}

impl<'a> Trail<'a> {
    pub(super) fn new(grid: &'a Grid, position: &Position) -> Trail<'a> {
        Trail { grid, position: position.clone(), taken: Vec::new() }
    }

    pub(super) fn view(&self) -> View<'_> {
        View { grid: self.grid, position: &self.position }
    }

    pub(super) fn take(&mut self, step: Step) {
        let changes = changes(self.view(), &step);
        step.apply(self.grid, &mut self.position);
        self.taken.push((step, changes));
    }

    /// The fewest of the steps after which `last` can still be taken and `suffices` for it,
    /// followed by `last`. Each has the evidence of its new position, and narrows only the
    /// cells that matter.
    pub(super) fn shorten(&self, last: &Step, suffices: &dyn Fn(&Step) -> bool) -> Vec<Step> {
        let whole = || self.taken.iter().map(|taken| &taken.0).chain([last]).cloned().collect();
        self.needed(last, suffices).unwrap_or_else(whole)
    }

    fn needed(&self, last: &Step, suffices: &dyn Fn(&Step) -> bool) -> Option<Vec<Step>> {
        let works = |start: &Position, steps: &[Step], trimmed: bool| {
            replay(self.grid, start, steps, trimmed)
                .filter(|steps| steps.last().is_some_and(suffices))
        };
        let mut position = self.position.clone();
        let mut kept = vec![last.clone()];
        let mut read = vec![false; self.grid.cells().len()];
        self.mark_read(last, &mut read);
        // Last first, so that a hard step goes if easier ones can do its work.
        for (step, changes) in self.taken.iter().rev() {
            changes.iter().for_each(|&(cell, candidates)| position.reopen(cell, candidates));
            if changes.iter().any(|(cell, _)| read[cell.index()])
                && works(&position, &kept, false).is_none()
            {
                self.mark_read(step, &mut read);
                kept.insert(0, step.clone());
            }
        }
        kept = works(&position, &kept, false)?;
        for at in (0..kept.len() - 1).rev() {
            for target in (0..kept[at].eliminate.len()).rev() {
                if kept[at].eliminate.len() > 1 {
                    let loss = kept[at].eliminate.remove(target);
                    if works(&position, &kept, true).is_none() {
                        kept[at].eliminate.insert(target, loss);
                    }
                }
            }
        }
        works(&position, &kept, true)
    }

    fn mark_read(&self, step: &Step, read: &mut [bool]) {
        let ruled = step.uses.iter().flat_map(|&rule| self.grid.cells_of(rule)).copied();
        ruled.chain(step.targets()).for_each(|cell| read[cell.index()] = true);
    }
}

/// Finds each step's pattern afresh, in turn. If `trimmed`, each narrows no cell that it did not
/// before. A step whose pattern is gone is skipped, unless it is the last.
fn replay(grid: &Grid, start: &Position, steps: &[Step], trimmed: bool) -> Option<Vec<Step>> {
    let (last, earlier) = steps.split_last()?;
    let mut position = start.clone();
    let mut again = Vec::with_capacity(steps.len());
    for old in earlier {
        let Some(mut step) = redo(View { grid, position: &position }, old) else { continue };
        if trimmed {
            step.eliminate.retain(|(cell, _)| old.targets().any(|target| target == *cell));
        }
        if step.targets().next().is_some() {
            step.apply(grid, &mut position);
            again.push(step);
        }
    }
    again.push(redo(View { grid, position: &position }, last)?);
    Some(again)
}
