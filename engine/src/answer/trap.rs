//! What stops a code from being hidden, known before any filling.

use std::fmt;

use super::code::MOST_DIGITS;
use super::placing::LARGEST_SUM;
use crate::{Cell, Digit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trap {
    NotADigit(char),
    /// The code is empty, or too long.
    Length,
    /// The code has a 0, and no rule to make one.
    Zero,
    /// The code starts with 0, or is too large to be a total.
    NoSum,
    /// The rule needs from `least` to `most` cells.
    CellCount {
        least: usize,
        most: usize,
        found: usize,
    },
    /// A chosen cell is black or off the board.
    Black(Cell),
    Twice(Cell),
    /// Two cells of one run would both hold this digit.
    SameRun(Cell, Cell, Digit),
    /// No digits that obey the runs give the code: the grid is too small, or the cells too close.
    NoRoom,
}

impl Trap {
    /// The cells at fault.
    pub fn cells(self) -> Vec<Cell> {
        match self {
            Trap::Black(cell) | Trap::Twice(cell) => vec![cell],
            Trap::SameRun(first, second, _) => vec![first, second],
            _ => Vec::new(),
        }
    }
}

impl fmt::Display for Trap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Trap::NotADigit(symbol) => {
                write!(f, "“{symbol}” is not a digit; write a code such as 474 or 4-7-4")
            }
            Trap::Length => write!(f, "a code has 1 to {MOST_DIGITS} digits"),
            Trap::Zero => f.write_str("no cell can hold 0, so this code needs a rule that adds cells"),
            Trap::NoSum => write!(f, "a sum can give only 1 to {LARGEST_SUM}, with no 0 in front"),
            Trap::CellCount { least, most, found } => {
                write!(f, "this code and rule need {least}")?;
                if most > least {
                    write!(f, " to {most}")?;
                }
                write!(f, " marked cell{}, not {found}", if most == 1 { "" } else { "s" })
            }
            Trap::Black(cell) => write!(f, "{cell} is not a white cell, so it cannot hold a digit"),
            Trap::Twice(cell) => write!(f, "{cell} is chosen twice; each digit needs its own cell"),
            Trap::SameRun(first, second, digit) => write!(
                f,
                "{first} and {second} share a run, so they cannot both hold {digit}; move one of them"
            ),
            Trap::NoRoom => f.write_str(
                "the code does not fit without repeating a digit in a run; spread its cells over more runs, or use a larger grid",
            ),
        }
    }
}

impl std::error::Error for Trap {}
