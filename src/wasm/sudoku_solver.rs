//! Reading, explaining and making Sudoku, which run in a worker.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Thrown;
use crate::format::SudokuReport;
use crate::sheet::Scene;
use crate::sudoku::{
    self, Explanation, Grid, Hint, Maker, Misread, Notation, Reading, Recipe, Rules, Size, Voice,
};
use crate::text::Language;

fn grid(text: &str) -> Result<Grid, Thrown> {
    text.parse().map_err(Thrown::error)
}

#[wasm_bindgen(js_name = makeSudoku)]
pub fn make_sudoku(recipe: Ts<Recipe>, count: usize, seed: u32) -> Result<Vec<String>, Thrown> {
    let maker = Maker::new(recipe.to_rust()?, seed.into());
    let maker = maker.map_err(Thrown::error)?;
    Ok(maker.take(count).map(String::from).collect())
}

/// One entry of a text: a puzzle, or what is wrong with it.
#[derive(Default, Serialize, Tsify)]
pub struct SudokuEntry {
    /// Only if it has one solution.
    givens: Option<String>,
    cause: &'static str,
    message: String,
    /// The cells as they were read, and the indices of those at fault, counted along all the rows.
    rows: Vec<String>,
    marked: Vec<usize>,
}

/// The first `most` entries of a text.
#[wasm_bindgen(js_name = readSudoku)]
pub fn read_sudoku(
    text: &str,
    most: usize,
    language: Ts<Language>,
    notation: Ts<Notation>,
) -> Result<Vec<Ts<SudokuEntry>>, Thrown> {
    let (language, notation) = (language.to_rust()?, notation.to_rust()?);
    let voice = |size| Voice {
        size,
        language,
        notation,
    };
    let misread = |misread: Misread| {
        let (cause, message) = (misread.cause(), voice(Size::Nine).misread(&misread));
        let Misread::CellCount { rows, odd, .. } = misread else {
            return SudokuEntry {
                cause,
                message,
                ..SudokuEntry::default()
            };
        };
        let start = |row: usize| rows[..row].iter().map(String::len).sum::<usize>();
        let marked = odd.map_or(0..0, |odd| start(odd)..start(odd + 1)).collect();
        SudokuEntry {
            givens: None,
            cause,
            message,
            rows,
            marked,
        }
    };
    let judged = |Reading { line, grid }| match sudoku::solve(&grid) {
        Ok(_) => SudokuEntry {
            givens: Some(grid.into()),
            ..SudokuEntry::default()
        },
        Err(fault) => {
            let letters: Vec<char> = grid.to_string().chars().collect();
            SudokuEntry {
                givens: None,
                cause: fault.cause(),
                message: voice(grid.size()).fault_at(line, &fault),
                rows: letters
                    .chunks(grid.size().side().into())
                    .map(String::from_iter)
                    .collect(),
                marked: fault.cells().iter().map(|&cell| cell.into()).collect(),
            }
        }
    };
    let entries = sudoku::read(text).into_iter().take(most);
    let entries = entries.map(|entry| entry.map_or_else(misread, judged).into_ts());
    Ok(entries.collect::<Result<_, _>>()?)
}

#[wasm_bindgen(js_name = explainSudoku)]
pub fn explain_sudoku(givens: &str, rules: Ts<Rules>) -> Result<Ts<Explanation>, Thrown> {
    let explanation = sudoku::explain(&grid(givens)?, rules.to_rust()?);
    Ok(explanation.map_err(Thrown::data)?.into_ts()?)
}

/// The command line's JSON.
#[wasm_bindgen(js_name = reportSudoku)]
pub fn report_sudoku(
    givens: &str,
    rules: Ts<Rules>,
    language: Ts<Language>,
    notation: Ts<Notation>,
) -> Result<Ts<SudokuReport>, Thrown> {
    let givens = grid(givens)?;
    let voice = Voice {
        size: givens.size(),
        language: language.to_rust()?,
        notation: notation.to_rust()?,
    };
    let explanation = sudoku::explain(&givens, rules.to_rust()?).map_err(Thrown::data)?;
    Ok(SudokuReport::new(explanation, voice).into_ts()?)
}

#[wasm_bindgen(js_name = sudokuHint)]
pub fn sudoku_hint(scene: Ts<Scene>, rules: Ts<Rules>) -> Result<Ts<Hint>, Thrown> {
    let Scene { givens, moves, .. } = scene.to_rust()?;
    Ok(sudoku::hint(&givens, &moves, rules.to_rust()?)
        .map_err(Thrown::data)?
        .into_ts()?)
}
