//! Compiles `gecode.cpp` and runs it on the same puzzles.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use fortyfive_engine::Grid;

use crate::Fallible;

/// For each grid, its number of solutions up to two, and Gecode's CPU time.
pub(crate) fn solve(grids: &[Grid]) -> Fallible<Vec<(usize, Duration)>> {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let (driver, input) = (scratch.join("gecode-kakuro"), scratch.join("gecode-kakuro.txt"));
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
    let mut line = format!("{} {}", grid.cells().len(), grid.rules().len());
    for rule in grid.rules() {
        line += &format!(" {} {}", grid.rule(rule).run_sum()?, grid.cells_of(rule).len());
        line.extend(grid.cells_of(rule).iter().map(|cell| format!(" {}", cell.index())));
    }
    grid.givens().is_empty().then_some(line + "\n")
}
