//! From a document to the generator, and back.

use std::collections::HashSet;

use super::{Document, Puzzle};
use crate::crossword::{Outcome, Problem, starters};
use crate::text::{Lexicon, Word};

impl Document {
    /// Gives the author's words that have no clue the lexicon's, and returns the filler on offer.
    pub fn draw_on(&mut self, lexicon: &Lexicon) -> Vec<Word> {
        for word in self.words.iter_mut().filter(|word| word.clue.is_empty()) {
            word.clue = lexicon.clue_for(word).unwrap_or_default().to_owned();
        }
        let easy_only = self.filler.is_some_and(|filler| filler.easy_only);
        lexicon.words(None, easy_only).cloned().collect()
    }

    /// What the generator needs. `filler` counts only if the document asks for it.
    pub fn problem(&self, filler: &[Word]) -> Problem {
        let answers = |words: &[Word]| {
            let answers = words.iter().map(|word| word.answer.clone());
            answers.filter(|answer| !answer.is_empty()).collect()
        };
        Problem {
            words: answers(&self.words),
            filler: answers(if self.filler.is_some() { filler } else { &[] }),
            options: self.options.clone(),
        }
    }

    /// Takes a new grid, with the words of `filler` that it uses. A filler word whose clue is the
    /// author's own stays, used or not.
    pub fn set_puzzle(&mut self, puzzle: Puzzle, filler: &[Word]) {
        let placements = puzzle.grid.placements();
        let mut missing: HashSet<&String> = placements.iter().map(|p| &p.answer).collect();
        for word in &self.words {
            missing.remove(&word.answer);
        }
        (self.filler_words).retain(|word| missing.remove(&word.answer) || !filler.contains(word));
        let used = filler.iter().filter(|word| missing.remove(&word.answer));
        self.filler_words.extend(used.cloned());
        self.puzzle = Some(puzzle);
    }

    /// As [`Self::set_puzzle`], and finds a skeleton's starters, which can take seconds.
    pub fn complete(&mut self, outcome: Outcome, filler: &[Word]) {
        let mut puzzle = Puzzle::new(outcome.solution, outcome.optimal);
        if self.skeleton {
            puzzle.starters = starters(&puzzle.grid);
        }
        self.set_puzzle(puzzle, filler);
    }
}
