//! A line has one place for a digit.

use super::{Finder, View};
use crate::logic::{Evidence, Step, Technique};
use crate::{Digits, RuleId};

pub(super) const FINDER: Finder = Finder::Rule(find);

fn find(view: View, rule: RuleId, found: &mut Vec<Step>) {
    let (mut once, mut twice) = (Digits::NONE, Digits::NONE);
    for (_, candidates) in view.open(rule) {
        (once, twice) = (once | candidates, twice | (once & candidates));
    }
    let lone = view.required(rule) & (once - twice);
    for (cell, candidates) in view.open(rule) {
        if let Some(digit) = (candidates & lone).single() {
            let (technique, evidence) = (Technique::HiddenSingle, Evidence::Rule(rule));
            let effort = 2 + once.len() / 3;
            found.push(Step::placing(technique, evidence, vec![rule], (cell, digit), effort));
        }
    }
}
