//! Loads a block's puzzle, and holds it to what the block expects of it.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::Arc;

use fortyfive_engine::kakuro::Kakuro;
use fortyfive_engine::kakuro::layout::{self, Severity};
use fortyfive_engine::logic::{self, Technique};
use fortyfive_engine::search::{self, Verdict};
use fortyfive_engine::{
    Budget, Cell, CellId, Digits, Grid, Position, Puzzle, Rule, Solution, formats,
};
use serde::Deserialize;

use super::moment::{Absence, Claims};
use super::{Context, Fault};

/// About ten seconds of search. It is counted in work so that every machine builds the same site.
pub(super) const SOLVING_WORK: u64 = 200_000_000;
const MISSING_CLUE: &str = "missing-clue";

/// A block's claims about its puzzle. Without any, the puzzle must be valid and unique.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct Expect {
    solutions: Option<Solutions>,
    faults: Vec<String>,
    level: Option<String>,
    uses: Vec<String>,
    digits: BTreeMap<String, u8>,
    white_cells: Option<usize>,
    black_cells: Option<usize>,
    runs: Option<usize>,
    magic_blocks: Option<usize>,
    blocks: Option<usize>,
    symmetric: Option<bool>,
    loose: Option<Vec<String>>,
    places: Option<u8>,
    removes: BTreeMap<String, String>,
    leaves: BTreeMap<String, String>,
    absent: Vec<Absence>,
}

impl Expect {
    /// The claims about a position in the solve, which [`Checked::load_for_steps`] leaves to its caller.
    pub(super) fn claims(&self) -> Claims<'_> {
        let Expect { places, removes, leaves, absent, .. } = self;
        Claims { places: *places, removes, leaves, absent }
    }
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected 0, 1 or \"many\"")]
enum Solutions {
    Count(u8),
    Word(String),
}

/// The puzzle in a block's `puzzle` file or its `text`, with the key that gave it.
pub(super) fn read(
    cx: &mut Context,
    puzzle: Option<&str>,
    text: Option<&str>,
) -> Result<(&'static str, Arc<Puzzle>), Fault> {
    Ok(match (puzzle, text) {
        (Some(path), None) => ("puzzle", cx.puzzle("puzzle", path)?),
        (None, Some(text)) => {
            let unread = |error| Fault::at("text", format!("cannot read the puzzle: {error}"));
            ("text", Arc::new(formats::read(text).map_err(unread)?))
        }
        (Some(_), Some(_)) => {
            return Err(Fault::at("text", "give `puzzle` or `text`, not both"));
        }
        (None, None) => {
            let help = "name a file with `puzzle`, or write the grid in `text`";
            return Err(Fault::new("this block has no puzzle").help(help));
        }
    })
}

/// A puzzle of which every claim is true.
pub(super) struct Checked {
    pub(super) puzzle: Arc<Puzzle>,
    pub(super) grid: Grid,
    /// `Unknown` only for a bare layout, which is not solved.
    pub(super) verdict: Verdict,
}

impl Checked {
    /// Reads the block's `puzzle` file or its `text`. Each false claim is reported.
    pub(super) fn load(
        cx: &mut Context,
        puzzle: Option<&str>,
        text: Option<&str>,
        expect: &Expect,
    ) -> Result<Checked, Fault> {
        if expect.claims().are_made() {
            let message = "this block shows no position that `places`, `removes`, `leaves` or `absent` could be about";
            cx.report(Fault::at("expect", message));
        }
        Checked::load_for_steps(cx, puzzle, text, expect)
    }

    /// As [`Checked::load`], for a block that goes on to check [`Expect::claims`].
    pub(super) fn load_for_steps(
        cx: &mut Context,
        puzzle: Option<&str>,
        text: Option<&str>,
        expect: &Expect,
    ) -> Result<Checked, Fault> {
        let (key, puzzle) = read(cx, puzzle, text)?;
        let grid = puzzle.grid();
        let is_bare = matches!(&*puzzle, Puzzle::Kakuro(kakuro) if !kakuro.has_clues());
        let solve = || search::solve(&grid, &mut Budget::work(SOLVING_WORK));
        let verdict = if is_bare { Verdict::Unknown } else { solve() };
        let checked = Checked { puzzle, grid, verdict };

        let mut faults = checked.check_layout(key, expect);
        if !is_bare || expect.solutions.is_some() {
            faults.extend(checked.check_solutions(key, expect).err());
        }
        faults.extend(checked.check_grade(expect));
        faults.extend(expect.loose.as_ref().and_then(|names| checked.check_loose(names).err()));
        for (name, &digit) in &expect.digits {
            faults.extend(checked.check_digit(&format!("expect.digits.{name}"), name, digit).err());
        }
        let last = faults.pop();
        faults.into_iter().for_each(|fault| cx.report(fault));
        last.map_or(Ok(checked), Err)
    }

    /// The one solution, which `key` needs.
    pub(super) fn solution(&self, key: &str) -> Result<&Solution, Fault> {
        self.verdict.unique().ok_or_else(|| Fault::at(key, "this needs a puzzle with one solution"))
    }

    /// The white cell with a name such as `r3c2`.
    pub(super) fn cell(&self, key: &str, name: &str) -> Result<CellId, Fault> {
        let cell = Cell::parse(name).and_then(|place| self.grid.cell_at(place));
        cell.ok_or_else(|| Fault::at(key, format!("the puzzle has no white cell `{name}`")))
    }

    fn check_digit(&self, key: &str, name: &str, digit: u8) -> Result<(), Fault> {
        let actual = self.solution(key)?[self.cell(key, name)?].get();
        false_claim(key, Some(digit), actual).map_or(Ok(()), Err)
    }

    fn check_loose(&self, names: &[String]) -> Result<(), Fault> {
        const KEY: &str = "expect.loose";
        let fixed = fixed_cells(&self.grid).map_err(|cause| Fault::at(KEY, cause))?;
        let claimed: Vec<_> =
            names.iter().map(|name| self.cell(KEY, name)).collect::<Result<_, _>>()?;
        let listed = |is_in: &dyn Fn(&CellId) -> bool| {
            let names = self.grid.cells().filter(is_in).map(|at| self.grid.place(at).to_string());
            format!("[{}]", Vec::from_iter(names).join(", "))
        };
        let (claimed, actual) =
            (listed(&|at| claimed.contains(at)), listed(&|at| !fixed.contains(at)));
        false_claim(KEY, Some(claimed), actual).map_or(Ok(()), Err)
    }

    fn check_solutions(&self, key: &str, expect: &Expect) -> Result<(), Fault> {
        const KEY: &str = "expect.solutions";
        let expected = match &expect.solutions {
            None | Some(Solutions::Count(1)) => "one",
            Some(Solutions::Count(0)) => "none",
            Some(Solutions::Word(word)) if word == "many" => "many",
            Some(_) => return Err(Fault::at(KEY, "`solutions` is 0, 1 or \"many\"")),
        };
        let key = if expect.solutions.is_some() { KEY } else { key };
        let (found, claim) = match &self.verdict {
            verdict if verdict.id() == expected => return Ok(()),
            Verdict::None => ("no solution".to_owned(), "0"),
            Verdict::One(_) => ("exactly one solution".to_owned(), "1"),
            Verdict::Many(first, second) => {
                let differing = self.grid.cells().filter(|&cell| first[cell] != second[cell]);
                let names: Vec<_> = differing.map(|at| self.grid.place(at).to_string()).collect();
                (format!("more than one solution: two differ in {}", names.join(", ")), "\"many\"")
            }
            Verdict::Unknown => {
                return Err(Fault::at(key, "cannot count this puzzle's solutions").help(
                    "it is a layout without clues, or too open to search within the build's limit",
                ));
            }
        };
        let help = format!("if it is there to show that, say `expect = {{ solutions = {claim} }}`");
        Err(Fault::at(key, format!("the puzzle has {found}")).help(help))
    }

    fn check_grade(&self, expect: &Expect) -> Vec<Fault> {
        if expect.level.is_none() && expect.uses.is_empty() {
            return Vec::new();
        }
        let grade = logic::grade(&self.grid);
        let level = grade.level.map_or("beyond logic", |level| level.id());
        let mut faults =
            Vec::from_iter(false_claim("expect.level", expect.level.as_deref(), level));
        let used: Vec<_> = grade.techniques.iter().map(|used| used.0.id()).collect();
        for id in expect.uses.iter().filter(|id| !used.contains(&id.as_str())) {
            let message = match Technique::parse(self.grid.kind(), id) {
                Some(_) => format!("the puzzle's easiest solve does not use `{id}`"),
                None => format!("there is no technique `{id}`"),
            };
            faults.push(
                Fault::at("expect.uses", message).help(format!("it uses {}", used.join(", "))),
            );
        }
        faults
    }

    fn check_layout(&self, key: &str, expect: &Expect) -> Vec<Fault> {
        let counts = [
            expect.white_cells,
            expect.black_cells,
            expect.runs,
            expect.magic_blocks,
            expect.blocks,
        ];
        let Puzzle::Kakuro(kakuro) = &*self.puzzle else {
            let is_claimed = counts.iter().any(Option::is_some)
                || expect.symmetric.is_some()
                || !expect.faults.is_empty();
            let fault = || Fault::at("expect", "a KenKen has no layout to make claims about");
            return is_claimed.then(fault).into_iter().collect();
        };
        let report = layout::check(kakuro);
        let actual = [
            ("white_cells", report.white),
            ("black_cells", report.black()),
            ("runs", report.runs()),
            ("magic_blocks", report.magic_blocks.unwrap_or(0)),
            ("blocks", report.blocks.len()),
        ];
        let claims = counts.into_iter().zip(actual);
        let mut faults: Vec<_> = claims
            .filter_map(|(claim, (name, actual))| {
                false_claim(&format!("expect.{name}"), claim, actual)
            })
            .collect();
        faults.extend(false_claim("expect.symmetric", expect.symmetric, report.is_symmetric()));

        let found = self.findings(kakuro, &report);
        for (id, is_fault, place) in &found {
            if *is_fault && !expect.faults.iter().any(|declared| declared == id) {
                let help = format!(
                    "if it is there to show that, say `expect = {{ faults = [\"{id}\"] }}`"
                );
                faults.push(
                    Fault::at(key, format!("the puzzle has the fault `{id}` at {place}"))
                        .help(help),
                );
            }
        }
        for id in expect.faults.iter().filter(|id| found.iter().all(|finding| finding.0 != *id)) {
            faults.push(Fault::at(
                "expect.faults",
                format!("the puzzle does not have the fault `{id}`"),
            ));
        }
        faults
    }

    /// The first finding of each kind: its id, whether it must be declared, and where it is.
    fn findings(
        &self,
        kakuro: &Kakuro,
        report: &layout::Report,
    ) -> Vec<(&'static str, bool, String)> {
        let mut found = Vec::new();
        for finding in &report.findings {
            let place = finding.cells.first().map(Cell::to_string).unwrap_or_default();
            found.push((finding.code.id(), finding.code.severity() == Severity::Fault, place));
        }
        found.dedup_by_key(|finding| finding.0);
        let is_unclued = |&rule: &_| {
            matches!(self.grid.rule(rule), Rule::Run { sum: None, .. })
                && self.grid.cells_of(rule).len() > 1
        };
        if let Some(rule) = self.grid.rules().find(is_unclued).filter(|_| kakuro.has_clues()) {
            found.push((MISSING_CLUE, true, self.grid.rule_name(rule)));
        }
        found
    }
}

/// The cells that have the same digit in every solution.
pub(super) fn fixed_cells(grid: &Grid) -> Result<Vec<CellId>, &'static str> {
    const TOO_OPEN: &str = "the puzzle is too open to search within the build's limit";
    let budget = &mut Budget::work(SOLVING_WORK);
    let first = match search::solve(grid, budget) {
        Verdict::One(first) | Verdict::Many(first, _) => first,
        Verdict::None => return Err("the puzzle has no solution"),
        Verdict::Unknown => return Err(TOO_OPEN),
    };
    let mut fixed = Vec::new();
    for cell in grid.cells() {
        let mut otherwise = Position::start(grid);
        otherwise.eliminate(cell, Digits::only(first[cell]));
        match search::solve_from(grid, &otherwise, budget) {
            Verdict::None => fixed.push(cell),
            Verdict::Unknown => return Err(TOO_OPEN),
            Verdict::One(_) | Verdict::Many(..) => {}
        }
    }
    Ok(fixed)
}

/// A fault at `key`, if something is claimed there and it is not so.
pub(super) fn false_claim<T: PartialEq + Display>(
    key: &str,
    claim: Option<T>,
    actual: T,
) -> Option<Fault> {
    let claim = claim.filter(|claim| *claim != actual)?;
    let name = key.rsplit('.').next().unwrap_or(key);
    Some(Fault::at(key, format!("false claim: `{name}` is {actual}, not {claim}")))
}
