//! What the cells of a column are like.

use std::collections::HashSet;

use super::cell::{could_read, lacks_reading, word_count};
use super::marker::is_numbering;
use super::row::Row;
use super::{SAMPLE, mean, sample, share};

/// What unread kanji count against a column as the words, in words.
const KANJI_COST: f32 = 1.5;

/// The cells of a column that are not blank.
pub fn cells(rows: &[Row], column: usize) -> impl Iterator<Item = &str> {
    rows.iter()
        .map(move |row| row.cell(column))
        .filter(|cell| !cell.is_empty())
}

pub struct Profile<'a> {
    pub index: usize,
    /// The first that are not blank.
    pub cells: Vec<&'a str>,
    /// The mean number of words in a cell.
    pub words: f32,
    /// The share of cells that lack a reading.
    pub kanji: f32,
    pub numbering: bool,
    /// Often blank or the same, as notes and categories are.
    pub label: bool,
}

impl<'a> Profile<'a> {
    pub fn new(rows: &'a [Row], index: usize) -> Self {
        let cells: Vec<&str> = cells(rows, index).take(SAMPLE).collect();
        let distinct = cells.iter().collect::<HashSet<_>>().len();
        Self {
            index,
            words: mean(cells.iter().map(|cell| word_count(cell))),
            kanji: share(cells.iter().map(|cell| lacks_reading(cell))),
            numbering: share(cells.iter().map(|cell| is_numbering(cell))) > 0.8,
            label: 3 * distinct <= 2 * sample(rows).len(),
            cells,
        }
    }

    /// How unlike answers the cells are.
    pub fn cost(&self) -> f32 {
        self.words + KANJI_COST * self.kanji
    }

    pub fn is_read_by(&self, other: &Self, rows: &[Row]) -> bool {
        let pairs = sample(rows)
            .iter()
            .map(|row| (row.cell(self.index), row.cell(other.index)));
        let pairs = pairs.filter(|(word, kana)| lacks_reading(word) && !kana.is_empty());
        share(pairs.map(|(word, kana)| could_read(word, kana))) > 0.6
    }

    /// Whether its numbers look like those of rows: they are markers, or mostly go up by one.
    pub fn counts_up(&self) -> bool {
        let numbers: Option<Vec<f64>> = self.cells.iter().map(|cell| cell.parse().ok()).collect();
        numbers.is_none_or(|numbers| {
            share(numbers.windows(2).map(|pair| pair[0] + 1.0 == pair[1])) > 0.6
        })
    }
}

/// A column of kanji and the column of their kana. Kana that come first may be a word with a short
/// clue, as in `りんご, 果物`, so they count only when a third column holds the clue.
pub fn reading_pair(columns: &[Profile], rows: &[Row]) -> Option<(usize, usize)> {
    let texts: Vec<&Profile> = columns.iter().filter(|column| !column.numbering).collect();
    let forward = texts.windows(2).map(|pair| (pair[0], pair[1]));
    let backward = forward.clone().map(|(kana, word)| (word, kana));
    let mut pairs = forward.chain(backward.filter(|_| texts.len() > 2));
    let pair = pairs.find(|(word, kana)| !word.label && word.is_read_by(kana, rows));
    pair.map(|(word, kana)| (word.index, kana.index))
}
