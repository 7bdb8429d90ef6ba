//! Carries a player's work over to a puzzle in which a miscopied clue has been mended.

use fortyfive_engine::{CellId, Grid, Rule};

use super::{Game, Writing};

impl Game {
    /// If this is `earlier`'s puzzle with a few clues changed, takes its work as a move that can be
    /// undone. What the coach worked out rested on the old clues, so only its right digits stay.
    pub fn inherit(&mut self, earlier: &Game) {
        if self.id() == earlier.id()
            || earlier.is_untouched()
            || !is_mended(self.grid(), earlier.grid())
        {
            return;
        }
        let carried = |cell: CellId| {
            let old = earlier.grid().cell_at(self.grid().place(cell));
            let Writing { digit, is_hinted, marks, ruled_out } =
                old.map(|old| earlier.writing(old)).unwrap_or_default();
            // This puzzle may have been played before, and its own hints are still right.
            if digit.is_none() && self.writing(cell).is_hinted
                || is_hinted && self.solution().map(|solution| solution[cell]) != digit
            {
                return self.writing(cell);
            }
            // The marks lost what was ruled out, which may be possible again.
            let marks = if marks.is_empty() { marks } else { marks | ruled_out };
            Writing { digit, is_hinted, marks, ..Writing::default() }
        };
        self.move_to(self.grid().cells().map(carried).collect());
    }
}

/// Whether at least two in three of the runs or cages are in the other grid too.
fn is_mended(grid: &Grid, earlier: &Grid) -> bool {
    let places = |grid: &Grid, rule| {
        Vec::from_iter(grid.cells_of(rule).iter().map(|&cell| grid.place(cell)))
    };
    let is_kept = |&rule: &_| {
        let is_same = |old| {
            earlier.rule(old) == grid.rule(rule) && places(earlier, old) == places(grid, rule)
        };
        earlier.rules().any(is_same)
    };
    let clues = grid.rules().filter(|&rule| !matches!(grid.rule(rule), Rule::Line { .. }));
    grid.digits() == earlier.digits()
        && 3 * clues.clone().filter(is_kept).count() >= 2 * clues.count()
}
