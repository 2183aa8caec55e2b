//! What the author asks of a crossword, with its defaults and limits.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::grid::{OUTSIDE, Placement, Position, Size};
use super::shape::Shape;

/// Rows or columns of a board. A row of cells fits a `u32` with a border on each side.
pub const SIDES: RangeInclusive<usize> = 2..=30;
pub const MAX_PENALTY: u32 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    /// The best score on a board of the given size.
    #[default]
    Densest,
    /// Every word, in the fewest cells. The size follows from the words, unless cells are fixed.
    FitAll,
    /// As `FitAll`, among boards that are nearly square and so suit a page.
    FitAllOnPage,
}

impl Goal {
    /// The cells that a grid takes up. On a page that is at least four fifths of a square.
    pub fn cells_taken(self, (rows, columns): Size) -> usize {
        let (short, long) = (rows.min(columns), rows.max(columns));
        match self {
            Self::FitAllOnPage => long * short.max((4 * long).div_ceil(5)),
            Self::Densest | Self::FitAll => long * short,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Rules {
    /// Touching black squares only cost the penalty.
    #[default]
    Relaxed,
    /// No two black squares share a side, and the corners are white.
    Japanese,
}

/// A cell that the author has settled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct FixedCell {
    pub position: Position,
    /// A folded letter, `#` for black, `_` for outside the shape, or `?` for any letter.
    pub content: String,
}

/// The content of a [`FixedCell`] that must be white.
pub const ANY_LETTER: &str = "?";

/// Words are named by their folded answers throughout.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Options {
    pub goal: Goal,
    pub rows: usize,
    pub columns: usize,
    /// What two black squares that share a side cost, in white cells.
    pub penalty: u32,
    pub rules: Rules,
    /// The black squares look the same after a half turn.
    pub symmetric: bool,
    pub min_length: usize,
    pub required: Vec<String>,
    pub preferred: Vec<String>,
    pub excluded: Vec<String>,
    /// Its letters must stand in distinct cells, no two of them in one word. Empty for none.
    pub keyword: String,
    /// An outline that is drawn to the size of the board.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shape: Option<Shape>,
    /// These belong to a board of `rows` and `columns`.
    pub fixed: Vec<FixedCell>,
    /// These keep their distance from the top left corner, on a board of any size.
    pub pinned: Vec<Placement>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            goal: Goal::default(),
            rows: 9,
            columns: 9,
            penalty: 1,
            rules: Rules::default(),
            symmetric: false,
            min_length: 2,
            required: Vec::new(),
            preferred: Vec::new(),
            excluded: Vec::new(),
            keyword: String::new(),
            shape: None,
            fixed: Vec::new(),
            pinned: Vec::new(),
        }
    }
}

impl Options {
    /// The size that the grid must have, unless it is to follow from the words.
    pub fn size(&self) -> Option<Size> {
        (self.goal == Goal::Densest || !self.fixed.is_empty()).then_some((self.rows, self.columns))
    }

    /// Whether a grid may have this size. A shape that follows the words keeps its proportions.
    pub fn admits(&self, size @ (rows, columns): Size) -> bool {
        let drawable = self.shape.is_none() || rows == columns && rows >= Shape::SMALLEST_SIDE;
        self.size().map_or(drawable, |set| set == size)
    }

    /// The cells outside the shape on a board of this size, then the fixed ones.
    pub fn fixed_on(&self, size: Size) -> impl Iterator<Item = FixedCell> {
        let outside = self
            .shape
            .into_iter()
            .flat_map(move |shape| shape.outside(size));
        let outside = outside.map(|position| FixedCell {
            position,
            content: OUTSIDE.to_owned(),
        });
        outside.chain(self.fixed.iter().cloned())
    }

    /// Rules a word out, and drops every demand for it.
    pub fn exclude(&mut self, answer: &str) {
        self.required.retain(|word| word != answer);
        self.preferred.retain(|word| word != answer);
        self.pinned.retain(|pin| pin.answer != answer);
        self.excluded.push(answer.to_owned());
    }
}

/// Everything that the generator needs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Problem {
    /// The author's own words.
    pub words: Vec<String>,
    /// Everyday words that may fill the gaps between them.
    pub filler: Vec<String>,
    pub options: Options,
}

/// What each of the author's words adds when all are to fit, and a preferred word once more. It is
/// more than the cells of the largest board.
pub const FITTED_WORD: i32 = 1000;
/// What a preferred word adds to the objective, in white cells: more than placing it usually costs.
pub const PREFERRED_BONUS: i32 = 6;
/// What each of the author's words adds when there is filler, so that their number comes first.
pub const THEME_BONUS: i32 = 16;
