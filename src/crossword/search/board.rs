//! What the problem says about the cells, as bitboards.

use super::pattern::{Pattern, SIDE, Slot, Spot};
use crate::crossword::model::{Cell, Model};

pub struct Board {
    pub rows: usize,
    pub columns: usize,
    pub symmetric: bool,
    /// Cells within the shape.
    pub inside: Pattern,
    /// Cells that may be white.
    pub open: Pattern,
    /// Cells that must be white.
    pub demanded: Pattern,
    /// Demanded cells whose letter is fixed too.
    pub lettered: Pattern,
    /// Every open cell, along each of its lines.
    pub spots: Vec<Spot>,
    /// The black pairs of the empty board.
    pub pairs: i32,
}

impl Board {
    pub fn new(model: &Model) -> Self {
        let mut board = Self {
            rows: model.rows,
            columns: model.columns,
            symmetric: model.symmetric,
            inside: Pattern::EMPTY,
            open: Pattern::EMPTY,
            demanded: Pattern::EMPTY,
            lettered: Pattern::EMPTY,
            spots: Vec::new(),
            pairs: 0,
        };
        for (index, &cell) in model.cells.iter().enumerate() {
            let spot = Spot::of(model.position(index));
            if cell != Cell::Outside {
                board.pairs += board.inside.neighbours(spot) as i32;
                board.inside.flip(spot);
            }
            if !matches!(cell, Cell::Outside | Cell::Black) {
                board.open.flip(spot);
                board.spots.extend([spot, spot.turned()]);
            }
            if matches!(cell, Cell::White | Cell::Letter(_)) {
                board.demanded.flip(spot);
            }
            if matches!(cell, Cell::Letter(_)) {
                board.lettered.flip(spot);
            }
        }
        board
    }

    pub fn cells_along(&self, line: usize) -> usize {
        if line < SIDE { self.columns } else { self.rows }
    }

    /// Whether every cell of a slot may be white.
    pub fn holds(&self, slot: Slot) -> bool {
        slot.mask() & !self.open.line(slot.line) == 0
    }

    /// The cell that a half turn brings here.
    pub fn opposite(&self, Spot { line, at }: Spot) -> Spot {
        let (lines, cells) = match line < SIDE {
            true => (self.rows, self.columns),
            false => (self.columns + 2 * SIDE, self.rows),
        };
        Spot {
            line: lines + 1 - line,
            at: cells + 1 - at,
        }
    }

    pub fn opposite_slot(&self, slot: Slot) -> Slot {
        let Spot { line, at } = self.opposite(slot.spot(slot.start + slot.length - 1));
        Slot {
            line,
            start: at,
            ..slot
        }
    }
}
