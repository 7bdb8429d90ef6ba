//! Checks the clue that a named link quotes, as `[the 17 across](@r3c0-across)` does.

use fortyfive_engine::kenken::Operator;
use fortyfive_engine::{Grid, Rule};

use crate::directives::facts::number;

/// What the rule's clue is, if `words` give it wrongly. A number counts as a clue only in the forms
/// `17 across`, `17 in two` and `12×`, so "row 3" and "the run with the 9" are left alone.
pub(super) fn misquoted(grid: &Grid, name: &str, words: &str) -> Option<String> {
    let rule = grid.rule_named(name)?;
    let words = words.to_lowercase();
    let words: Vec<_> = words.split([' ', ',', '.']).filter(|word| !word.is_empty()).collect();
    match grid.rule(rule) {
        Rule::Run { direction, sum: Some(sum), .. } => {
            let length = grid.cells_of(rule).len();
            let is_wrong = |at: usize| {
                let Ok(quoted) = words[at].parse::<usize>() else { return false };
                let is_other_sum = quoted != usize::from(sum);
                match words[at + 1..] {
                    [way @ ("across" | "down"), ..] => is_other_sum || way != direction.to_string(),
                    ["in", cells, ..] => {
                        number(cells).is_some_and(|cells| is_other_sum || cells != length)
                    }
                    _ => false,
                }
            };
            (0..words.len()).any(is_wrong).then(|| format!("{sum} {direction}, in {length} cells"))
        }
        Rule::Cage { operator, target } => {
            let clue = format!("{target}{}", operator.sign());
            let is_clue = |word: &str| {
                let mut targets =
                    Operator::ARITHMETIC.iter().filter_map(|at| word.strip_suffix(at.sign()));
                targets.any(|target| target.parse::<u64>().is_ok())
            };
            words.iter().any(|word| is_clue(word) && *word != clue).then_some(clue)
        }
        _ => None,
    }
}
