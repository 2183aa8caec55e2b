//! Why the must-use words do not fit, and where they would.

use std::collections::HashMap;

use serde::Serialize;

use super::check::Solution;
use super::generator::{Effort, Host, generate};
use super::grid::Size;
use super::options::{Goal, Problem, Rules, SIDES};
use super::refusal::Refusal;

/// As much work as someone who has just been refused will wait for.
pub const DIAGNOSIS_WORK: u64 = 3_000_000;
/// No trial may take more than this part of the work, so that a hard one leaves some for the rest.
const TRIALS: u64 = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Diagnosis {
    /// It is proved that the problem has no grid.
    pub impossible: bool,
    /// Must-use words that are proved not to fit together. Empty if nothing was proved, or if the
    /// other demands are impossible by themselves.
    pub clash: Vec<String>,
    /// A grid was found without each word of the clash, so none of them is there by chance.
    pub minimal: bool,
    /// The fewest rows and columns, both grown alike, at which a grid was found. None is sought
    /// when cells are fixed, as they belong to one size.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<(usize, usize)>,
    /// Every size between the problem's and that one is proved to have no grid.
    pub smallest: bool,
}

/// Spends about `work` at most.
pub fn diagnose(problem: &Problem, work: u64) -> Diagnosis {
    let mut diagnosis = Diagnosis::default();
    let mut trials = Trials {
        each: work / TRIALS,
        left: work,
    };
    let works = trials.works(problem);
    let resizable = problem.options.goal == Goal::Densest && problem.options.fixed.is_empty();
    if works != Some(true)
        && resizable
        && let Some((size, proved)) = smallest_size(problem, &mut trials)
    {
        (diagnosis.size, diagnosis.smallest) = (Some(size), proved && works.is_some());
    }
    if works == Some(false) {
        diagnosis.impossible = true;
        (diagnosis.clash, diagnosis.minimal) = clash(problem, &mut trials);
    }
    diagnosis
}

/// Drops each must-use word without which the problem stays impossible.
fn clash(problem: &Problem, trials: &mut Trials) -> (Vec<String>, bool) {
    let mut trial = problem.clone();
    let mut minimal = true;
    for index in (0..problem.options.required.len()).rev() {
        let word = trial.options.required.remove(index);
        let works = trials.works(&trial);
        minimal &= works.is_some();
        if works != Some(false) {
            trial.options.required.insert(index, word);
        }
    }
    (trial.options.required, minimal)
}

/// Doubles the growth until a grid is found, then halves the gap to the last failure. Returns the
/// size, and whether every smaller growth is disproved.
fn smallest_size(problem: &Problem, trials: &mut Trials) -> Option<(Size, bool)> {
    let options = &problem.options;
    let most = SIDES.end().checked_sub(options.rows.min(options.columns))?;
    let size = |growth: usize| {
        [options.rows, options.columns].map(|side| (side + growth).min(*SIDES.end()))
    };
    let (mut trial, mut tried) = (problem.clone(), HashMap::new());
    let mut works_at = |growth| {
        [trial.options.rows, trial.options.columns] = size(growth);
        *tried.entry(growth).or_insert_with(|| trials.works(&trial))
    };
    let (mut failed, mut enough) = (0, 1);
    while works_at(enough) != Some(true) {
        if enough >= most {
            return None;
        }
        (failed, enough) = (enough, most.min(2 * enough));
    }
    while enough - failed > 1 {
        let middle = (failed + enough) / 2;
        if works_at(middle) == Some(true) {
            enough = middle;
        } else {
            failed = middle;
        }
    }
    // A grid fits every larger board too, unless it must follow a pattern or an outline.
    let nested = options.rules == Rules::Relaxed && !options.symmetric && options.shape.is_none();
    let mut proved = true;
    for growth in if nested { failed.max(1) } else { 1 }..enough {
        match works_at(growth) {
            Some(true) => return Some((size(growth).into(), proved)),
            works => proved &= works.is_some(),
        }
    }
    Some((size(enough).into(), proved))
}

struct Trials {
    each: u64,
    left: u64,
}

impl Trials {
    /// Whether `problem` has a grid; `None` if the work ran out first.
    fn works(&mut self, problem: &Problem) -> Option<bool> {
        let reading = (problem.words.len() + problem.filler.len()) as u64;
        self.left = self.left.checked_sub(reading)?;
        let effort = Effort {
            work: Some(self.each.min(self.left)),
            keep_going: true,
            ..Effort::default()
        };
        let mut host = FirstGrid::default();
        let outcome = generate(problem, effort, &mut host);
        self.left = self.left.saturating_sub(host.work);
        (outcome != Err(Refusal::NotFound)).then_some(outcome.is_ok())
    }
}

/// Stops a run at its first grid.
#[derive(Default)]
struct FirstGrid {
    found: bool,
    work: u64,
}

impl Host for FirstGrid {
    fn improved(&mut self, _solution: &Solution) {
        self.found = true;
    }

    fn proceed(&mut self, work: u64) -> bool {
        self.work = work;
        !self.found
    }
}
