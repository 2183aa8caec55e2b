//! Small changes to a finished grid. Each result has passed the rule checker.

use std::collections::HashSet;
use std::rc::Rc;

use serde::Serialize;

use super::check::{Checker, Solution};
use super::grid::{Direction, Grid, Placement, Position};
use super::model::Model;
use super::options::{Goal, Problem};
use super::refusal::Refusal;
use super::search::Search;
use super::searcher::Searcher;
use crate::text::letters;

/// The work of a repair.
const REPAIR_WORK: u64 = 250_000;
/// The work between looks at a search: little, so that few of its grids go unseen.
const SLICE: u64 = 200;
/// More replacements than anyone reads.
const MOST_REPLACEMENTS: usize = 40;

/// A grid without `answer` that keeps as much of `grid` as it can. The word is no longer required or pinned.
pub fn repair(
    problem: &Problem,
    grid: &Grid,
    answer: &str,
    seed: u64,
) -> Result<Solution, Refusal> {
    let mut problem = problem.clone();
    problem.options.exclude(answer);
    let checker = Checker::new(&problem);

    let options = &mut problem.options;
    if options.goal != Goal::Densest {
        let others = grid.placements().into_iter().map(|word| word.answer);
        options
            .required
            .extend(others.filter(|word| word != answer));
    }
    (options.rows, options.columns) = (grid.rows(), grid.columns());
    let model = Rc::new(Model::new(&problem)?);
    let draft = Search::new(Rc::clone(&model), seed).repair(&model.letters_of(grid), REPAIR_WORK);
    let checked = draft.and_then(|draft| checker.check(model.grid(&draft), draft.keyword).ok());
    checked.ok_or(Refusal::NotFound)
}

/// Another word for a slot, and the grid with it in place.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Replacement {
    pub answer: String,
    pub solution: Solution,
}

/// The words that could stand in place of one with nothing else changed, the author's own first.
pub fn replacements(
    problem: &Problem,
    grid: &Grid,
    keyword: &[Position],
    old: &Placement,
) -> Vec<Replacement> {
    let checker = Checker::new(problem);
    let placements = grid.placements();
    let crossing = placements
        .iter()
        .filter(|word| word.direction != old.direction);
    let crossed: HashSet<Position> = crossing
        .flat_map(|word| word.cells().map(|(at, _)| at))
        .collect();
    let (length, mut seen) = (old.cells().count(), HashSet::from([&old.answer]));
    let candidates = problem.words.iter().chain(&problem.filler);
    let fitting = candidates
        .filter(|word| letters(word).count() == length)
        .filter_map(|answer| {
            let new = Placement {
                answer: answer.clone(),
                ..*old
            };
            let agrees = new
                .cells()
                .all(|(at, letter)| !crossed.contains(&at) || grid.cell(at) == letter);
            if !agrees || !seen.insert(answer) {
                return None;
            }
            let cell = |at| {
                new.cells()
                    .find(|&(own, _)| own == at)
                    .map_or(grid.cell(at), |(_, letter)| letter)
            };
            let changed = Grid::from_fn(grid.rows(), grid.columns(), cell);
            let solution = checker.check(changed, keyword.to_vec()).ok()?;
            Some(Replacement {
                answer: answer.clone(),
                solution,
            })
        });
    fitting.take(MOST_REPLACEMENTS).collect()
}

/// The best grid that one search finds among those clearly different from `grid`.
pub fn another(problem: &Problem, grid: &Grid, seed: u64) -> Result<Solution, Refusal> {
    // Not the seed itself, which may be the one that made `grid`.
    let (mut searcher, mut best) = (Searcher::new(problem, !seed)?, None);
    while !searcher.settled() {
        let found = searcher
            .step(SLICE)
            .filter(|found| clearly_different(&found.grid, grid));
        best = found.cloned().or(best);
    }
    best.ok_or(Refusal::NotFound)
}

/// Whether a reader would take two grids for different puzzles: fewer than half of the crossings of
/// either, as pairs of words, are in the other. Moving or transposing a grid keeps its crossings.
pub fn clearly_different(one: &Grid, other: &Grid) -> bool {
    let (one, other) = (crossings(one), crossings(other));
    2 * one.intersection(&other).count() < one.len().min(other.len())
}

fn crossings(grid: &Grid) -> HashSet<[String; 2]> {
    let (across, down): (Vec<_>, Vec<_>) =
        (grid.placements().into_iter()).partition(|word| word.direction == Direction::Across);
    let mut pairs = HashSet::new();
    for across in &across {
        let meets = |down: &&Placement| {
            across
                .cells()
                .any(|(at, _)| at.1 == down.start.1 && down.cells().any(|(own, _)| own == at))
        };
        for down in down.iter().filter(meets) {
            let mut pair = [across.answer.clone(), down.answer.clone()];
            pair.sort();
            pairs.insert(pair);
        }
    }
    pairs
}
