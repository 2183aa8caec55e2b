//! A puzzle for other people's pages: the data that `<masume-puzzle>` plays, and the markup around it.

mod crossword;
mod fold_table;
mod page;
mod sokoban;
mod sudoku;

use data_encoding::BASE64URL_NOPAD;
use serde::Serialize;

pub use crossword::{KeywordBox, PlayableCrossword, PlayableEntry};
pub use sokoban::{PlayableLevel, PlayableSokoban};
pub use sudoku::{PlayableBoard, PlayableSudoku};

use crate::format::AnyDocument;
use crate::text::Language;

/// The version that this release writes.
///
/// What a user has pasted must play for ever, so players read every version up to their own, and
/// `tests/fixtures/embed-v1.html` stays as it is. The classes of the SVG are part of the format.
/// A field that older players may ignore needs no new version.
const VERSION: u32 = 1;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Embed {
    pub version: u32,
    pub title: String,
    /// Lines under the title.
    pub header: Vec<String>,
    /// Lines under the puzzle.
    pub footer: Vec<String>,
    pub puzzle: Playable,
    /// Goes into the markup, where a site can change it.
    #[serde(skip)]
    language: Language,
    /// What a page calls the puzzle when it has no title.
    #[serde(skip)]
    untitled: &'static str,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Playable {
    Crossword(PlayableCrossword),
    Sokoban(PlayableSokoban),
    Sudoku(PlayableSudoku),
}

impl Embed {
    /// `None` while the document has no grid. Words that the grid does not use are left out.
    pub fn new(document: &AnyDocument) -> Option<Self> {
        match document {
            AnyDocument::Crossword(document) => crossword::embed(document),
            AnyDocument::Sokoban(document) => sokoban::embed(document),
            AnyDocument::Sudoku(document) => sudoku::embed(document),
        }
    }

    /// The value of `data-puzzle`: JSON, deflated, in URL-safe base64.
    ///
    /// That alphabet means nothing to HTML or to a template engine, is the same in Shift_JIS, and
    /// keeps the answers from a glance at the source. zlib's checksum shows up a partial paste.
    pub fn encode(&self) -> String {
        let json = serde_json::to_vec(self).expect("an embed is plain data");
        BASE64URL_NOPAD.encode(&miniz_oxide::deflate::compress_to_vec_zlib(&json, 9))
    }
}

/// The lines that have something in them.
fn written(lines: &[&str]) -> Vec<String> {
    let kept = lines.iter().filter(|line| !line.trim().is_empty());
    kept.map(|&line| line.to_owned()).collect()
}
