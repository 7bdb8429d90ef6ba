//! What is left of a run has one digit set, so other digits go.

use super::{Finder, View};
use crate::logic::{Evidence, Step, Technique};
use crate::{Digits, RuleId};

pub(super) const FINDER: Finder = Finder::Rule(find);

fn find(view: View, rule: RuleId, found: &mut Vec<Step>) {
    let Some(run) = view.run(rule).filter(|run| run.open().len() > 1) else { return };
    let mut sets = run.remaining();
    let (Some(set), None) = (sets.next(), sets.next()) else { return };
    let lost = view.losses(run.open().iter().copied(), Digits::ALL - set);
    if !lost.is_empty() {
        let effort = 1 + usize::from(!run.placed.is_empty()) + run.sets_to_strike();
        found.push(Step::eliminating(
            Technique::MagicBlock,
            Evidence::Run(run),
            vec![rule],
            lost,
            effort,
        ));
    }
}
