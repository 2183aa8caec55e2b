//! Seeded problems with random combinations of demands.

use std::ops::RangeInclusive;

use masume::crossword::{Direction, FixedCell, Options, Placement, Problem, Rules, Shape};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        *range.start() + self.0.next_u32() as usize % range.count()
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.within(1..=times) == 1
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.within(0..=items.len() - 1)].clone()
    }

    pub fn word(&mut self, alphabet: &[char], lengths: RangeInclusive<usize>) -> String {
        (0..self.within(lengths))
            .map(|_| self.pick(alphabet))
            .collect()
    }

    /// Usually nothing; otherwise up to `most` things.
    fn perhaps<T>(&mut self, most: usize, mut make: impl FnMut(&mut Self) -> T) -> Vec<T> {
        let count = if self.one_in(4) {
            self.within(1..=most)
        } else {
            0
        };
        (0..count).map(|_| make(self)).collect()
    }

    pub fn problem(
        &mut self,
        alphabet: &[char],
        sides: RangeInclusive<usize>,
        words: RangeInclusive<usize>,
    ) -> Problem {
        let (rows, columns) = (self.within(sides.clone()), self.within(sides));
        let word = |random: &mut Self| random.word(alphabet, 2..=rows.max(columns).min(5));
        let filler = self.perhaps(*words.end() / 2, word);
        let words: Vec<String> = (0..self.within(words)).map(|_| word(self)).collect();
        let listed = [&words[..], &filler].concat();
        let cell =
            |random: &mut Self| (random.within(0..=rows - 1), random.within(0..=columns - 1));
        let fixed = |random: &mut Self| {
            let letter = random.pick(alphabet);
            FixedCell {
                position: cell(random),
                content: random.pick(&['#', '_', '_', '?', letter]).to_string(),
            }
        };
        let pin = |random: &mut Self| {
            let (row, column) = cell(random);
            Placement {
                answer: random.pick(&listed),
                start: (row / 2, column / 2),
                direction: random.pick(&Direction::BOTH),
            }
        };
        let options = Options {
            rows,
            columns,
            penalty: self.pick(&[0, 1, 1, 2, 10]),
            rules: if self.one_in(5) {
                Rules::Japanese
            } else {
                Rules::Relaxed
            },
            symmetric: self.one_in(5),
            min_length: if self.one_in(6) { 3 } else { 2 },
            required: self.perhaps(3, |random| random.pick(&listed)),
            preferred: self.perhaps(3, |random| random.pick(&listed)),
            excluded: self.perhaps(2, |random| random.pick(&listed)),
            keyword: String::from_iter(self.perhaps(3, |random| random.pick(alphabet))),
            fixed: self.perhaps(3, fixed),
            pinned: self.perhaps(1, pin),
            shape: (rows.min(columns) >= Shape::SMALLEST_SIDE && self.one_in(6))
                .then(|| self.pick(&[Shape::Heart, Shape::Circle, Shape::Photo])),
            ..Options::default()
        };
        Problem {
            words,
            filler,
            options,
        }
    }
}
