//! Crosswords: the black squares and the words are chosen together.

mod check;
mod grid;
pub mod model;
mod options;
mod refusal;
pub mod search;
mod status;

pub use check::{Checker, Fault, Solution, Tally};
pub use grid::{
    BLACK, Direction, Entry, Grid, MalformedGrid, Numbering, OUTSIDE, Placement, Position,
};
pub use options::{ANY_LETTER, FixedCell, Goal, MAX_PENALTY, Options, Problem, Rules, SIDES};
pub use refusal::Refusal;
pub use status::{Status, statuses};
