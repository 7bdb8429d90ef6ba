//! Three cells of a run share three candidates, which leave its other cells.

use super::{Finder, subsets};
use crate::logic::Technique;

pub(super) const FINDER: Finder =
    Finder::Rule(|view, rule, found| subsets::naked(Technique::NakedTriple, 3, view, rule, found));
