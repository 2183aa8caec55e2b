//! Chooses the kind of each move, and where it is made.

use super::energy::{Bar, Weights};
use super::layout::Layout;
use super::pattern::Spot;
use super::random::Random;
use super::rebuild::Rebuilder;
use super::reshape::Reshaper;
use crate::crossword::model::Model;

/// Rebuilding does best on lists whose [`super::odds::Odds::density`] is below `SPARSE`, and reshaping
/// above `DENSE`. Between the two they share the work.
const SPARSE: f32 = 0.9;
const DENSE: f32 = 3.2;
/// The share of work that each kind of move keeps on any list, since each has grids that only it can reach.
const LEAST_SHARE: f32 = 0.04;
/// Rebuilding's least share when every word is to fit, since only it finds room for long ones.
const FITTING_SHARE: f32 = 0.3;
/// Cells drawn in search of a black pair. That is where a grid can gain.
const REBUILD_DRAWS: usize = 4;
const RESHAPE_DRAWS: usize = 10;

pub struct Moves<const N: usize> {
    rebuilder: Rebuilder<N>,
    reshaper: Reshaper<N>,
    /// The share of work that goes to reshaping, and how much is owed to it.
    share: f32,
    owed: f32,
}

impl<const N: usize> Moves<N> {
    pub fn new(model: &Model, layout: &Layout<N>) -> Self {
        let weights = Weights::new(model);
        let rebuilding = if model.scored {
            LEAST_SHARE
        } else {
            FITTING_SHARE
        };
        let density = libm::logf(layout.odds.density / SPARSE) / libm::logf(DENSE / SPARSE);
        Self {
            rebuilder: Rebuilder::new(weights),
            reshaper: Reshaper::new(weights, layout),
            share: density.clamp(LEAST_SHARE, 1.0 - rebuilding),
            owed: 0.0,
        }
    }

    pub fn reshaping_share(&self) -> f32 {
        self.share
    }

    /// Changes the layout, and returns the regions that it then has. `None` if it fell short of the bar
    /// on the way, leaving a layout that is good only for undoing.
    pub fn propose(
        &mut self,
        layout: &mut Layout<N>,
        bar: Bar,
        random: &mut Random,
    ) -> Option<i32> {
        let (started, reshaping) = (layout.work, self.owed >= 0.0);
        let regions = if reshaping {
            let centre = Self::centre(layout, RESHAPE_DRAWS, random);
            self.reshaper.propose(layout, centre, bar, random)
        } else {
            let centre = Self::centre(layout, REBUILD_DRAWS, random);
            self.rebuilder.propose(layout, centre, bar, random)
        };
        self.owed += (self.share - f32::from(reshaping)) * (layout.work - started) as f32;
        regions
    }

    fn centre(layout: &Layout<N>, draws: usize, random: &mut Random) -> Spot {
        let (white, board) = (&layout.white, &layout.board);
        let in_pair = |&spot: &Spot| {
            !white.has(spot) && white.neighbours(spot) < board.inside.neighbours(spot)
        };
        let found = (0..draws).map(|_| random.pick(&board.spots)).find(in_pair);
        found.unwrap_or_else(|| random.pick(&board.spots))
    }
}
