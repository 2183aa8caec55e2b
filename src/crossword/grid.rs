//! A filled grid, and the numbered entries that it holds.

use serde::{Deserialize, Serialize};

use crate::text::letters;

/// How a black square is written.
pub const BLACK: &str = "#";
/// How a cell outside the board's shape is written.
pub const OUTSIDE: &str = "_";

/// Row and column, from 0.
#[cfg_attr(feature = "wasm", tsify::declare)]
pub type Position = (usize, usize);
/// Rows and columns.
pub type Size = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    Across,
    Down,
}

impl Direction {
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];

    /// The cell `distance` further on.
    pub fn advance(self, (row, column): Position, distance: usize) -> Position {
        match self {
            Self::Across => (row, column + distance),
            Self::Down => (row + distance, column),
        }
    }
}

/// The order in which cells get their numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Numbering {
    #[default]
    Rows,
    Columns,
}

/// A word at a place in the grid.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Placement {
    pub answer: String,
    pub start: Position,
    pub direction: Direction,
}

impl Placement {
    /// Each cell with its letter, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Position, &str)> {
        letters(&self.answer)
            .enumerate()
            .map(|(offset, letter)| (self.direction.advance(self.start, offset), letter))
    }
}

/// A placement with its clue number.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Entry {
    pub number: usize,
    pub placement: Placement,
}

/// Rows of cells, each a folded letter, `#` (black) or `_` (outside the shape).
///
/// Always a rectangle of at least one cell, however it was made or read.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(try_from = "Vec<Vec<String>>")]
pub struct Grid(Vec<Vec<String>>);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the grid is not a rectangle of single letters")]
pub struct MalformedGrid;

impl TryFrom<Vec<Vec<String>>> for Grid {
    type Error = MalformedGrid;

    fn try_from(cells: Vec<Vec<String>>) -> Result<Self, MalformedGrid> {
        let columns = cells.first().map_or(0, Vec::len);
        let sound = |row: &Vec<String>| {
            row.len() == columns && row.iter().all(|cell| letters(cell).count() == 1)
        };
        if columns > 0 && cells.iter().all(sound) {
            Ok(Self(cells))
        } else {
            Err(MalformedGrid)
        }
    }
}

impl Grid {
    /// Builds a grid from what `cell` says stands at each position.
    pub(super) fn from_fn<'a>(
        rows: usize,
        columns: usize,
        cell: impl Fn(Position) -> &'a str,
    ) -> Self {
        let row = |r| (0..columns).map(|c| cell((r, c)).to_owned()).collect();
        Self((0..rows).map(row).collect())
    }

    /// Reads rows such as `さい#`.
    pub fn from_lines(lines: &[impl AsRef<str>]) -> Result<Self, MalformedGrid> {
        let cells = |line: &str| letters(line).map(str::to_owned).collect();
        let rows: Vec<Vec<String>> = lines.iter().map(|line| cells(line.as_ref())).collect();
        rows.try_into()
    }

    pub fn size(&self) -> Size {
        (self.rows(), self.columns())
    }

    pub fn lines(&self) -> Vec<String> {
        self.0.iter().map(|row| row.concat()).collect()
    }

    pub fn rows(&self) -> usize {
        self.0.len()
    }

    pub fn columns(&self) -> usize {
        self.0[0].len()
    }

    /// Every position, row by row.
    pub fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        let columns = self.columns();
        (0..self.rows() * columns).map(move |index| (index / columns, index % columns))
    }

    /// What stands at `position`. Beyond the edge that is [`OUTSIDE`].
    pub fn cell(&self, (row, column): Position) -> &str {
        let cell = self.0.get(row).and_then(|cells| cells.get(column));
        cell.map_or(OUTSIDE, String::as_str)
    }

    /// The letter in a white cell.
    pub fn letter(&self, position: Position) -> Option<&str> {
        Some(self.cell(position)).filter(|&cell| cell != BLACK && cell != OUTSIDE)
    }

    /// Every maximal run of two or more letters, in number order.
    pub fn entries(&self, numbering: Numbering) -> Vec<Entry> {
        let mut starts: Vec<Position> = self.positions().collect();
        if numbering == Numbering::Columns {
            starts.sort_by_key(|&(row, column)| (column, row));
        }
        let mut entries: Vec<Entry> = Vec::new();
        for start in starts {
            let number = entries.last().map_or(1, |entry| entry.number + 1);
            let placements = Direction::BOTH.map(|direction| self.placement_from(start, direction));
            let numbered = |placement| Entry { number, placement };
            entries.extend(placements.into_iter().flatten().map(numbered));
        }
        entries
    }

    /// The entries without their numbers.
    pub fn placements(&self) -> Vec<Placement> {
        let entries = self.entries(Numbering::Rows).into_iter();
        entries.map(|entry| entry.placement).collect()
    }

    fn placement_from(&self, start: Position, direction: Direction) -> Option<Placement> {
        let before = match direction {
            Direction::Across => start.1.checked_sub(1).map(|column| (start.0, column)),
            Direction::Down => start.0.checked_sub(1).map(|row| (row, start.1)),
        };
        if before.and_then(|position| self.letter(position)).is_some() {
            return None;
        }
        let run: Vec<&str> = (0..)
            .map_while(|offset| self.letter(direction.advance(start, offset)))
            .collect();
        (run.len() > 1).then(|| Placement {
            answer: run.concat(),
            start,
            direction,
        })
    }
}
