//! A set of Sokoban levels as a document. Its JSON is a promise to users, as a crossword's is.

use serde::{Deserialize, Serialize};

use super::{Kind, OpenError, SheetOptions, VERSION};
use crate::sokoban::{Board, Difficulty, Level, Solution, xsb};
use crate::text::Language;

/// Longer than any solution that the solver has the memory to find.
const MAX_MOVES: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SokobanDocument {
    pub version: u32,
    #[cfg_attr(feature = "wasm", tsify(type = "\"sokoban\""))]
    pub kind: Kind,
    pub title: String,
    pub author: String,
    pub language: Language,
    pub levels: Vec<SokobanLevel>,
    /// What the next level is asked to be.
    pub difficulty: Difficulty,
    /// The cells that the next level is asked to keep.
    #[cfg_attr(feature = "wasm", tsify(type = "string"))]
    pub painted: Board,
    /// The most levels on a printed page.
    pub per_page: usize,
    pub sheet: SheetOptions,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SokobanLevel {
    #[serde(rename = "rows")]
    #[cfg_attr(feature = "wasm", tsify(type = "string[]"))]
    pub level: Level,
    /// With the fewest pushes. Only an imported level can be without one.
    #[cfg_attr(feature = "wasm", tsify(type = "string | undefined"))]
    pub solution: Option<Solution>,
}

impl SokobanLevel {
    pub fn pushes(&self) -> Option<usize> {
        self.solution.as_ref().map(Solution::pushes)
    }
}

impl SokobanDocument {
    pub const MAX_LEVELS: usize = 1000;
    pub const MAX_PER_PAGE: usize = 6;

    pub fn new(language: Language) -> Self {
        Self {
            version: VERSION,
            kind: Kind::Sokoban,
            title: String::new(),
            author: String::new(),
            language,
            levels: Vec::new(),
            difficulty: Difficulty::default(),
            painted: Board::BLANK,
            per_page: Self::MAX_PER_PAGE,
            sheet: SheetOptions::default(),
        }
    }

    pub fn to_xsb(&self) -> String {
        xsb::write(self.levels.iter().map(|entry| entry.level.lines()))
    }

    /// A line for each level, with `?` where no solution is known.
    pub fn to_lurd(&self) -> String {
        let solutions = self.levels.iter().map(|entry| entry.solution.as_ref());
        solutions
            .flat_map(|solution| [solution.map_or("?", |moves| &moves.0), "\n"])
            .collect()
    }

    /// The last step of every reader. Levels check themselves as they are read.
    pub(super) fn checked(mut self) -> Result<Self, OpenError> {
        if self.levels.len() > Self::MAX_LEVELS {
            return Err(OpenError::TooLarge);
        }
        for (number, SokobanLevel { level, solution }) in (1..).zip(&self.levels) {
            let fails =
                |moves: &Solution| moves.0.len() > MAX_MOVES || moves.replay(level).is_none();
            if solution.as_ref().is_some_and(fails) {
                let detail = format!("the solution of level {number} does not solve it");
                return Err(OpenError::damaged(detail));
            }
        }
        self.per_page = self.per_page.clamp(1, Self::MAX_PER_PAGE);
        Ok(self)
    }
}
