//! A set of words of one length, as `64 × N` bits.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Not};

use super::pattern::bits;
use super::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WordSet<const N: usize>([u64; N]);

impl<const N: usize> WordSet<N> {
    pub const EMPTY: Self = Self([0; N]);
    pub const CAPACITY: usize = 64 * N;

    pub fn only(word: usize) -> Self {
        let mut set = Self::EMPTY;
        set.toggle(word);
        set
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, block| any | block) == 0
    }

    pub fn has(&self, word: usize) -> bool {
        self.0[word / 64 % N] >> (word % 64) & 1 != 0
    }

    pub fn first(&self) -> Option<usize> {
        (0..N).find_map(|block| Some(block * 64 + bits(self.0[block]).next()?))
    }

    pub fn toggle(&mut self, word: usize) {
        self.0[word / 64 % N] ^= 1 << (word % 64);
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|block| block.count_ones()).sum::<u32>() as usize
    }

    pub fn words(&self) -> impl Iterator<Item = usize> {
        (0..N).flat_map(|block| bits(self.0[block]).map(move |bit| block * 64 + bit))
    }

    /// A word drawn uniformly.
    pub fn any(&self, random: &mut Random) -> Option<usize> {
        let mut skip = random.below(self.count());
        for (block, &words) in self.0.iter().enumerate() {
            match skip.checked_sub(words.count_ones() as usize) {
                Some(further) => skip = further,
                None => return Some(block * 64 + bits(words).nth(skip)?),
            }
        }
        None
    }
}

impl<const N: usize> BitAnd for WordSet<N> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|block| self.0[block] & other.0[block]))
    }
}

impl<const N: usize> BitOr for WordSet<N> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|block| self.0[block] | other.0[block]))
    }
}

impl<const N: usize> Not for WordSet<N> {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(|block| !block))
    }
}
