//! Every way of filling a cage puts a digit in one line, so it leaves the rest of that line.

use super::{Finder, View};
use crate::kenken::Arrangements;
use crate::logic::{Evidence, Step, Technique};
use crate::{Digit, Digits, RuleId};

// The rest of a line lies outside the cage, so no one rule holds all that this reads.
pub(super) const FINDER: Finder = Finder::Grid { find, redo };

fn find(view: View, found: &mut Vec<Step>) {
    for cage in view.grid.rules().filter(|&rule| view.open(rule).count() > 1) {
        let Some(ways) = view.arrangements(cage) else { continue };
        let lines = view.grid.lines_within(cage).into_iter();
        found.extend(lines.filter_map(|line| claim(view, cage, &ways, line)));
    }
}

fn redo(view: View, step: &Step) -> Option<Step> {
    let Evidence::Claim { cage, line, .. } = step.evidence else { return None };
    claim(view, cage, &view.arrangements(cage)?, line)
}

fn claim(view: View, cage: RuleId, ways: &Arrangements, line: RuleId) -> Option<Step> {
    let (grid, cells) = (view.grid, view.grid.cells_of(cage));
    let in_line = |way: &[Digit]| -> Digits {
        let dealt = cells.iter().zip(way).filter(|(cell, _)| grid.lines_of(**cell).contains(&line));
        dealt.map(|(_, &digit)| digit).collect()
    };
    let claimed = ways.iter().map(in_line).reduce(|a, b| a & b)?;
    let rest = grid.cells_of(line).iter().copied().filter(|cell| !cells.contains(cell));
    let lost = view.losses(rest, claimed);
    let digits: Digits = lost.iter().map(|lost| lost.1).collect();
    (!lost.is_empty()).then(|| {
        let uses = [vec![cage], grid.lines_within(cage)].concat();
        let (evidence, effort) =
            (Evidence::Claim { cage, line, digits }, 7 + ways.iter().len().min(40) / 2);
        Step::eliminating(Technique::CageLine, evidence, uses, lost, effort)
    })
}
