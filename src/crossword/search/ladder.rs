//! Replica exchange: a few grids wander at different temperatures, and better ones sink to the cold end.
//!
//! Short lists do best hot and long lists cold, and unlike a cooling schedule this needs no deadline.

use std::rc::Rc;

use super::layout::Layout;
use super::moves::Moves;
use super::random::Random;
use super::replica::{Find, Replica};
use crate::crossword::model::{Letter, Model};

const RUNGS: usize = 3;
/// The ends of the ladder, in units of [`super::energy::Weights::scale`].
const COLD: f32 = 1.3;
const HOT: f32 = 3.4;
/// The same for reshaping, whose moves are smaller.
const DENSE_COLD: f32 = 0.6;
const DENSE_HOT: f32 = 1.1;
/// One replica's turn, in nanoseconds.
const TURN: u64 = 200_000;

/// A [`Ladder`] of any width.
pub trait Exchange {
    /// Gives the next replica its turn. Returns the work done, and the best grid seen above `floor`.
    fn turn(&mut self, floor: i32) -> (u64, Option<Find>);

    /// Puts a grid at the cold end. Returns it, unless it breaks a rule.
    fn load(&mut self, letters: &[Option<Letter>]) -> Option<Find>;

    /// As `load`, for every replica. With `favour`, each is paid for the words that it leaves alone.
    fn start_from(&mut self, letters: &[Option<Letter>], favour: bool) -> Option<Find>;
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
        let moves = Moves::new(&model, &layout);
        let blend =
            |sparse: f32, dense: f32| sparse * libm::powf(dense / sparse, moves.reshaping_share());
        let (cold, hot) = (blend(COLD, DENSE_COLD), blend(HOT, DENSE_HOT));
        let temperature = |rung| cold * libm::powf(hot / cold, rung as f32 / (RUNGS - 1) as f32);
        Self {
            random: Random::new(seed),
            moves,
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

    fn load(&mut self, letters: &[Option<Letter>]) -> Option<Find> {
        self.replicas[0].load(&self.model, letters, false)
    }

    fn start_from(&mut self, letters: &[Option<Letter>], favour: bool) -> Option<Find> {
        let find = self.replicas[0].load(&self.model, letters, favour);
        self.replicas = vec![self.replicas[0].clone(); RUNGS];
        find
    }
}
