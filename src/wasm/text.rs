//! Words: reading, folding, editing and exporting a list, and the lexicon.

use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Thrown;
use crate::crossword::{self, Status};
use crate::format::Document;
use crate::text::{self, Folding, Language, Lexicon, ReadOptions, Script, Theme, Word, WordList};

pub(super) fn from_js<T: Tsify + DeserializeOwned>(items: &[Ts<T>]) -> Result<Vec<T>, Thrown>
where
    T::JsType: Clone,
{
    Ok(items.iter().map(Ts::to_rust).collect::<Result<_, _>>()?)
}

pub(super) fn to_js<'a, T: Tsify + Serialize + 'a>(
    items: impl IntoIterator<Item = &'a T>,
) -> Result<Vec<Ts<T>>, Thrown> {
    Ok(items
        .into_iter()
        .map(Tsify::into_ts)
        .collect::<Result<_, _>>()?)
}

#[wasm_bindgen(js_name = maxFileBytes)]
pub fn max_file_bytes() -> usize {
    text::MAX_FILE_BYTES
}

#[wasm_bindgen(js_name = maxWords)]
pub fn max_words() -> usize {
    text::MAX_WORDS
}

/// Throws a `ListError`.
#[wasm_bindgen(js_name = readText)]
pub fn read_text(text: &str, options: Ts<ReadOptions>) -> Result<Ts<WordList>, Thrown> {
    let list = text::read_text(text, &options.to_rust()?).map_err(Thrown::data)?;
    Ok(list.into_ts()?)
}

#[wasm_bindgen]
pub fn fold(text: &str, folding: Ts<Folding>) -> Result<String, Thrown> {
    Ok(text::fold(text, folding.to_rust()?))
}

/// `words` with their answers worked out afresh from their spellings and readings.
#[wasm_bindgen(js_name = foldWords)]
pub fn fold_words(words: Vec<Ts<Word>>, folding: Ts<Folding>) -> Result<Vec<Ts<Word>>, Thrown> {
    let folding = folding.to_rust()?;
    let fold = |word: &Word| Word::new(&word.spelling, &word.reading, &word.clue, folding);
    to_js(&from_js(&words)?.iter().map(fold).collect::<Vec<_>>())
}

/// `words` with each answer once, at its first place, and with all its clues.
#[wasm_bindgen(js_name = mergeDuplicates)]
pub fn merge_duplicates(words: Vec<Ts<Word>>) -> Result<Vec<Ts<Word>>, Thrown> {
    to_js(&text::merge_duplicates(from_js(&words)?))
}

/// Japanese if any of `words` is, and otherwise English.
#[wasm_bindgen(js_name = listLanguage)]
pub fn list_language(words: Vec<Ts<Word>>) -> Result<Ts<Language>, Thrown> {
    Ok(Language::of(&from_js(&words)?).into_ts()?)
}

/// The script in which the document's kana are drawn.
#[wasm_bindgen(js_name = documentScript)]
pub fn document_script(document: Ts<Document>) -> Result<Ts<Script>, Thrown> {
    Ok(document.to_rust()?.script().into_ts()?)
}

#[wasm_bindgen(js_name = inScript)]
pub fn in_script(answer: &str, script: Ts<Script>) -> Result<String, Thrown> {
    Ok(script.to_rust()?.display(answer))
}

/// One for each of the document's own words.
#[wasm_bindgen(js_name = wordStatuses)]
pub fn word_statuses(document: Ts<Document>) -> Result<Vec<Ts<Status>>, Thrown> {
    let Document {
        words,
        options,
        puzzle,
        filler,
        ..
    } = &document.to_rust()?;
    let grid = puzzle.as_ref().map(|puzzle| &puzzle.grid);
    to_js(&crossword::statuses(words, options, grid, filler.is_some()))
}

#[wasm_bindgen(js_name = wordsCsv)]
pub fn words_csv(words: Vec<Ts<Word>>, language: Ts<Language>) -> Result<String, Thrown> {
    Ok(text::to_csv(&from_js(&words)?, language.to_rust()?))
}

fn lexicon(tsv: &str) -> Result<Lexicon, Thrown> {
    Lexicon::parse(tsv).map_err(|error| Thrown(JsError::from(error).into()))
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

#[cfg(feature = "solver")]
#[derive(Serialize, Tsify)]
pub struct Suggestion {
    /// Likeliest first.
    readings: Vec<String>,
    /// Whether the table has the word whole.
    listed: bool,
}

#[cfg(feature = "solver")]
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

/// Whether `keyTerms` needs the table of readings for `text`.
#[wasm_bindgen(js_name = isMostlyJapanese)]
pub fn is_mostly_japanese(text: &str) -> bool {
    text::is_mostly_japanese(text)
}

/// Throws a `ListError`.
#[cfg(feature = "solver")]
#[wasm_bindgen(js_name = keyTerms)]
pub fn key_terms(
    text: &str,
    table: &str,
    folding: Ts<Folding>,
) -> Result<Vec<Ts<text::Term>>, Thrown> {
    let terms = text::key_terms(text, &text::Readings::parse(table), folding.to_rust()?);
    to_js(&terms.map_err(Thrown::data)?)
}
