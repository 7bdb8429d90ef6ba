//! KenKen as it is written down, and the arithmetic of its cages.

mod combinations;
mod puzzle;
pub(crate) mod ways;

pub use combinations::{Combination, Combinations, MOST_COMBINATIONS};
pub use puzzle::{Cage, CageFault, KenKen, Operator, SIZES};
pub use ways::Arrangements;
