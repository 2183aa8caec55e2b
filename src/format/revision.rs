//! Changes to a finished crossword, for the command line and the npm package. Words are as people type them.

use serde::Deserialize;

use super::{Document, Puzzle};
use crate::crossword::{Outcome, Placement, Refusal, Replacement, another, repair, replacements};
use crate::text::{Folding, Word, fold};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Subcommand))]
#[serde(tag = "action", rename_all = "lowercase", deny_unknown_fields)]
pub enum Revision {
    /// Take a word out for good, and repair the grid around the gap
    Remove { word: String },
    /// Put another word in a word's place, changing nothing else
    Replace { word: String, with: String },
    /// Make a clearly different grid; each seed gives its own
    Another {},
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum RevisionError {
    #[error("there is no grid to change yet; make one first")]
    NoGrid,
    #[error("{0} is not in the grid")]
    NotInGrid(String),
    #[error("{with} cannot stand in place of {word}; choose one of its replacements")]
    NoFit { word: String, with: String },
    #[error(transparent)]
    Refused(#[from] Refusal),
}

/// The answer that `typed` names. A word of the list may be named as it is spelled there, which for
/// kanji is the only clue.
pub(super) fn answer_named<'a>(
    typed: &str,
    words: impl IntoIterator<Item = &'a Word>,
    folding: Folding,
) -> String {
    let listed = |word: &&Word| word.spelling == typed && !word.answer.is_empty();
    (words.into_iter().find(listed))
        .map_or_else(|| fold(typed, folding), |word| word.answer.clone())
}

impl Document {
    /// Changes nothing if it fails.
    pub fn revise(
        &mut self,
        revision: &Revision,
        filler: &[Word],
        seed: u64,
    ) -> Result<(), RevisionError> {
        let problem = self.problem(filler);
        let grid = &self.puzzle.as_ref().ok_or(RevisionError::NoGrid)?.grid;
        let solution = match revision {
            Revision::Remove { word } => {
                let answer = self.placed(word, filler)?.1.answer;
                let repaired = repair(&problem, grid, &answer, seed)?;
                self.options.exclude(&answer);
                repaired
            }
            Revision::Replace { word, with } => {
                let answer = answer_named(with, self.words.iter().chain(filler), self.folding());
                let mut found = self.replacements(word, filler)?.into_iter();
                let (word, with) = (word.clone(), with.clone());
                (found.find(|found| found.answer == answer))
                    .ok_or(RevisionError::NoFit { word, with })?
                    .solution
            }
            Revision::Another {} => another(&problem, grid, seed)?,
        };
        self.complete(
            Outcome {
                solution,
                optimal: false,
                work: 0,
            },
            filler,
        );
        Ok(())
    }

    /// The words that could stand in place of `word`.
    pub fn replacements(
        &self,
        word: &str,
        filler: &[Word],
    ) -> Result<Vec<Replacement>, RevisionError> {
        let (puzzle, placement) = self.placed(word, filler)?;
        Ok(replacements(
            &self.problem(filler),
            &puzzle.grid,
            &puzzle.keyword,
            &placement,
        ))
    }

    fn placed(&self, word: &str, filler: &[Word]) -> Result<(&Puzzle, Placement), RevisionError> {
        let puzzle = self.puzzle.as_ref().ok_or(RevisionError::NoGrid)?;
        let answer = answer_named(word, self.words.iter().chain(filler), self.folding());
        let placement =
            (puzzle.grid.placements().into_iter()).find(|placed| placed.answer == answer);
        Ok((
            puzzle,
            placement.ok_or_else(|| RevisionError::NotInGrid(word.to_owned()))?,
        ))
    }
}
