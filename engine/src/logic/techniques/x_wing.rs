//! A digit that two parallel runs need fits only where the same two runs cross them.

use super::{Finder, View};
use crate::logic::{Evidence, Step, Technique};
use crate::{CellId, Digit, Digits, RuleId};

pub(super) const FINDER: Finder = Finder::Grid { find, redo };

fn find(view: View, found: &mut Vec<Step>) {
    for rule in view.grid.rules() {
        for digit in view.required(rule) {
            let Some([corner, _]) = two_homes(view, rule, digit) else { continue };
            let cover = view.grid.crossing(rule, corner);
            for &below in view.grid.cells_of(cover).iter().filter(|&&cell| cell > corner) {
                found.extend(wing(view, digit, [rule, view.grid.crossing(cover, below)]));
            }
        }
    }
}

fn redo(view: View, step: &Step) -> Option<Step> {
    let Evidence::XWing { digit, bases, .. } = step.evidence else { return None };
    wing(view, digit, bases)
}

fn two_homes(view: View, rule: RuleId, digit: Digit) -> Option<[CellId; 2]> {
    let mut homes = view.open(rule).filter(|(_, candidates)| candidates.contains(digit));
    let pair = [homes.next()?.0, homes.next()?.0];
    homes.next().is_none().then_some(pair)
}

fn wing(view: View, digit: Digit, bases: [RuleId; 2]) -> Option<Step> {
    let (first, second) = (two_homes(view, bases[0], digit)?, two_homes(view, bases[1], digit)?);
    let covers = first.map(|cell| view.grid.crossing(bases[0], cell));
    if covers != second.map(|cell| view.grid.crossing(bases[1], cell))
        || !bases.iter().all(|&base| view.required(base).contains(digit))
    {
        return None;
    }
    let corners = [first[0], first[1], second[0], second[1]];
    let covered = covers.iter().flat_map(|&cover| view.grid.cells_of(cover)).copied();
    let lost = view.losses(covered.filter(|cell| !corners.contains(cell)), Digits::only(digit));
    let evidence = Evidence::XWing { digit, bases, covers, corners };
    (!lost.is_empty())
        .then(|| Step::eliminating(Technique::XWing, evidence, [bases, covers].concat(), lost, 40))
}
