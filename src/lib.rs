//! Masume makes puzzles. See `docs/architecture.md` for the map.
//!
//! The core has no clock, files or threads: `wasm` and the command line bring them.

pub mod crossword;
pub mod embed;
pub mod format;
mod random;
pub mod sheet;
pub mod sokoban;
pub mod sudoku;
pub mod text;
#[cfg(feature = "wasm")]
pub mod wasm;
