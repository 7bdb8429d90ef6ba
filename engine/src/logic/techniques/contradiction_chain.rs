//! Assuming a digit leads, by forced moves, to a broken rule.

use super::{Finder, View};
use crate::logic::chain::Prover;
use crate::logic::{Chain, Evidence, Step, Technique};
use crate::{CellId, Digits};

pub(super) const FINDER: Finder = Finder::Grid { find, redo };

/// Past this many links a chain is guessing, not reasoning that a person can hold in mind.
const MOST_LINKS: usize = 12;
/// How many rules a supposition may be followed through.
const MOST_VISITS: usize = 80;

fn find(view: View, found: &mut Vec<Step>) {
    let mut prover = Prover::remembering(view);
    // Short chains are the common case, so a short look everywhere comes before a long one.
    for visits in [6, 16, MOST_VISITS] {
        for cell in view.grid.cells().filter(|&cell| view.position.is_open(cell)) {
            refute_each(view, &mut prover, cell, visits, found);
        }
        if !found.is_empty() {
            return;
        }
    }
}

/// A step for each candidate of one cell that a chain can refute.
pub(in crate::logic) fn at_cell(view: View, cell: CellId) -> Vec<Step> {
    let mut found = Vec::new();
    refute_each(view, &mut Prover::new(view), cell, MOST_VISITS, &mut found);
    found
}

fn refute_each(
    view: View,
    prover: &mut Prover,
    cell: CellId,
    visits: usize,
    found: &mut Vec<Step>,
) {
    let candidates = view.position.candidates(cell);
    if candidates.len() > 1 {
        let chains = candidates.iter().filter_map(|digit| prover.refute(cell, digit, visits));
        found.extend(
            chains
                .filter(|chain| chain.links.len() <= MOST_LINKS)
                .map(|chain| conclude(view, chain)),
        );
    }
}

fn redo(view: View, step: &Step) -> Option<Step> {
    let Evidence::Chain(chain) = &step.evidence else { return None };
    let is_news = view.position.candidates(chain.cell).contains(chain.digit);
    Prover::new(view).again(chain).filter(|_| is_news).map(|chain| conclude(view, chain))
}

fn conclude(view: View, chain: Chain) -> Step {
    let (mut uses, effort) = (chain.rules(), 30 + chain.effort());
    // A cage is filled with no repeat in a line, which is the line's rule.
    for cage in chain.rules().into_iter().filter(|&rule| !view.grid.rule(rule).forbids_repeats()) {
        for line in view.grid.lines_within(cage) {
            uses.extend((!uses.contains(&line)).then_some(line));
        }
    }
    let lost = vec![(chain.cell, Digits::only(chain.digit))];
    Step::eliminating(
        Technique::ContradictionChain,
        Evidence::Chain(Box::new(chain)),
        uses,
        lost,
        effort,
    )
}
