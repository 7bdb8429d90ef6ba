//! Naming the simplest argument for a link of a chain, and for the break at its end.

use super::{Breach, Reason};
use crate::logic::{RunState, matching};
use crate::{CellId, Digit, Digits, Grid, RuleId};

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
        _ => Reason::Arrangements,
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
