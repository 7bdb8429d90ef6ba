//! KenKen's own directives and inline facts.

mod editor;
pub(super) mod facts;
mod lookup;
mod shape;

pub(super) use editor::KenKenEditor;
pub(super) use lookup::Lookup;
