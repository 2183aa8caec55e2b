//! Local search: simulated annealing over grids. It finds good grids quickly and proves nothing.

mod board;
mod dictionary;
mod energy;
mod keyword;
mod layout;
mod pattern;
mod random;
mod rebuild;
mod regions;
mod relabel;
mod walk;
mod word_set;

use std::rc::Rc;

use super::model::{Draft, Letter, Model};
use walk::{Heat, Walk, Walker};

/// Work between two changes of temperature, in nanoseconds.
const STEP: u64 = 200_000;
/// The length of the first cooling, in nanoseconds. Each later one is twice as long.
const FIRST_COOLING: u64 = 8_000_000;
/// The search has settled after this much work for each cell, in microseconds.
const PATIENCE: u64 = 10_000;

pub struct Search {
    walk: Box<dyn Walk>,
    cells: u64,
    best: i32,
    nanoseconds: u64,
}

impl Search {
    pub fn new(model: Rc<Model>, seed: u64) -> Self {
        let mut counts = [0_usize; pattern::SIDE];
        model
            .words
            .iter()
            .for_each(|word| counts[word.letters.len()] += 1);
        let cells = model.cells.len() as u64;
        let walk: Box<dyn Walk> = match counts.into_iter().max().unwrap_or(0) {
            ..=64 => Box::new(Walker::<1>::new(model, seed)),
            65..=512 => Box::new(Walker::<8>::new(model, seed)),
            _ => Box::new(Walker::<32>::new(model, seed)),
        };
        Self {
            walk,
            cells,
            best: i32::MIN,
            nanoseconds: 0,
        }
    }

    /// Does about `work` more, and returns a grid that beats every one found or adopted before.
    pub fn run(&mut self, work: u64) -> Option<Draft> {
        let (end, mut better) = (self.work().saturating_add(work), None);
        while self.work() < end {
            let elapsed = self.nanoseconds + FIRST_COOLING;
            let length = FIRST_COOLING << (elapsed / FIRST_COOLING).ilog2();
            let progress = (elapsed - length) as f32 / length as f32;
            let heat = Heat {
                temperature: 3.2 - 2.0 * progress,
                split: 6.0 + 8.0 * progress,
            };
            let (spent, find) = self.walk.walk(STEP, heat, self.best);
            self.nanoseconds += spent;
            if let Some(find) = find {
                (self.best, better) = (find.objective, Some(find.draft));
            }
        }
        better
    }

    /// Takes in a valid grid from elsewhere.
    pub fn adopt(&mut self, letters: &[Option<Letter>]) {
        self.best = self.best.max(self.walk.load(letters).unwrap_or(i32::MIN));
    }

    /// One unit is about a microsecond of native time.
    pub fn work(&self) -> u64 {
        self.nanoseconds / 1000
    }

    /// Whether more work is unlikely to help.
    pub fn settled(&self) -> bool {
        self.work() >= PATIENCE * self.cells
    }
}
