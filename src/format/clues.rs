//! The entries of a document's grid, joined with their words.

use std::collections::{BTreeMap, HashMap};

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

impl Clue {
    /// Whether the answer has several parts, as ice cream has.
    pub(super) fn is_phrase(&self) -> bool {
        self.enumeration.contains([',', '-'])
    }

    /// The clue for a format that has no enumerations: a phrase's follows in brackets.
    pub(super) fn with_phrase_lengths(&self) -> String {
        if self.is_phrase() {
            format!("{} ({})", self.clue, self.enumeration)
        } else {
            self.clue.clone()
        }
    }
}

/// The name of the keyword's letter at `index`: A to Z, then A2 and so on.
pub fn keyword_label(index: usize) -> String {
    let letter = char::from(b'A' + (index % 26) as u8);
    match index / 26 {
        0 => letter.to_string(),
        round => format!("{letter}{}", round + 1),
    }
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

    /// A skeleton's answers as drawn, by length, each list sorted so that it hints at no place.
    /// Empty for a puzzle with clues.
    pub fn skeleton_lists(&self) -> BTreeMap<usize, Vec<String>> {
        let puzzle = self.puzzle.iter().filter(|_| self.skeleton);
        let mut placements: Vec<_> = puzzle.flat_map(|puzzle| puzzle.grid.placements()).collect();
        placements.sort_by(|a, b| a.answer.cmp(&b.answer));
        let script = self.script();
        let mut lists: BTreeMap<usize, Vec<String>> = BTreeMap::new();
        for placement in placements {
            let list = lists.entry(placement.cells().count()).or_default();
            list.push(script.display(&placement.answer));
        }
        lists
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
