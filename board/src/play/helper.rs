//! The combination helper: what the selected cell's clues have left, and the sets that still fit.

use fortyfive_engine::logic::RunState;
use fortyfive_engine::{CellId, Digits, Rule, tables};
use maud::{Markup, html};

use super::Game;

/// Sets are ruled out by the digits on the board and by the player's own marks.
pub(super) fn combinations(game: &Game, cell: CellId) -> Markup {
    let (grid, position) = (game.grid(), game.marked_position());
    html! {
        @for &rule in grid.rules_of(cell) {
            @if let Rule::Run { direction, sum: Some(sum), .. } = grid.rule(rule) {
                p class={ "helper-row " (direction) } {
                    b { (sum) " " (direction) }
                    @match RunState::of(grid, &position, rule) {
                        Some(run) if run.open().is_empty() && run.left == 0 => span { "complete" },
                        Some(run) => (run_left(&run)),
                        None => span { "no set fits its digits" },
                    }
                }
            }
        }
    }
}

fn run_left(run: &RunState) -> Markup {
    let (cells, fitting): (_, Vec<Digits>) = (run.open().len(), run.remaining().collect());
    let ruled_out = tables::sets(run.left, cells).iter().filter(|set| !fitting.contains(set));
    html! {
        span { (run.left) " left in " (cells) @if fitting.is_empty() { ": no set fits" } }
        @for set in &fitting { " " span.helper-set { (set) } }
        @for set in ruled_out { " " s.helper-set { span.visually-hidden { "not " } (set) } }
    }
}
