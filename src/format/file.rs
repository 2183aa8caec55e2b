//! Saving a document, and opening one. Whatever is opened is untrusted.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::exchange::{ipuz, puz, xd};
use super::{AnyDocument, Document, Kind, Puzzle, VERSION};
use crate::crossword::{Grid, MAX_PENALTY, Options, Placement, Position, SIDES};
use crate::text::MAX_WORDS;

/// Room for the longest word list, with a clue for each word.
pub const MAX_DOCUMENT_BYTES: usize = 64 << 20;
/// Other programs' files hold one grid and no list.
const MAX_FOREIGN_BYTES: usize = 2 << 20;

/// Why a file or a link was not opened. The page words it again from the tag.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "cause", rename_all = "kebab-case")]
pub enum OpenError {
    #[error(
        "this is not a puzzle that Masume reads; choose a saved document, or an ipuz or xd file"
    )]
    Unknown,
    #[error("this was made by a newer Masume; update Masume to open it")]
    Newer,
    #[error("this is damaged or cut short ({detail}); try another copy")]
    Damaged { detail: String },
    #[error("this is too large to be a puzzle")]
    TooLarge,
    #[error("the grid is {rows}x{columns}; Masume takes {} to {} rows and columns", SIDES.start(), SIDES.end())]
    GridSize { rows: usize, columns: usize },
    #[error(
        "this is not UTF-8 text; choose a saved document, or save the ipuz or xd file as UTF-8"
    )]
    NotUtf8,
    #[error("Masume cannot hold this puzzle: {feature}")]
    Unsupported { feature: Feature },
}

/// What another program's puzzle may have that a document cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Feature {
    #[error("it is not a crossword of Across and Down clues")]
    OtherPuzzle,
    #[error("a cell holds several letters")]
    Rebus,
    #[error("its words are divided by bars")]
    Bars,
    #[error("its answers are missing")]
    NoSolution,
    #[error("one answer has two different clues")]
    RepeatedAnswer,
}

impl From<Feature> for OpenError {
    fn from(feature: Feature) -> Self {
        Self::Unsupported { feature }
    }
}

impl OpenError {
    /// The detail may quote the file, so it is kept short, and safe for a terminal.
    pub(super) fn damaged(detail: impl ToString) -> Self {
        let detail = detail.to_string();
        Self::Damaged {
            detail: detail
                .chars()
                .filter(|c| !c.is_control())
                .take(200)
                .collect(),
        }
    }
}

impl AnyDocument {
    /// The text of a saved file.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a document has only string keys")
    }

    /// Opens a saved file of this or any earlier release, an ipuz or xd file, or a link alone.
    pub fn open(bytes: &[u8]) -> Result<Self, OpenError> {
        /// What every version of a saved file has, and of ipuz too.
        #[derive(Deserialize)]
        struct Header {
            #[serde(default)]
            version: Value,
            #[serde(default)]
            kind: Value,
        }

        if bytes.len() > MAX_DOCUMENT_BYTES {
            return Err(OpenError::TooLarge);
        }
        if puz::is_puz(bytes) {
            return Err(OpenError::Unknown);
        }
        let text = str::from_utf8(bytes).map_err(|error| match error.error_len() {
            None => OpenError::damaged(error),
            Some(_) => OpenError::NotUtf8,
        })?;
        let text = text.trim_start_matches('\u{feff}').trim();
        if !text.contains(|c: char| c.is_whitespace() || c == '"')
            && let Some(linked) = Self::from_link(text)
        {
            return linked;
        }
        // The first version of ipuz wrapped its JSON in a call.
        let json = text
            .strip_prefix("ipuz(")
            .map_or(text, |call| call.trim_end_matches([')', ';']).trim());
        let foreign = |text: &str, read: fn(&str) -> Result<Document, OpenError>| match text.len() {
            ..=MAX_FOREIGN_BYTES => read(text).map(Self::Crossword),
            _ => Err(OpenError::TooLarge),
        };
        if !json.starts_with('{') {
            return foreign(text, xd::read);
        }
        let Header { version, kind } = serde_json::from_str(json).map_err(OpenError::damaged)?;
        match (version.as_u64(), &kind) {
            (None, Value::Array(_)) => foreign(json, ipuz::read),
            (Some(version @ 1..), Value::String(kind)) => {
                let kind = Kind::named(kind).filter(|_| version <= VERSION.into());
                let source = &mut serde_json::Deserializer::from_str(json);
                match Self::read(kind.ok_or(OpenError::Newer)?, source)
                    .map_err(OpenError::damaged)?
                {
                    Self::Crossword(document) => document.checked().map(Self::Crossword),
                    Self::Sokoban(document) => document.checked().map(Self::Sokoban),
                    Self::Sudoku(document) => document.checked().map(Self::Sudoku),
                }
            }
            _ => Err(OpenError::Unknown),
        }
    }
}

impl Document {
    /// The last step of every reader. It bounds each number that later sizes a loop or an allocation.
    pub(super) fn checked(mut self) -> Result<Self, OpenError> {
        if self.words.len().max(self.filler_words.len()) > MAX_WORDS {
            return Err(OpenError::TooLarge);
        }
        self.puzzle.as_ref().map_or(Ok(()), check_puzzle)?;
        confine(&mut self.options);
        Ok(self)
    }
}

fn check_puzzle(
    Puzzle {
        grid,
        keyword,
        starters,
        ..
    }: &Puzzle,
) -> Result<(), OpenError> {
    let (rows, columns) = (grid.rows(), grid.columns());
    if !SIDES.contains(&rows.max(columns)) {
        return Err(OpenError::GridSize { rows, columns });
    }
    let mut letters = grid.positions().filter_map(|at| grid.letter(at));
    if !letters.all(|letter| letter.starts_with(char::is_alphanumeric)) {
        return Err(OpenError::damaged(
            "a cell holds something other than a letter",
        ));
    }
    let placements = grid.placements();
    if placements.is_empty() {
        return Err(OpenError::damaged("the grid holds no word"));
    }
    // Links and the solver hold rows and words as text, where two jamo would become one letter.
    let stands = |word: &Placement| word.cells().all(|(at, letter)| grid.cell(at) == letter);
    if !placements.iter().all(stands) || Grid::from_lines(&grid.lines()).as_ref() != Ok(grid) {
        return Err(OpenError::damaged("two cells hold parts of one letter"));
    }
    let distinct_white_cells = |cells: &[Position]| {
        let mut seen = HashSet::new();
        (cells.iter()).all(|&at| grid.letter(at).is_some() && seen.insert(at))
    };
    if !distinct_white_cells(keyword) || !distinct_white_cells(starters) {
        return Err(OpenError::damaged("a marked cell is not a white cell"));
    }
    Ok(())
}

/// Options are only wishes, so one that is out of range is no reason to lock an author out.
fn confine(options: &mut Options) {
    let (least, most) = (*SIDES.start(), *SIDES.end());
    for length in [
        &mut options.rows,
        &mut options.columns,
        &mut options.min_length,
    ] {
        *length = (*length).clamp(least, most);
    }
    options.penalty = options.penalty.min(MAX_PENALTY);
    let possible = |(row, column): Position| row.max(column) < most;
    options.fixed.retain(|cell| possible(cell.position));
    options.pinned.retain(|pin| possible(pin.start));
}
