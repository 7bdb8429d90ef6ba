//! The play widget's menu, and its chooser of new puzzles.

use fortyfive_board::play::level_title;
use fortyfive_engine::Kind;
use fortyfive_engine::logic::Level;
use maud::{Markup, html};

use super::super::controls::{button, choice, dialog, sharing};

pub(super) fn menu() -> Markup {
    let checking = [("off", "Off"), ("rules", "Broken rules"), ("solution", "Wrong digits")];
    let checking = checking.map(|(value, label)| (value.to_owned(), label.to_owned()));
    let position = html! {
        label.check { input type="checkbox" name="position"; "Put my work in links, pictures and prints" }
    };
    let body = html! {
        div.sheet-buttons {
            (button("fill-marks", "Fill all marks", true))
            (button("clear-marks", "Clear marks", true))
            (button("restart", "Restart", true))
        }
        (choice("Show mistakes as I play", "checking", &checking, "rules"))
        div {
            label.check { input type="checkbox" name="tidy" checked; "Rub out marks that a new digit rules out" }
            label.check { input type="checkbox" name="helper" checked; "Show the sets that fit the chosen cell" }
            label.check { input type="checkbox" name="timer" checked; "Show the timer" }
        }
        (sharing(&position, ("copy-puzzlink", "puzz.link URL")))
        details.play-keys {
            summary { "Keyboard" }
            dl {
                @for (keys, effect) in [
                    ("Arrows, Home, End", "move"),
                    ("Enter", "next cell"),
                    ("1 to 9", "write a digit, or with Shift a mark"),
                    ("Space", "pen or pencil"),
                    ("Backspace", "erase"),
                    ("Ctrl+Z, Ctrl+Y", "undo, redo"),
                    ("C", "am I right so far?"),
                    ("H, B", "hint or its next stage, back a stage"),
                    ("W", "why not? Then a digit"),
                    ("Escape", "close the hint"),
                    ("+, −", "zoom"),
                ] {
                    dt { (keys) } dd { (effect) }
                }
            }
        }
    };
    dialog("play-menu", "Menu", &body)
}

pub(super) fn chooser(kind: Kind) -> Markup {
    let (sizes, usual): (&[u8], _) = match kind {
        Kind::Kakuro => (&[6, 8, 10, 12, 15, 20, 30], "8"),
        Kind::KenKen => (&[3, 4, 5, 6, 7, 8, 9], "5"),
    };
    let sizes: Vec<_> = sizes.iter().map(|size| (size.to_string(), size.to_string())).collect();
    let levels = Level::ALL.map(|level| (level.id().to_owned(), level_title(level)));
    let body = html! {
        (choice("Rows and columns", "size", &sizes, usual))
        (choice("Level", "level", &levels, "easy"))
        div.sheet-group {
            div.sheet-buttons {
                button.button.primary type="button" data-action="make" { "Make a puzzle" }
                button.button type="button" data-action="cancel" hidden { "Cancel" }
            }
            progress hidden aria-label="Making a puzzle" {}
            output {}
        }
        div.sheet-group.play-unfinished hidden {
            span.label { "Unfinished games" }
            ul {}
        }
        template {
            li {
                button.button.resume type="button" { b {} small {} }
                button.button.quiet.discard type="button" { "Discard" }
            }
        }
    };
    dialog("play-chooser", "New puzzle", &body)
}
