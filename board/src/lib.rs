//! What a person sees of a puzzle.
//!
//! A [`scene::Scene`] is a board as plain shapes, which pages, widgets, PNG and
//! PDF all draw from. Nothing here touches a file, a clock or the DOM.

pub mod cage_words;
pub mod code;
pub mod daily;
pub mod editor;
mod highlight;
pub mod layout_words;
pub mod phrases;
pub mod play;
pub mod report;
pub mod scene;
pub mod transcript;
pub mod verdict;
pub mod wording;
pub mod workshop;

pub use highlight::Highlight;
