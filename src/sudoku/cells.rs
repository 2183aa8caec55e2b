//! Sets of cells.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use super::Cell;

/// 27 cells to each 32 bits, so that a band of a 9×9 grid is one SIMD lane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cells(pub u128);

impl Cells {
    pub const NONE: Self = Self(0);

    pub const fn of(cell: Cell) -> Self {
        Self(1 << (cell + 5 * (cell / 27)))
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.meets(Self::of(cell))
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn first(self) -> Option<Cell> {
        let bit = self.0.trailing_zeros() as Cell;
        (!self.is_empty()).then(|| bit - 5 * (bit / 32))
    }

    /// The cell, if there is exactly one.
    pub fn only(self) -> Option<Cell> {
        self.rest().is_empty().then(|| self.first())?
    }

    pub fn is_pair(self) -> bool {
        !self.rest().is_empty() && self.rest().rest().is_empty()
    }

    pub fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        std::iter::from_fn(move || {
            let first = self.first();
            self = self.rest();
            first
        })
    }

    fn rest(self) -> Self {
        Self(self.0 & self.0.wrapping_sub(1))
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        (cells.into_iter()).fold(Self::NONE, |all, cell| all | Self::of(cell))
    }
}

impl BitAnd for Cells {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Cells {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Cells {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitAndAssign for Cells {
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl BitOrAssign for Cells {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for Cells {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
