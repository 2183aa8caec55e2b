//! The connected regions of a pattern, kept up to date while slots are added.

use super::pattern::{LINES, Pattern, SIDE, Slot, Spot, bits};

/// Regions past this many share a label. That only blurs a count that is hopeless anyway.
const LABELS: usize = 64;

pub struct Regions {
    /// By spot, for white cells.
    labels: [u8; LINES * SIDE],
    /// By label: the label that its region goes by now.
    roots: [u8; LABELS],
    used: usize,
    pub count: i32,
}

impl Regions {
    pub fn new() -> Self {
        Self {
            labels: [0; LINES * SIDE],
            roots: [0; LABELS],
            used: 0,
            count: 0,
        }
    }

    pub fn survey(&mut self, pattern: &Pattern, rows: usize) {
        (self.used, self.count) = (0, 0);
        let mut left: [u32; SIDE] = std::array::from_fn(|row| pattern.line(row));
        for first in 1..=rows {
            while left[first] != 0 {
                let label = self.open();
                let mut seeds = [0_u32; SIDE];
                seeds[first] = left[first] & left[first].wrapping_neg();
                let mut pending = 1_u32 << first;
                while let Some(line) = bits(pending).next() {
                    let reached = spread(seeds[line], left[line]);
                    left[line] &= !reached;
                    pending &= pending - 1;
                    bits(reached).for_each(|at| self.mark(Spot { line, at }, label));
                    for next in [(line - 1) % SIDE, (line + 1) % SIDE] {
                        seeds[next] |= reached;
                        pending |= u32::from(reached & left[next] != 0) << next;
                    }
                }
            }
        }
    }

    /// The regions of these white cells of a line, as a mask.
    pub fn at(&self, line: usize, cells: u32) -> u64 {
        let root = |at| self.roots[self.labels[Spot { line, at }.index()] as usize % LABELS];
        bits(cells).fold(0, |regions, at| regions | 1 << root(at))
    }

    /// Takes in a new slot, whose cells `crossed` were white before.
    pub fn add(&mut self, slot: Slot, crossed: u32) {
        let joined = self.at(slot.line, crossed);
        let label = bits(joined)
            .next()
            .map_or_else(|| self.open(), |label| label as u8);
        if joined.count_ones() > 1 {
            self.count -= joined.count_ones() as i32 - 1;
            for root in &mut self.roots[..self.used] {
                *root = if joined >> *root & 1 != 0 {
                    label
                } else {
                    *root
                };
            }
        }
        slot.spots().for_each(|spot| self.mark(spot, label));
    }

    fn open(&mut self) -> u8 {
        self.count += 1;
        self.used = (self.used + 1).min(LABELS);
        self.roots[self.used - 1] = self.used as u8 - 1;
        self.used as u8 - 1
    }

    fn mark(&mut self, spot: Spot, label: u8) {
        self.labels[spot.index()] = label;
        self.labels[spot.turned().index()] = label;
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
