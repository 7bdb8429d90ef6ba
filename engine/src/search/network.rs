//! Candidates under propagation: the queue of rules to check, and the trail that undoes it.

use std::collections::VecDeque;

use crate::{CellId, Digits, Grid, RuleId};

/// What search knows about one kind of puzzle.
pub(crate) trait Propagator {
    /// Narrows `cells`, the candidates of the rule's cells in order, and says whether the rule
    /// can still hold.
    ///
    /// It must refuse a wrong assignment once every cell has one candidate, must never
    /// return true with a cell emptied, and is not called again for its own changes.
    fn narrow(&mut self, rule: RuleId, cells: &mut [Digits]) -> bool;

    /// A check across many rules, made during search whenever propagation ends well. It need
    /// only look at what changed since `mark`. A failure names the rule to blame.
    fn check_whole(&mut self, _network: &mut Network, _mark: usize) -> Result<(), RuleId> {
        Ok(())
    }

    /// The digit to try first in a cell, as a set of one.
    fn first_choice(&mut self, cell: CellId, candidates: &[Digits]) -> Digits {
        candidates[cell.index()].lowest().map_or(Digits::NONE, Digits::only)
    }
}

/// The candidates of every cell, and how to get earlier ones back.
pub(crate) struct Network<'a> {
    pub(crate) grid: &'a Grid,
    pub(crate) candidates: Vec<Digits>,
    /// Rules checked since the count was last taken.
    pub(crate) work: u64,
    trail: Vec<(CellId, Digits)>,
    queue: VecDeque<RuleId>,
    queued: Vec<bool>,
}

impl<'a> Network<'a> {
    /// Every rule starts in the queue.
    pub(crate) fn new(grid: &'a Grid, candidates: Vec<Digits>) -> Network<'a> {
        Network {
            grid,
            work: 0,
            trail: Vec::with_capacity(candidates.len() * 4),
            queue: grid.rules().collect(),
            queued: vec![true; grid.rules().len()],
            candidates,
        }
    }

    #[inline]
    pub(crate) fn is_open(&self, cell: CellId) -> bool {
        let bits = self.candidates[cell.index()].bits();
        bits & bits.wrapping_sub(1) != 0
    }

    pub(crate) fn is_decided(&self) -> bool {
        !self.grid.cells().any(|cell| self.is_open(cell))
    }

    /// Leaves a cell only `digits`, and queues its rules.
    #[inline]
    pub(crate) fn restrict(&mut self, cell: CellId, digits: Digits) {
        self.trail.push((cell, self.candidates[cell.index()]));
        self.candidates[cell.index()] = digits;
        for &rule in self.grid.rules_of(cell) {
            if !std::mem::replace(&mut self.queued[rule.index()], true) {
                self.queue.push_back(rule);
            }
        }
    }

    /// Checks queued rules until nothing changes, or until one fails.
    pub(crate) fn propagate(&mut self, propagator: &mut dyn Propagator) -> Result<(), RuleId> {
        // No run is longer than a side of the board, and no cage larger than 81 cells.
        let mut buffer = [Digits::NONE; 256];
        while let Some(rule) = self.queue.pop_front() {
            self.work += 1;
            let cells = self.grid.cells_of(rule);
            let narrowed = &mut buffer[..cells.len()];
            for (digits, cell) in narrowed.iter_mut().zip(cells) {
                *digits = self.candidates[cell.index()];
            }
            if !propagator.narrow(rule, narrowed) {
                self.queued[rule.index()] = false;
                while let Some(waiting) = self.queue.pop_front() {
                    self.queued[waiting.index()] = false;
                }
                return Err(rule);
            }
            for (&digits, &cell) in narrowed.iter().zip(cells) {
                if digits != self.candidates[cell.index()] {
                    self.restrict(cell, digits);
                }
            }
            self.queued[rule.index()] = false;
        }
        Ok(())
    }

    /// A point that [`Network::undo`] can return to.
    pub(crate) fn mark(&self) -> usize {
        self.trail.len()
    }

    /// The cells narrowed since `mark`, some of them more than once.
    pub(crate) fn changed_since(&self, mark: usize) -> impl Iterator<Item = CellId> {
        self.trail[mark..].iter().map(|&(cell, _)| cell)
    }

    pub(crate) fn undo(&mut self, mark: usize) {
        for (cell, digits) in self.trail.drain(mark..).rev() {
            self.candidates[cell.index()] = digits;
        }
    }

    /// The groups of open cells that share no rule, and so can be solved one at a time.
    pub(crate) fn parts(&self) -> Vec<Vec<CellId>> {
        let mut parts = Vec::new();
        let mut cell_seen = vec![false; self.candidates.len()];
        let mut rule_seen = vec![false; self.queued.len()];
        for start in self.grid.cells().filter(|&cell| self.is_open(cell)) {
            if std::mem::replace(&mut cell_seen[start.index()], true) {
                continue;
            }
            let mut part = vec![start];
            let mut visited = 0;
            while let Some(&cell) = part.get(visited) {
                visited += 1;
                for &rule in self.grid.rules_of(cell) {
                    if std::mem::replace(&mut rule_seen[rule.index()], true) {
                        continue;
                    }
                    for &next in self.grid.cells_of(rule) {
                        if self.is_open(next)
                            && !std::mem::replace(&mut cell_seen[next.index()], true)
                        {
                            part.push(next);
                        }
                    }
                }
            }
            parts.push(part);
        }
        parts
    }
}
