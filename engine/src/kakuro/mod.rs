//! Kakuro as it is written down.

mod puzzle;

pub use puzzle::{Answer, AnswerRule, Kakuro, MAX_SIDE, Square};
