//! The daily puzzles. A date and a level decide each one, on any machine.

use fortyfive_engine::generate::{self, Failure, Request, Shape};
use fortyfive_engine::logic::Level;
use fortyfive_engine::{Budget, Puzzle};

const MONTHS: &str = "JanFebMarAprMayJunJulAugSepOctNovDec";

/// The rows and columns of a level's puzzle, with the clue border. Each fits a phone unzoomed.
pub const fn side(level: Level) -> u8 {
    7 + level as u8
}

/// The puzzle for a date, which is written as 20261225.
pub fn puzzle(date: u32, level: Level, budget: &mut Budget) -> Result<Puzzle, Failure> {
    let shape = Shape::Size { rows: side(level), cols: side(level) };
    let request = Request::new(shape, level, u64::from(date) * 10 + level as u64);
    let mut kakuro = generate::kakuro(&request, budget)?.puzzle;
    let month = (date / 100 % 100).clamp(1, 12) as usize * 3;
    let (day, month, year) = (date % 100, &MONTHS[month - 3..month], date / 10_000);
    kakuro.title = Some(format!("Daily {}, {day} {month} {year}", level.id()));
    Ok(Puzzle::Kakuro(kakuro))
}
