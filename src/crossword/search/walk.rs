//! One annealing walk: propose a move, keep or undo it, and note the best valid grid on the way.

use std::rc::Rc;

use super::energy::Weights;
use super::keyword;
use super::layout::Layout;
use super::pattern::Spot;
use super::random::Random;
use super::rebuild::Rebuilder;
use super::regions::Regions;
use crate::crossword::model::{Draft, Letter, Model};

/// How freely the walk moves, in units of [`Weights::scale`].
#[derive(Clone, Copy)]
pub struct Heat {
    pub temperature: f32,
    /// The charge for each region after the first.
    pub split: f32,
}

/// A valid grid.
#[derive(Clone)]
pub struct Find {
    pub objective: i32,
    pub draft: Draft,
}

/// A [`Walker`] of any width.
pub trait Walk {
    /// Moves for about `work` nanoseconds. Returns the work done and the best grid seen above `floor`.
    fn walk(&mut self, work: u64, heat: Heat, floor: i32) -> (u64, Option<Find>);

    /// Goes on from a valid grid, and returns its objective.
    fn load(&mut self, letters: &[Option<Letter>]) -> Option<i32>;
}

pub struct Walker<const N: usize> {
    model: Rc<Model>,
    weights: Weights,
    random: Random,
    layout: Layout<N>,
    rebuilder: Rebuilder<N>,
    regions: i32,
    missing_letters: usize,
}

impl<const N: usize> Walker<N> {
    pub fn new(model: Rc<Model>, seed: u64) -> Self {
        let weights = Weights::new(&model);
        Self {
            weights,
            random: Random::new(seed),
            layout: Layout::new(&model),
            rebuilder: Rebuilder::new(weights),
            regions: 0,
            missing_letters: model.keyword.len(),
            model,
        }
    }

    /// Returns whether the move was kept.
    fn step(&mut self, heat: Heat) -> bool {
        let before = self.weights.worth(self.layout.counts);
        let regions = self.rebuilder.propose(&mut self.layout, &mut self.random);
        let allowance = heat.temperature * self.random.exponential()
            - heat.split * (regions - self.regions.max(1)) as f32;
        let margin =
            self.weights.worth(self.layout.counts) - before + self.weights.scale * allowance;
        let charge = |letters: usize| self.weights.missing_keyword_letter() * letters as f32;
        let margin = margin + charge(self.missing_letters);
        if margin >= 0.0 && regions > 0 && self.layout.counts.unmatched == 0 {
            let cells = keyword::cells(&mut self.layout, &self.model.keyword);
            let missing_letters = cells.iter().filter(|cell| cell.is_none()).count();
            if margin >= charge(missing_letters) {
                (self.regions, self.missing_letters) = (regions, missing_letters);
                self.layout.commit();
                return true;
            }
        }
        self.layout.undo(0);
        false
    }

    fn objective(&self) -> i32 {
        let counts = self.layout.counts;
        counts.white + counts.bonus - self.model.penalty * counts.pairs
    }

    /// The present grid, if it breaks no rule.
    fn find(&mut self) -> Option<Find> {
        let counts = self.layout.counts;
        let met = counts.missing_words == 0
            && counts.missing_cells == 0
            && (self.model.pairs_allowed || counts.pairs == 0);
        if !met || self.regions != 1 || self.missing_letters > 0 {
            return None;
        }
        let mut regions = Regions::new();
        regions.survey(&self.layout.white, self.model.rows);
        let cells = keyword::cells(&mut self.layout, &self.model.keyword);
        let letter = |index| self.layout.letter(Spot::of(self.model.position(index)));
        let draft = Draft {
            letters: (0..self.model.cells.len()).map(letter).collect(),
            keyword: cells.into_iter().flatten().map(Spot::position).collect(),
        };
        (regions.count == 1).then(|| Find {
            objective: self.objective(),
            draft,
        })
    }
}

impl<const N: usize> Walk for Walker<N> {
    fn walk(&mut self, work: u64, heat: Heat, mut floor: i32) -> (u64, Option<Find>) {
        if self.layout.board.spots.is_empty() {
            return (work, None);
        }
        let mut best = None;
        self.layout.work = 0;
        while self.layout.work < work {
            if self.step(heat)
                && self.objective() > floor
                && let Some(find) = self.find()
            {
                floor = find.objective;
                best = Some(find);
            }
        }
        (self.layout.work, best)
    }

    fn load(&mut self, letters: &[Option<Letter>]) -> Option<i32> {
        self.layout.load(&self.model, letters).then(|| {
            let cells = keyword::cells(&mut self.layout, &self.model.keyword);
            self.missing_letters = cells.iter().filter(|cell| cell.is_none()).count();
            self.regions = 1;
            self.objective()
        })
    }
}
