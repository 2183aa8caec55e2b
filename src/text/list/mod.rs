//! Reading a word list.

use serde::{Deserialize, Serialize};

use super::fold::Folding;
use super::word::Word;

pub const MAX_WORDS: usize = 200_000;
pub const MAX_FILE_BYTES: usize = 20 << 20;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default)]
pub struct ReadOptions {
    pub folding: Folding,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct WordList {
    /// In the order of the input. A word that needs a reading has an empty answer.
    pub words: Vec<Word>,
    pub notices: Vec<Notice>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Notice {
    #[error("line {line}: {text} needs a reading")]
    NeedsReading { line: usize, text: String },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "cause", rename_all = "kebab-case")]
pub enum ListError {
    #[error("the list has more than {MAX_WORDS} words; split it")]
    TooManyWords,
}

pub fn read_text(text: &str, options: &ReadOptions) -> Result<WordList, ListError> {
    let mut list = WordList::default();
    for (line, text) in (1..).zip(text.lines()) {
        let (spelling, clue) = text.split_once('\t').unwrap_or((text, ""));
        let word = Word::new(spelling.trim(), "", clue.trim(), options.folding);
        if word.needs_reading() {
            let text = word.spelling.clone();
            list.notices.push(Notice::NeedsReading { line, text });
        } else if word.answer.is_empty() {
            continue;
        }
        if list.words.len() == MAX_WORDS {
            return Err(ListError::TooManyWords);
        }
        list.words.push(word);
    }
    Ok(list)
}

#[cfg(feature = "files")]
pub fn read_bytes(bytes: &[u8], options: &ReadOptions) -> Result<WordList, ListError> {
    read_text(&encoding_rs::UTF_8.decode(bytes).0, options)
}
