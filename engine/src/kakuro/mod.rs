//! Kakuro as it is written down.

pub mod layout;
mod puzzle;

pub use puzzle::{Answer, AnswerRule, Kakuro, MAX_SIDE, Square};
