//! Naming the simplest argument for a link of a chain, and for the break at its end.

use super::{Breach, Reason};
use crate::kenken::Operator;
use crate::logic::RunState;
use crate::logic::matching::{self, choices, chosen};
use crate::{CellId, Digit, Digits, Grid, Rule, RuleId};

fn settled(state: &[Digits]) -> Digits {
    state.iter().filter_map(|cell| cell.single()).collect()
}

/// Why `cell` loses `lost` when the rule's cells have the candidates in `state`.
pub(super) fn reason(
    grid: &Grid,
    rule: RuleId,
    state: &[Digits],
    cell: CellId,
    lost: Digits,
) -> Reason {
    let cells = grid.cells_of(rule).iter().zip(state);
    let mut others = cells.filter(|&(&other, digits)| other != cell && digits.len() > 1);
    let has_sum = grid.rule(rule).run_sum().is_some();
    match (others.next(), others.next()) {
        (None, _) if has_sum => Reason::LastCell,
        _ if grid.rule(rule).forbids_repeats() && lost.is_subset_of(settled(state)) => {
            Reason::Taken
        }
        (Some((&partner, _)), None) if has_sum => Reason::Partner(partner),
        _ if matches!(grid.rule(rule), Rule::Line { .. }) => in_line(grid, rule, state, cell, lost),
        (None, _) if !grid.rule(rule).forbids_repeats() => Reason::LastCell,
        _ => Reason::Arrangements,
    }
}

fn in_line(grid: &Grid, line: RuleId, state: &[Digits], cell: CellId, lost: Digits) -> Reason {
    let cells = grid.cells_of(line).iter().zip(state);
    let others: Vec<Digits> =
        cells.filter(|(other, _)| **other != cell).map(|(_, &own)| own).collect();
    let elsewhere: Digits = others.iter().copied().collect();
    if elsewhere != grid.digits() {
        return Reason::OnlyPlace;
    }
    let covers = |digits: Digits, cells| {
        digits.len() == cells && (lost - settled(state)).is_subset_of(digits)
    };
    smallest_group(&others, &covers).map_or(Reason::Arrangements, Reason::Locked)
}

/// The digits left to the fewest unsettled cells that pass a test of those digits and their count.
fn smallest_group(state: &[Digits], test: &dyn Fn(Digits, usize) -> bool) -> Option<Digits> {
    let open = state.iter().filter(|cell| cell.len() > 1);
    let open: Vec<Digits> = open.map(|&cell| cell - settled(state)).collect();
    (1..=open.len()).find_map(|size| {
        let mut groups = choices(open.len(), size).map(|mask| chosen(&open, mask).collect());
        groups.find(|&digits| test(digits, size))
    })
}

/// The breaks that only lines and cages have.
fn kenken_breach(grid: &Grid, rule: RuleId, state: &[Digits]) -> Option<Breach> {
    match grid.rule(rule) {
        Rule::Line { .. } => {
            let missing = (grid.digits() - state.iter().copied().collect()).lowest();
            let crowded = || smallest_group(state, &|digits, cells| digits.len() < cells);
            missing.map(Breach::NoPlace).or_else(|| crowded().map(Breach::Crowded))
        }
        Rule::Cage { operator: operator @ (Operator::Add | Operator::Multiply), target } => {
            let total = |end: fn(Digits) -> Option<Digit>| {
                operator.result(&state.iter().filter_map(|&cell| end(cell)).collect::<Vec<_>>())
            };
            let high =
                total(Digits::lowest).filter(|&least| least > target).map(Breach::CageTooHigh);
            high.or(total(Digits::highest).filter(|&most| most < target).map(Breach::CageTooLow))
        }
        _ => None,
    }
}

/// How a rule fails, given that it cannot be met with the candidates in `state`.
pub(super) fn breach(grid: &Grid, rule: RuleId, state: &[Digits]) -> Breach {
    let cells = || grid.cells_of(rule).iter().copied().zip(state.iter().copied());
    let holders =
        |digit: Digit| cells().filter(move |cell| cell.1 == Digits::only(digit)).map(|cell| cell.0);
    if grid.rule(rule).forbids_repeats() {
        for digit in settled(state) {
            if let [first, second, ..] = holders(digit).collect::<Vec<_>>()[..] {
                return Breach::RepeatedDigit(digit, [first, second]);
            }
        }
        let all_taken =
            |cell: &(CellId, Digits)| cell.1.len() != 1 && cell.1.is_subset_of(settled(state));
        if let Some((cell, _)) = cells().find(all_taken) {
            return Breach::NoCandidate(cell);
        }
    }
    if let Some(breach) = kenken_breach(grid, rule, state) {
        return breach;
    }
    if let Some(run) = RunState::supposing(grid, rule, state)
        && let (&[last], Some(needed)) = (run.open(), Digit::new(run.left))
    {
        let repeat = |holder| Breach::RepeatedDigit(needed, [holder, last]);
        return holders(needed).next().map_or(Breach::NoCandidate(last), repeat);
    }
    if let Some(clue) = grid.rule(rule).run_sum().filter(|_| state.len() <= 9) {
        if let Some(least) = matching::lowest(state).filter(|least| least.sum() > clue) {
            return Breach::SumTooHigh(least);
        }
        if let Some(most) = matching::highest(state).filter(|most| most.sum() < clue) {
            return Breach::SumTooLow(most);
        }
    }
    let tightest = cells().min_by_key(|(_, digits)| (digits.len() == 1, digits.len()));
    Breach::NoCandidate(tightest.map_or(grid.cells_of(rule)[0], |(cell, _)| cell))
}
