//! Sokoban: levels, their text forms, a push-optimal solver, and a model that draws new ones.

mod board;
mod difficulty;
mod level;
#[cfg(feature = "model")]
pub mod model;
mod solution;
mod solver;
pub mod xsb;

pub use board::{Board, PaintError};
pub use difficulty::Difficulty;
pub use level::{Flaw, Level, MAX_SIDE, Malformed, Tile};
pub use solution::{Direction, Run, Solution};
pub use solver::{Verdict, solve};
