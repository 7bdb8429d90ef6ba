//! What to light up on a board to explain one moment of a solve.

use fortyfive_engine::{CellId, Digit, RuleId};

/// The parts of a board that a hint, a proof or an error speaks of.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Highlight {
    /// Lit runs, lines and cages.
    pub rules: Vec<RuleId>,
    /// A region, shaded in a neutral colour.
    pub area: Vec<CellId>,
    /// The cells to look at.
    pub key: Vec<CellId>,
    /// The candidates that make the pattern.
    pub marks: Vec<(CellId, Digit)>,
    /// The candidates that go.
    pub struck: Vec<(CellId, Digit)>,
    /// The digits that follow.
    pub placed: Vec<(CellId, Digit)>,
    /// The digits supposed in a proof.
    pub assumed: Vec<(CellId, Digit)>,
    pub broken_rules: Vec<RuleId>,
    pub broken_cells: Vec<CellId>,
}
