//! Compiles `gecode.cpp` and runs it on the same puzzles.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use fortyfive_engine::{Grid, Rule};

use crate::Fallible;

/// For each grid, its number of solutions up to two, and Gecode's CPU time.
pub(crate) fn solve(grids: &[Grid]) -> Fallible<Vec<(usize, Duration)>> {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let (driver, input) = (scratch.join("gecode"), scratch.join("gecode.txt"));
    let compiled = Command::new("c++")
        .args(["-O2", "-DNDEBUG", concat!(env!("CARGO_MANIFEST_DIR"), "/benches/speed/gecode.cpp")])
        .args(["-lgecodesearch", "-lgecodeint", "-lgecodekernel", "-lgecodesupport", "-o"])
        .arg(&driver)
        .output();
    if !compiled.is_ok_and(|output| output.status.success()) {
        return Err("it needs a C++ compiler and Gecode (Debian: g++ libgecode-dev)".into());
    }
    let lines: Option<String> = grids.iter().map(describe).collect();
    fs::write(&input, lines.ok_or("it takes only puzzles with every clue and no givens")?)?;
    let output = Command::new(driver).stdin(File::open(input)?).output()?;
    if !output.status.success() {
        return Err(format!("its driver ended with {}", output.status).into());
    }
    let parse = |line: &str| {
        let (count, seconds) = line.split_once(' ').ok_or("its driver gave a short line")?;
        Ok((count.parse()?, Duration::from_secs_f64(seconds.parse()?)))
    };
    String::from_utf8(output.stdout)?.lines().map(parse).collect()
}

fn describe(grid: &Grid) -> Option<String> {
    let mut line = format!("{} {} {}", grid.cells().len(), grid.digits().len(), grid.rules().len());
    for rule in grid.rules() {
        let (kind, target) = match grid.rule(rule) {
            Rule::Run { sum, .. } => ("run", sum?.into()),
            Rule::Line { .. } => ("line", 0),
            Rule::Cage { operator, target } => {
                (if operator.typed().is_empty() { "+" } else { operator.typed() }, target)
            }
        };
        line += &format!(" {kind} {target} {}", grid.cells_of(rule).len());
        line.extend(grid.cells_of(rule).iter().map(|cell| format!(" {}", cell.index())));
    }
    grid.givens().is_empty().then_some(line + "\n")
}
