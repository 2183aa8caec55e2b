//! What a link holds of a set of Sudoku puzzles.

use serde::{Deserialize, Serialize};

use crate::format::{ExportError, OpenError, SudokuDocument, SudokuPuzzle};
use crate::sudoku::Grid;
use crate::text::Language;

/// The language; the title, author, subtitle and instructions; and each puzzle with its credit.
#[derive(Serialize, Deserialize)]
pub struct Shared(Language, [String; 4], Vec<(Grid, String)>);

impl Shared {
    pub fn new(document: &SudokuDocument) -> Result<Self, ExportError> {
        if document.puzzles.is_empty() {
            return Err(ExportError::NoGrid);
        }
        let sheet = &document.sheet;
        let texts = [
            &document.title,
            &document.author,
            &sheet.subtitle,
            &sheet.instructions,
        ];
        let puzzles =
            (document.puzzles.iter()).map(|puzzle| (puzzle.givens, puzzle.credit.clone()));
        Ok(Self(
            document.language,
            texts.map(String::clone),
            puzzles.collect(),
        ))
    }

    pub fn into_document(self) -> Result<SudokuDocument, OpenError> {
        let Self(language, texts, puzzles) = self;
        if puzzles.is_empty() {
            return Err(OpenError::damaged("the link holds no puzzle"));
        }
        let mut document = SudokuDocument::new(language);
        let sheet = &mut document.sheet;
        [
            document.title,
            document.author,
            sheet.subtitle,
            sheet.instructions,
        ] = texts;
        // Whoever follows a link and prints it wants to solve it.
        sheet.answer_key = false;
        let puzzle = |(givens, credit): (Grid, String)| SudokuPuzzle {
            credit,
            ..givens.into()
        };
        document.puzzles = puzzles.into_iter().map(puzzle).collect();
        document.checked()
    }
}
