//! Following a supposition until a rule breaks, then dropping the moves that played no part.

use super::memory::Memory;
use super::{Chain, Link, reasons};
use crate::logic::techniques::View;
use crate::{CellId, Digit, Digits, Grid, RuleId};

/// A rule applied to one of its cells.
type Move = (RuleId, CellId);

pub(in crate::logic) struct Prover<'a> {
    grid: &'a Grid,
    candidates: Vec<Digits>,
    /// Each narrowed cell with the candidates that it had, so that it can be put back.
    trail: Vec<(CellId, Digits)>,
    scratch: Vec<Digits>,
    memory: Memory,
}

impl<'a> Prover<'a> {
    pub(in crate::logic) fn new(view: View<'a>) -> Prover<'a> {
        let candidates = view.grid.cells().map(|cell| view.position.candidates(cell)).collect();
        let (trail, scratch, memory) = Default::default();
        Prover { grid: view.grid, candidates, trail, scratch, memory }
    }

    /// A prover for a long search, which is dearer to make and quicker to use.
    pub(in crate::logic) fn remembering(view: View<'a>) -> Prover<'a> {
        Prover { memory: Memory::new(), ..Prover::new(view) }
    }

    /// A short chain against `digit` in `cell`, looking at no more than `visits` rules.
    pub(in crate::logic) fn refute(
        &mut self,
        cell: CellId,
        digit: Digit,
        visits: usize,
    ) -> Option<Chain> {
        let full = self.attempt(cell, digit, visits, false)?;
        if full.links.iter().all(|link| link.after.len() == 1) {
            return Some(full);
        }
        // A chain of plain placements is easier to follow, even when it is a little longer.
        let plain = self.attempt(cell, digit, 2 * visits, true);
        Some(plain.filter(|plain| plain.effort() <= full.effort()).unwrap_or(full))
    }

    /// The same moves in this prover's position, if they still break the same rule.
    pub(in crate::logic) fn again(&mut self, chain: &Chain) -> Option<Chain> {
        let moves: Vec<Move> = chain.links.iter().map(|link| (link.rule, link.cell)).collect();
        self.record(chain.cell, chain.digit, &moves, chain.broken)
    }

    fn attempt(
        &mut self,
        cell: CellId,
        digit: Digit,
        visits: usize,
        only_placing: bool,
    ) -> Option<Chain> {
        self.set(cell, Digits::only(digit));
        let mut moves = Vec::new();
        let broken = self.spread(cell, visits, only_placing, &mut moves);
        let needed = broken.map(|broken| (self.needed(&moves, broken), broken));
        self.rewind(0);
        needed.and_then(|(moves, broken)| self.record(cell, digit, &moves, broken))
    }

    /// Applies rules outwards from `start`, nearest first, and gives the first that breaks.
    fn spread(
        &mut self,
        start: CellId,
        visits: usize,
        only_placing: bool,
        moves: &mut Vec<Move>,
    ) -> Option<RuleId> {
        let grid = self.grid;
        let mut queue = grid.rules_of(start).to_vec();
        for visit in 0..visits {
            let rule = *queue.get(visit)?;
            if !self.narrow(rule) {
                return Some(rule);
            }
            for (at, &cell) in grid.cells_of(rule).iter().enumerate() {
                let after = self.scratch[at];
                if after == self.candidates[cell.index()] || (only_placing && after.len() > 1) {
                    continue;
                }
                self.set(cell, after);
                moves.push((rule, cell));
                for &next in grid.rules_of(cell) {
                    if !queue[visit..].contains(&next) {
                        queue.push(next);
                    }
                }
            }
        }
        None
    }

    /// Undoes the moves, last first, keeping each without which the later ones break nothing.
    fn needed(&mut self, moves: &[Move], broken: RuleId) -> Vec<Move> {
        let mut kept: Vec<Move> = Vec::new();
        for (at, &(rule, cell)) in moves.iter().enumerate().rev() {
            // The supposition itself is first on the trail.
            self.rewind(at + 1);
            let is_read =
                |rule: &RuleId| *rule == broken || kept.iter().any(|later| later.0 == *rule);
            if self.grid.rules_of(cell).iter().any(is_read) {
                let followed = kept.iter().all(|&later| self.follow(later).is_some());
                if !followed || self.narrow(broken) {
                    kept.insert(0, (rule, cell));
                }
            }
        }
        kept
    }

    fn record(
        &mut self,
        cell: CellId,
        digit: Digit,
        moves: &[Move],
        broken: RuleId,
    ) -> Option<Chain> {
        self.set(cell, Digits::only(digit));
        let mut links = Vec::new();
        for &(rule, cell) in moves {
            let (state, before) = (self.state(rule), self.candidates[cell.index()]);
            if let Some(after) = self.follow((rule, cell)).filter(|&after| after != before) {
                let reason = reasons::reason(self.grid, rule, &state, cell, before - after);
                links.push(Link { rule, state, cell, before, after, reason });
            }
        }
        let (state, holds) = (self.state(broken), self.narrow(broken));
        self.rewind(0);
        (!holds).then(|| {
            let breach = reasons::breach(self.grid, broken, &state);
            Chain { cell, digit, links, broken, state, breach }
        })
    }

    /// Makes one move, and gives the cell's candidates after it.
    fn follow(&mut self, (rule, cell): Move) -> Option<Digits> {
        let at = self.grid.cells_of(rule).iter().position(|&member| member == cell)?;
        let after = self.narrow(rule).then(|| self.scratch[at])?;
        self.set(cell, after);
        Some(after)
    }

    /// Leaves in `scratch` what the rule allows each of its cells.
    fn narrow(&mut self, rule: RuleId) -> bool {
        self.scratch.clear();
        self.scratch
            .extend(self.grid.cells_of(rule).iter().map(|cell| self.candidates[cell.index()]));
        self.memory.narrow(self.grid, rule, &mut self.scratch)
    }

    fn state(&self, rule: RuleId) -> Vec<Digits> {
        self.grid.cells_of(rule).iter().map(|cell| self.candidates[cell.index()]).collect()
    }

    fn set(&mut self, cell: CellId, digits: Digits) {
        self.trail.push((cell, std::mem::replace(&mut self.candidates[cell.index()], digits)));
    }

    fn rewind(&mut self, length: usize) {
        for (cell, digits) in self.trail.drain(length..).rev() {
            self.candidates[cell.index()] = digits;
        }
    }
}
