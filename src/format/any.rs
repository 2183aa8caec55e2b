//! A document of any kind: what is saved, opened, shared and printed.

use serde::{Deserialize, Serialize};

use super::{Document, SokobanDocument, SudokuDocument};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Crossword,
    Sokoban,
    Sudoku,
}

impl Kind {
    /// `None` for a kind that a later release brought.
    pub fn named(name: &str) -> Option<Self> {
        Self::deserialize(serde_json::Value::from(name)).ok()
    }
}

/// Every kind has the fields `version`, `kind`, `title`, `author`, `language` and `sheet`, so the
/// page's library and print options serve them all.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(untagged)]
#[allow(clippy::large_enum_variant, reason = "one is held at a time")]
pub enum AnyDocument {
    Crossword(Document),
    Sokoban(SokobanDocument),
    Sudoku(SudokuDocument),
}

impl AnyDocument {
    /// Reads a document whose kind is known already. That spares buffering it to find its tag.
    pub fn read<'de, D: serde::Deserializer<'de>>(kind: Kind, source: D) -> Result<Self, D::Error> {
        match kind {
            Kind::Crossword => Document::deserialize(source).map(Self::Crossword),
            Kind::Sokoban => SokobanDocument::deserialize(source).map(Self::Sokoban),
            Kind::Sudoku => SudokuDocument::deserialize(source).map(Self::Sudoku),
        }
    }
}
