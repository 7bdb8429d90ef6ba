//! Why a text is not a puzzle, and why a puzzle does not fit a format.

use std::fmt;

use super::{Format, MAX_BYTES};
use crate::Cell;
use crate::kakuro::MAX_SIDE;

/// Why a text could not be read. It prints as `line 3: ` and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    /// Counted from 1. `None` when no single line is at fault.
    pub line: Option<usize>,
    /// Starts in lower case and has no full stop. It may quote the text, so escape it in HTML.
    pub cause: String,
}

impl ReadError {
    pub(super) fn whole(cause: impl Into<String>) -> ReadError {
        ReadError { line: None, cause: cause.into() }
    }

    pub(super) fn too_large() -> ReadError {
        let limit = MAX_BYTES / 1_000_000;
        ReadError::whole(format!("this is over {limit} MB, which is more than any puzzle needs"))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for ReadError {}

/// Something in a puzzle that a format has no way to say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WriteError {
    format: Format,
    misfit: String,
}

impl WriteError {
    pub(super) fn new(format: Format, misfit: impl Into<String>) -> WriteError {
        WriteError { format, misfit: misfit.into() }
    }
}

impl fmt::Display for WriteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the {} format cannot hold {}", self.format.id(), self.misfit)
    }
}

impl std::error::Error for WriteError {}

/// A piece of the user's text, short and safe enough to show in a message.
pub(super) fn quote(text: &str) -> String {
    const SHOWN: usize = 24;
    let mut quoted = String::from('“');
    quoted.extend(text.chars().take(SHOWN).map(|c| if c.is_control() { '\u{fffd}' } else { c }));
    quoted + if text.chars().nth(SHOWN).is_some() { "…”" } else { "”" }
}

/// Cell names with `separator` between them.
pub(super) fn names(cells: &[Cell], separator: &str) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(separator)
}

pub(super) fn side_limit() -> String {
    format!("a Kakuro can be at most {MAX_SIDE}×{MAX_SIDE}, counting its clue border")
}
