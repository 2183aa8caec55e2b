//! Drawing a board one cell at a time, and repairing it.

use super::Network;
use crate::random::Random;
use crate::sokoban::{Board, Solution, Tile};

type Chances = [f32; Board::TILES.len()];

/// Which hidden cell is drawn next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Random,
    /// The one whose likeliest tile is likeliest. The paper compares it with random order.
    ConfidentFirst,
}

/// A board, and how the model came by its cells.
#[derive(Clone, Debug)]
pub struct Draft {
    pub board: Board,
    /// The cells in the order drawn, each with the chance that its tile had. Painted cells are not here.
    pub(super) drawn: Vec<(usize, f32)>,
}

impl Draft {
    /// The paper's protocol: a pass of the network for each cell, at temperature 1, with nothing forced.
    /// Each `index` gives another sample.
    pub fn raw(network: &Network, painted: Board, order: Order, seed: u32, index: usize) -> Self {
        let (mut draft, mut random) = (Self::on(painted), draws(seed, index));
        let mut hidden = draft.shuffled_hidden(&mut random);
        while !hidden.is_empty() {
            let all = predict(network, &draft.board);
            if order == Order::ConfidentFirst {
                hidden.sort_by(|&a, &b| best(all[a]).total_cmp(&best(all[b])));
            }
            let cell = hidden.pop().expect("a cell is hidden");
            draft.draw(cell, all[cell], &mut random);
        }
        draft
    }

    pub(super) fn on(board: Board) -> Self {
        let drawn = Vec::new();
        Self { board, drawn }
    }

    pub(super) fn shuffled_hidden(&self, random: &mut Random) -> Vec<usize> {
        let is_hidden = |&cell: &usize| self.board.0[cell].is_none();
        let mut cells: Vec<usize> = (0..Board::CELLS).filter(is_hidden).collect();
        cells.sort_by_cached_key(|_| random.bits());
        cells
    }

    /// The chances need not add up to 1. Returns the one that the drawn tile had.
    pub(super) fn draw(&mut self, cell: usize, chances: Chances, random: &mut Random) -> f32 {
        let total: f32 = chances.iter().sum();
        let mut left = random.unit() * total;
        let possible = Board::TILES
            .into_iter()
            .zip(chances)
            .filter(|&(_, chance)| chance > 0.0);
        let reached = possible.take_while(|&(_, chance)| {
            let before = left;
            left -= chance;
            before >= 0.0
        });
        let (tile, chance) = reached.last().expect("some tile is possible");
        self.board.0[cell] = Some(tile);
        self.drawn.push((cell, chance / total));
        chance / total
    }

    /// Removes the one wall that makes it solvable, trying the least confident first.
    pub fn repaired(&self) -> Option<(Self, Solution)> {
        let mut walls = self.drawn.clone();
        walls.retain(|&(cell, _)| self.board.0[cell] == Some(Tile::Wall));
        walls.sort_by(|(_, a), (_, b)| a.total_cmp(b));
        walls.into_iter().find_map(|(cell, _)| {
            let mut draft = self.clone();
            draft.board.0[cell] = Some(Tile::Floor);
            draft.board.solution().map(|solution| (draft, solution))
        })
    }
}

pub(super) fn predict(network: &Network, board: &Board) -> [Chances; Board::CELLS] {
    let chances = network.predict(board);
    std::array::from_fn(|cell| std::array::from_fn(|tile| chances[[cell, tile]]))
}

pub(super) fn best(chances: Chances) -> f32 {
    chances.into_iter().fold(0.0, f32::max)
}

/// The draws for the level at `index` among those of a seed.
pub(super) fn draws(seed: u32, index: usize) -> Random {
    Random::new(u64::from(seed) << 32 | index as u64)
}
