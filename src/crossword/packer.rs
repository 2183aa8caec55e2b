//! Every word in the fewest cells: packs them into one box after another.
//!
//! Until every word is in, attempts in a roomy box try to add one. Between them, attempts in a box a
//! little smaller than the best grid try to hold as many words. A failure makes the next attempt
//! more modest and more patient. Words that share letters may still be unable to all cross, so a
//! grid that leaves some out is a result too.

use std::rc::Rc;

use super::grid::{Grid, Position};
use super::model::{Draft, Model};
use super::options::{Goal, Problem, Rules, SIDES};
use super::refusal::Refusal;
use super::search::{Packing, Random};

/// The first attempt at a smaller box gives up one part in this many of the cells.
const FIRST_SHRINK: usize = 12;
/// The most columns for ten rows. Longer boxes hold no more.
const LONGEST_SHAPE: usize = 17;
/// How many of the best sizes an attempt draws from.
const SHAPES: usize = 2;
/// The first attempt's work for each word. Each failure adds one part in `PATIENCE_GROWTH`.
const FIRST_PATIENCE: u64 = 1_000;
const PATIENCE_GROWTH: u64 = 4;
/// The work for each word after which more is unlikely to help, and the most in all.
const SETTLED: u64 = 60_000;
const MOST_WORK: u64 = 10_000_000;

const ROOMY: (usize, usize) = (*SIDES.end(), *SIDES.end());

/// A grid cut down to its words, and the cells of its keyword.
pub type Cropped = (Grid, Vec<Position>);

/// What the best grid so far achieves.
#[derive(Clone, Copy)]
struct Record {
    words: usize,
    cells: usize,
    longest_word: usize,
}

pub struct Packer {
    goal: Goal,
    /// The problem on the roomy board.
    model: Rc<Model>,
    random: Random,
    packing: Packing,
    size: (usize, usize),
    best: Option<Record>,
    shrink: usize,
    /// In nanoseconds: the work done, an attempt's length, and when this one ends.
    spent: u64,
    patience: u64,
    deadline: u64,
}

impl Packer {
    pub fn new(problem: &Problem, seed: u64) -> Result<Self, Refusal> {
        let mut problem = problem.clone();
        let options = &mut problem.options;
        let patterned = options.symmetric || options.rules != Rules::Relaxed;
        if patterned || !options.fixed.is_empty() || !options.pinned.is_empty() {
            return Err(Refusal::FitAllOnFixedBoard);
        }
        (options.rows, options.columns) = ROOMY;
        let model = Rc::new(Model::new(&problem)?);
        let patience = 1000 * (FIRST_PATIENCE * model.words.len() as u64).min(MOST_WORK / 20);
        Ok(Self {
            goal: problem.options.goal,
            random: Random::new(seed),
            packing: Packing::new(&model),
            model,
            size: ROOMY,
            best: None,
            shrink: FIRST_SHRINK,
            spent: 0,
            patience,
            deadline: patience,
        })
    }

    pub fn model(&self) -> Rc<Model> {
        Rc::clone(&self.model)
    }

    /// Does about `work` more, and returns a grid that beats every one found or adopted before.
    pub fn run(&mut self, work: u64) -> Option<Cropped> {
        let (end, mut better) = (self.work().saturating_add(work), None);
        while self.work() < end {
            self.spent += self.packing.step(&mut self.random);
            let bound = (
                self.packing.placed(),
                self.goal.cells_taken(self.size.0, self.size.1),
            );
            if self.would_beat(bound)
                && let Some(draft) = self.packing.draft(&self.model)
            {
                let (grid, keyword) = crop(&self.model, &draft);
                self.adopt(&grid);
                better = Some((grid, keyword));
            } else if self.spent >= self.deadline {
                self.patience += self.patience / PATIENCE_GROWTH;
                if self.size != ROOMY {
                    self.shrink = self.shrink.saturating_mul(2);
                }
                self.next_attempt(self.size != ROOMY && !self.is_complete());
            }
        }
        better
    }

    /// Takes note of a valid grid that beats the best.
    pub fn adopt(&mut self, grid: &Grid) {
        let placements = grid.placements();
        self.best = Some(Record {
            words: placements.len(),
            cells: self.goal.cells_taken(grid.rows(), grid.columns()),
            longest_word: placements
                .iter()
                .map(|word| word.cells().count())
                .max()
                .unwrap_or(0),
        });
        if self.size != ROOMY || self.is_complete() {
            self.next_attempt(false);
        }
    }

    pub fn work(&self) -> u64 {
        self.spent / 1000
    }

    pub fn settled(&self) -> bool {
        self.work() >= MOST_WORK.min(SETTLED * self.model.words.len() as u64)
    }

    fn is_complete(&self) -> bool {
        self.best
            .is_some_and(|best| best.words == self.model.words.len())
    }

    fn would_beat(&self, (words, cells): (usize, usize)) -> bool {
        words > 0
            && self
                .best
                .is_none_or(|best| (words, best.cells) > (best.words, cells))
    }

    fn next_attempt(&mut self, roomy: bool) {
        let best = self.best.filter(|_| !roomy);
        self.size = best
            .and_then(|best| self.smaller_size(best))
            .unwrap_or(ROOMY);
        self.packing.resize(self.size);
        self.deadline = self.spent + self.patience;
    }

    /// One of the largest boxes, a step below the best grid, that can hold its longest word.
    fn smaller_size(&mut self, best: Record) -> Option<(usize, usize)> {
        let cells = best.cells - best.cells.div_ceil(self.shrink);
        let tallest = |columns| {
            let fits = |&rows: &usize| self.goal.cells_taken(rows, columns) <= cells;
            Some(((*SIDES.start()..=columns).rfind(fits)?, columns))
        };
        let mut sizes: Vec<_> = (best.longest_word..=*SIDES.end())
            .filter_map(tallest)
            .collect();
        sizes.sort_by_key(|&(rows, columns)| {
            (10 * columns > LONGEST_SHAPE * rows, cells - rows * columns)
        });
        sizes.truncate(SHAPES);
        (!sizes.is_empty()).then(|| self.random.pick(&sizes))
    }
}

/// Cuts away the empty rows and columns around a draft, as far as the smallest size allows.
fn crop(model: &Model, draft: &Draft) -> Cropped {
    let grid = model.grid(draft);
    let span = |axis: fn(Position) -> usize| {
        let used = || {
            grid.positions()
                .filter(|&at| grid.letter(at).is_some())
                .map(axis)
        };
        let (first, last) = (used().min().unwrap_or(0), used().max().unwrap_or(0));
        let length = (last + 1 - first).max(*SIDES.start());
        (first.min(SIDES.end() - length), length)
    };
    let ((top, rows), (left, columns)) = (span(|at| at.0), span(|at| at.1));
    let cell = |(row, column)| grid.cell((top + row, left + column));
    let keyword = draft
        .keyword
        .iter()
        .map(|&(row, column)| (row - top, column - left));
    (Grid::from_fn(rows, columns, cell), keyword.collect())
}
