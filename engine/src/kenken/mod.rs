//! KenKen as it is written down.

mod puzzle;

pub use puzzle::{Cage, CageFault, KenKen, Operator, SIZES};
