//! The functions that the widgets call in Wasm, in one file for each widget.
//!
//! They take and give strings and numbers. Bad input is refused by throwing a message, and a
//! function whose first argument is a [`job::Job`] is run in the worker.

pub mod coach;
pub mod daily;
pub mod drill;
pub mod generate;
pub mod job;
pub mod kenken_editor;
pub mod measure;
pub mod play;
pub mod solver;
pub mod worksheets;
pub mod workshop;
pub mod your_puzzle;
