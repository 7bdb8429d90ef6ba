//! One cell of a run is empty: it takes the clue minus the rest.

use super::{Finder, View};
use crate::logic::{Evidence, Step, Technique};
use crate::{Digit, RuleId};

pub(super) const FINDER: Finder = Finder::Rule(find);

fn find(view: View, rule: RuleId, found: &mut Vec<Step>) {
    if let Some(run) = view.run(rule)
        && let &[cell] = run.open()
        && let Some(digit) = Digit::new(run.left)
        && view.position.candidates(cell).contains(digit)
    {
        found.push(Step::placing(
            Technique::FullRun,
            Evidence::Run(run),
            vec![rule],
            (cell, digit),
            1,
        ));
    }
}
