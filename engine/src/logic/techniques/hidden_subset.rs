//! Two or three digits fit only that many cells of a line, which lose their other candidates.

use super::{Finder, subsets};
use crate::logic::Technique;

pub(super) const FINDER: Finder = Finder::Rule(|view, rule, found| {
    (2..=3).for_each(|size| subsets::hidden(Technique::HiddenSubset, size, view, rule, found));
});
