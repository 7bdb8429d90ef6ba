//! Three required digits fit only three cells, which lose their other candidates.

use super::{Finder, subsets};
use crate::logic::Technique;

pub(super) const FINDER: Finder = Finder::Rule(|view, rule, found| {
    subsets::hidden(Technique::HiddenTriple, 3, view, rule, found)
});
