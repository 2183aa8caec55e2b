//! What the maker asks about the crossword that it is showing.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Thrown, from_js};
use crate::crossword::{
    self, Checker, FixedCell, Grid, MAX_PENALTY, Options, Problem, SIDES, Shape, Solution, Tally,
};
use crate::format::{Document, Puzzle};
use crate::text::Word;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Limits {
    min_side: usize,
    max_side: usize,
    min_shape_side: usize,
    max_penalty: u32,
    defaults: Options,
}

#[wasm_bindgen]
pub fn limits() -> Result<Ts<Limits>, Thrown> {
    let limits = Limits {
        min_side: *SIDES.start(),
        max_side: *SIDES.end(),
        min_shape_side: Shape::SMALLEST_SIDE,
        max_penalty: MAX_PENALTY,
        defaults: Options::default(),
    };
    Ok(limits.into_ts()?)
}

/// What the generator needs, given the `filler` on offer.
#[wasm_bindgen(js_name = crosswordProblem)]
pub fn crossword_problem(
    document: Ts<Document>,
    filler: Vec<Ts<Word>>,
) -> Result<Ts<Problem>, Thrown> {
    Ok(document.to_rust()?.problem(&from_js(&filler)?).into_ts()?)
}

/// The document with a new grid, and the words of `filler` that it uses.
#[wasm_bindgen(js_name = withPuzzle)]
pub fn with_puzzle(
    document: Ts<Document>,
    puzzle: Ts<Puzzle>,
    filler: Vec<Ts<Word>>,
) -> Result<Ts<Document>, Thrown> {
    let mut document = document.to_rust()?;
    document.set_puzzle(puzzle.to_rust()?, &from_js(&filler)?);
    Ok(document.into_ts()?)
}

/// The puzzle as a solution of `problem`, if it is one.
#[wasm_bindgen]
pub fn check(problem: Ts<Problem>, puzzle: Ts<Puzzle>) -> Result<Option<Ts<Solution>>, Thrown> {
    let Puzzle { grid, keyword, .. } = puzzle.to_rust()?;
    let solution = Checker::new(&problem.to_rust()?).check(grid, keyword).ok();
    Ok(solution.as_ref().map(Tsify::into_ts).transpose()?)
}

#[wasm_bindgen]
pub fn tally(grid: Ts<Grid>, penalty: u32) -> Result<Ts<Tally>, Thrown> {
    Ok(Tally::of(&grid.to_rust()?, penalty).into_ts()?)
}

/// The options with a word ruled out, and every demand for it dropped.
#[wasm_bindgen]
pub fn excluding(options: Ts<Options>, answer: &str) -> Result<Ts<Options>, Thrown> {
    let mut options: Options = options.to_rust()?;
    options.exclude(answer);
    Ok(options.into_ts()?)
}

/// The cells outside a preset shape.
#[wasm_bindgen]
pub fn shape(name: Ts<Shape>, rows: usize, columns: usize) -> Result<Vec<Ts<FixedCell>>, Thrown> {
    let options = Options {
        shape: Some(name.to_rust()?),
        ..Options::default()
    };
    let cells = options.fixed_on((rows, columns)).map(|cell| cell.into_ts());
    Ok(cells.collect::<Result<_, _>>()?)
}

/// The puzzle with cells that spell `keyword`, if its grid has them.
#[wasm_bindgen(js_name = withKeyword)]
pub fn with_keyword(puzzle: Ts<Puzzle>, keyword: &str) -> Result<Option<Ts<Puzzle>>, Thrown> {
    let puzzle: Puzzle = puzzle.to_rust()?;
    let marked = crossword::keyword_cells(&puzzle.grid, keyword).map(|keyword| Puzzle {
        keyword,
        optimal: false,
        ..puzzle
    });
    Ok(marked.as_ref().map(Tsify::into_ts).transpose()?)
}

/// Whether a reader would take two grids for different puzzles.
#[wasm_bindgen(js_name = clearlyDifferent)]
pub fn clearly_different(one: Ts<Grid>, other: Ts<Grid>) -> Result<bool, Thrown> {
    Ok(crossword::clearly_different(
        &one.to_rust()?,
        &other.to_rust()?,
    ))
}
