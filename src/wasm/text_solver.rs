//! Words, where a table has to be read first: the lexicons, readings and key terms.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Thrown, from_js, to_js};
use crate::text::{self, Folding, Lexicon, Theme, Word};

fn lexicon(tsv: &str) -> Result<Lexicon, Thrown> {
    Lexicon::parse(tsv).map_err(Thrown::error)
}

/// The words of `theme`, or all words, from a lexicon's file.
#[wasm_bindgen(js_name = lexiconWords)]
pub fn lexicon_words(
    tsv: &str,
    theme: Option<Ts<Theme>>,
    easy_only: bool,
) -> Result<Vec<Ts<Word>>, Thrown> {
    let theme = theme.map(|theme| theme.to_rust()).transpose()?;
    to_js(lexicon(tsv)?.words(theme, easy_only))
}

/// The clue that a lexicon's file offers for each of `words`; empty where it has none.
#[wasm_bindgen(js_name = lexiconClues)]
pub fn lexicon_clues(tsv: &str, words: Vec<Ts<Word>>) -> Result<Vec<String>, Thrown> {
    let lexicon = lexicon(tsv)?;
    let clue = |word| lexicon.clue_for(word).unwrap_or_default().to_owned();
    Ok(from_js(&words)?.iter().map(clue).collect())
}

#[derive(Serialize, Tsify)]
pub struct Suggestion {
    /// Likeliest first.
    readings: Vec<String>,
    /// Whether the table has the word whole.
    listed: bool,
}

#[wasm_bindgen(js_name = suggestReadings)]
pub fn suggest_readings(
    table: &str,
    spellings: Vec<String>,
) -> Result<Vec<Ts<Suggestion>>, Thrown> {
    let table = text::Readings::parse(table);
    let suggest = |spelling: &String| Suggestion {
        readings: table.suggest(spelling),
        listed: table.lists(spelling),
    };
    to_js(&spellings.iter().map(suggest).collect::<Vec<_>>())
}

/// Throws a `ListError`.
#[wasm_bindgen(js_name = keyTerms)]
pub fn key_terms(
    text: &str,
    table: &str,
    folding: Ts<Folding>,
) -> Result<Vec<Ts<text::Term>>, Thrown> {
    let terms = text::key_terms(text, &text::Readings::parse(table), folding.to_rust()?);
    to_js(&terms.map_err(Thrown::data)?)
}
