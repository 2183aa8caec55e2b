//! Local search over grids. It finds good ones quickly and proves nothing; `docs/solver.md` has the method.

mod board;
mod dictionary;
mod energy;
mod fill;
mod keyword;
mod ladder;
mod layout;
mod moves;
mod odds;
mod packing;
mod pattern;
mod rebuild;
mod relabel;
mod replica;
mod reshape;
mod word_set;

use std::rc::Rc;

use super::model::{Cell, Draft, Letter, Model};
use crate::random;
pub use crate::random::Random;
use ladder::{Exchange, Ladder};
pub use packing::Packing;

/// The search has settled once it has gone on this many times as long as its best grid took to find,
const PATIENCE: u64 = 3;
/// within these bounds on the work for each cell.
const LEAST_WORK: u64 = 12_000;
const MOST_WORK: u64 = 40_000;

pub struct Search {
    /// `None` where no cell may be white.
    ladder: Option<Box<dyn Exchange>>,
    cells: u64,
    best: i32,
    nanoseconds: u64,
    improved_at: u64,
}

impl Search {
    pub fn new(model: Rc<Model>, seed: u64) -> Self {
        let mut counts = [0_usize; pattern::SIDE];
        for word in model.words.iter() {
            counts[word.letters.len()] += 1;
        }
        let open = |cell: &&Cell| !matches!(cell, Cell::Black | Cell::Outside);
        let cells = model.cells.iter().filter(open).count() as u64;
        // A narrow word set is a register or two, and several times as fast as a wide one.
        let ladder = (cells > 0).then(|| -> Box<dyn Exchange> {
            match counts.into_iter().max().unwrap_or(0) {
                ..=64 => Box::new(Ladder::<1>::new(model, seed)),
                65..=128 => Box::new(Ladder::<2>::new(model, seed)),
                129..=512 => Box::new(Ladder::<8>::new(model, seed)),
                _ => Box::new(Ladder::<32>::new(model, seed)),
            }
        });
        Self {
            ladder,
            cells,
            best: i32::MIN,
            nanoseconds: 0,
            improved_at: 0,
        }
    }

    /// Does about `work` more, and returns a grid that beats every one found or adopted before.
    pub fn run(&mut self, work: u64) -> Option<Draft> {
        let end = self.nanoseconds.saturating_add(work.saturating_mul(1000));
        let mut better = None;
        while let Some(ladder) = self.ladder.as_mut().filter(|_| self.nanoseconds < end) {
            let (spent, find) = ladder.turn(self.best);
            self.nanoseconds += spent;
            if let Some(find) = find {
                (self.best, self.improved_at) = (find.objective, self.work());
                better = Some(find.draft);
            }
        }
        self.nanoseconds = self.nanoseconds.max(end);
        better
    }

    /// Goes on from a valid grid found elsewhere.
    pub fn adopt(&mut self, letters: &[Option<Letter>]) {
        let find = self.ladder.as_mut().and_then(|ladder| ladder.load(letters));
        if let Some(find) = find.filter(|find| find.objective > self.best) {
            (self.best, self.improved_at) = (find.objective, self.work());
        }
    }

    /// Starts from the whole words among `letters`, which may break any rule but symmetry.
    pub fn start_from(&mut self, letters: &[Option<Letter>]) {
        if let Some(ladder) = &mut self.ladder {
            ladder.start_from(letters, false);
        }
    }

    /// The best grid that this much work finds, counting each word kept from `letters` in its favour.
    /// Those may break any rule.
    pub fn repair(mut self, letters: &[Option<Letter>], work: u64) -> Option<Draft> {
        let start = self.ladder.as_mut()?.start_from(letters, true);
        self.best = start.as_ref().map_or(i32::MIN, |start| start.objective);
        self.run(work).or(start.map(|start| start.draft))
    }

    /// The objective of the best grid, as the model counts it.
    pub fn best(&self) -> i32 {
        self.best
    }

    /// One unit is about a microsecond of native time.
    pub fn work(&self) -> u64 {
        self.nanoseconds / 1000
    }

    /// Whether more work is unlikely to help.
    pub fn settled(&self) -> bool {
        let enough = PATIENCE * self.improved_at;
        self.work() >= enough.clamp(LEAST_WORK * self.cells, MOST_WORK * self.cells)
    }
}
