//! Making a new puzzle in the worker.

use fortyfive_board::play::Game;
use fortyfive_engine::generate::{self, Progress, Request, Shape, Watcher};
use fortyfive_engine::kenken::Operator;
use fortyfive_engine::logic::Level;
use fortyfive_engine::{Kind, Puzzle};
use wasm_bindgen::prelude::*;

use crate::job::Job;

/// The reader can cancel, so this only ends a request that can never be met.
const SECONDS: u32 = 120;
const MILLISECONDS_BETWEEN_REPORTS: u32 = 400;

/// Passes the generator's progress on to the page.
struct Reporter<'a> {
    job: &'a Job,
    last: u32,
}

impl Watcher for Reporter<'_> {
    fn progress(&mut self, Progress { attempt, decided, cells }: Progress) {
        let now = self.job.elapsed();
        if now - self.last >= MILLISECONDS_BETWEEN_REPORTS {
            self.last = now;
            self.job
                .report(&format!("Attempt {attempt}: logic settles {decided} of {cells} cells…"));
        }
    }
}

/// A new square puzzle, as a link's code. A Kakuro's size counts its clue border.
#[wasm_bindgen]
pub fn generate(job: &Job, kind: &str, size: u8, level: &str, seed: u32) -> Result<String, String> {
    let refusal = || format!("There is no way to make {level} {kind} puzzles here.");
    let level = Level::parse(level).ok_or_else(refusal)?;
    let shape = match kind {
        _ if kind == Kind::Kakuro.id() => Shape::Size { rows: size, cols: size },
        _ if kind == Kind::KenKen.id() => {
            Shape::Cages { size, operators: Operator::ARITHMETIC.into() }
        }
        _ => return Err(refusal()),
    };
    let request = Request::new(shape, level, seed.into());
    let made = generate::puzzle(&request, &mut job.budget(SECONDS), &mut Reporter { job, last: 0 });
    let mut puzzle = made.map_err(|failure| format!("No puzzle was made: {failure}."))?.puzzle;
    let mut title = format!("{} {size}×{size}", level.id());
    title[..1].make_ascii_uppercase();
    match &mut puzzle {
        Puzzle::Kakuro(kakuro) => kakuro.title = Some(title),
        Puzzle::KenKen(kenken) => kenken.title = Some(title),
    }
    Game::new(puzzle).link_code(false).map_err(|error| error.to_string())
}
