//! A finished crossword for programs: the command line's JSON, and the npm package's result.

use serde::Serialize;

use super::{Clue, Document};
use crate::crossword::{Position, Status, Tally, statuses};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// Rows of folded letters; `#` is a black square and `_` is outside the shape.
    pub grid: Vec<String>,
    /// White cells less the penalty for each black pair.
    pub score: i32,
    pub white: usize,
    pub black_pairs: usize,
    /// Whether it was proved that no grid is better.
    pub optimal: bool,
    pub entries: Vec<Clue>,
    /// The cell of each letter of the keyword.
    pub keyword: Vec<Position>,
    /// The cells whose letters a skeleton puzzle gives away.
    pub starters: Vec<Position>,
    /// The list's words that are not in the grid, in the list's order.
    pub unused: Vec<LeftOut>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct LeftOut {
    pub answer: String,
    pub spelling: String,
    pub reason: Status,
}

impl Report {
    /// `None` for a document without a grid.
    pub fn new(document: &Document) -> Option<Self> {
        let puzzle = document.puzzle.as_ref()?;
        let tally = Tally::of(&puzzle.grid, document.options.penalty);
        let Document {
            words,
            options,
            filler,
            ..
        } = document;
        let statuses = statuses(words, options, Some(&puzzle.grid), filler.is_some());
        let unused = (words.iter().zip(statuses))
            .filter(|&(_, status)| status != Status::Used)
            .map(|(word, reason)| LeftOut {
                answer: word.answer.clone(),
                spelling: word.spelling.clone(),
                reason,
            });
        Some(Self {
            grid: puzzle.grid.lines(),
            score: tally.score,
            white: tally.white,
            black_pairs: tally.black_pairs,
            optimal: puzzle.optimal,
            entries: document.clues(),
            keyword: puzzle.keyword.clone(),
            starters: document.starters().to_vec(),
            unused: unused.collect(),
        })
    }
}
