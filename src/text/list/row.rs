//! A line of text or a row of a sheet, split into cells.

use super::cell::trim;
use super::{ListError, MAX_CELLS, MAX_WORDS};

/// Room beyond [`MAX_WORDS`] for rows that turn out to be titles, headers and notes.
const SPARE_ROWS: usize = 1000;

/// Where a row's cells come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A sheet, or text with tabs: the columns are exact.
    Sheet,
    /// CSV, in which someone may have left a clue's commas unquoted.
    Csv,
    /// Typed text, in which the separator may well be part of a clue.
    Typed,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub line: usize,
    /// Untrimmed, so that joining them with `separator` restores the text. The last is not blank.
    pub cells: Vec<String>,
    /// The number of cells, with the blank ones at the end.
    pub width: usize,
    pub separator: char,
    pub origin: Origin,
    pub after_blank: bool,
    /// Whether a number or a bullet was taken off its start.
    pub marked: bool,
}

impl Row {
    pub fn new<'a>(
        line: usize,
        cells: impl IntoIterator<Item = &'a str>,
        separator: char,
        origin: Origin,
    ) -> Self {
        let mut cells: Vec<&str> = cells.into_iter().take(MAX_CELLS + 1).collect();
        let width = cells.len();
        while cells.pop_if(|cell| trim(cell).is_empty()).is_some() {}
        Self {
            line,
            cells: cells.into_iter().map(str::to_owned).collect(),
            width,
            separator,
            origin,
            after_blank: false,
            marked: false,
        }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| trim(cell))
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        (self.cells.iter().map(|cell| trim(cell))).filter(|cell| !cell.is_empty())
    }

    /// The first cell that is not blank.
    pub fn head(&self) -> &str {
        self.filled().next().unwrap_or_default()
    }

    pub fn is_lone(&self) -> bool {
        self.filled().nth(1).is_none()
    }

    /// The row as a notice quotes it.
    pub fn text(&self) -> String {
        match self.origin {
            Origin::Typed => trim(&self.cells.join(&self.separator.to_string())).to_owned(),
            Origin::Sheet | Origin::Csv => self.filled().collect::<Vec<_>>().join(", "),
        }
    }
}

/// Gathers rows within the limits, and drops the blank ones.
#[derive(Default)]
pub struct Rows {
    rows: Vec<Row>,
    cells: usize,
    blank: bool,
}

impl Rows {
    pub fn push(&mut self, mut row: Row) -> Result<(), ListError> {
        self.cells += row.cells.len();
        if self.cells > MAX_CELLS || row.width > MAX_CELLS {
            return Err(ListError::TooManyCells);
        }
        if row.cells.is_empty() {
            self.blank = !self.rows.is_empty();
            return Ok(());
        }
        if self.rows.len() == MAX_WORDS + SPARE_ROWS {
            return Err(ListError::TooManyWords);
        }
        row.after_blank |= std::mem::take(&mut self.blank);
        row.after_blank &= !self.rows.is_empty();
        self.rows.push(row);
        Ok(())
    }

    pub fn finish(self) -> Vec<Row> {
        self.rows
    }
}
