//! What the network is told of a board: the visible tiles, their counts, and which cells touch.

use ndarray::{Array1, Array2};

use crate::sokoban::{Board, Tile};

/// Each tile, "hidden", "can be joined to the visible floor" and "a wall here would split it".
const PLANES: usize = Board::TILES.len() + 3;
/// Counts of one piece are told apart from 0 up to this.
const MOST_COUNTED: usize = 5;
/// Brings the counts of walls and of hidden cells near to 1.
const COUNT_SCALE: f32 = 16.0;

impl Board {
    /// A bit for each cell that holds this.
    pub(super) fn bits(&self, held: Option<Tile>) -> u64 {
        let cells = self.0.iter().enumerate();
        cells
            .map(|(cell, &tile)| u64::from(tile == held) << cell)
            .sum()
    }

    /// A row for each cell.
    pub(super) fn planes(&self) -> Array2<f32> {
        let passable = !self.bits(Some(Tile::Wall));
        let floor = passable & !self.bits(None);
        let joined = flood(floor, passable);
        let mut planes = Array2::zeros((Self::CELLS, PLANES));
        for (cell, mut row) in planes.rows_mut().into_iter().enumerate() {
            let others = !(1 << cell);
            let splits = floor & others & !flood(floor & others, passable & others) != 0;
            row[self.0[cell].map_or(Self::TILES.len(), |tile| tile as usize)] = 1.0;
            row[PLANES - 2] = f32::from(joined & !others != 0);
            row[PLANES - 1] = f32::from(splits);
        }
        planes
    }

    pub(super) fn piece_counts(&self) -> [usize; 3] {
        Self::PIECES.map(|(tile, _)| self.count(Some(tile)).min(MOST_COUNTED))
    }

    /// The count of each piece, one-hot, then those of walls and of hidden cells.
    pub(super) fn census(&self) -> Array1<f32> {
        let one_hot = |count| (0..=MOST_COUNTED).map(move |place| f32::from(place == count));
        let rest = [Some(Tile::Wall), None].map(|held| self.count(held) as f32 / COUNT_SCALE);
        self.piece_counts()
            .into_iter()
            .flat_map(one_hot)
            .chain(rest)
            .collect()
    }
}

/// The passable cells joined to the first of the seeds.
fn flood(seeds: u64, passable: u64) -> u64 {
    const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
    let mut cells = seeds & seeds.wrapping_neg();
    loop {
        let sideways = cells << 1 & !FIRST_COLUMN | (cells & !FIRST_COLUMN) >> 1;
        let grown = (cells | sideways | cells << Board::SIDE | cells >> Board::SIDE) & passable;
        if grown == cells {
            return cells;
        }
        cells = grown;
    }
}
