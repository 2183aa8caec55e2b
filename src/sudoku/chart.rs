//! The complete account of a puzzle: its steps, and a fork wherever they stall.
//!
//! Every branch is followed to its end. All but one end in a contradiction, which proves that the
//! solution is the only one.

use serde::{Deserialize, Serialize};

use super::candidates::Choice;
use super::lookahead::Lookahead;
use super::rules::Repertoire;
use super::{
    Candidate, Candidates, Contradiction, Fault, Grid, Level, Rules, Step, Technique, grade, solve,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Explanation {
    #[cfg_attr(feature = "wasm", tsify(type = "string"))]
    pub puzzle: Grid,
    #[cfg_attr(feature = "wasm", tsify(type = "string"))]
    pub solution: Grid,
    pub grade: f64,
    /// `None` if it cannot be solved without an assumption.
    pub level: Option<Level>,
    /// The number of forks.
    pub assumptions: usize,
    /// Depth first, from the trunk.
    pub branches: Vec<Branch>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Branch {
    /// The index of the branch that forks into this one. The trunk has none.
    pub parent: Option<usize>,
    /// Its place in the chart: empty for the trunk, then `1`, `1.1`, `1.2`, `2`.
    pub label: String,
    /// Except in the trunk, the first is the assumption.
    pub steps: Vec<Step>,
    pub end: End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum End {
    Solved,
    Fork,
    Contradiction(Contradiction),
}

pub fn explain(puzzle: &Grid, rules: Rules) -> Result<Explanation, Fault> {
    let solution = solve(puzzle)?;
    let (start, repertoire) = (Candidates::new(puzzle), Repertoire::of(rules));
    let mut direct = start;
    repertoire.advance(&mut direct);
    let mut chart = Chart {
        repertoire: match direct.is_full() {
            true => repertoire,
            false => repertoire.without_rectangle(),
        },
        solution,
        lookahead: Lookahead::default(),
        branches: Vec::new(),
    };
    chart.grow(None, String::new(), start, Vec::new());
    let (branches, (grade, level)) = (chart.branches, grade(puzzle));
    Ok(Explanation {
        puzzle: *puzzle,
        solution,
        grade,
        level,
        assumptions: branches.iter().filter(|b| b.end == End::Fork).count(),
        branches,
    })
}

impl Explanation {
    /// A branch and those that lead to it, from the trunk.
    pub fn lineage(&self, branch: usize) -> Vec<usize> {
        let up = std::iter::successors(Some(branch), |&index| self.branches[index].parent);
        let mut lineage: Vec<usize> = up.collect();
        lineage.reverse();
        lineage
    }
}

struct Chart {
    repertoire: Repertoire,
    solution: Grid,
    lookahead: Lookahead,
    branches: Vec<Branch>,
}

impl Chart {
    fn grow(
        &mut self,
        parent: Option<usize>,
        label: String,
        mut sheet: Candidates,
        mut steps: Vec<Step>,
    ) {
        steps.iter().for_each(|step| sheet.apply(&step.effect));
        steps.extend(self.repertoire.advance(&mut sheet));
        let end = match sheet.contradiction() {
            Some(contradiction) => End::Contradiction(contradiction),
            None if sheet.is_full() => End::Solved,
            None => End::Fork,
        };
        let index = self.branches.len();
        self.branches.push(Branch {
            parent,
            label: label.clone(),
            steps,
            end,
        });
        if end == End::Fork {
            let choice = self.lookahead.choose(&sheet);
            // The true option comes last, so that the account ends with the solution.
            let mut options = choice.options.clone();
            options.sort_by_key(|&option| self.solution.holds(option));
            let dot = if label.is_empty() { "" } else { "." };
            for (number, option) in (1..).zip(options) {
                self.grow(
                    Some(index),
                    format!("{label}{dot}{number}"),
                    sheet,
                    vec![assume(&sheet, &choice, option)],
                );
            }
        }
    }
}

pub(super) fn assume(sheet: &Candidates, choice: &Choice, option: Candidate) -> Step {
    Step {
        evidence: choice.options.clone(),
        ..Step::placing(Technique::Assumption, sheet, option, choice.unit)
    }
}
