//! A candidate is too large or too small for what the other cells can still add up to.
//!
//! Each other cell counts at its own lowest or highest candidate. Making cells that want the same
//! digit take turns would prove more, but would swallow the pairs that a person sees first.

use super::{Finder, View};
use crate::logic::{Evidence, Step, Technique};
use crate::{Digit, Digits, RuleId};

pub(super) const FINDER: Finder = Finder::Rule(find);

fn find(view: View, rule: RuleId, found: &mut Vec<Step>) {
    let Some(run) = view.run(rule).filter(|run| run.open().len() > 1) else { return };
    let value = |digit: Option<Digit>| digit.map_or(0, |digit| i32::from(digit.get()));
    let least: i32 = run.candidates().iter().map(|cell| value(cell.lowest())).sum();
    let most: i32 = run.candidates().iter().map(|cell| value(cell.highest())).sum();
    for (cell, candidates) in run.cells() {
        let left = i32::from(run.left);
        let ceiling = left - (least - value(candidates.lowest()));
        let floor = left - (most - value(candidates.highest()));
        let lost = candidates - Digits::between(floor, ceiling);
        if !lost.is_empty() && lost != candidates {
            let evidence = Evidence::Bounds { run, cell, floor, ceiling };
            let effort = 4 + run.open().len();
            found.push(Step::eliminating(
                Technique::SumBounds,
                evidence,
                vec![rule],
                vec![(cell, lost)],
                effort,
            ));
        }
    }
}
