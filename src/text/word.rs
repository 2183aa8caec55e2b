//! A word of the user's list.

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

/// Chooses how letters fold, and the wording of a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Language {
    Ja,
    En,
    De,
    Fr,
    Es,
}

/// A word with its clue. The clue belongs to `answer`, whichever grid the word is in.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Word {
    /// As the user wrote it: `小樽`, `ice cream`.
    pub spelling: String,
    /// The kana of a word written in kanji; otherwise empty.
    pub reading: String,
    /// Folded to grid letters, kana as hiragana: `おたる`, `ICECREAM`. Empty while a reading is missing.
    pub answer: String,
    /// Never folded.
    pub clue: String,
}

/// The cells of a folded answer: one grapheme each.
pub fn letters(answer: &str) -> impl Iterator<Item = &str> {
    answer.graphemes(true)
}
