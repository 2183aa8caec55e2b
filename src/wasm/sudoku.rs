//! Sudoku's drawings and words. A grid crosses as its text, a character a cell.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Thrown;
use crate::format::SudokuDocument;
use crate::sheet::{self, Scene};
use crate::sudoku::{self, Branch, Level, Notation, Size, Step, Voice};
use crate::text::Language;

#[wasm_bindgen(js_name = exampleSudoku)]
pub fn example_sudoku(language: Ts<Language>) -> Result<Ts<SudokuDocument>, Thrown> {
    Ok(SudokuDocument::example(language.to_rust()?).into_ts()?)
}

#[derive(Serialize, Tsify)]
pub struct SudokuCard {
    svg: String,
    size: Size,
    grade: f64,
    level: Option<Level>,
}

/// What a list shows of a puzzle.
#[wasm_bindgen(js_name = sudokuCard)]
pub fn sudoku_card(givens: &str) -> Result<Ts<SudokuCard>, Thrown> {
    let givens = givens.parse().map_err(Thrown::error)?;
    let (svg, (grade, level)) = (sheet::sudoku_svg(&givens), sudoku::grade(&givens));
    Ok(SudokuCard {
        svg,
        size: givens.size(),
        grade,
        level,
    }
    .into_ts()?)
}

/// `None` is the level of a puzzle that needs an assumption.
#[wasm_bindgen(js_name = sudokuLevelName)]
pub fn sudoku_level_name(
    level: Option<Ts<Level>>,
    language: Ts<Language>,
) -> Result<String, Thrown> {
    let level = level.map(|level| level.to_rust()).transpose()?;
    let voice = Voice {
        size: Size::Nine,
        language: language.to_rust()?,
        notation: Notation::Rc,
    };
    Ok(voice.level(level).into())
}

#[derive(Serialize, Tsify)]
pub struct SudokuPictures {
    sheet: String,
    /// A view for each digit.
    views: Vec<String>,
    cells: Vec<SudokuCell>,
}

#[derive(Serialize, Tsify)]
pub struct SudokuCell {
    name: String,
    open: bool,
    digits: Vec<u8>,
}

/// `only` restricts the sheet to one digit.
#[wasm_bindgen(js_name = drawSudoku)]
pub fn draw_sudoku(scene: Ts<Scene>, only: Option<u8>) -> Result<Ts<SudokuPictures>, Thrown> {
    let scene = scene.to_rust()?;
    let (view, size) = (scene.view(), scene.givens.size());
    let voice = Voice {
        size,
        language: Language::En,
        notation: scene.notation,
    };
    let cell = |cell| SudokuCell {
        name: voice.cell(cell),
        open: view.sheet.is_open(cell),
        digits: view
            .sheet
            .at(cell)
            .map(|candidate| candidate.digit)
            .collect(),
    };
    let pictures = SudokuPictures {
        sheet: view.candidates_svg(only),
        views: size.digits().map(|digit| view.digit_svg(digit)).collect(),
        cells: size.cells().map(cell).collect(),
    };
    Ok(pictures.into_ts()?)
}

#[derive(Serialize, Tsify)]
pub struct ToldStep {
    technique: String,
    outcome: String,
    text: String,
}

#[derive(Serialize, Tsify)]
pub struct ToldBranch {
    heading: String,
    steps: Vec<ToldStep>,
    end: String,
}

fn told(step: &Step, voice: Voice) -> ToldStep {
    ToldStep {
        technique: voice.technique(step.technique),
        outcome: voice.outcome(step),
        text: voice.step(step),
    }
}

#[wasm_bindgen(js_name = tellStep)]
pub fn tell_step(step: Ts<Step>, voice: Ts<Voice>) -> Result<Ts<ToldStep>, Thrown> {
    Ok(told(&step.to_rust()?, voice.to_rust()?).into_ts()?)
}

#[wasm_bindgen(js_name = tellBranch)]
pub fn tell_branch(branch: Ts<Branch>, voice: Ts<Voice>) -> Result<Ts<ToldBranch>, Thrown> {
    let (branch, voice) = (branch.to_rust()?, voice.to_rust()?);
    let told = ToldBranch {
        heading: voice.branch(&branch),
        steps: branch.steps.iter().map(|step| told(step, voice)).collect(),
        end: voice.end(branch.end),
    };
    Ok(told.into_ts()?)
}

#[wasm_bindgen(js_name = tellConclusion)]
pub fn tell_conclusion(assumptions: usize, voice: Ts<Voice>) -> Result<String, Thrown> {
    Ok(voice.to_rust()?.conclusion(assumptions))
}
