//! One static table of clues. The look-up's script reads its sets from the `.sets` cells.

use fortyfive_engine::{Digits, tables};
use maud::{Markup, html};

use super::Clue;

pub(super) struct Table {
    clues: Vec<Clue>,
    /// The length of every clue, if the table is of one length.
    length: Option<usize>,
    /// Whether links can point at the table and its rows.
    anchored: bool,
}

impl Table {
    pub(super) fn of_length(length: usize, magic_only: bool) -> Table {
        let clues = Clue::of_length(length).filter(|clue| clue.is_magic() || !magic_only);
        Table { clues: clues.collect(), length: Some(length), anchored: false }
    }

    pub(super) fn of_clues(clues: Vec<Clue>) -> Table {
        Table { clues, length: None, anchored: false }
    }

    pub(super) fn with_anchors(self) -> Table {
        Table { anchored: true, ..self }
    }

    pub(super) fn markup(&self) -> Markup {
        let id = self.length.filter(|_| self.anchored).map(|length| format!("{length}-cells"));
        html! {
            table.sum-table id=[id] {
                @if let Some(length) = self.length { caption { (length) " cells" } }
                thead {
                    tr {
                        th { @if self.length.is_some() { "Sum" } @else { "Clue" } }
                        th { "Sets" } th { "Always" } th { "Never" }
                    }
                }
                tbody { @for &clue in &self.clues { (self.row(clue)) } }
            }
        }
    }

    fn row(&self, clue: Clue) -> Markup {
        let id = self.anchored.then(|| format!("{}-in-{}", clue.sum, clue.length));
        let name = if self.length.is_some() { clue.sum.to_string() } else { clue.to_string() };
        html! {
            tr id=[&id] {
                th scope="row" {
                    @if let Some(id) = &id { a href={ "#" (id) } { (name) } } @else { (name) }
                }
                td.sets {
                    @for set in clue.sets() { span.set.magic-mark[clue.is_magic()] { (set) } " " }
                    @if clue.is_magic() { span.visually-hidden { "magic block" } }
                }
                td.set { (tables::required(clue.sets())) }
                td.set { (Digits::ALL - tables::possible(clue.sets())) }
            }
        }
    }
}
