//! No way of filling a cage uses this candidate.

use super::{Finder, View};
use crate::kenken::ways::Filler;
use crate::logic::{Evidence, Step, Technique};
use crate::{Digits, RuleId};

pub(super) const FINDER: Finder = Finder::Rule(find);

fn find(view: View, rule: RuleId, found: &mut Vec<Step>) {
    let (cells, open) = (view.grid.cells_of(rule), view.open(rule).count());
    let Some(mut filler) = Filler::of(view.grid, rule).filter(|_| cells.len() > 1 && open > 0)
    else {
        return;
    };
    let mut loose = view.state(rule);
    let mut kept = loose.clone();
    if !filler.filter(&mut kept, &mut 0) || kept == loose {
        return;
    }
    let lost = cells.iter().zip(loose.iter().zip(&kept));
    let lost = lost.map(|(&cell, (&before, &kept))| (cell, before - kept));
    let lost: Vec<_> = lost.filter(|(_, lost)| !lost.is_empty()).collect();

    let mut uses = vec![rule];
    filler.respects_lines = false;
    if !filler.filter(&mut loose, &mut 0) || loose != kept {
        uses.extend(view.grid.lines_within(rule));
    }
    // The more digits stay in play, the more combinations there were to go through.
    let in_play = kept.iter().copied().collect::<Digits>().len();
    let effort = if open == 1 { 2 } else { 1 + open * in_play / 2 };
    let (technique, evidence) = (Technique::CageCombination, Evidence::Rule(rule));
    for &(cell, lost) in &lost {
        let place =
            |digit| Step::placing(technique, evidence.clone(), uses.clone(), (cell, digit), effort);
        found.extend((view.position.candidates(cell) - lost).single().map(place));
    }
    if open > 1 {
        found.push(Step::eliminating(technique, evidence, uses, lost, effort + 1));
    }
}
