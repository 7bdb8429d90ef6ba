//! Two cells of a run share two candidates, which leave its other cells.

use super::{Finder, subsets};
use crate::logic::Technique;

pub(super) const FINDER: Finder =
    Finder::Rule(|view, rule, found| subsets::naked(Technique::NakedPair, 2, view, rule, found));
