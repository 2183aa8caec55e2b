//! Which cells are white, as one bitboard for each row and each column.
//!
//! Coordinates start at 1, so that every run has a black cell at each end. Lines 0 to 31 are the
//! rows and 32 to 63 the columns; bit `p` of a line is the cell where line `p` of the other
//! direction meets it.

use crate::crossword::grid::Position;

pub const SIDE: usize = 32;
pub const LINES: usize = 2 * SIDE;

/// The set bits of a mask, lowest first.
pub fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut mask: u64 = mask.into();
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        bit
    })
}

/// A mask with the cell on each side of each of its runs.
pub fn widened(mask: u32) -> u32 {
    mask | mask << 1 | mask >> 1
}

/// The number of cells in some rows.
pub fn cells(rows: &[u32; SIDE]) -> i32 {
    rows.iter().map(|row| row.count_ones() as i32).sum()
}

/// A cell, seen along one of its two lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub line: usize,
    pub at: usize,
}

impl Spot {
    pub fn of((row, column): Position) -> Self {
        Self {
            line: row + 1,
            at: column + 1,
        }
    }

    pub fn position(self) -> Position {
        let Self { line, at } = if self.line < SIDE {
            self
        } else {
            self.turned()
        };
        (line - 1, at - 1)
    }

    /// The same cell along its other line.
    pub fn turned(self) -> Self {
        Self {
            line: (self.line & SIDE ^ SIDE) | self.at,
            at: self.line % SIDE,
        }
    }

    /// An index into a table of `LINES * SIDE` items.
    pub fn index(self) -> usize {
        (self.line * SIDE + self.at) % (LINES * SIDE)
    }
}

/// A maximal run of white cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub line: usize,
    pub start: usize,
    pub length: usize,
}

impl Slot {
    pub fn mask(self) -> u32 {
        ((1 << self.length) - 1) << self.start
    }

    pub fn spot(self, at: usize) -> Spot {
        Spot {
            line: self.line,
            at,
        }
    }

    pub fn spots(self) -> impl Iterator<Item = Spot> {
        (self.start..self.start + self.length).map(move |at| self.spot(at))
    }

    pub fn index(self) -> usize {
        self.spot(self.start).index()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern(pub [u32; LINES]);

impl Pattern {
    pub const EMPTY: Self = Self([0; LINES]);

    pub fn line(&self, line: usize) -> u32 {
        self.0[line % LINES]
    }

    pub fn has(&self, spot: Spot) -> bool {
        self.line(spot.line) >> spot.at & 1 != 0
    }

    pub fn flip(&mut self, spot: Spot) {
        for Spot { line, at } in [spot, spot.turned()] {
            self.0[line % LINES] ^= 1 << at;
        }
    }

    /// How many of the cell's four neighbours are in the pattern.
    pub fn neighbours(&self, spot: Spot) -> u32 {
        let along = |Spot { line, at }| self.line(line) >> (at - 1) & 0b101;
        let both = along(spot) + along(spot.turned());
        (both & 3) + (both >> 2)
    }

    /// The run through a white cell. It may be one cell long.
    pub fn run(&self, Spot { line, at }: Spot) -> Slot {
        let black = !self.line(line);
        let start = SIDE - (black & ((1 << at) - 1)).leading_zeros() as usize;
        let length = (black >> start).trailing_zeros() as usize;
        Slot {
            line,
            start,
            length,
        }
    }

    /// The cells of a line that lie in a slot along it.
    pub fn in_slots(&self, line: usize) -> u32 {
        let white = self.line(line);
        white & (white << 1 | white >> 1)
    }

    /// The slots of a line that have a cell in `mask`.
    pub fn slots(&self, line: usize, mask: u32) -> impl Iterator<Item = Slot> {
        let mut left = self.in_slots(line) & mask;
        std::iter::from_fn(move || {
            let slot = self.run(Spot {
                line,
                at: bits(left).next()?,
            });
            left &= !slot.mask();
            Some(slot)
        })
    }

    pub fn all_slots(&self) -> impl Iterator<Item = Slot> {
        (0..LINES).flat_map(|line| self.slots(line, u32::MAX))
    }

    /// The cells of a line that have a white cell beside them, in a neighbouring line.
    pub fn flanked(&self, line: usize) -> u32 {
        self.line(line.wrapping_sub(1)) | self.line(line + 1)
    }

    /// The cells where another slot crosses this one.
    pub fn crossings(&self, slot: Slot) -> u32 {
        slot.mask() & self.flanked(slot.line)
    }

    /// The connected regions, each as its rows.
    pub fn each_region(&self) -> impl Iterator<Item = [u32; SIDE]> {
        let mut left: [u32; SIDE] = std::array::from_fn(|row| self.line(row));
        let mut first = 0;
        std::iter::from_fn(move || {
            first = (first..SIDE).find(|&row| left[row] != 0)?;
            let (mut region, mut pending) = ([0; SIDE], 1_u32 << first);
            let mut seeds = [0; SIDE];
            seeds[first] = left[first] & left[first].wrapping_neg();
            while let Some(row) = bits(pending).next() {
                let reached = spread(seeds[row], left[row]);
                left[row] &= !reached;
                region[row] |= reached;
                pending &= pending - 1;
                for next in [row.wrapping_sub(1) % SIDE, (row + 1) % SIDE] {
                    seeds[next] |= reached;
                    pending |= u32::from(reached & left[next] != 0) << next;
                }
            }
            Some(region)
        })
    }
}

/// The runs of `white` that hold a seed.
fn spread(seeds: u32, white: u32) -> u32 {
    let (mut reached, mut open) = (seeds & white, white);
    for shift in [1, 2, 4, 8, 16] {
        reached |= reached >> shift & open;
        open &= open >> shift;
    }
    // Each run is now reached from its lowest cell on, so a carry finishes it.
    (white.wrapping_add(reached & !(white << 1)) ^ white) & white
}
