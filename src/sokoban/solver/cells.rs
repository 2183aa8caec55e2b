//! A set of cells as a bitboard of `WORDS` words.

use std::array;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cells<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Cells<WORDS> {
    pub fn has(&self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 == 1
    }

    pub fn flip(&mut self, cell: usize) {
        self.0[cell / 64] ^= 1 << (cell % 64);
    }

    pub fn without(&self, other: &Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    /// In rising order.
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.0.iter().enumerate().flat_map(|(word, &bits)| {
            let mut bits = bits;
            std::iter::from_fn(move || {
                let bit = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
                bits &= bits - 1;
                Some(64 * word + bit)
            })
        })
    }

    /// These cells and their neighbours, as far as they are `within`. Rows are under 64 cells
    /// long, and `within` has no cell on the edge, so nothing wraps round.
    pub fn grown(&self, columns: usize, within: &Self) -> Self {
        Self(array::from_fn(|word| {
            let here = self.0[word];
            let before = if word > 0 { self.0[word - 1] } else { 0 };
            let after = if word + 1 < WORDS {
                self.0[word + 1]
            } else {
                0
            };
            let both_ways = |by| here << by | before >> (64 - by) | here >> by | after << (64 - by);
            (here | both_ways(1) | both_ways(columns)) & within.0[word]
        }))
    }
}

impl<const WORDS: usize> FromIterator<usize> for Cells<WORDS> {
    /// The cells must differ.
    fn from_iter<Distinct: IntoIterator<Item = usize>>(cells: Distinct) -> Self {
        let mut set = Self([0; WORDS]);
        cells.into_iter().for_each(|cell| set.flip(cell));
        set
    }
}
