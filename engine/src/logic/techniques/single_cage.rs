//! A cage of one cell gives its digit.

use super::{Finder, View};
use crate::logic::{Evidence, Step, Technique};
use crate::{Digit, Rule, RuleId};

pub(super) const FINDER: Finder = Finder::Rule(find);

fn find(view: View, rule: RuleId, found: &mut Vec<Step>) {
    if let (Rule::Cage { target: target @ 1..=9, .. }, &[cell]) =
        (view.grid.rule(rule), view.grid.cells_of(rule))
        && let Some(digit) = Digit::new(target as u8)
        && view.position.is_open(cell)
        && view.position.candidates(cell).contains(digit)
    {
        let (technique, evidence) = (Technique::SingleCage, Evidence::Rule(rule));
        found.push(Step::placing(technique, evidence, vec![rule], (cell, digit), 0));
    }
}
