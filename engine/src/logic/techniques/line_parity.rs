//! All cages but one give a line a total known to be odd or even, which settles the last.

use super::Finder;
use crate::logic::band::{self, Measure};

pub(super) const FINDER: Finder =
    Finder::Grid { find: |view, found| band::find(view, Measure::Parity, found), redo: band::redo };
