//! The files of other crossword programs.
//!
//! They are always written with row-by-row numbers, since readers renumber the grid that way and
//! lose the clues otherwise.

mod foreign;
pub(super) mod ipuz;
pub(super) mod puz;
pub(super) mod xd;

use serde::{Deserialize, Serialize};

use super::{Clue, Document, Puzzle};
use crate::crossword::Numbering;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Exchange {
    Ipuz,
    Xd,
    Puz,
}

/// Why a document was not written. The page words it again from the tag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "cause", rename_all = "kebab-case")]
pub enum ExportError {
    #[error("the document has no grid yet; make one in the maker and save it again")]
    NoGrid,
    #[error("a .puz grid holds only Latin letters; use ipuz, which holds any")]
    NotLatin,
    #[error("the puzzle holds too much for a link; shorten it, or send the file")]
    TooLongForLink,
}

impl Document {
    pub fn export(&self, format: Exchange) -> Result<Vec<u8>, ExportError> {
        match format {
            Exchange::Ipuz => self.to_ipuz().map(String::into_bytes),
            Exchange::Xd => self.to_xd().map(String::into_bytes),
            Exchange::Puz => self.to_puz(),
        }
    }

    /// The grid, and its entries as other programs number them.
    fn exported(&self) -> Result<(&Puzzle, Vec<Clue>), ExportError> {
        let puzzle = self.puzzle.as_ref().ok_or(ExportError::NoGrid)?;
        Ok((puzzle, self.clues_numbered(Numbering::Rows)))
    }

    /// What is said before the clues. No format has skeletons, so their word list goes here.
    fn introduction(&self) -> String {
        let mut lines = vec![self.sheet.subtitle.clone(), self.sheet.instructions.clone()];
        for (length, answers) in self.skeleton_lists() {
            lines.push(format!("{length}: {}", answers.join(", ")));
        }
        lines.retain(|line| !line.trim().is_empty());
        lines.join("\n")
    }
}
