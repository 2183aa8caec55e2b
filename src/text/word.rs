//! A word of the user's list.

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::fold::{Folding, fold};
use super::kana::{Script, is_japanese, is_kana, is_kanji};
use super::spelling;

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

impl Language {
    /// For when the user names none: Japanese if any of `words` is, and otherwise English.
    pub fn of(words: &[Word]) -> Self {
        let japanese = words.iter().any(|word| word.spelling.contains(is_japanese));
        if japanese { Self::Ja } else { Self::En }
    }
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

impl Word {
    /// Works out the answer: from `reading` if there is one, else from furigana in `spelling`, else
    /// from `spelling` without its bracketed remarks.
    pub fn new(spelling: &str, reading: &str, clue: &str, folding: Folding) -> Self {
        let parts = spelling::parse(spelling);
        let has_furigana = !parts.reading.is_empty();
        let reading = [reading, &parts.reading]
            .into_iter()
            .find(|r| !r.is_empty());
        let answer = fold(reading.unwrap_or(&parts.bare), folding);
        Self {
            spelling: if has_furigana && parts.remarks.is_empty() {
                parts.bare.clone()
            } else {
                spelling.to_owned()
            },
            reading: reading.unwrap_or_default().to_owned(),
            answer: if answer.contains(is_kanji) {
                String::new()
            } else {
                answer
            },
            clue: clue.to_owned(),
        }
    }

    /// Whether kanji keep the word from having an answer.
    pub fn needs_reading(&self) -> bool {
        self.answer.is_empty() && fold(&self.source(), Folding::default()).contains(is_kanji)
    }

    /// The lengths of the answer's parts, without brackets: `3,5` for ice cream, `1-3` for X-ray.
    /// Kana answers have none.
    pub fn enumeration(&self, folding: Folding) -> Option<String> {
        if self.answer.is_empty() || self.answer.contains(is_kana) {
            return None;
        }
        let length = |part| letters(&fold(part, folding)).count();
        let source = self.source();
        let total = letters(&self.answer).count();
        if length(&source) != total {
            return Some(total.to_string());
        }
        let words = source.split_whitespace().map(|word| {
            let lengths = word.split(['-', '‐', '‑', '–', '－']).map(length);
            let lengths = lengths.filter(|&n| n > 0).map(|n| n.to_string());
            lengths.collect::<Vec<_>>().join("-")
        });
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        Some(words.join(","))
    }

    /// The text that the answer is folded from.
    fn source(&self) -> String {
        if self.reading.is_empty() {
            spelling::parse(&self.spelling).bare
        } else {
            self.reading.clone()
        }
    }
}

impl Script {
    /// The list's own script: the one that most of its words are written or read in.
    pub fn of(words: &[Word]) -> Self {
        let scripts = words.iter().filter(|word| !word.answer.is_empty());
        let scripts = scripts.filter_map(|word| Self::of_text(&word.source()));
        let (katakana, hiragana): (Vec<_>, Vec<_>) = scripts.partition(|&s| s == Self::Katakana);
        if katakana.len() > hiragana.len() {
            Self::Katakana
        } else {
            Self::Hiragana
        }
    }
}

/// The cells of a folded answer: one grapheme each.
pub fn letters(answer: &str) -> impl Iterator<Item = &str> {
    answer.graphemes(true)
}
