//! One set remains, and one of its digits fits only one cell.

use super::{Finder, View, subsets};
use crate::RuleId;
use crate::logic::{Step, Technique};

pub(super) const FINDER: Finder = Finder::Rule(find);

fn find(view: View, rule: RuleId, found: &mut Vec<Step>) {
    if let Some(run) = view.run(rule).filter(|run| run.remaining().count() == 1) {
        subsets::lone_homes(Technique::HiddenSingleRun, &run, 6 + run.sets_to_strike(), found);
    }
}
