//! All but one of a region's leftover cells are known to be odd or even, which settles the last.

use super::{Finder, View};
use crate::logic::region::RunGraph;
use crate::logic::{Evidence, Region, Step, Technique};
use crate::{CellId, Digits};

pub(super) const FINDER: Finder = Finder::Grid { find, redo };

fn is_mixed(view: View, cell: CellId) -> bool {
    let candidates = view.position.candidates(cell);
    candidates.meets(Digits::ODD) && candidates.meets(Digits::EVEN)
}

fn find(view: View, found: &mut Vec<Step>) {
    // Cells of known parity cost nothing to cut, so the graph leaves them out.
    let graph = RunGraph::new(view, |cell| is_mixed(view, cell));
    graph.cuts(1, &mut |cut| {
        found.extend(graph.region(cut).and_then(|region| conclude(view, region)))
    });
}

fn redo(view: View, step: &Step) -> Option<Step> {
    let Evidence::Region(region) = &step.evidence else { return None };
    conclude(view, region.again(view)?)
}

fn conclude(view: View, region: Region) -> Option<Step> {
    let leftovers = region.leftovers();
    let (mixed, known): (Vec<CellId>, Vec<CellId>) =
        leftovers.iter().map(|over| over.0).partition(|&cell| is_mixed(view, cell));
    // With three cells or fewer, their exact sum says more.
    let (&[cell], 3..) = (&mixed[..], known.len()) else { return None };
    let odd_cells = known.iter().filter(|&&cell| view.position.candidates(cell).meets(Digits::ODD));
    let is_odd = (region.total() + odd_cells.count() as i32) % 2 != 0;
    let lost = view.position.candidates(cell) & if is_odd { Digits::EVEN } else { Digits::ODD };
    let (uses, effort) = (region.rules(), 40 + 2 * region.parts.len() + 2 * known.len());
    Some(Step::eliminating(
        Technique::Parity,
        Evidence::Region(region),
        uses,
        vec![(cell, lost)],
        effort,
    ))
}
