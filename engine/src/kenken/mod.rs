//! KenKen as it is written down, and the arithmetic of its cages.

mod combinations;
pub mod draft;
mod puzzle;
pub(crate) mod ways;

pub use combinations::{Combination, Combinations};
pub(crate) use puzzle::places;
pub use puzzle::{Cage, CageFault, KenKen, Operator, SIZES};
pub use ways::Arrangements;
