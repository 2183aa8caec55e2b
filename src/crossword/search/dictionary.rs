//! The words, indexed so that "which words have this letter here" is one look-up.
//!
//! A word is named by its length and its number among the words of that length. A *column* is one
//! offset in the words of one length.

use std::cmp::Reverse;

use super::pattern::{SIDE, Slot, bits};
use super::word_set::WordSet;
use crate::crossword::model::{Candidate, Letter, Model};

/// A letter's rank by frequency, so that the 64 commonest fit one mask.
pub type Glyph = u16;

/// The most words that [`Dictionary::glyphs`] reads: by then it has seen most useful letters.
const GLYPH_SAMPLE: usize = 32;

/// Words that are worth the same to the author. Tiers are numbered in rising order of worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tier {
    pub required: bool,
    pub bonus: i32,
}

impl Tier {
    fn of(word: &Candidate) -> Self {
        Self {
            required: word.required,
            bonus: word.bonus,
        }
    }
}

pub struct Dictionary<const N: usize> {
    /// Bit `n` is set when some word has length `n`.
    pub lengths: u32,
    pub tiers: Vec<Tier>,
    /// By tier, then length: the words of that tier or a higher one.
    pub at_least: Vec<[WordSet<N>; SIDE]>,
    /// By glyph.
    pub letters: Vec<Letter>,
    /// By letter.
    ranks: Vec<Option<Glyph>>,
    /// By length, then word.
    tier_of: Vec<u8>,
    /// By column, then glyph.
    with: Vec<WordSet<N>>,
    /// By column, then word.
    spelling: Vec<Glyph>,
}

/// The column of the letter that a slot has at `at`.
pub fn column(slot: Slot, at: usize) -> usize {
    columns_before(slot.length) + at - slot.start
}

pub fn columns_before(length: usize) -> usize {
    length * (length - 1) / 2
}

impl<const N: usize> Dictionary<N> {
    pub fn new(model: &Model) -> Self {
        let by_length = sample(model, WordSet::<N>::CAPACITY);
        let words = || by_length.iter().flatten();
        let mut uses = vec![0_usize; model.alphabet.size()];
        for &letter in words().flat_map(|word| &word.letters) {
            uses[letter as usize] += 1;
        }
        let mut letters: Vec<Letter> = (0..uses.len() as Letter).collect();
        letters.retain(|&letter| uses[letter as usize] > 0);
        letters.sort_by_key(|&letter| Reverse(uses[letter as usize]));
        let mut ranks = vec![None; uses.len()];
        for (rank, &letter) in letters.iter().enumerate() {
            ranks[letter as usize] = Some(rank as Glyph);
        }
        let mut tiers: Vec<Tier> = words().map(|word| Tier::of(word)).collect();
        tiers.sort();
        tiers.dedup();

        let lengths = words().fold(0_u32, |mask, word| mask | 1 << word.letters.len());
        let columns = columns_before(lengths.ilog2() as usize + 1);
        let mut dictionary = Self {
            lengths,
            at_least: vec![[WordSet::EMPTY; SIDE]; tiers.len()],
            tier_of: vec![0; SIDE * WordSet::<N>::CAPACITY],
            with: vec![WordSet::EMPTY; columns * letters.len()],
            spelling: vec![0; columns * WordSet::<N>::CAPACITY],
            tiers,
            letters,
            ranks,
        };
        for (number, word) in by_length.iter().flat_map(|words| words.iter().enumerate()) {
            dictionary.enter(word, number);
        }
        dictionary
    }

    fn enter(&mut self, word: &Candidate, number: usize) {
        let length = word.letters.len();
        let tier = self.tiers.partition_point(|&tier| tier < Tier::of(word));
        self.tier_of[length * WordSet::<N>::CAPACITY + number] = tier as u8;
        for sets in &mut self.at_least[..=tier] {
            sets[length].toggle(number);
        }
        let glyphs = word
            .letters
            .iter()
            .filter_map(|&letter| self.ranks[letter as usize]);
        for (column, glyph) in (columns_before(length)..).zip(glyphs) {
            self.with[column * self.letters.len() + glyph as usize].toggle(number);
            self.spelling[column * WordSet::<N>::CAPACITY + number] = glyph;
        }
    }

    /// `None` for a letter that only words left out of the sample have.
    pub fn rank(&self, letter: Letter) -> Option<Glyph> {
        self.ranks[letter as usize]
    }

    pub fn tier(&self, length: usize, word: usize) -> usize {
        self.tier_of[length * WordSet::<N>::CAPACITY + word] as usize
    }

    /// Those of `words` that are in the highest tier among them.
    pub fn most_valued(&self, length: usize, words: WordSet<N>) -> WordSet<N> {
        let mut higher = self.at_least[1..]
            .iter()
            .map(|sets| words & sets[length % SIDE]);
        higher.rfind(|words| !words.is_empty()).unwrap_or(words)
    }

    pub fn glyph(&self, column: usize, word: usize) -> Glyph {
        self.spelling[column * WordSet::<N>::CAPACITY + word]
    }

    /// The words with `glyph` in `column`.
    pub fn with(&self, column: usize, glyph: Glyph) -> WordSet<N> {
        self.with[column * self.letters.len() + glyph as usize]
    }

    /// The words that, in column `to`, can cross one of `words` in column `from`.
    pub fn partners(&self, words: &WordSet<N>, from: usize, to: usize) -> WordSet<N> {
        let (mut left, mut partners) = (*words, WordSet::EMPTY);
        while let Some(word) = left.first() {
            let glyph = self.glyph(from, word);
            (left, partners) = (
                left & !self.with(from, glyph),
                partners | self.with(to, glyph),
            );
        }
        partners
    }

    /// Common glyphs that these words have in `column`, as a mask. It may miss some.
    pub fn glyphs(&self, column: usize, words: &WordSet<N>) -> u64 {
        let bit = |word| 1_u64.unbounded_shl(self.glyph(column, word).into());
        words
            .words()
            .take(GLYPH_SAMPLE)
            .fold(0, |mask, word| mask | bit(word))
    }

    /// The words with any of `glyphs` in `column`.
    pub fn with_any(&self, column: usize, glyphs: u64) -> WordSet<N> {
        let with = &self.with[column * self.letters.len()..];
        bits(glyphs).fold(WordSet::EMPTY, |words, glyph| words | with[glyph])
    }
}

/// At most `capacity` words of each length: the most valued, then an even spread of the list.
fn sample(model: &Model, capacity: usize) -> Vec<Vec<&Candidate>> {
    let mut by_length = vec![Vec::new(); SIDE];
    for (index, word) in (0_u32..).zip(model.words.iter()) {
        by_length[word.letters.len()].push((Reverse(Tier::of(word)), index.reverse_bits(), word));
    }
    let keep = |mut words: Vec<(Reverse<Tier>, u32, _)>| {
        words.sort_by_key(|&(tier, order, _)| (tier, order));
        words
            .into_iter()
            .take(capacity)
            .map(|(_, _, word)| word)
            .collect()
    };
    by_length.into_iter().map(keep).collect()
}
