//! What a link holds of a set of Sokoban levels or Sudoku puzzles.

use serde::{Deserialize, Serialize};

use super::texts::Texts;
use crate::format::{
    ExportError, OpenError, SokobanDocument, SokobanLevel, SudokuDocument, SudokuPuzzle,
};
use crate::sokoban::{Level, Solution};
use crate::sudoku::Grid;
use crate::text::Language;

#[derive(Serialize, Deserialize)]
pub struct Set<Puzzle>(Language, Texts, Vec<Puzzle>);

pub type Sokoban = Set<(Level, Option<Solution>)>;
/// Each puzzle is its givens and its credit.
pub type Sudoku = Set<(Grid, String)>;

impl<Puzzle> Set<Puzzle> {
    /// A set without a puzzle is neither written nor read.
    fn filled<Error>(self, error: Error) -> Result<Self, Error> {
        (!self.2.is_empty()).then_some(self).ok_or(error)
    }
}

impl Sokoban {
    pub fn new(document: &SokobanDocument) -> Result<Self, ExportError> {
        let texts = Texts::new(&document.title, &document.author, &document.sheet);
        let levels = (document.levels.iter().cloned()).map(|entry| (entry.level, entry.solution));
        Self(document.language, texts, levels.collect()).filled(ExportError::NoGrid)
    }

    pub fn into_document(self) -> Result<SokobanDocument, OpenError> {
        let Self(language, texts, levels) = self.filled(OpenError::damaged("it holds no level"))?;
        let mut document = SokobanDocument::new(language);
        (document.title, document.author, document.sheet) = texts.into_fields();
        let level = |(level, solution)| SokobanLevel { level, solution };
        document.levels = levels.into_iter().map(level).collect();
        document.checked()
    }
}

impl Sudoku {
    pub fn new(document: &SudokuDocument) -> Result<Self, ExportError> {
        let texts = Texts::new(&document.title, &document.author, &document.sheet);
        let puzzles = (document.puzzles.iter()).map(|entry| (entry.givens, entry.credit.clone()));
        Self(document.language, texts, puzzles.collect()).filled(ExportError::NoGrid)
    }

    pub fn into_document(self) -> Result<SudokuDocument, OpenError> {
        let Self(language, texts, grids) = self.filled(OpenError::damaged("it holds no puzzle"))?;
        let mut document = SudokuDocument::new(language);
        (document.title, document.author, document.sheet) = texts.into_fields();
        let puzzle = |(givens, credit): (Grid, String)| SudokuPuzzle {
            credit,
            ..givens.into()
        };
        document.puzzles = grids.into_iter().map(puzzle).collect();
        document.checked()
    }
}
