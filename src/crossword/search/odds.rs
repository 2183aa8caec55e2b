//! How many ways a pattern could be filled, if letters fell by chance.
//!
//! The estimate is the number of words to choose from for each slot, times the chance at each crossing
//! that the two letters agree. Its logarithm is the pattern's *room*. A pattern with room to spare
//! survives more changes, so the search is paid a little for it.

use super::dictionary::{Dictionary, Glyph, columns_before};
use super::pattern::bits;

/// Added to every chance of agreement, so that none is zero.
const LEAST_CHANCE: f32 = 0.002;
/// Rarer letters than this many add next to nothing to a chance.
const GLYPHS: usize = 64;

pub struct Odds {
    /// How readily the words cross: the number that could cross a given letter at a given offset,
    /// over their mean length. The 47 prefectures have 0.5, and 2,000 English words 20.
    pub density: f32,
    columns: usize,
    /// By the number of words.
    choices: Vec<i32>,
    /// By column, then column.
    agreements: Vec<i32>,
}

impl Odds {
    /// Logarithms are in fixed point, so that sums of them do not drift.
    pub const UNIT: f32 = 1024.0;

    pub fn new<const N: usize>(dictionary: &Dictionary<N>) -> Self {
        let log = |value: f32| (libm::logf(value) * Self::UNIT) as i32;
        let columns = columns_before(dictionary.lengths.ilog2() as usize + 1);
        let mut shares = Vec::new();
        for length in bits(dictionary.lengths) {
            let words = dictionary.at_least[0][length].count() as f32;
            for column in columns_before(length)..columns_before(length + 1) {
                let share = |glyph| dictionary.with(column, glyph as Glyph).count() as f32 / words;
                let glyphs = 0..dictionary.letters.len().min(GLYPHS);
                shares.push((column, length, Vec::from_iter(glyphs.map(share))));
            }
        }
        let mut agreements = vec![0; columns * columns];
        for (one, _, ones) in &shares {
            for (other, _, others) in &shares {
                let chance: f32 = ones.iter().zip(others).map(|(a, b)| a * b).sum();
                agreements[one * columns + other] = log(chance + LEAST_CHANCE);
            }
        }
        let choices = (0..=64 * N).map(|words| log(words.max(1) as f32)).collect();
        let words = |length: usize| dictionary.at_least[0][length].count() as f32;
        let mut uses = [0.0_f32; GLYPHS];
        for (_, length, shares) in &shares {
            uses.iter_mut()
                .zip(shares)
                .for_each(|(uses, share)| *uses += share * words(*length));
        }
        let letters: f32 = uses.iter().sum();
        let chance: f32 = uses
            .iter()
            .map(|uses| (uses / letters) * (uses / letters))
            .sum();
        let words: f32 = bits(dictionary.lengths).map(words).sum();
        let density = chance * words / (letters / words);
        Self {
            density,
            columns,
            choices,
            agreements,
        }
    }

    pub fn choice(&self, words: usize) -> i32 {
        self.choices[words]
    }

    pub fn agreement(&self, one: usize, other: usize) -> i32 {
        self.agreements[one * self.columns + other]
    }
}
