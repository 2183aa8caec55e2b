//! A document from a finished puzzle alone, as links and other programs' files hold it.

use std::collections::HashSet;

use super::{Document, Puzzle};
use crate::crossword::{FixedCell, OUTSIDE};
use crate::text::{Folding, Language, Word, fold, letters};

impl Document {
    /// Sets the options so that another grid would have the same size, shape and keyword.
    pub(super) fn around(puzzle: Puzzle, mut words: Vec<Word>, language: Language) -> Self {
        let mut seen = HashSet::new();
        words.retain(|word| seen.insert(word.answer.clone()));
        let accented = |word: &Word| fold(&word.answer, Folding::from(language)) != word.answer;

        let mut document = Self::new(language);
        let (grid, options) = (&puzzle.grid, &mut document.options);
        (options.rows, options.columns) = (grid.rows(), grid.columns());
        options.keyword = puzzle.keyword_answer();
        let outside = grid.positions().filter(|&at| grid.cell(at) == OUTSIDE);
        options.fixed.extend(outside.map(|position| FixedCell {
            position,
            content: OUTSIDE.to_owned(),
        }));
        Self {
            keep_accents: words.iter().any(accented),
            words,
            puzzle: Some(puzzle),
            ..document
        }
    }
}

/// A word spelled as its answer, broken up as `enumeration` says: ICECREAM and `3,5` give ICE CREAM.
pub(super) fn enumerated(answer: String, enumeration: &str, clue: String) -> Word {
    let mut rest = letters(&answer);
    let mut spelling = String::new();
    for part in enumeration.split_inclusive([',', '-', ' ']) {
        if let Ok(length) = part.trim_end_matches([',', '-', ' ']).parse() {
            spelling.extend(rest.by_ref().take(length));
            spelling.push(if part.ends_with('-') { '-' } else { ' ' });
        }
    }
    spelling.extend(rest);
    Word {
        spelling: spelling.trim_matches([' ', '-']).to_owned(),
        reading: String::new(),
        answer,
        clue,
    }
}
