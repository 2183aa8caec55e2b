//! The entries of a document's grid, joined with their words.

use std::collections::HashMap;

use serde::Serialize;

use super::Document;
use crate::crossword::{Direction, Entry, Numbering, Position};
use crate::text::{Language, Word};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Clue {
    pub number: usize,
    pub direction: Direction,
    pub cells: Vec<Position>,
    /// Folded, kana as hiragana.
    pub answer: String,
    /// As the author wrote it.
    pub spelling: String,
    pub clue: String,
    /// The kana of a word written in kanji; otherwise empty.
    pub reading: String,
    /// Such as `3,5`. Empty for kana, which have none.
    pub enumeration: String,
    /// Whether the word is from the lexicon.
    pub filler: bool,
}

impl Document {
    /// Both directions, in the order in which their clues are listed.
    pub fn directions(&self) -> [Direction; 2] {
        match (self.sheet.first, self.language) {
            (Some(Direction::Down), _) | (None, Language::Ja) => {
                [Direction::Down, Direction::Across]
            }
            _ => Direction::BOTH,
        }
    }

    /// Every entry as it is listed: by direction, then by number. Empty without a grid.
    pub fn clues(&self) -> Vec<Clue> {
        let mut clues = self.clues_numbered(self.sheet.numbering);
        let [first, _] = self.directions();
        clues.sort_by_key(|clue| clue.direction != first);
        clues
    }

    /// Every entry in number order.
    pub(super) fn clues_numbered(&self, numbering: Numbering) -> Vec<Clue> {
        let entries = (self.puzzle.iter()).flat_map(|puzzle| puzzle.grid.entries(numbering));
        // Of words with one answer, the first of the author's own is kept.
        let own = self.words.iter().map(|word| (word, false));
        let all = own.chain(self.filler_words.iter().map(|word| (word, true)));
        let known: HashMap<&str, (&Word, bool)> =
            all.rev().map(|found| (&*found.0.answer, found)).collect();

        let join = |Entry { number, placement }| {
            // The author may have deleted a word since the grid was made.
            let unlisted = Word {
                spelling: placement.answer.clone(),
                answer: placement.answer.clone(),
                ..Word::default()
            };
            let (word, filler) =
                (known.get(&*placement.answer).copied()).unwrap_or((&unlisted, false));
            Clue {
                number,
                direction: placement.direction,
                cells: placement.cells().map(|(at, _)| at).collect(),
                spelling: word.spelling.clone(),
                clue: word.clue.clone(),
                reading: word.reading.clone(),
                enumeration: word.enumeration(self.folding()).unwrap_or_default(),
                filler,
                answer: placement.answer,
            }
        };
        entries.map(join).collect()
    }
}
