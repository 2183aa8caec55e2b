//! Every word in the fewest cells: the search, run on one board after another.
//!
//! Until every word is in, attempts on a roomy board try to add one. Between them, attempts on a board a
//! little smaller than the best grid try to hold as many words. A failure makes the next attempt
//! more modest and more patient. Words that share letters may still be unable to all cross, so a
//! grid that leaves some out is a result too.

use std::rc::Rc;

use super::grid::{Grid, Position};
use super::model::{Draft, Model};
use super::options::{Options, Problem, SIDES};
use super::refusal::Refusal;
use super::search::{Random, Search};

/// What each word earns in the search, beside its cells.
const WORD_BONUS: i32 = 12;
/// Cells for each letter on a roomy board.
const ROOMY: usize = 4;
/// The first attempt at a smaller board gives up one part in this many of the cells.
const FIRST_SHRINK: usize = 8;
/// The most rows for ten columns, or the reverse. Longer boards hold no more.
const LONGEST_SHAPE: usize = 16;
/// The first attempt's work for each word. Each failure adds a part in `PATIENCE_GROWTH`.
const FIRST_PATIENCE: u64 = 1_000;
const PATIENCE_GROWTH: u64 = 2;
/// The work for each word after which more is unlikely to help, and the most in all.
const SETTLED: u64 = 60_000;
const MOST_WORK: u64 = 10_000_000;
/// Work between looks at an attempt.
const SLICE: u64 = 500;

/// A grid cut down to its words, and the cells of its keyword.
pub type Packing = (Grid, Vec<Position>);

struct Attempt {
    model: Rc<Model>,
    search: Search,
    roomy: bool,
}

/// What the best grid so far achieves.
#[derive(Clone, Copy)]
struct Record {
    words: usize,
    cells: usize,
    longest_word: usize,
}

pub struct Packer {
    problem: Problem,
    /// The problem on the largest board.
    whole: Rc<Model>,
    random: Random,
    attempt: Option<Attempt>,
    best: Option<Record>,
    /// Whether the last attempt was on a roomy board.
    was_roomy: bool,
    shrink: usize,
    patience: u64,
    work: u64,
}

impl Packer {
    pub fn new(problem: &Problem, seed: u64) -> Result<Self, Refusal> {
        if !problem.options.fixed.is_empty() || !problem.options.pinned.is_empty() {
            return Err(Refusal::FitAllOnFixedBoard);
        }
        let mut problem = problem.clone();
        let whole = model(&mut problem, (*SIDES.end(), *SIDES.end()))?;
        Ok(Self {
            patience: FIRST_PATIENCE * whole.words.len().min(SIDES.end().pow(2) / ROOMY) as u64,
            problem,
            whole,
            random: Random::new(seed),
            attempt: None,
            best: None,
            was_roomy: false,
            shrink: FIRST_SHRINK,
            work: 0,
        })
    }

    pub fn model(&self) -> Rc<Model> {
        Rc::clone(&self.whole)
    }

    /// Does about `work` more, and returns a grid that beats every one found or adopted before.
    pub fn run(&mut self, work: u64) -> Option<Packing> {
        let (end, mut better) = (self.work.saturating_add(work), None);
        while self.work < end {
            self.work += SLICE;
            let Some(mut attempt) = self.attempt.take().or_else(|| self.next_attempt()) else {
                continue;
            };
            let packing = (attempt.search.run(SLICE)).map(|draft| crop(&attempt.model, &draft));
            let improved = packing.filter(|(grid, _)| self.adopt(grid));
            let complete = self
                .best
                .is_some_and(|best| best.words == self.whole.words.len());
            let succeeded = improved.is_some() && (complete || !attempt.roomy);
            better = improved.or(better);
            if attempt.search.work() >= self.patience {
                self.patience += self.patience / PATIENCE_GROWTH;
                self.shrink = self
                    .shrink
                    .saturating_mul(if attempt.roomy { 1 } else { 2 });
            } else if !succeeded {
                self.attempt = Some(attempt);
            }
        }
        better
    }

    /// Notes a valid grid, and returns whether it is the best so far.
    pub fn adopt(&mut self, grid: &Grid) -> bool {
        let placements = grid.placements();
        let record = Record {
            words: placements.len(),
            cells: self
                .problem
                .options
                .goal
                .cells_taken(grid.rows(), grid.columns()),
            longest_word: placements
                .iter()
                .map(|word| word.cells().count())
                .max()
                .unwrap_or(0),
        };
        let beats = |best: Record| (record.words, best.cells) > (best.words, record.cells);
        let better = self.best.is_none_or(beats);
        self.best = if better { Some(record) } else { self.best };
        better
    }

    pub fn work(&self) -> u64 {
        self.work
    }

    pub fn settled(&self) -> bool {
        self.work >= MOST_WORK.min(SETTLED * self.whole.words.len() as u64)
    }

    /// `None` if the board drawn is refused at sight.
    fn next_attempt(&mut self) -> Option<Attempt> {
        let words = &self.whole.words;
        let smaller = self
            .best
            .filter(|best| self.was_roomy || best.words == words.len());
        self.was_roomy = smaller.is_none();
        let size = match smaller {
            Some(best) => self.draw_size(
                best.cells - best.cells.div_ceil(self.shrink),
                best.longest_word,
            )?,
            None => {
                let lengths = || words.iter().map(|word| word.letters.len());
                let side = (ROOMY * lengths().sum::<usize>())
                    .isqrt()
                    .max(lengths().max()?);
                (side.min(*SIDES.end()), side.min(*SIDES.end()))
            }
        };
        let model = model(&mut self.problem, size).ok()?;
        self.work += model.words.len() as u64;
        let search = Search::new(Rc::clone(&model), self.random.seed());
        Some(Attempt {
            model,
            search,
            roomy: self.was_roomy,
        })
    }

    /// One of the largest boards of at most `cells` that can hold a word of this `length`.
    fn draw_size(&mut self, cells: usize, length: usize) -> Option<(usize, usize)> {
        let goal = self.problem.options.goal;
        let tallest = |columns| {
            let fits = |&rows: &usize| goal.cells_taken(rows, columns) <= cells;
            Some(((*SIDES.start()..=columns).rfind(fits)?, columns))
        };
        let mut sizes: Vec<_> = (length.max(*SIDES.start())..=*SIDES.end())
            .filter_map(tallest)
            .collect();
        let too_long = |&(rows, columns): &(usize, usize)| 10 * columns > LONGEST_SHAPE * rows;
        sizes.sort_by_key(|size| (too_long(size), cells - size.0 * size.1));
        sizes.truncate(2);
        (!sizes.is_empty()).then(|| self.random.pick(&sizes))
    }
}

/// The problem on a board of this size, with every word rewarded.
fn model(problem: &mut Problem, (rows, columns): (usize, usize)) -> Result<Rc<Model>, Refusal> {
    let options = &mut problem.options;
    (options.rows, options.columns, options.penalty) = (rows, columns, Options::default().penalty);
    let mut model = Model::new(problem)?;
    for word in &mut model.words {
        word.bonus += WORD_BONUS;
    }
    Ok(Rc::new(model))
}

/// Cuts away the empty rows and columns around a draft, as far as the smallest size allows.
fn crop(model: &Model, draft: &Draft) -> Packing {
    let grid = model.grid(draft);
    let span = |axis: fn(Position) -> usize, side: usize| {
        let used = || {
            grid.positions()
                .filter(|&at| grid.letter(at).is_some())
                .map(axis)
        };
        let (first, last) = (used().min().unwrap_or(0), used().max().unwrap_or(0));
        // A lone word on a symmetric board has to keep its margins even.
        let length = last + 1 - first;
        let length = if length >= *SIDES.start() {
            length
        } else if model.symmetric {
            side
        } else {
            *SIDES.start()
        };
        (first.min(side - length), length)
    };
    let ((top, rows), (left, columns)) = (
        span(|at| at.0, grid.rows()),
        span(|at| at.1, grid.columns()),
    );
    (
        Grid::from_fn(rows, columns, |(row, column)| {
            grid.cell((top + row, left + column))
        }),
        draft
            .keyword
            .iter()
            .map(|&(row, column)| (row - top, column - left))
            .collect(),
    )
}
