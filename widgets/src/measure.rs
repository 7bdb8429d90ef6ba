//! The engine's work with no markup round it, so that a benchmark can time the module we ship.

use fortyfive_engine::{Budget, formats, logic, search};
use wasm_bindgen::prelude::*;

/// Grades a puzzle, or only solves it, so many times. Says how often it was finished.
#[wasm_bindgen]
pub fn repeat(text: &str, graded: bool, times: usize) -> usize {
    let Ok(puzzle) = formats::read(text) else { return 0 };
    let finishes = |_: &usize| match graded {
        true => logic::grade(&puzzle.grid()).level.is_some(),
        false => search::solve(&puzzle.grid(), &mut Budget::unlimited()).unique().is_some(),
    };
    (0..times).filter(finishes).count()
}
