//! A region's across and down totals give the sum or difference of at most three cells left over.

use super::{Finder, View};
use crate::Digits;
use crate::logic::region::{Leftover, RunGraph, each_way};
use crate::logic::{Evidence, Region, Step, Technique};

pub(super) const FINDER: Finder = Finder::Grid { find, redo };

fn find(view: View, found: &mut Vec<Step>) {
    let graph = RunGraph::new(view, |_| true);
    graph.cuts(3, &mut |cut| {
        let kept = kept(view, cut.leftovers, cut.total);
        if cut
            .leftovers
            .iter()
            .zip(kept)
            .any(|(over, kept)| kept != view.position.candidates(over.0))
        {
            found.extend(graph.region(cut).and_then(|region| conclude(view, region)));
        }
    });
}

fn redo(view: View, step: &Step) -> Option<Step> {
    let Evidence::Region(region) = &step.evidence else { return None };
    conclude(view, region.again(view)?)
}

fn conclude(view: View, region: Region) -> Option<Step> {
    let leftovers = region.leftovers();
    if !(1..=3).contains(&leftovers.len()) {
        return None;
    }
    let kept = kept(view, &leftovers, region.total());
    let cells = leftovers.iter().map(|over| over.0);
    let lost = cells.zip(kept).map(|(cell, kept)| (cell, view.position.candidates(cell) - kept));
    let lost: Vec<_> = lost.filter(|(_, lost)| !lost.is_empty()).collect();
    if lost.is_empty() || kept[0].is_empty() {
        return None;
    }
    let mut uses = region.rules();
    for rule in region.runs_shared_by_leftovers(view.grid) {
        if !uses.contains(&rule) {
            uses.push(rule);
        }
    }
    let effort = 20 + 2 * region.parts.len() + 8 * leftovers.len();
    let (technique, evidence) = (Technique::LockedSumResidual, Evidence::Region(region));
    Some(match (&leftovers[..], kept[0].single()) {
        (&[(cell, _)], Some(digit)) => {
            Step::placing(technique, evidence, uses, (cell, digit), effort)
        }
        _ => Step::eliminating(technique, evidence, uses, lost, effort),
    })
}

/// The digits that each leftover cell takes in some way of making `total`.
fn kept(view: View, leftovers: &[Leftover], total: i32) -> [Digits; 3] {
    let mut kept = [Digits::NONE; 3];
    each_way(view, leftovers, total, &mut |way| {
        kept.iter_mut().zip(way).for_each(|(kept, &digit)| *kept = kept.with(digit));
    });
    kept
}
