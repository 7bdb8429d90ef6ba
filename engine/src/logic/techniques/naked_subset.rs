//! Two or three cells of a line share that many candidates, which leave its other cells.

use super::{Finder, subsets};
use crate::logic::Technique;

pub(super) const FINDER: Finder = Finder::Rule(|view, rule, found| {
    (2..=3).for_each(|size| subsets::naked(Technique::NakedSubset, size, view, rule, found));
});
