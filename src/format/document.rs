//! A crossword's document: the maker's whole state, and the only thing that is saved.
//!
//! Sheets, exports, links and the player's data are functions of it. Its JSON is a promise to
//! users: a change to these types, or to a type that they hold, raises [`VERSION`] and must still
//! read the files in `tests/fixtures/`.

use serde::{Deserialize, Serialize};

use super::{Kind, SheetOptions};
use crate::crossword::{Grid, Options, Position, Solution};
use crate::text::{Folding, Language, Script, Word};

/// The version that this release writes, and the newest that it reads.
pub const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Document {
    pub version: u32,
    #[cfg_attr(feature = "wasm", tsify(type = "\"crossword\""))]
    pub kind: Kind,
    pub title: String,
    /// The person or office that publishes the puzzle.
    pub author: String,
    /// The language of the words and of the sheet, which need not be that of the maker.
    pub language: Language,
    /// Whether É and E are different letters.
    pub keep_accents: bool,
    /// The author's whole list, used or not.
    pub words: Vec<Word>,
    /// What the next grid is asked to meet. `puzzle` may be older than these.
    pub options: Options,
    pub filler: Option<Filler>,
    /// Words from the lexicon, with their clues as the author left them. A word that is also in
    /// `words` counts as the author's own.
    pub filler_words: Vec<Word>,
    /// Whether readers get the words by length in place of clues.
    pub skeleton: bool,
    pub puzzle: Option<Puzzle>,
    pub sheet: SheetOptions,
}

/// Which everyday words may fill the gaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Filler {
    pub language: Language,
    /// Only the tier for children.
    pub easy_only: bool,
}

/// A finished grid, with all that is true of that grid alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Puzzle {
    pub grid: Grid,
    /// The cell of each letter of the keyword.
    pub keyword: Vec<Position>,
    /// The cells whose letters a skeleton puzzle gives away.
    pub starters: Vec<Position>,
    /// Whether it was proved that no grid is better.
    pub optimal: bool,
}

impl Puzzle {
    pub fn new(solution: Solution, optimal: bool) -> Self {
        Self {
            grid: solution.grid,
            keyword: solution.keyword,
            starters: Vec::new(),
            optimal,
        }
    }

    /// The keyword as the grid spells it.
    pub fn keyword_answer(&self) -> String {
        self.keyword.iter().map(|&at| self.grid.cell(at)).collect()
    }
}

impl Document {
    /// An empty crossword.
    pub fn new(language: Language) -> Self {
        Self {
            version: VERSION,
            kind: Kind::Crossword,
            title: String::new(),
            author: String::new(),
            language,
            keep_accents: false,
            words: Vec::new(),
            options: Options::default(),
            filler: None,
            filler_words: Vec::new(),
            skeleton: false,
            puzzle: None,
            sheet: SheetOptions::default(),
        }
    }

    pub fn folding(&self) -> Folding {
        Folding {
            language: self.language,
            keep_accents: self.keep_accents,
        }
    }

    /// The script in which kana are drawn.
    pub fn script(&self) -> Script {
        (self.sheet.script).unwrap_or_else(|| Script::of(&self.words))
    }

    /// The cells whose letters the reader is given.
    pub fn starters(&self) -> &[Position] {
        match &self.puzzle {
            Some(puzzle) if self.skeleton => &puzzle.starters,
            _ => &[],
        }
    }
}
