//! An explained Sudoku as JSON, for the command line and the npm package.

use serde::Serialize;

use crate::sudoku::{Candidate, End, Explanation, Level, Technique, Unit, Voice};

#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SudokuReport {
    pub puzzle: String,
    pub solution: String,
    /// The forks of the complete chart.
    pub assumptions: usize,
    pub grade: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub level: Option<Level>,
    /// Of every branch, depth first.
    pub steps: Vec<ReportedStep>,
    pub branches: Vec<ReportedBranch>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct ReportedStep {
    /// The label of its branch.
    pub branch: String,
    pub technique: Technique,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub rule: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub place: Option<Candidate>,
    pub remove: Vec<Candidate>,
    pub evidence: Vec<Candidate>,
    pub units: Vec<Unit>,
    pub text: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct ReportedBranch {
    pub label: String,
    pub end: End,
}

impl SudokuReport {
    pub fn new(explanation: Explanation, voice: Voice) -> Self {
        let (mut steps, mut branches) = (Vec::new(), Vec::new());
        for branch in explanation.branches {
            steps.extend(branch.steps.into_iter().map(|step| ReportedStep {
                branch: branch.label.clone(),
                text: voice.step(&step),
                technique: step.technique,
                rule: step.technique.rule(),
                place: step.effect.place,
                remove: step.effect.remove,
                evidence: step.evidence,
                units: step.units,
            }));
            branches.push(ReportedBranch {
                label: branch.label,
                end: branch.end,
            });
        }
        Self {
            puzzle: explanation.puzzle.to_string(),
            solution: explanation.solution.to_string(),
            assumptions: explanation.assumptions,
            grade: explanation.grade,
            level: explanation.level,
            steps,
            branches,
        }
    }
}
