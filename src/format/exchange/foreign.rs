//! What the readers of ipuz and xd have in common: folding the grid, and giving each entry its clue.

use std::collections::HashMap;

use crate::crossword::{BLACK, Direction, Grid, OUTSIDE, Placement, Position, SIDES};
use crate::format::rebuild::enumerated;
use crate::format::{Document, Feature, OpenError, Puzzle};
use crate::text::{Folding, Language, Script, Word, fold, letters};

/// Folds a cell without changing the puzzle: letters that differ in the file still differ.
const FAITHFUL: Folding = Folding {
    language: Language::En,
    keep_accents: true,
};

/// A puzzle as a file gave it.
pub struct Foreign {
    pub title: String,
    pub author: String,
    pub introduction: String,
    pub grid: ForeignGrid,
    pub keyword: Vec<Position>,
    pub clues: Vec<ForeignClue>,
}

pub struct ForeignClue {
    pub direction: Direction,
    pub start: Position,
    pub text: String,
    pub enumeration: String,
}

pub struct ForeignGrid {
    pub folded: Grid,
    /// The script that the file wrote its kana in.
    script: Script,
}

impl ForeignGrid {
    /// Each cell is [`BLACK`], [`OUTSIDE`] or its solution as written.
    pub fn new(cells: &[Vec<String>]) -> Result<Self, OpenError> {
        let (rows, columns) = (cells.len(), cells.iter().map(Vec::len).max().unwrap_or(0));
        if !SIDES.contains(&rows.max(columns)) {
            return Err(OpenError::GridSize { rows, columns });
        }
        let fold_row = |row: &Vec<String>| row.iter().map(|cell| fold_cell(cell)).collect();
        let folded: Vec<Vec<String>> = cells.iter().map(fold_row).collect::<Result<_, _>>()?;
        let written = Word::new(&cells.concat().concat(), "", "", FAITHFUL);
        Ok(Self {
            folded: folded.try_into().map_err(OpenError::damaged)?,
            script: Script::of(&[written]),
        })
    }
}

fn fold_cell(cell: &str) -> Result<String, OpenError> {
    if cell == BLACK || cell == OUTSIDE {
        return Ok(cell.to_owned());
    }
    let folded = fold(cell, FAITHFUL);
    match letters(&folded).count() {
        0 => Err(Feature::NoSolution.into()),
        1 => Ok(folded),
        _ => Err(Feature::Rebus.into()),
    }
}

/// The letters of `text` as a grid would hold them. Each is folded alone, as a cell is.
pub fn fold_letters(text: &str) -> String {
    letters(text).map(|letter| fold(letter, FAITHFUL)).collect()
}

impl Foreign {
    /// Refuses rather than drop or misplace a clue.
    pub fn into_document(self) -> Result<Document, OpenError> {
        let words = words(self.grid.folded.placements(), self.clues, self.grid.script)?;
        let puzzle = Puzzle {
            grid: self.grid.folded,
            keyword: self.keyword,
            starters: Vec::new(),
            optimal: false,
        };
        let language = Language::of(&words);
        let mut document = Document::around(puzzle, words, language);
        document.title = self.title;
        document.author = self.author;
        document.sheet.instructions = self.introduction;
        document.checked()
    }
}

fn words(
    placements: Vec<Placement>,
    clues: Vec<ForeignClue>,
    script: Script,
) -> Result<Vec<Word>, OpenError> {
    let given = clues.len();
    let mut clues: HashMap<_, _> = (clues.into_iter())
        .map(|clue| ((clue.start, clue.direction), clue))
        .collect();
    if clues.len() < given {
        return Err(OpenError::damaged("one entry has two clues"));
    }
    let mut words: Vec<Word> = Vec::new();
    for Placement {
        answer,
        start,
        direction,
    } in placements
    {
        let clue = clues.remove(&(start, direction));
        let (text, given) = clue
            .map(|clue| (clue.text, clue.enumeration))
            .unwrap_or_default();
        let (text, enumeration) = match given.as_str() {
            "" => split_enumeration(&text, letters(&answer).count()),
            given => (text.as_str(), given),
        };
        if words
            .iter()
            .any(|word| word.answer == answer && word.clue != text)
        {
            return Err(Feature::RepeatedAnswer.into());
        }
        let mut word = enumerated(answer, enumeration, text.to_owned());
        word.spelling = script.display(&word.spelling);
        words.push(word);
    }
    if clues.is_empty() {
        Ok(words)
    } else {
        Err(OpenError::damaged("a clue belongs to no entry of the grid"))
    }
}

/// Takes a closing `(3,5)` off a clue, if it adds up to `length`. The sheet prints its own.
fn split_enumeration(clue: &str, length: usize) -> (&str, &str) {
    let adds_up = |&(_, parts): &(&str, &str)| {
        let mut parts = parts.split([',', '-', ' ']).filter(|part| !part.is_empty());
        parts.try_fold(0_usize, |sum, part| sum.checked_add(part.parse().ok()?)) == Some(length)
    };
    let bracketed = clue
        .strip_suffix(')')
        .and_then(|clue| clue.rsplit_once('('));
    (bracketed.filter(adds_up)).map_or((clue, ""), |(text, parts)| (text.trim_end(), parts))
}
