//! Code spans that print a fact from the tables.

use maud::Markup;

use super::{Context, Fault};

pub(crate) fn render(query: &str, _cx: &mut Context) -> Result<Markup, Fault> {
    Err(Fault::new(format!("unknown fact `{query}`")))
}
