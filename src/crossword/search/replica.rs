//! One grid wandering at a fixed temperature: propose a move, then keep or undo it.

use super::energy::{Bar, Weights};
use super::keyword;
use super::layout::Layout;
use super::moves::Moves;
use super::pattern::Spot;
use super::random::Random;
use crate::crossword::model::{Draft, Letter, Model};

/// The share of its time that a replica should spend in one piece. Most of the way from one good
/// grid to another leads through broken ones.
const WHOLE: f32 = 0.3;
/// How far the charge for a split moves toward that aim after each walk, and its range.
const SPLIT_STEP: f32 = 0.04;
const LEAST_SPLIT: f32 = 1.5;
const MOST_SPLIT: f32 = 40.0;
/// The charge at the start, and when replicas are compared.
const USUAL_SPLIT: f32 = 8.0;

/// A grid that breaks no rule.
pub struct Find {
    pub objective: i32,
    pub draft: Draft,
}

#[derive(Clone)]
pub struct Replica<const N: usize> {
    layout: Layout<N>,
    weights: Weights,
    regions: i32,
    /// Where each letter of the keyword stands.
    keyword: Vec<Option<Spot>>,
    /// The charge for each region after the first, in units of [`Weights::scale`].
    split: f32,
}

impl<const N: usize> Replica<N> {
    pub fn new(model: &Model, layout: Layout<N>) -> Self {
        Self {
            layout,
            weights: Weights::new(model),
            regions: 0,
            keyword: vec![None; model.keyword.len()],
            split: USUAL_SPLIT,
        }
    }

    /// In units of [`Weights::scale`].
    pub fn worth(&self) -> f32 {
        let worth =
            self.weights.worth(self.layout.counts) - self.weights.keyword_charge(&self.keyword);
        worth / self.weights.scale - USUAL_SPLIT * self.regions as f32
    }

    /// Moves for about `work` nanoseconds. Returns the work done, and the best grid seen above `floor`.
    pub fn walk(
        &mut self,
        model: &Model,
        moves: &mut Moves<N>,
        temperature: f32,
        work: u64,
        mut floor: i32,
        random: &mut Random,
    ) -> (u64, Option<Find>) {
        let (mut steps, mut whole, mut best) = (0, 0, None);
        self.layout.work = 0;
        while self.layout.work < work {
            if self.step(model, moves, temperature, random)
                && self.objective(model) > floor
                && let Some(find) = self.find(model)
            {
                floor = find.objective;
                best = Some(find);
            }
            steps += 1;
            whole += u32::from(self.regions == 1);
        }
        self.split *= 1.0 + SPLIT_STEP * (WHOLE - whole as f32 / steps as f32);
        self.split = self.split.clamp(LEAST_SPLIT, MOST_SPLIT);
        (self.layout.work, best)
    }

    /// Goes on from a grid, favouring its words if asked. Returns it, unless it breaks a rule.
    pub fn load(
        &mut self,
        model: &Model,
        letters: &[Option<Letter>],
        favour: bool,
    ) -> Option<Find> {
        self.layout.load(model, letters);
        if favour {
            self.layout.favour();
        }
        self.keyword = keyword::cells(&mut self.layout, &model.keyword);
        self.regions = self.layout.regions();
        self.find(model)
    }

    /// Returns whether the move was kept.
    fn step(
        &mut self,
        model: &Model,
        moves: &mut Moves<N>,
        temperature: f32,
        random: &mut Random,
    ) -> bool {
        let (weights, mark) = (self.weights, self.layout.mark());
        let bar = Bar {
            worth: weights.worth(self.layout.counts)
                - weights.keyword_charge(&self.keyword)
                - weights.scale * temperature * random.exponential(),
            regions: self.regions,
            split: weights.scale * self.split,
        };
        if let Some(regions) = moves.propose(&mut self.layout, bar, random) {
            let margin = bar.margin(weights.worth(self.layout.counts), regions);
            if margin >= 0.0 && regions > 0 && self.layout.counts.unmatched == 0 {
                let keyword = keyword::cells(&mut self.layout, &model.keyword);
                if margin >= weights.keyword_charge(&keyword) {
                    (self.regions, self.keyword) = (regions, keyword);
                    self.layout.commit();
                    return true;
                }
            }
        }
        self.layout.undo(mark);
        false
    }

    fn objective(&self, model: &Model) -> i32 {
        let counts = self.layout.counts;
        counts.bonus + i32::from(model.scored) * (counts.white - model.penalty * counts.pairs)
    }

    fn find(&self, model: &Model) -> Option<Find> {
        let counts = self.layout.counts;
        let sound = self.regions == 1
            && counts.unmatched == 0
            && (model.pairs_allowed || counts.pairs == 0);
        let draft = sound.then(|| self.layout.draft(model, &self.keyword))??;
        Some(Find {
            objective: self.objective(model),
            draft,
        })
    }
}
