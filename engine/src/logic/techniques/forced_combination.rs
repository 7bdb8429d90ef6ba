//! No way of dealing a remaining set out to a run's cells uses this candidate.

use super::{Finder, View};
use crate::logic::chain::narrow;
use crate::logic::{Evidence, Step, Technique};
use crate::{Digits, RuleId};

pub(super) const FINDER: Finder = Finder::Rule(find);

fn find(view: View, rule: RuleId, found: &mut Vec<Step>) {
    let Some(run) = view.run(rule).filter(|run| run.open().len() > 1) else { return };
    let cells = view.grid.cells_of(rule);
    let mut kept: Vec<Digits> = cells.iter().map(|&cell| view.position.candidates(cell)).collect();
    if !narrow(view.grid, rule, &mut kept) {
        return;
    }
    for (&cell, kept) in cells.iter().zip(kept) {
        let lost = view.position.candidates(cell) - kept;
        if lost.is_empty() {
            continue;
        }
        // Taking a locked group's sum away is the shorter argument, for a cell outside the group.
        let locked = run.locked_group().filter(|(group, _)| !group.contains(&cell));
        let rest =
            locked.as_ref().and_then(|(group, digits)| run.after(group, *digits)).unwrap_or(run);
        let trials: usize =
            lost.iter().map(|d| rest.sets().filter(|set| set.contains(d)).count()).sum();
        found.push(Step::eliminating(
            Technique::ForcedCombination,
            Evidence::Arrangements { run, cell, locked },
            vec![rule],
            vec![(cell, lost)],
            8 + 2 * rest.open().len() + 2 * trials,
        ));
    }
}
