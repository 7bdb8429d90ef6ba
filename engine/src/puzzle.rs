//! A puzzle of either kind.

use crate::Grid;
use crate::kakuro::Kakuro;
use crate::kenken::KenKen;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Kakuro,
    KenKen,
}

impl Kind {
    /// The name used in JSON, file endings and commands.
    pub const fn id(self) -> &'static str {
        match self {
            Kind::Kakuro => "kakuro",
            Kind::KenKen => "kenken",
        }
    }
}

/// A puzzle as it is written down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzle {
    Kakuro(Kakuro),
    KenKen(KenKen),
}

impl Puzzle {
    pub fn kind(&self) -> Kind {
        match self {
            Puzzle::Kakuro(_) => Kind::Kakuro,
            Puzzle::KenKen(_) => Kind::KenKen,
        }
    }

    pub fn title(&self) -> Option<&str> {
        match self {
            Puzzle::Kakuro(kakuro) => kakuro.title.as_deref(),
            Puzzle::KenKen(kenken) => kenken.title.as_deref(),
        }
    }

    /// The puzzle as cells and rules, for search and logic.
    pub fn grid(&self) -> Grid {
        match self {
            Puzzle::Kakuro(kakuro) => kakuro.grid(),
            Puzzle::KenKen(kenken) => kenken.grid(),
        }
    }
}
