//! The three sizes of grid, and their rows, columns and boxes.

use std::ops::{Range, RangeInclusive};

use serde::{Deserialize, Serialize};

use super::cells::Cells;
use super::{Cell, Digit};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Size {
    #[serde(rename = "4")]
    #[cfg_attr(feature = "cli", value(name = "4"))]
    Four,
    #[serde(rename = "6")]
    #[cfg_attr(feature = "cli", value(name = "6"))]
    Six,
    #[default]
    #[serde(rename = "9")]
    #[cfg_attr(feature = "cli", value(name = "9"))]
    Nine,
}

/// Each is counted from 0, and boxes row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Unit {
    Box(u8),
    Row(u8),
    Column(u8),
}

impl Size {
    pub const ALL: [Self; 3] = [Self::Four, Self::Six, Self::Nine];

    /// The rows and columns of one box.
    pub const fn box_shape(self) -> (u8, u8) {
        match self {
            Self::Four => (2, 2),
            Self::Six => (2, 3),
            Self::Nine => (3, 3),
        }
    }

    pub const fn side(self) -> u8 {
        self.box_shape().0 * self.box_shape().1
    }

    pub const fn area(self) -> u8 {
        self.side() * self.side()
    }

    pub fn with_area(area: usize) -> Option<Self> {
        (Self::ALL.into_iter()).find(|size| usize::from(size.area()) == area)
    }

    pub fn cells(self) -> Range<Cell> {
        0..self.area()
    }

    pub fn digits(self) -> RangeInclusive<Digit> {
        1..=self.side()
    }

    /// The row and the column, from 0.
    pub const fn position(self, cell: Cell) -> (u8, u8) {
        (cell / self.side(), cell % self.side())
    }

    /// The box, row and column that hold a cell.
    pub const fn units_of(self, cell: Cell) -> [Unit; 3] {
        let ((row, column), (height, width)) = (self.position(cell), self.box_shape());
        let index = row / height * height + column / width;
        [Unit::Box(index), Unit::Row(row), Unit::Column(column)]
    }

    pub fn cells_in(self, unit: Unit) -> impl Iterator<Item = Cell> {
        self.span(unit).iter()
    }

    /// Every unit with its cells: boxes, then rows, then columns.
    pub(super) fn units(self) -> &'static [(Unit, Cells)] {
        &self.tables().units[..3 * usize::from(self.side())]
    }

    pub(super) fn boxes(self) -> &'static [(Unit, Cells)] {
        &self.units()[..self.side().into()]
    }

    /// Rows, then columns.
    pub(super) fn lines(self) -> &'static [(Unit, Cells)] {
        &self.units()[self.side().into()..]
    }

    pub(super) fn span(self, unit: Unit) -> Cells {
        self.tables().units[self.rank(unit)].1
    }

    /// The other cells that share a unit with this one.
    pub(super) fn peers(self, cell: Cell) -> Cells {
        self.tables().peers[usize::from(cell)]
    }

    pub(super) fn everywhere(self) -> Cells {
        self.tables().everywhere
    }

    const fn rank(self, unit: Unit) -> usize {
        (match unit {
            Unit::Box(index) => index,
            Unit::Row(index) => index + self.side(),
            Unit::Column(index) => index + 2 * self.side(),
        }) as usize
    }

    fn tables(self) -> &'static Tables {
        static TABLES: [Tables; 3] = [
            Tables::new(Size::Four),
            Tables::new(Size::Six),
            Tables::new(Size::Nine),
        ];
        &TABLES[self as usize]
    }
}

struct Tables {
    units: [(Unit, Cells); 27],
    peers: [Cells; 81],
    everywhere: Cells,
}

impl Tables {
    const fn new(size: Size) -> Self {
        let mut tables = Self {
            units: [(Unit::Box(0), Cells::NONE); 27],
            peers: [Cells::NONE; 81],
            everywhere: Cells::NONE,
        };
        // The first pass fills the units, from which the second takes the peers.
        let mut turn = 0;
        while turn < 2 * size.area() {
            let cell = turn % size.area();
            let mut kind = 0;
            while kind < 3 {
                let unit = size.units_of(cell)[kind];
                let entry = &mut tables.units[size.rank(unit)];
                *entry = (unit, Cells(entry.1.0 | Cells::of(cell).0));
                tables.peers[cell as usize].0 |= entry.1.0 & !Cells::of(cell).0;
                kind += 1;
            }
            tables.everywhere.0 |= Cells::of(cell).0;
            turn += 1;
        }
        tables
    }
}
