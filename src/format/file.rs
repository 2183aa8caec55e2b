//! Saving a document, and opening one. Whatever is opened is untrusted.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{Document, Kind, Puzzle, VERSION};
use crate::crossword::{MAX_PENALTY, Options, Position, SIDES};
use crate::text::MAX_WORDS;

/// Room for the longest word list, with a clue for each word.
pub const MAX_DOCUMENT_BYTES: usize = 64 << 20;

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
}

impl OpenError {
    pub(super) fn damaged(detail: impl ToString) -> Self {
        Self::Damaged {
            detail: detail.to_string(),
        }
    }
}

impl Document {
    /// The text of a saved file.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a document has only string keys")
    }

    /// Opens a saved file of this or any earlier release.
    pub fn from_json(text: &str) -> Result<Self, OpenError> {
        /// What every version has.
        #[derive(Deserialize)]
        struct Header {
            version: Option<u32>,
            kind: Option<String>,
        }

        if text.len() > MAX_DOCUMENT_BYTES {
            return Err(OpenError::TooLarge);
        }
        let header: Header = serde_json::from_str(text).map_err(OpenError::damaged)?;
        let (Some(version @ 1..), Some(kind)) = (header.version, header.kind) else {
            return Err(OpenError::Unknown);
        };
        if version > VERSION || serde_json::from_value::<Kind>(kind.into()).is_err() {
            return Err(OpenError::Newer);
        }
        (serde_json::from_str::<Self>(text).map_err(OpenError::damaged)?).checked()
    }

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
    if grid.placements().is_empty() {
        return Err(OpenError::damaged("the grid holds no word"));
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
