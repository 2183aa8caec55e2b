//! Words: reading, folding, editing and exporting a list.

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Thrown, from_js, to_js};
use crate::crossword::{self, Status};
use crate::format::Document;
use crate::text::{self, Folding, Language, ReadOptions, Script, Word, WordList};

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

/// Whether `keyTerms` needs the table of readings for `text`.
#[wasm_bindgen(js_name = isMostlyJapanese)]
pub fn is_mostly_japanese(text: &str) -> bool {
    text::is_mostly_japanese(text)
}
