//! The functions that the widgets call in Wasm.
