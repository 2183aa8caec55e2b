//! The paper's measures of how like real levels some finished boards are.

use std::collections::BTreeMap;

use crate::sokoban::{Board, Tile};

/// With the border, as the paper counts them.
pub fn mean_walls(boards: &[Board]) -> f64 {
    let border = 4 * (Board::SIDE + 1);
    let walls = boards
        .iter()
        .map(|board| border + board.count(Some(Tile::Wall)));
    walls.sum::<usize>() as f64 / boards.len() as f64
}

/// The Jensen-Shannon divergence, in bits, between two sets' 3 by 3 patterns of tiles.
pub fn pattern_divergence(sets: [&[Board]; 2]) -> f64 {
    let mut shares = BTreeMap::<[u8; 9], [f64; 2]>::new();
    for (set, boards) in sets.into_iter().enumerate() {
        let share = 1.0 / (boards.len() * Board::CELLS) as f64;
        for rows in boards.iter().map(Board::lines) {
            for cell in 0..Board::CELLS {
                let (top, left) = (cell / Board::SIDE, cell % Board::SIDE);
                let pattern =
                    std::array::from_fn(|at| rows[top + at / 3].as_bytes()[left + at % 3]);
                shares.entry(pattern).or_default()[set] += share;
            }
        }
    }
    let term = |p: f64, q: f64| {
        if p > 0.0 {
            p * (2.0 * p / (p + q)).log2()
        } else {
            0.0
        }
    };
    shares
        .values()
        .map(|&[p, q]| (term(p, q) + term(q, p)) / 2.0)
        .sum()
}

/// Boards packed for comparing: a tile's number has three bits, and each bit has a bitboard.
pub struct Corpus(Vec<[u64; 3]>);

impl Corpus {
    pub fn new(boards: &[Board]) -> Self {
        Self(boards.iter().map(pack).collect())
    }

    /// In how many cells a board differs from the nearest of these.
    pub fn distance(&self, board: &Board) -> usize {
        let [a, b, c] = pack(board);
        let differences = (self.0.iter()).map(|[x, y, z]| (a ^ x | b ^ y | c ^ z).count_ones());
        differences.fold(u64::BITS, u32::min) as usize
    }
}

fn pack(board: &Board) -> [u64; 3] {
    let [floor, boxes, goals, player] =
        [Tile::Floor, Tile::Box, Tile::Goal, Tile::Player].map(|tile| board.bits(Some(tile)));
    [floor | goals, boxes | goals, player]
}

/// The upper median. `None` of nothing.
pub fn median(mut values: Vec<usize>) -> Option<usize> {
    values.sort_unstable();
    values.get(values.len() / 2).copied()
}
