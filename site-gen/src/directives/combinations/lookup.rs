//! The look-up's controls. `static/js/combinations.js` knows each button by its name and value.

use std::ops::RangeInclusive;

use fortyfive_engine::{Digits, tables};
use maud::{Markup, html};

use super::{Clue, LENGTHS};

const EXAMPLE: &str = "23 in 3";

pub(super) fn full() -> Markup {
    let sums = *tables::sums(*LENGTHS.start()).start()..=Digits::ALL.sum();
    html! {
        form.lookup.ui.needs-script {
            (question_and_answer(None, "Tap a sum and a number of cells, or type a clue."))
            (keys("keys-length", "length", "Cells", *LENGTHS.start() as u8..=*LENGTHS.end() as u8))
            (keys("keys-sum", "sum", "Sum", sums))
            div.toolbar {
                (toggle("cross", "Cross two clues"))
                (toggle("magic", "Magic only"))
            }
            (keys("keys-digits", "with", "With", 1..=9))
            (keys("keys-digits", "without", "Without", 1..=9))
        }
    }
}

/// A box that opens on an example, with the sets hidden beside it for the script.
pub(super) fn compact(sheet: Option<&str>) -> Markup {
    html! {
        ff-combinations.compact {
            form.lookup.ui.needs-script {
                (question_and_answer(Some(EXAMPLE), "Type a clue to see every set of digits that makes it."))
            }
            @if let Some(sheet) = sheet {
                a.to-sheet href=(sheet) { "Open the full cheat sheet" }
            }
            div hidden {
                @for clue in Clue::all() { p.sets { @for set in clue.sets() { (set) " " } } }
            }
        }
    }
}

fn question_and_answer(typed: Option<&str>, welcome: &str) -> Markup {
    html! {
        div.lookup-ask {
            input aria-label="Clue" value=[typed] placeholder={ "Try " (EXAMPLE) } autocomplete="off"
                autocapitalize="off" spellcheck="false" enterkeyhint="done" maxlength="80";
            button.button type="button" name="clear" { "Clear" }
        }
        div.answer.panel { p.answer-hint { (welcome) } }
        p.visually-hidden role="status" {}
    }
}

fn keys(class: &str, name: &str, label: &str, values: RangeInclusive<u8>) -> Markup {
    html! {
        div.keys.(class) role="group" aria-label=(label) {
            span aria-hidden="true" { (label) }
            @for value in values {
                button type="button" name=(name) aria-pressed="false" value=(value) { (value) }
            }
        }
    }
}

fn toggle(name: &str, label: &str) -> Markup {
    html! { button.button type="button" name=(name) aria-pressed="false" { (label) } }
}
