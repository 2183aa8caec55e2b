//! From what people type to the letters of a grid.

mod fold;
mod kana;
mod lexicon;
mod list;
mod spelling;
mod word;

pub use fold::{Folding, fold};
pub use kana::{Script, is_kana, is_kanji};
pub use lexicon::{Lexicon, MalformedLexicon, Theme};
#[cfg(feature = "files")]
pub use list::read_bytes;
pub use list::{ListError, MAX_FILE_BYTES, MAX_WORDS, Notice, ReadOptions, WordList, read_text};
pub use word::{Language, Word, letters};
