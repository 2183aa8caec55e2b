//! Reads puzzles as people have them: on one line, in rows, or from a spreadsheet.
//!
//! Lines are classified one by one. Rows then gather into blocks, which headings and one-line
//! puzzles end. A block that is no whole number of grids is an error, never a guess.

mod block;
mod line;

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use self::block::{Row, grids, whole};
use self::line::{Line, classify, section};
use super::Grid;

/// About 200,000 puzzles.
pub const MAX_TEXT_BYTES: usize = 16 << 20;

/// A grid as it was read, not yet checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    /// Where it starts, from 1.
    pub line: usize,
    pub grid: Grid,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "cause", rename_all = "kebab-case")]
pub enum Misread {
    Nothing,
    TooLarge,
    /// `rows` are the first of those read, and `odd` the index of one whose length stands out.
    CellCount {
        line: usize,
        count: usize,
        rows: Vec<String>,
        odd: Option<usize>,
    },
    /// Something that is no digit of this grid, and no blank.
    Stray {
        line: usize,
        found: String,
    },
}

impl Misread {
    /// Its tag in JSON.
    pub fn cause(&self) -> &'static str {
        match self {
            Self::Nothing => "nothing",
            Self::TooLarge => "too-large",
            Self::CellCount { .. } => "cell-count",
            Self::Stray { .. } => "stray",
        }
    }
}

/// Every puzzle in the text, or what is wrong with it, in order. Never empty.
pub fn read(text: &str) -> Vec<Result<Reading, Misread>> {
    if text.len() > MAX_TEXT_BYTES {
        return vec![Err(Misread::TooLarge)];
    }
    let text: String = text
        .replace("\r\n", "\n")
        .nfkc()
        .filter(|&c| !is_invisible(c))
        .collect();
    let (mut found, mut block) = (Vec::new(), Vec::new());
    // An .sdk file may go on to the solver's own entries, in sections of their own.
    let mut skipping = false;
    for (line, text) in (1..).zip(text.split(['\n', '\r'])) {
        if let Some(section) = section(text) {
            skipping = !section.eq_ignore_ascii_case("puzzle");
        }
        let kind = if skipping {
            Line::Heading
        } else {
            classify(text)
        };
        match kind {
            Line::Rule => {}
            Line::Row(cells, form) => block.push(Ok(Row { line, cells, form })),
            Line::Stray(found) => block.push(Err(Misread::Stray {
                line,
                found: found.into(),
            })),
            Line::Heading => found.extend(grids(std::mem::take(&mut block))),
            Line::Whole(cells) => {
                found.extend(grids(std::mem::take(&mut block)));
                found.push(whole(line, &cells));
            }
        }
    }
    found.extend(grids(block));
    if found.is_empty() {
        found.push(Err(Misread::Nothing));
    }
    found
}

fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\x1a'
    )
}
