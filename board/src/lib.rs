//! What a person sees of a puzzle.
