//! A set of Sudoku puzzles as a document. Its JSON is a promise to users, as a crossword's is.

use serde::{Deserialize, Serialize};

use super::{Kind, OpenError, SheetOptions, VERSION};
use crate::sudoku::{Grid, Level, Move, Notation, Recipe, Rules, Size, Voice, solve};
use crate::text::Language;

const INKALA: &str =
    "..53.....8......2..7..1.5..4....53...1..7...6..32...8..6.5....9..4....3......97..";
/// Far more than there are candidates to remove.
const MAX_MOVES: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SudokuDocument {
    pub version: u32,
    #[cfg_attr(feature = "wasm", tsify(type = "\"sudoku\""))]
    pub kind: Kind,
    pub title: String,
    pub author: String,
    pub language: Language,
    /// Each has exactly one solution.
    pub puzzles: Vec<SudokuPuzzle>,
    /// The index of the puzzle that is explained.
    pub current: usize,
    /// What the next puzzles are asked to be.
    pub recipe: Recipe,
    #[cfg_attr(feature = "wasm", tsify(type = "SudokuRules"))]
    pub rules: Rules,
    pub notation: Notation,
    pub layout: SudokuLayout,
    pub per_page: usize,
    pub sheet: SheetOptions,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SudokuPuzzle {
    #[cfg_attr(feature = "wasm", tsify(type = "string"))]
    pub givens: Grid,
    /// Who made it, if not the author. It is shown wherever the puzzle is.
    pub credit: String,
    /// The author's own work on the candidate sheet.
    pub moves: Vec<Move>,
}

/// What is printed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum SudokuLayout {
    /// Pages of puzzles, then pages of answers.
    #[default]
    Pages,
    /// The same, at half size and in the order for folding.
    Booklet,
    /// The worked solution of the current puzzle.
    Worked,
}

impl From<Grid> for SudokuPuzzle {
    fn from(givens: Grid) -> Self {
        Self {
            givens,
            credit: String::new(),
            moves: Vec::new(),
        }
    }
}

impl SudokuDocument {
    pub const MAX_PUZZLES: usize = 500;
    pub const PER_PAGE: [usize; 4] = [1, 2, 4, 6];

    pub fn new(language: Language) -> Self {
        Self {
            version: VERSION,
            kind: Kind::Sudoku,
            title: String::new(),
            author: String::new(),
            language,
            puzzles: Vec::new(),
            current: 0,
            recipe: Recipe::default(),
            rules: Rules::default(),
            notation: Notation::usual_in(language),
            layout: SudokuLayout::default(),
            per_page: 4,
            sheet: SheetOptions::default(),
        }
    }

    /// Holds Arto Inkala's puzzle of 2010.
    pub fn example(language: Language) -> Self {
        let givens: Grid = INKALA.parse().expect("the example is a grid");
        let puzzle = SudokuPuzzle {
            credit: "Arto Inkala, 2010".into(),
            ..givens.into()
        };
        Self {
            puzzles: vec![puzzle],
            ..Self::new(language)
        }
    }

    pub fn voice(&self, size: Size) -> Voice {
        Voice {
            size,
            language: self.language,
            notation: self.notation,
        }
    }

    /// The last step of every reader.
    pub(super) fn checked(mut self) -> Result<Self, OpenError> {
        let long = |puzzle: &SudokuPuzzle| puzzle.moves.len() > MAX_MOVES;
        if self.puzzles.len() > Self::MAX_PUZZLES || self.puzzles.iter().any(long) {
            return Err(OpenError::TooLarge);
        }
        for (number, SudokuPuzzle { givens, moves, .. }) in (1..).zip(&self.puzzles) {
            if !moves.iter().all(|made| made.fits(givens.size())) || solve(givens).is_err() {
                return Err(OpenError::damaged(format!(
                    "puzzle {number} is no proper Sudoku"
                )));
            }
        }
        self.current = self.current.min(self.puzzles.len().saturating_sub(1));
        if !Self::PER_PAGE.contains(&self.per_page) {
            self.per_page = 1;
        }
        if !self.recipe.size.levels().contains(&self.recipe.level) {
            self.recipe.level = Level::Easy;
        }
        Ok(self)
    }
}
