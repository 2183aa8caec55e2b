//! What the player needs of a set of Sudoku puzzles.

use serde::Serialize;

use super::{Embed, Playable, VERSION, written};
use crate::format::{SudokuDocument, SudokuPuzzle};
use crate::sheet::sudoku_svg;
use crate::sudoku::solve;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PlayableSudoku {
    pub boards: Vec<PlayableBoard>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PlayableBoard {
    /// A character a cell, with `.` for an empty one.
    pub givens: String,
    pub solution: String,
    /// The rows and columns of a box.
    #[serde(rename = "box")]
    pub box_shape: (u8, u8),
    /// Its level and credit.
    pub caption: String,
    /// The rules and the givens, on nothing.
    pub svg: String,
}

pub(super) fn embed(document: &SudokuDocument) -> Option<Embed> {
    let board = |puzzle @ SudokuPuzzle { givens, .. }: &SudokuPuzzle| {
        Some(PlayableBoard {
            givens: givens.to_string(),
            solution: solve(givens).ok()?.to_string(),
            box_shape: givens.size().box_shape(),
            caption: document.caption(puzzle),
            svg: sudoku_svg(givens),
        })
    };
    let boards: Vec<_> = document.puzzles.iter().map(board).collect::<Option<_>>()?;
    (!boards.is_empty()).then(|| Embed {
        version: VERSION,
        title: document.title.clone(),
        header: written(&[&document.sheet.subtitle, &document.sheet.instructions]),
        footer: written(&[&document.author]),
        puzzle: Playable::Sudoku(PlayableSudoku { boards }),
        language: document.language,
        untitled: SudokuDocument::untitled(document.language),
    })
}
