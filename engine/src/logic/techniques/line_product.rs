//! Each line multiplies to 1 × … × N, which fixes what its cages leave over.

use super::Finder;
use crate::logic::band::{self, Measure};

pub(super) const FINDER: Finder = Finder::Grid {
    find: |view, found| band::find(view, Measure::Product, found),
    redo: band::redo,
};
