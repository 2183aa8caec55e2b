//! From what people type to the letters of a grid.

mod fold;
mod kana;
mod lexicon;
mod list;
mod readings;
mod spelling;
mod terms;
mod word;

pub use fold::{Folding, fold};
pub use kana::{Script, is_kana, is_kanji};
pub use lexicon::{Lexicon, MalformedLexicon, Theme};
pub use list::{
    Column, ListError, MAX_FILE_BYTES, MAX_WORDS, Notice, ReadOptions, Role, WordList,
    merge_duplicates, read_text, to_csv,
};
#[cfg(feature = "files")]
pub use list::{decode, read_bytes};
pub use readings::Readings;
pub use terms::{Term, is_mostly_japanese, key_terms};
pub use word::{Language, Word, letters};
