//! Why no puzzle was made, and what to change.

use std::fmt;

use super::SIDES;
use crate::Cell;
use crate::kakuro::layout::Code;
use crate::logic::{Level, Technique};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    Size,
    /// The caller's layout is not valid: its first fault and where, if it has white cells at all.
    Layout(Option<(Code, Cell)>),
    /// A locked cell is black or off the board.
    LockNotWhite(Cell),
    /// Two locked cells of one run have the same digit, or one cell has two.
    LocksClash(Cell, Cell),
    /// The technique belongs to a higher level, which is given.
    TechniqueTooHard(Technique, Level),
    /// The budget ended before any layout took the locked digits.
    NoFill,
    /// The budget ended before logic finished any fill. On the caller's own layout,
    /// these cells were left undecided by the best one.
    Undecided(Vec<Cell>),
    /// The budget ended, and every puzzle found was of another level than this.
    LevelMissed(Level),
    /// The budget ended, and no puzzle of the level used the technique.
    TechniqueUnused(Technique),
    /// The budget ended, and the caller turned down every puzzle.
    Refused,
    /// A KenKen of no allowed size, with no operator, or with locked cells.
    KenKenRequest,
    /// The budget ended before any KenKen was of this level.
    NoCages(Level),
    /// None of a great many 3×3 KenKen was of this level.
    TooSmall(Level),
    /// The budget ended, and no KenKen of the level used the technique.
    NoCagesUsing(Technique),
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Failure::Size => {
                let (least, most) = (SIDES.start(), SIDES.end());
                write!(f, "each side must be {least} to {most} cells, counting the clue border")
            }
            Failure::KenKenRequest => f.write_str("a KenKen needs a size from 3 to 9, at least one operator, and no locked cells"),
            Failure::NoCages(level) => write!(f, "no {level} puzzle was found in time; try a larger size, a lower level or more operators"),
            Failure::TooSmall(level) => write!(f, "a 3×3 has too little room for {level} reasoning; try a larger size, a lower level or more operators"),
            Failure::NoCagesUsing(technique) => write!(f, "no puzzle that uses {technique} was found in time; try a larger size or more operators"),
            Failure::Layout(None) => f.write_str("the layout has no white cells"),
            Failure::Layout(Some((code, cell))) => {
                let (fault, remedy) = match code {
                    Code::OneCellRun => ("is alone in a run", "make it black, or make a neighbour white"),
                    Code::RunTooLong => ("starts a run of more than nine cells", "split it with a black cell"),
                    _ => ("is cut off from the rest", "join the parts with white cells"),
                };
                write!(f, "{cell} {fault}; {remedy}")
            }
            Failure::LockNotWhite(cell) => write!(f, "{cell} is not a white cell, so it cannot be locked"),
            Failure::LocksClash(first, second) if first == second => {
                write!(f, "{first} is locked to two different digits")
            }
            Failure::LocksClash(first, second) => {
                write!(f, "{first} and {second} share a run, so they cannot be locked to the same digit")
            }
            Failure::TechniqueTooHard(technique, level) => {
                write!(f, "a puzzle that uses {technique} is at least {level}; ask for that level")
            }
            Failure::NoFill => f.write_str("no grid with the locked digits was found in time; lock fewer cells, or move them apart"),
            Failure::Undecided(cells) => {
                f.write_str("no fill that logic can finish was found in time; ")?;
                match cells.get(cells.len() / 2) {
                    Some(cell) => write!(f, "add a black cell near {cell}, or free a digit that is fixed there"),
                    None => f.write_str("try a smaller grid or fewer locked cells"),
                }
            }
            Failure::LevelMissed(level) => write!(
                f,
                "no {level} puzzle was found in time; try a lower level or a grid with longer runs"
            ),
            Failure::TechniqueUnused(technique) => write!(
                f,
                "no puzzle that uses {technique} was found in time; try a grid of about 10×10"
            ),
            Failure::Refused => f.write_str("no puzzle that meets every condition was found in time; ask for less"),
        }
    }
}

impl std::error::Error for Failure {}
