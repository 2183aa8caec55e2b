//! Every word in the fewest cells: tries one board after another.
//!
//! Until every word is in, attempts on a roomy board try to add one. Between them, attempts on a
//! board a little smaller than the best grid try to hold as many words. A failure makes the next
//! attempt more modest and more patient. Words that share letters may still be unable to all cross,
//! so a grid that leaves some out is a result too.

use std::rc::Rc;

use super::boards::Boards;
use super::grid::{Grid, Position, Size};
use super::model::{Draft, Model};
use super::search::{Packing, Random, Search};

/// The first attempt at a smaller board gives up one part in this many of the cells.
const FIRST_SHRINK: usize = 12;
/// Under the general search, each roomy board has one part in this many more cells than the last.
const GROWTH: usize = 4;
/// The most columns for ten rows. Longer boards hold no more.
const LONGEST_SHAPE: usize = 17;
/// How many of the best sizes an attempt draws from.
const SHAPES: usize = 2;
/// The first attempt's work for each word. Each failure adds one part in `PATIENCE_GROWTH`.
const FIRST_PATIENCE: u64 = 1_000;
const PATIENCE_GROWTH: u64 = 4;
/// The work for each word after which more is unlikely to help, and the most in all.
const SETTLED: u64 = 60_000;
const MOST_WORK: u64 = 10_000_000;
/// The general search takes this many times as long over everything.
const SLOWNESS: u64 = 3;
/// Its work between two looks at its grid.
const SLICE: u64 = 500;

enum Method {
    Packing(Box<Packing>),
    Search(Search),
}

pub struct Packer {
    boards: Rc<Boards>,
    random: Random,
    method: Method,
    /// The board of this attempt.
    model: Rc<Model>,
    /// The board of the last attempt to add a word, which this one is if `adding`.
    roomy: Size,
    adding: bool,
    /// The best grid, after its objective.
    best: Option<(i32, Grid)>,
    shrink: usize,
    /// In nanoseconds: the work done, an attempt's length, when this one ends, and when all do.
    spent: u64,
    patience: u64,
    deadline: u64,
    enough: u64,
}

impl Packer {
    pub fn new(boards: Rc<Boards>, seed: u64) -> Self {
        let model = boards.model(boards.largest());
        let words = model.words.iter().filter(|word| word.bonus > 0).count();
        let packs = Packing::suits(&model);
        // Without filler, black squares can be kept apart on the smallest boards only.
        let cramped = !model.pairs_allowed && !model.has_filler;
        let roomy = match (packs, cramped) {
            (true, _) => boards.largest(),
            (false, true) => boards.sizes()[0],
            (false, false) => boards.likely(),
        };
        let model = boards.model(roomy);
        let (method, slowness) = match packs {
            true => (Method::Packing(Box::new(Packing::new(&model))), 1),
            false => (
                Method::Search(Search::new(Rc::clone(&model), seed)),
                SLOWNESS,
            ),
        };
        let work = |each: u64, most: u64| 1000 * (slowness * each * words as u64).min(most);
        let mut packer = Self {
            boards,
            random: Random::new(seed),
            method,
            model,
            roomy,
            adding: true,
            best: None,
            shrink: FIRST_SHRINK,
            spent: 0,
            patience: work(FIRST_PATIENCE, MOST_WORK / 20),
            deadline: 0,
            enough: work(SETTLED, MOST_WORK),
        };
        packer.set_deadline();
        packer
    }

    /// Does about `work` more, and returns a grid that beats every one found or adopted before, with
    /// the cells of its keyword.
    pub fn run(&mut self, work: u64) -> Option<(Grid, Vec<Position>)> {
        let (end, mut better) = (self.work().saturating_add(work), None);
        while self.work() < end {
            if let Some((earned, draft)) = self.advance() {
                let (grid, keyword) = self.boards.grid(&self.model, &draft);
                self.adopt(&grid, self.boards.objective(grid.size(), earned));
                better = Some((grid, keyword));
            } else if self.spent >= self.deadline {
                self.give_up();
            }
        }
        better
    }

    /// Takes note of a valid grid that beats the best.
    pub fn adopt(&mut self, grid: &Grid, objective: i32) {
        self.best = Some((objective, grid.clone()));
        if !self.adding || !self.is_hopeful(self.model.size()) {
            self.attempt(self.adding && self.lacks_words());
        }
    }

    pub fn work(&self) -> u64 {
        self.spent / 1000
    }

    pub fn settled(&self) -> bool {
        let hopeful = |&size: &Size| self.is_hopeful(size);
        self.spent >= self.enough || !self.boards.sizes().iter().rev().any(hopeful)
    }

    /// A draft that beats the best grid, with its model's objective.
    fn advance(&mut self) -> Option<(i32, Draft)> {
        let floor = self.boards.floor(self.model.size(), self.objective());
        match &mut self.method {
            Method::Packing(packing) => {
                self.spent += packing.step(&mut self.random);
                let earned = packing.objective();
                (earned > floor.unwrap_or(0))
                    .then(|| Some((earned, packing.draft(&self.model)?)))?
            }
            Method::Search(search) => {
                self.spent += 1000 * SLICE;
                let draft = search.run(SLICE)?;
                (Some(search.best()) > floor).then_some((search.best(), draft))
            }
        }
    }

    fn give_up(&mut self) {
        self.patience += self.patience / PATIENCE_GROWTH * self.share() / 100;
        if !self.adding {
            self.shrink = self.shrink.saturating_mul(2);
        }
        // A board that has just brought a word suggests that a larger one would bring more.
        let fruitful = self
            .cells()
            .is_none_or(|cells| cells > self.boards.cells(self.roomy) * 2 / 3);
        let growing = matches!(self.method, Method::Search(_)) && fruitful;
        self.attempt((!self.adding || growing) && self.lacks_words());
    }

    fn objective(&self) -> Option<i32> {
        self.best.as_ref().map(|best| best.0)
    }

    fn cells(&self) -> Option<usize> {
        (self.best.as_ref()).map(|best| self.boards.cells(best.1.size()))
    }

    fn is_hopeful(&self, size: Size) -> bool {
        self.boards.may_beat(size, self.objective())
    }

    fn lacks_words(&self) -> bool {
        self.boards.lacks_words(self.objective())
    }

    fn attempt(&mut self, adding: bool) {
        let smaller = if adding { None } else { self.smaller_size() };
        self.adding = smaller.is_none();
        if self.adding && matches!(self.method, Method::Search(_)) {
            self.roomy = self.next_roomy();
        }
        let size = smaller.unwrap_or(self.roomy);
        if size != self.model.size() {
            self.model = self.boards.model(size);
            match &mut self.method {
                Method::Packing(packing) => packing.resize(&self.model),
                Method::Search(search) => {
                    let seed = self.random.below(u32::MAX as usize) as u64;
                    *search = Search::new(Rc::clone(&self.model), seed);
                    if let Some((_, grid)) = self.best.as_ref().filter(|_| !self.model.symmetric) {
                        search.start_from(&self.model.letters_of(grid));
                    }
                    self.spent += 1000 * self.model.words.len() as u64;
                }
            }
        }
        self.set_deadline();
    }

    fn set_deadline(&mut self) {
        self.deadline = self.spent + self.patience * self.share() / 100;
    }

    /// The percentage of the usual patience that this board gets: less, if it is too small to hold much.
    fn share(&self) -> u64 {
        let cells = |size| 100 * self.boards.cells(size) as u64;
        match self.method {
            Method::Packing(_) => 100,
            Method::Search(_) => {
                (100 * cells(self.model.size()) / cells(self.boards.likely())).clamp(1, 100)
            }
        }
    }

    /// Under a pattern more room is not always easier, so after the largest board come the smallest again.
    fn next_roomy(&self) -> Size {
        let cells = self.roomy.0 * self.roomy.1;
        let larger = self.boards.square(cells + cells.div_ceil(GROWTH));
        let largest = Some(self.boards.largest()).filter(|&largest| largest != self.roomy);
        let mut sizes = self.boards.sizes().iter().copied();
        let smallest = || sizes.find(|&size| self.is_hopeful(size));
        (larger.or(largest).or_else(smallest)).unwrap_or(self.roomy)
    }

    /// One of the largest boards a step below the best grid or, failing those, just below it.
    fn smaller_size(&mut self) -> Option<Size> {
        let best = self.cells()?;
        let aim = best - best.div_ceil(self.shrink);
        let cells = |size| self.boards.cells(size);
        let mut sizes = self.boards.sizes().to_vec();
        sizes.retain(|&size| cells(size) < best && self.is_hopeful(size));
        sizes.sort_by_key(|&size| {
            let long = 10 * size.0.max(size.1) > LONGEST_SHAPE * size.0.min(size.1);
            (cells(size) > aim, long, aim.abs_diff(size.0 * size.1))
        });
        sizes.truncate(SHAPES);
        (!sizes.is_empty()).then(|| self.random.pick(&sizes))
    }
}
