//! Puzzles and the reasoning about them.
