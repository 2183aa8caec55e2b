//! Replica exchange: a few grids wander at different temperatures, and better ones sink to the cold end.
//!
//! Short lists do best hot and long lists cold, and unlike a cooling schedule this needs no deadline.

use std::rc::Rc;

use super::energy::Weights;
use super::layout::Layout;
use super::moves::Moves;
use super::random::Random;
use super::replica::{Find, Replica};
use crate::crossword::model::{Letter, Model};

const RUNGS: usize = 3;
/// The ends of the ladder, in units of [`Weights::scale`].
const COLD: f32 = 1.2;
const HOT: f32 = 2.8;
/// One replica's turn, in nanoseconds.
const TURN: u64 = 200_000;

/// A [`Ladder`] of any width.
pub trait Exchange {
    /// Gives the next replica its turn. Returns the work done, and the best grid seen above `floor`.
    fn turn(&mut self, floor: i32) -> (u64, Option<Find>);

    /// Puts a valid grid at the cold end, and returns its objective.
    fn load(&mut self, letters: &[Option<Letter>]) -> Option<i32>;
}

pub struct Ladder<const N: usize> {
    model: Rc<Model>,
    random: Random,
    moves: Moves<N>,
    /// Coldest first.
    replicas: Vec<Replica<N>>,
    temperatures: Vec<f32>,
    next: usize,
}

impl<const N: usize> Ladder<N> {
    pub fn new(model: Rc<Model>, seed: u64) -> Self {
        let layout = Layout::new(&model);
        let temperature = |rung| COLD * libm::powf(HOT / COLD, rung as f32 / (RUNGS - 1) as f32);
        Self {
            random: Random::new(seed),
            moves: Moves::new(Weights::new(&model), &layout),
            replicas: vec![Replica::new(&model, layout); RUNGS],
            temperatures: (0..RUNGS).map(temperature).collect(),
            next: 0,
            model,
        }
    }
}

impl<const N: usize> Exchange for Ladder<N> {
    fn turn(&mut self, floor: i32) -> (u64, Option<Find>) {
        let (rung, above) = (self.next, self.next + 1);
        self.next = above % RUNGS;
        if above < RUNGS {
            let lead = self.replicas[rung].worth() - self.replicas[above].worth();
            if lead * (1.0 / self.temperatures[rung] - 1.0 / self.temperatures[above])
                < self.random.exponential()
            {
                self.replicas.swap(rung, above);
            }
        }
        let temperature = self.temperatures[rung];
        self.replicas[rung].walk(
            &self.model,
            &mut self.moves,
            temperature,
            TURN,
            floor,
            &mut self.random,
        )
    }

    fn load(&mut self, letters: &[Option<Letter>]) -> Option<i32> {
        self.replicas[0].load(&self.model, letters)
    }
}
