//! Two required digits fit only two cells, which lose their other candidates.

use super::{Finder, subsets};
use crate::logic::Technique;

pub(super) const FINDER: Finder =
    Finder::Rule(|view, rule, found| subsets::hidden(Technique::HiddenPair, 2, view, rule, found));
