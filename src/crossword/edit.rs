//! Small changes to a finished grid. Each result has passed the rule checker.

use std::collections::HashSet;
use std::rc::Rc;

use serde::Serialize;

use super::boards::Boards;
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
    let nearby = nearby(&problem, grid, seed);
    if problem.options.goal == Goal::Densest {
        return nearby;
    }
    // The other words may hang together only on another board.
    nearby.or_else(|_| best_of(&problem, seed, |_| true))
}

/// A grid on the same board, which loses none of the author's words if all are to fit.
fn nearby(problem: &Problem, grid: &Grid, seed: u64) -> Result<Solution, Refusal> {
    let mut sized = problem.clone();
    let options = &mut sized.options;
    if options.goal != Goal::Densest {
        let used = grid.placements().into_iter().map(|word| word.answer);
        let kept = |word: &String| problem.words.contains(word) && !options.excluded.contains(word);
        options.required.extend(Vec::from_iter(used.filter(kept)));
    }
    (options.goal, options.rows, options.columns) = (Goal::Densest, grid.rows(), grid.columns());
    let model = Rc::new(Model::new(&sized)?);
    let draft = Search::new(Rc::clone(&model), seed).repair(&model.letters_of(grid), REPAIR_WORK);
    let (grid, keyword) = Boards::new(problem)?.grid(&model, &draft.ok_or(Refusal::NotFound)?);
    (Checker::new(problem).check(grid, keyword)).map_err(|_| Refusal::NotFound)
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
    best_of(problem, !seed, |found| clearly_different(found, grid))
}

/// The best of the `wanted` grids that one search goes through.
fn best_of(
    problem: &Problem,
    seed: u64,
    wanted: impl Fn(&Grid) -> bool,
) -> Result<Solution, Refusal> {
    let (mut searcher, mut best) = (Searcher::new(problem, seed)?, None);
    while !searcher.settled() {
        let found = searcher.step(SLICE).filter(|found| wanted(&found.grid));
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
