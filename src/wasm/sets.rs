//! What both the page's thread and the npm package ask about sets of Sudoku and Sokoban.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Thrown;
use crate::format::{SokobanDocument, SudokuDocument};
use crate::sokoban::{Difficulty, Solution, xsb};
use crate::sudoku::{Level, MAX_TEXT_BYTES, Size};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SudokuLimits {
    puzzles: usize,
    text_bytes: usize,
    per_page: Vec<usize>,
    /// Those that `size` has.
    levels: Vec<Level>,
}

#[wasm_bindgen(js_name = sudokuLimits)]
pub fn sudoku_limits(size: Ts<Size>) -> Result<Ts<SudokuLimits>, Thrown> {
    let limits = SudokuLimits {
        puzzles: SudokuDocument::MAX_PUZZLES,
        text_bytes: MAX_TEXT_BYTES,
        per_page: SudokuDocument::PER_PAGE.into(),
        levels: size.to_rust()?.levels().into(),
    };
    Ok(limits.into_ts()?)
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SokobanLimits {
    levels: usize,
    xsb_bytes: usize,
}

#[wasm_bindgen(js_name = sokobanLimits)]
pub fn sokoban_limits() -> Result<Ts<SokobanLimits>, Thrown> {
    let (levels, xsb_bytes) = (SokobanDocument::MAX_LEVELS, xsb::MAX_BYTES);
    Ok(SokobanLimits { levels, xsb_bytes }.into_ts()?)
}

#[derive(Serialize, Tsify)]
pub struct SolutionRating {
    pushes: usize,
    difficulty: Difficulty,
}

#[wasm_bindgen(js_name = rateSolution)]
pub fn rate_solution(moves: String) -> Result<Ts<SolutionRating>, Thrown> {
    let pushes = Solution(moves).pushes();
    let difficulty = Difficulty::of(pushes);
    Ok(SolutionRating { pushes, difficulty }.into_ts()?)
}
