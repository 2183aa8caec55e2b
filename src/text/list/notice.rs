//! What the reader tells the user. The page words each again from its tag, in the user's language.
//!
//! Lines and columns count from 1; a workbook's lines are its rows.

use serde::Serialize;

use super::{MAX_CELLS, MAX_EXPANDED_BYTES, MAX_FILE_BYTES, MAX_WORDS};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Notice {
    #[error("read the sheet \"{sheet}\", and not: {}", others.join(", "))]
    OtherSheets { sheet: String, others: Vec<String> },
    #[error("the file was read as {encoding}; if its letters look wrong, name its encoding")]
    GuessedEncoding { encoding: String },
    #[error("every cell was read as a word, and none as a clue")]
    AllWords,
    #[error("most lines were read as one long answer; put a tab or a colon between word and clue")]
    LongAnswers,
    #[error("column {column} was read as the words, since what comes before it looks like clues")]
    ClueFirst { column: usize },
    #[error("column {column} (\"{text}\") was not used")]
    UnusedColumn { column: usize, text: String },
    #[error("line {line}: \"{text}\" was read as the header")]
    Header { line: usize, text: String },
    #[error("line {line}: \"{text}\" was left out as a title or a note")]
    Aside { line: usize, text: String },
    #[error("line {line}: \"{text}\" was kept as a word; remove it if it is a heading")]
    MaybeHeading { line: usize, text: String },
    #[error("line {line}: \"{text}\" was added to the clue of the line above")]
    Continued { line: usize, text: String },
    #[error("line {line}: \"{text}\" was split into a word and a clue, unlike most lines")]
    Split { line: usize, text: String },
    #[error("line {line}: the brackets of \"{text}\" are no part of its answer")]
    Remark { line: usize, text: String },
    #[error("line {line}: \"{text}\" was left out, as it has no word")]
    NoWord { line: usize, text: String },
    #[error("line {line}: \"{text}\" needs a reading in kana, as in 小樽（おたる）")]
    NeedsReading { line: usize, text: String },
    #[error("line {line}: \"{text}\" was merged with line {first}, as both are spelled {answer}")]
    Duplicate {
        line: usize,
        text: String,
        first: usize,
        answer: String,
    },
}

impl Notice {
    pub fn line(&self) -> Option<usize> {
        match *self {
            Self::OtherSheets { .. }
            | Self::GuessedEncoding { .. }
            | Self::AllWords
            | Self::LongAnswers
            | Self::ClueFirst { .. }
            | Self::UnusedColumn { .. } => None,
            Self::Header { line, .. }
            | Self::Aside { line, .. }
            | Self::MaybeHeading { line, .. }
            | Self::Continued { line, .. }
            | Self::Split { line, .. }
            | Self::Remark { line, .. }
            | Self::NoWord { line, .. }
            | Self::NeedsReading { line, .. }
            | Self::Duplicate { line, .. } => Some(line),
        }
    }
}

/// Why nothing was read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "cause", rename_all = "kebab-case")]
pub enum ListError {
    #[error("the input is larger than {} MB; split it", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error("the list has more than {MAX_WORDS} words; split it")]
    TooManyWords,
    #[error("the list has more than {MAX_CELLS} cells; split it, or remove columns")]
    TooManyCells,
    #[error(
        "the workbook expands to more than {} MB; save the list alone, or as CSV",
        MAX_EXPANDED_BYTES >> 20
    )]
    WorkbookTooLarge,
    #[error(
        "this is no .xlsx workbook, or a damaged one ({detail}); save it as .xlsx or CSV, or paste its text"
    )]
    BadWorkbook { detail: String },
    #[error(
        "this is a PDF, RTF or Office file; save it as text or CSV, or a word list as .xlsx with no password"
    )]
    OtherFormat,
    #[error("the workbook has no sheet \"{sheet}\"; it has: {}", sheets.join(", "))]
    NoSuchSheet { sheet: String, sheets: Vec<String> },
    #[error("\"{label}\" is no known encoding; try utf-8, shift_jis, utf-16le or windows-1252")]
    UnknownEncoding { label: String },
    #[error("line {line} is not {encoding} text; name the file's encoding, or save it as UTF-8")]
    NotText { line: usize, encoding: String },
    #[error("no column holds the words; choose one")]
    NoWordColumn,
}
