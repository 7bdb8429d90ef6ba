//! A clue as authors name it: "17 in 2".

use std::fmt;
use std::ops::RangeInclusive;

use fortyfive_engine::{Digits, tables};

pub(super) const LENGTHS: RangeInclusive<usize> = 2..=9;

#[derive(Clone, Copy)]
pub(super) struct Clue {
    pub(super) sum: u8,
    pub(super) length: usize,
}

impl Clue {
    /// The clue may have no sets, as 18 in 2 has none.
    pub(super) fn parse(text: &str) -> Result<Clue, String> {
        let malformed = || format!("`{text}` is not a clue such as `17 in 2`");
        let [sum, "in", length] = text.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err(malformed());
        };
        Ok(Clue { sum: sum.parse().map_err(|_| malformed())?, length: parse_length(length)? })
    }

    pub(super) fn of_length(length: usize) -> impl Iterator<Item = Clue> {
        tables::sums(length).map(move |sum| Clue { sum, length })
    }

    pub(super) fn all() -> impl Iterator<Item = Clue> {
        LENGTHS.flat_map(Clue::of_length)
    }

    pub(super) fn sets(self) -> &'static [Digits] {
        tables::sets(self.sum, self.length)
    }

    pub(super) fn is_magic(self) -> bool {
        tables::is_magic(self.sum, self.length)
    }

    /// Refuses a clue that no digits make.
    pub(super) fn real(self) -> Result<Clue, String> {
        if self.sets().is_empty() {
            let (lowest, highest) = tables::sums(self.length).into_inner();
            return Err(format!("no digits make {self}: the sums go from {lowest} to {highest}"));
        }
        Ok(self)
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {}", self.sum, self.length)
    }
}

pub(super) fn parse_length(text: &str) -> Result<usize, String> {
    let length = text.parse().ok().filter(|length| LENGTHS.contains(length));
    length.ok_or_else(|| format!("a run has 2 to 9 cells, not `{text}`"))
}
