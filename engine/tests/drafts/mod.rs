//! Random drafts, as a designer's first fill would be.

use fortyfive_engine::kakuro::{Kakuro, Square};
use fortyfive_engine::{Cell, Digit, Digits, Direction};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;

/// A random fill and its clues. A cell for which no digit is left turns black.
pub(crate) fn draft(rows: u8, cols: u8, black_percent: u32, rng: &mut ChaCha8Rng) -> Kakuro {
    let mut filled = Kakuro::new(rows, cols);
    for cell in filled.places().filter(|cell| cell.row > 0 && cell.col > 0) {
        let left = (0..cell.col).rev().map(|col| Cell::new(cell.row, col));
        let above = (0..cell.row).rev().map(|row| Cell::new(row, cell.col));
        let given =
            |cell| if let Square::White(given) = filled.square(cell) { given } else { None };
        let taken: Digits = left.map_while(given).chain(above.map_while(given)).collect();
        let free: Vec<Digit> = (Digits::ALL - taken).iter().collect();
        if !free.is_empty() && !rng.random_ratio(black_percent, 100) {
            filled.set(cell, Square::White(Some(free[rng.random_range(0..free.len())])));
        }
    }
    let mut puzzle = filled.clone();
    for cell in filled.places() {
        if filled.square(cell).is_white() {
            puzzle.set(cell, Square::WHITE);
        }
        for direction in Direction::BOTH {
            let digits = filled.run(cell, direction).map(|cell| match filled.square(cell) {
                Square::White(Some(digit)) => digit.get(),
                _ => 0,
            });
            puzzle.set_clue(cell, direction, Some(digits.sum()).filter(|&sum| sum > 0));
        }
    }
    puzzle
}
