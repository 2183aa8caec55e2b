//! Sudoku: reading, explaining by elimination, grading and making.
//!
//! ```text
//! read → Grid → check → chart (steps and forks) → wording
//!                       grade, hint, make
//! ```
//!
//! `rules` finds one step at a time, with its evidence. `settle` reaches the same end with no
//! account of how, and far faster, for `search`, `lookahead` and `make`.

mod candidates;
mod cells;
mod chart;
mod check;
mod geometry;
mod grade;
mod grid;
mod hint;
mod lookahead;
mod make;
mod read;
mod rules;
mod search;
mod settle;
mod step;
mod wording;

pub use candidates::{Candidate, Candidates, Contradiction};
pub use chart::{Branch, End, Explanation, explain};
pub use check::{Fault, solve};
pub use geometry::{Size, Unit};
pub use grade::{Level, grade};
pub use grid::Grid;
pub use hint::{Hint, hint};
pub use make::{Maker, NoSuchLevel, Recipe, Symmetry};
pub use read::{MAX_TEXT_BYTES, Misread, Reading, read};
pub use step::{Move, Rules, Step, Technique};
pub use wording::{Notation, Voice};

/// A cell, counted row by row from 0.
pub type Cell = u8;
/// From 1.
pub type Digit = u8;
