//! A cell has one candidate left.

use super::{Finder, View};
use crate::CellId;
use crate::logic::{Evidence, Step, Technique};

pub(super) const FINDER: Finder = Finder::Cell(find);

fn find(view: View, cell: CellId) -> Option<Step> {
    let digit = view.position.candidates(cell).single()?;
    Some(Step::placing(Technique::NakedSingle, Evidence::Cell(cell), Vec::new(), (cell, digit), 1))
}
