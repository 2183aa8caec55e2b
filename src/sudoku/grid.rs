//! A grid of digits: a puzzle's givens, or its solution.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Candidate, Cell, Digit, Size};

/// As text, and in JSON, it is one character a cell, with `.` for an empty one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Grid {
    size: Size,
    digits: Digits,
}

/// 0 in an empty cell.
type Digits = [Digit; Size::Nine.area() as usize];

impl Grid {
    pub fn empty(size: Size) -> Self {
        Self {
            size,
            digits: [0; 81],
        }
    }

    /// From each cell's digit, or 0. `None` unless their number and range suit a size.
    pub fn from_digits(digits: &[Digit]) -> Option<Self> {
        let mut grid = Self::empty(Size::with_area(digits.len())?);
        grid.digits[..digits.len()].copy_from_slice(digits);
        (digits.iter().all(|&digit| digit <= grid.size.side())).then_some(grid)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn get(&self, cell: Cell) -> Option<Digit> {
        Some(self.digits[usize::from(cell)]).filter(|&digit| digit != 0)
    }

    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.digits[usize::from(cell)] = digit.unwrap_or(0);
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> impl Iterator<Item = Candidate> + Clone {
        (self.size.cells()).filter_map(|cell| self.get(cell).map(|digit| Candidate { cell, digit }))
    }

    pub fn holds(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.get(cell) == Some(digit)
    }
}

impl Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let letter = |cell| self.get(cell).map_or('.', |digit| char::from(b'0' + digit));
        out.write_str(&self.size.cells().map(letter).collect::<String>())
    }
}

impl FromStr for Grid {
    type Err = &'static str;

    /// The inverse of `Display`. What people write goes through [`read`](super::read).
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let digit = |byte: u8| match byte {
            b'.' => 0,
            _ => byte.wrapping_sub(b'0'),
        };
        Self::from_digits(&text.bytes().map(digit).collect::<Vec<_>>()).ok_or("not a Sudoku grid")
    }
}

impl TryFrom<String> for Grid {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Grid> for String {
    fn from(grid: Grid) -> Self {
        grid.to_string()
    }
}
