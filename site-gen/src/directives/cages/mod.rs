//! KenKen's own directives and inline facts.

pub(super) mod facts;
mod lookup;
mod shape;

pub(super) use lookup::Lookup;
