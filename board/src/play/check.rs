//! Finds the rules that some digits break, without knowing the solution.

use fortyfive_engine::kenken::{Arrangements, Operator};
use fortyfive_engine::{CellId, Digit, Digits, Grid, Rule, RuleId, tables};

/// A rule that is broken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Breach {
    pub rule: RuleId,
    pub kind: BreachKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BreachKind {
    Repeat(Digit),
    /// The digits so far leave nothing for the empty cells, or pass the clue.
    SumTooHigh,
    /// A full run falls short of its clue.
    SumTooLow,
    /// No unused digits in the empty cells make up what is left.
    SumOutOfReach,
    /// A full cage does not make its target.
    WrongTarget,
}

impl BreachKind {
    /// A name that never changes, for tests and styles.
    pub const fn code(self) -> &'static str {
        match self {
            BreachKind::Repeat(_) => "repeat",
            BreachKind::SumTooHigh => "sum-too-high",
            BreachKind::SumTooLow => "sum-too-low",
            BreachKind::SumOutOfReach => "sum-out-of-reach",
            BreachKind::WrongTarget => "wrong-target",
        }
    }
}

/// What has been written in the cells of one rule.
pub(super) struct Tally {
    pub(super) used: Digits,
    pub(super) total: u32,
    pub(super) empty: usize,
    repeated: Option<Digit>,
}

impl Tally {
    pub(super) fn of(grid: &Grid, digits: &[Option<Digit>], rule: RuleId) -> Tally {
        let mut tally = Tally { used: Digits::NONE, total: 0, empty: 0, repeated: None };
        for cell in grid.cells_of(rule) {
            let Some(digit) = digits[cell.index()] else {
                tally.empty += 1;
                continue;
            };
            tally.repeated = tally.repeated.or(tally.used.contains(digit).then_some(digit));
            tally.used = tally.used.with(digit);
            tally.total += u32::from(digit.get());
        }
        tally
    }

    /// The digits of the sets with which the empty cells can bring the total to `sum`.
    fn completions(&self, sum: u8) -> Digits {
        let left = u32::from(sum).saturating_sub(self.total) as u8;
        let sets = tables::sets(left, self.empty).iter().copied();
        sets.filter(|set| !set.meets(self.used)).collect()
    }
}

/// At most one breach for each rule. `digits` has an item for every cell.
pub fn breaches(grid: &Grid, digits: &[Option<Digit>]) -> Vec<Breach> {
    grid.rules()
        .filter_map(|rule| Some(Breach { rule, kind: breach(grid, digits, rule)? }))
        .collect()
}

fn breach(grid: &Grid, digits: &[Option<Digit>], id: RuleId) -> Option<BreachKind> {
    let (rule, tally) = (grid.rule(id), Tally::of(grid, digits, id));
    if let Some(digit) = tally.repeated.filter(|_| rule.forbids_repeats()) {
        return Some(BreachKind::Repeat(digit));
    }
    match rule {
        Rule::Run { sum: Some(sum), .. } if !tally.used.is_empty() => {
            if tally.total + u32::from(tally.empty > 0) > sum.into() {
                Some(BreachKind::SumTooHigh)
            } else if tally.empty == 0 {
                (tally.total < sum.into()).then_some(BreachKind::SumTooLow)
            } else {
                tally.completions(sum).is_empty().then_some(BreachKind::SumOutOfReach)
            }
        }
        Rule::Cage { operator, target } if tally.empty == 0 => {
            let values = grid.cells_of(id).iter().filter_map(|cell| digits[cell.index()]);
            let values: Vec<u64> = values.map(|digit| digit.get().into()).collect();
            (!makes(operator, target, &values)).then_some(BreachKind::WrongTarget)
        }
        _ => None,
    }
}

fn makes(operator: Operator, target: u64, values: &[u64]) -> bool {
    let largest = values.iter().copied().max().unwrap_or(0);
    let sum: u64 = values.iter().sum();
    let product = values.iter().try_fold(1u64, |product, &value| product.checked_mul(value));
    match operator {
        Operator::Add | Operator::Equal => sum == target,
        Operator::Multiply => product == Some(target),
        Operator::Subtract => sum.checked_add(target) == Some(2 * largest),
        Operator::Divide => {
            product.and_then(|all| all.checked_mul(target)) == Some(largest * largest)
        }
        Operator::Hidden => {
            let all = [Operator::Add, Operator::Multiply, Operator::Subtract, Operator::Divide];
            let allowed = if values.len() == 2 { &all[..] } else { &all[..2] };
            allowed.iter().any(|&operator| makes(operator, target, values))
        }
    }
}

/// The digits that an empty cell's two clues, or its cage, still have a use for.
pub(super) fn by_clues(grid: &Grid, digits: &[Option<Digit>], cell: CellId) -> Digits {
    grid.rules_of(cell).iter().fold(grid.digits(), |allowed, &rule| match grid.rule(rule) {
        Rule::Run { sum: Some(sum), .. } => {
            allowed & Tally::of(grid, digits, rule).completions(sum)
        }
        Rule::Cage { .. } => allowed & by_cage(grid, digits, rule, cell).unwrap_or(allowed),
        _ => allowed,
    })
}

/// What the ways to fill a cage put in one of its cells, unless they are too many to go through.
fn by_cage(grid: &Grid, digits: &[Option<Digit>], cage: RuleId, cell: CellId) -> Option<Digits> {
    let cells = grid.cells_of(cage);
    let free = |&at: &CellId| {
        let taken: Digits = grid.peers(at).filter_map(|peer| digits[peer.index()]).collect();
        digits[at.index()].map_or(grid.digits() - taken, Digits::only)
    };
    let ways = Arrangements::within(grid, cage, &cells.iter().map(free).collect::<Vec<_>>())?;
    let place = cells.iter().position(|&at| at == cell)?;
    Some(ways.iter().map(|way| way[place]).collect())
}
