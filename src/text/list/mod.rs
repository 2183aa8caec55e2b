//! Reading a word list as people bring it. Whatever is left out or changed gets a [`Notice`].
//!
//! ```text
//! bytes ─ file ─ text ─ split ─┐
//!          └───── workbook ────┴─ rows ─ header ─ aside ─ columns ─ collect ─ words
//! ```
//!
//! Each step states its rules in its own module; `docs/word-lists.md` has them for users.

mod aside;
mod cell;
mod collect;
mod columns;
mod export;
#[cfg(feature = "files")]
mod file;
mod header;
mod marker;
mod notice;
mod profile;
mod row;
mod run;
mod separator;
mod split;
#[cfg(feature = "files")]
mod workbook;

use serde::{Deserialize, Serialize};

pub use collect::merge_duplicates;
pub use columns::{Column, Role};
pub use export::to_csv;
#[cfg(feature = "files")]
pub use file::{decode, read_bytes};
pub use notice::{ListError, Notice};
pub(super) use split::unify_line_ends;

use super::fold::Folding;
use super::word::{Language, Word};
use header::Header;
use row::Row;

pub const MAX_WORDS: usize = 200_000;
pub const MAX_FILE_BYTES: usize = 20 << 20;
/// Twenty columns for each of [`MAX_WORDS`].
const MAX_CELLS: usize = 4_000_000;
/// Several times what [`MAX_WORDS`] with clues take as a workbook's XML.
const MAX_EXPANDED_BYTES: usize = 200 << 20;
/// The shape of a list is judged from this many of its first rows.
const SAMPLE: usize = 500;

/// What is left unset is inferred.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default)]
pub struct ReadOptions {
    pub folding: Folding,
    /// Whether the first row is a header. With `false`, no row is taken for a title or a note either.
    pub header: Option<bool>,
    /// The role of each column, from the left.
    pub columns: Vec<Role>,
    /// A label of the Encoding Standard, such as `shift_jis`. A byte-order mark overrides it.
    pub encoding: Option<String>,
    /// The user's language: a hint for detecting the encoding.
    pub locale: Option<Language>,
    /// The name of a workbook's sheet.
    pub sheet: Option<String>,
}

/// A list, and how it was understood.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct WordList {
    /// In the order of the input, duplicates merged. A word that needs a reading has no answer.
    pub words: Vec<Word>,
    /// Those about the whole list first, then by line.
    pub notices: Vec<Notice>,
    pub columns: Vec<Column>,
    /// Whether a row was taken for a header.
    pub header: bool,
    /// The encoding of a text file.
    pub encoding: Option<String>,
    /// The sheet that was read, and all the sheets that have something in them.
    pub sheet: Option<String>,
    pub sheets: Vec<String>,
}

pub fn read_text(text: &str, options: &ReadOptions) -> Result<WordList, ListError> {
    if text.len() > MAX_FILE_BYTES {
        return Err(ListError::TooLarge);
    }
    read_decoded(text, options)
}

/// The limit on size is not checked here, as decoding may have made a file longer.
fn read_decoded(text: &str, options: &ReadOptions) -> Result<WordList, ListError> {
    let mut notices = Vec::new();
    let rows = split::rows(text, &mut notices)?;
    read_rows(rows, options, notices)
}

fn read_rows(
    mut rows: Vec<Row>,
    options: &ReadOptions,
    mut notices: Vec<Notice>,
) -> Result<WordList, ListError> {
    let header = match options.header {
        Some(false) => None,
        Some(true) => Header::find(&rows).or_else(|| Header::first(&rows)),
        None => Header::find(&rows),
    };
    if let Some(header) = &header {
        header.remove_from(&mut rows, &mut notices);
    }
    if options.header != Some(false) {
        aside::remove(&mut rows, header.is_some(), &mut notices);
    }
    let roles = if options.columns.is_empty() {
        columns::infer(&rows, header.as_ref(), &mut notices)
    } else if options.columns.iter().all(|role| !role.gives_answer()) {
        return Err(ListError::NoWordColumn);
    } else {
        options.columns.clone()
    };
    let words = collect::words(&rows, &roles, options.folding, &mut notices)?;
    let is_long =
        |word: &Word| word.clue.is_empty() && cell::word_count(&word.spelling) > cell::PHRASE;
    if share(sample(&words).iter().map(is_long)) > 0.5 {
        notices.push(Notice::LongAnswers);
    }
    notices.sort_by_key(Notice::line);
    Ok(WordList {
        words,
        notices,
        columns: columns::describe(&rows, header.as_ref(), &roles),
        header: header.is_some(),
        ..WordList::default()
    })
}

fn sample<T>(items: &[T]) -> &[T] {
    &items[..items.len().min(SAMPLE)]
}

/// The mean of `values`, or 0 if there are none.
fn mean(values: impl IntoIterator<Item = usize>) -> f32 {
    let (sum, count) = (values.into_iter()).fold((0, 0), |(sum, n), value| (sum + value, n + 1));
    sum as f32 / count.max(1) as f32
}

/// The share of `tests` that hold, or 0 if there are none.
fn share(tests: impl IntoIterator<Item = bool>) -> f32 {
    mean(tests.into_iter().map(usize::from))
}
