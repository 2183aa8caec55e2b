//! How hard a puzzle is: the hardest step that it needs, when the easiest is always taken.

use serde::{Deserialize, Serialize};

use super::rules::Repertoire;
use super::{Candidates, Grid, Step, Technique};

/// Named after the reasoning that a puzzle needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Only finding a digit's one place in a box
    #[default]
    Easy,
    /// Any single: rules 1 to 3
    Medium,
    /// Locked candidates or naked pairs: rules 4 to 7
    Hard,
    /// Techniques beyond the seven rules, but no guess
    Expert,
}

/// The grade, and the level unless an assumption is needed. `puzzle` must have one solution.
pub fn grade(puzzle: &Grid) -> (f64, Option<Level>) {
    let mut sheet = Candidates::new(puzzle);
    let steps = Repertoire::ALL.advance(&mut sheet);
    if !sheet.is_full() {
        return (ASSUMPTION, None);
    }
    let level = match steps.iter().map(|step| step.technique).max() {
        None | Some(Technique::HiddenSingleInBox) => Level::Easy,
        Some(Technique::HiddenSingleInLine | Technique::NakedSingle) => Level::Medium,
        Some(technique) if technique.rule().is_some() => Level::Hard,
        Some(_) => Level::Expert,
    };
    let hardest = steps.iter().map(Step::difficulty).fold(1.0, f64::max);
    (hardest, Some(level))
}

const ASSUMPTION: f64 = 8.5;

impl Step {
    /// On the scale of Sudoku Explainer, which solvers know.
    fn difficulty(&self) -> f64 {
        match self.technique {
            Technique::HiddenSingleInBox => 1.2,
            Technique::HiddenSingleInLine => 1.5,
            Technique::NakedSingle => 2.3,
            Technique::Pointing => 2.6,
            Technique::Claiming => 2.8,
            Technique::NakedPairInBox | Technique::NakedPairInLine => 3.0,
            Technique::XWing => 3.2,
            Technique::HiddenPair => 3.4,
            Technique::NakedTriple => 3.6,
            Technique::Swordfish => 3.8,
            Technique::HiddenTriple => 4.0,
            Technique::XyWing => 4.2,
            Technique::XyzWing => 4.4,
            Technique::UniqueRectangle => 4.5,
            Technique::Chain => match self.evidence.len() / 2 {
                ..=2 => 4.1,
                3 => 6.6,
                4 => 7.0,
                _ => 7.3,
            },
            Technique::Assumption => ASSUMPTION,
        }
    }
}
