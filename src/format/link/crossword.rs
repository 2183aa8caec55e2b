//! What a link holds of a crossword.

use serde::{Deserialize, Serialize};

use super::texts::Texts;
use crate::crossword::{Direction, Grid, Numbering, Position};
use crate::format::rebuild::enumerated;
use crate::format::{Document, ExportError, OpenError, Puzzle, Shade};
use crate::text::{Language, Script};

/// Tuples throughout, since names would enlarge every QR code.
#[derive(Serialize, Deserialize)]
pub struct Shared(
    Language,
    Texts,
    Look,
    Board,
    Vec<SharedWord>,
    /// Whether it is a prize puzzle.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    bool,
);

/// The last two are whether there is a word bank, and whether the puzzle is a skeleton.
type Look = (Script, Numbering, Option<Direction>, Shade, bool, bool);
/// Rows, keyword cells and starter cells.
type Board = (Vec<String>, Vec<Position>, Vec<Position>);

/// One for each entry, in row order.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum SharedWord {
    Clue(String),
    /// With the enumeration, for an answer of several parts.
    Phrase(String, String),
}

impl Shared {
    pub fn new(document: &Document) -> Result<Self, ExportError> {
        let puzzle = document.puzzle.as_ref().ok_or(ExportError::NoGrid)?;
        let sheet = &document.sheet;
        let words = document
            .clues_numbered(Numbering::Rows)
            .into_iter()
            .map(|entry| match (document.skeleton, entry.is_phrase()) {
                (true, _) => SharedWord::Clue(String::new()),
                (false, false) => SharedWord::Clue(entry.clue),
                (false, true) => SharedWord::Phrase(entry.clue, entry.enumeration),
            });
        Ok(Self(
            document.language,
            Texts::new(&document.title, &document.author, sheet),
            (
                document.script(),
                sheet.numbering,
                sheet.first,
                sheet.shade,
                sheet.word_bank,
                document.skeleton,
            ),
            (
                puzzle.grid.lines(),
                puzzle.keyword.clone(),
                document.starters().to_vec(),
            ),
            words.collect(),
            sheet.prize,
        ))
    }

    pub fn into_document(self) -> Result<Document, OpenError> {
        let Self(language, texts, look, (rows, keyword, starters), words, prize) = self;
        let grid = Grid::from_lines(&rows).map_err(OpenError::damaged)?;
        let placements = grid.placements();
        if placements.len() != words.len() {
            return Err(OpenError::damaged("the clues do not match the grid"));
        }
        let words = placements
            .into_iter()
            .zip(words)
            .map(|(placement, word)| match word {
                SharedWord::Clue(clue) => enumerated(placement.answer, "", clue),
                SharedWord::Phrase(clue, parts) => enumerated(placement.answer, &parts, clue),
            });
        let puzzle = Puzzle {
            grid,
            keyword,
            starters,
            optimal: false,
        };
        let mut document = Document::around(puzzle, words.collect(), language);
        (document.title, document.author, document.sheet) = texts.into_fields();
        let sheet = &mut document.sheet;
        let script;
        (
            script,
            sheet.numbering,
            sheet.first,
            sheet.shade,
            sheet.word_bank,
            document.skeleton,
        ) = look;
        sheet.script = Some(script);
        sheet.prize = prize;
        document.checked()
    }
}
