//! What the singles, pairs and triples of a run or a line have in common.

use super::View;
use crate::logic::matching::{choices, chosen};
use crate::logic::{Evidence, RunState, Step, Technique};
use crate::{CellId, Digit, Digits, RuleId};

/// Places each required digit of a run that fits only one of its cells.
pub(super) fn lone_homes(
    technique: Technique,
    run: &RunState,
    effort: usize,
    found: &mut Vec<Step>,
) {
    for digit in run.required() {
        let mut homes = run.homes(Digits::only(digit));
        if let (Some(cell), None, 2..) = (homes.next(), homes.next(), run.open().len()) {
            found.push(Step::placing(
                technique,
                Evidence::Run(*run),
                vec![run.rule],
                (cell, digit),
                effort,
            ));
        }
    }
}

/// `size` cells with `size` candidates between them.
pub(super) fn naked(
    technique: Technique,
    size: usize,
    view: View,
    rule: RuleId,
    found: &mut Vec<Step>,
) {
    if !view.grid.rule(rule).forbids_repeats() || !(size + 1..=9).contains(&view.open(rule).count())
    {
        return;
    }
    let (few, candidates): (Vec<CellId>, Vec<Digits>) =
        view.open(rule).filter(|(_, candidates)| (2..=size).contains(&candidates.len())).unzip();
    for mask in choices(few.len(), size) {
        let digits: Digits = chosen(&candidates, mask).collect();
        if digits.len() != size {
            continue;
        }
        let cells: Vec<CellId> = chosen(&few, mask).collect();
        let others = view.grid.cells_of(rule).iter().copied().filter(|cell| !cells.contains(cell));
        let lost = view.losses(others, digits);
        if !lost.is_empty() {
            let evidence = Evidence::Subset { rule, cells, digits, run: None };
            found.push(Step::eliminating(technique, evidence, vec![rule], lost, 6 * size));
        }
    }
}

/// `size` required digits with `size` cells between them.
pub(super) fn hidden(
    technique: Technique,
    size: usize,
    view: View,
    rule: RuleId,
    found: &mut Vec<Step>,
) {
    let homes = |digits: Digits| {
        view.open(rule)
            .filter(move |(_, candidates)| candidates.meets(digits))
            .map(|(cell, _)| cell)
    };
    if view.open(rule).count() <= size {
        return;
    }
    let scarce = |&digit: &Digit| (2..=size).contains(&homes(Digits::only(digit)).count());
    let few: Vec<Digit> = view.required(rule).iter().filter(scarce).collect();
    for mask in choices(few.len(), size) {
        let digits: Digits = chosen(&few, mask).collect();
        if homes(digits).count() != size {
            continue;
        }
        let lost = view.losses(homes(digits), Digits::ALL - digits);
        if !lost.is_empty() {
            let run = view.run(rule);
            let effort = 9 * size + run.map_or(0, |run| run.sets().count());
            let evidence = Evidence::Subset { rule, cells: homes(digits).collect(), digits, run };
            found.push(Step::eliminating(technique, evidence, vec![rule], lost, effort));
        }
    }
}
