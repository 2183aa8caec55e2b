//! Crosswords: the black squares and the words are chosen together.

mod boards;
mod check;
mod diagnose;
mod edit;
mod explanation;
mod families;
mod generator;
mod grid;
mod keyword;
mod model;
mod options;
mod outlook;
mod packer;
mod refusal;
mod refutations;
mod sat;
mod search;
mod searcher;
mod shape;
mod skeleton;
mod status;

pub use check::{Checker, Fault, Solution, Tally};
pub use diagnose::{DIAGNOSIS_WORK, Diagnosis, diagnose};
pub use edit::{Replacement, another, clearly_different, repair, replacements};
pub use explanation::{Explanation, explain};
pub use generator::{Effort, Engine, Host, Outcome, generate, plan};
pub use grid::{
    BLACK, Direction, Entry, Grid, MalformedGrid, Numbering, OUTSIDE, Placement, Position,
};
pub use keyword::keyword_cells;
pub use options::{ANY_LETTER, FixedCell, Goal, MAX_PENALTY, Options, Problem, Rules, SIDES};
pub use refusal::Refusal;
pub use searcher::Searcher;
pub use shape::Shape;
pub use skeleton::starters;
pub use status::{Status, statuses};
