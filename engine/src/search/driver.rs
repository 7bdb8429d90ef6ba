//! Backtracking over any kind of rule: branching, restarts, parts and the second solution.

use super::Verdict;
use super::network::{Network, Propagator};
use crate::{Budget, CellId, Digits, RuleId, Solution};

/// Failures before the first restart. Each restart allows an eighth more, so search is complete.
const FIRST_PATIENCE: u64 = 40;

/// Decides a network whose rules are still queued.
pub(crate) fn decide(
    mut network: Network,
    propagator: &mut dyn Propagator,
    budget: &mut Budget,
) -> Verdict {
    let consistent = network.propagate(propagator).is_ok();
    budget.spend(std::mem::take(&mut network.work));
    if !consistent {
        return Verdict::None;
    }
    if !network.grid.cells().any(|cell| network.is_open(cell)) {
        return Verdict::One(solution(&network.candidates));
    }
    let parts = network.parts();
    if !parts.iter().all(|part| propagator.part_can_hold(&part.rules, &network.candidates)) {
        return Verdict::None;
    }

    let mut search = Search {
        weights: vec![1; network.grid.rules().len()],
        preferred: network.candidates.clone(),
        network,
        propagator,
    };
    // A hard part must not hide a later one that plainly has no solution, so they take turns.
    let mut turn = 20_000;
    let mut waiting: Vec<&[CellId]> = parts.iter().map(|part| &part.cells[..]).collect();
    while !waiting.is_empty() {
        let allowed = if waiting.len() == 1 { u64::MAX } else { turn };
        for cells in std::mem::take(&mut waiting) {
            match budget.share(allowed, |budget| search.find(cells, false, budget)) {
                Outcome::Found => {}
                Outcome::Exhausted => return Verdict::None,
                Outcome::Stopped if budget.is_exhausted() => return Verdict::Unknown,
                Outcome::Stopped => waiting.push(cells),
            }
        }
        turn *= 4;
    }
    let first = solution(&search.preferred);
    for part in &parts {
        match search.find(&part.cells, true, budget) {
            Outcome::Found => return Verdict::Many(first, solution(&search.preferred)),
            Outcome::Exhausted => {}
            Outcome::Stopped => return Verdict::Unknown,
        }
    }
    Verdict::One(first)
}

fn solution(candidates: &[Digits]) -> Solution {
    candidates.iter().filter_map(|digits| digits.single()).collect()
}

enum Outcome {
    Found,
    Exhausted,
    Stopped,
}

struct Search<'a, 'b> {
    network: Network<'a>,
    propagator: &'b mut dyn Propagator,
    /// How often each rule has failed.
    weights: Vec<u32>,
    /// The latest solution of each part that has one.
    preferred: Vec<Digits>,
}

/// A digit on trial, and the point on the trail before it.
struct Choice {
    cell: CellId,
    digit: Digits,
    mark: usize,
}

impl Search<'_, '_> {
    /// Looks for a solution of one part and leaves it in `preferred`. With `another`, it must
    /// differ from the one already there, and is looked for close to that.
    fn find(&mut self, cells: &[CellId], another: bool, budget: &mut Budget) -> Outcome {
        let mut choices: Vec<Choice> = Vec::new();
        let mut patience = FIRST_PATIENCE;
        let mut failures = 0;
        let mut culprit = None;
        let outcome = loop {
            if !budget.spend(std::mem::take(&mut self.network.work) + cells.len() as u64 / 16) {
                break Outcome::Stopped;
            }
            let next = culprit.filter(|&cell| self.network.is_open(cell));
            if let Some(cell) = next.or_else(|| self.most_constrained(cells)) {
                let digit = self.digit_for(cell, another);
                choices.push(Choice { cell, digit, mark: self.network.mark() });
                self.network.restrict(cell, digit);
                if self.propagate() {
                    culprit = None;
                    continue;
                }
                culprit = Some(cell);
            } else if self.keep_if_new(cells) {
                break Outcome::Found;
            }

            loop {
                failures += 1;
                let Some(Choice { cell, digit, mark }) = choices.pop() else {
                    return Outcome::Exhausted;
                };
                self.network.undo(mark);
                self.network.restrict(cell, self.network.candidates[cell.index()] - digit);
                if self.propagate() {
                    break;
                }
            }
            if failures >= patience {
                (failures, patience) = (0, patience + patience / 8);
                self.restart(&mut choices);
            }
        };
        self.restart(&mut choices);
        outcome
    }

    /// Takes back every choice. What was refuted before the first of them stays refuted.
    fn restart(&mut self, choices: &mut Vec<Choice>) {
        if let Some(first) = choices.first() {
            self.network.undo(first.mark);
        }
        choices.clear();
    }

    fn propagate(&mut self) -> bool {
        let result = self.network.propagate(self.propagator);
        result.map_err(|rule: RuleId| self.weights[rule.index()] += 1).is_ok()
    }

    fn keep_if_new(&mut self, cells: &[CellId]) -> bool {
        let mut is_new = false;
        for cell in cells {
            let digit = self.network.candidates[cell.index()];
            is_new |= std::mem::replace(&mut self.preferred[cell.index()], digit) != digit;
        }
        is_new
    }

    fn digit_for(&mut self, cell: CellId, stay_close: bool) -> Digits {
        let known = self.preferred[cell.index()];
        if stay_close && known.meets(self.network.candidates[cell.index()]) {
            return known;
        }
        self.propagator.first_choice(cell, &self.network.candidates)
    }

    /// The open cell with the fewest candidates for the failures of its rules.
    fn most_constrained(&self, cells: &[CellId]) -> Option<CellId> {
        let mut best = None;
        let (mut best_count, mut best_weight) = (1, 0);
        for &cell in cells.iter().filter(|&&cell| self.network.is_open(cell)) {
            let count = self.network.candidates[cell.index()].len() as u64;
            let rules = self.network.grid.rules_of(cell).iter();
            let weight: u64 = rules.map(|rule| u64::from(self.weights[rule.index()])).sum();
            if weight * best_count > best_weight * count {
                (best, best_count, best_weight) = (Some(cell), count, weight);
            }
        }
        best
    }
}
