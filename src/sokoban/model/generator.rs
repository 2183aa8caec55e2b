//! The levels that users get: solvable, new, and of the difficulty asked for.
//!
//! It departs from the paper's protocol to waste fewer passes of the network. Piece counts are
//! forced, a prediction serves until the drawn cells have surprised it, and a level of the wrong
//! difficulty is drawn again in part, keeping whichever is nearer.

use std::collections::HashSet;

use super::Network;
use super::draft::{Draft, draws, predict};
use crate::random::Random;
use crate::sokoban::{Board, Difficulty, Level, PaintError, Solution, Tile};

/// A prediction is made again once the tiles drawn from it are together less likely than this.
const STALE: f32 = 0.1;
/// The share of the cells that is drawn again to change the difficulty.
const REDRAWN: f32 = 0.3;
/// One draft in this many starts afresh, since some rooms hold no level of the difficulty.
const FRESH_EVERY: usize = 6;
/// After this many drafts, the nearest level will do. Only painted cells lead that far.
const MAX_DRAFTS: usize = 60;

#[derive(Clone, Debug)]
pub struct Made {
    pub level: Level,
    /// It has the fewest pushes.
    pub solution: Solution,
    /// The cells of the [`Board`] in the order in which the model drew them.
    pub order: Vec<usize>,
}

pub struct Generator<'a> {
    network: &'a Network,
    painted: Board,
    seed: u32,
    known: HashSet<Vec<String>>,
}

impl<'a> Generator<'a> {
    /// Every level will have the painted cells as they are.
    pub fn new(network: &'a Network, painted: Board, seed: u32) -> Result<Self, PaintError> {
        painted.check()?;
        Ok(Self {
            network,
            painted,
            seed,
            known: HashSet::new(),
        })
    }

    /// Keeps a level from being made.
    pub fn avoid(&mut self, level: &Level) {
        self.known.insert(identity(level.lines()));
    }

    /// A level of this difficulty, or the nearest that the painted cells gave. It depends only on
    /// the seed and the known levels, so a new generator can carry on from another's.
    pub fn make(&mut self, difficulty: Option<Difficulty>) -> Result<Made, PaintError> {
        let miss = |solution: &Solution| {
            let (pushes, band) = (solution.pushes(), difficulty.map(Difficulty::pushes));
            band.map_or(0, |band| {
                pushes.abs_diff(pushes.clamp(*band.start(), *band.end()))
            })
        };
        let random = &mut draws(self.seed, self.known.len());
        let mut nearest: Option<(Draft, Solution)> = None;
        for attempt in 0..MAX_DRAFTS {
            let mut draft = match &nearest {
                Some((draft, _)) if attempt % FRESH_EVERY != 0 => partly_hidden(draft, random),
                _ => Draft::on(self.painted),
            };
            self.fill(&mut draft, random);
            let Some((draft, solution)) = self.accept(draft) else {
                continue;
            };
            let off = miss(&solution);
            if nearest.as_ref().is_none_or(|(_, other)| off <= miss(other)) {
                nearest = Some((draft, solution));
            }
            if off == 0 {
                break;
            }
        }
        let (draft, solution) = nearest.ok_or(PaintError::NotFound)?;
        let level = draft.board.level().expect("it was solved");
        self.avoid(&level);
        let order = draft.drawn.iter().map(|&(cell, _)| cell).collect();
        Ok(Made {
            level,
            solution,
            order,
        })
    }

    /// The draft or its repair, if that is solvable and new.
    fn accept(&self, draft: Draft) -> Option<(Draft, Solution)> {
        let (mut draft, solution) = match draft.board.solution() {
            Some(solution) => (draft, solution),
            None => draft.repaired()?,
        };
        // Floor that the player can never reach would only mislead.
        let inside = draft.board.level().ok()?.inside();
        for &(cell, _) in &draft.drawn {
            let (row, column) = (1 + cell / Board::SIDE, 1 + cell % Board::SIDE);
            if !inside[row * (Board::SIDE + 2) + column] {
                draft.board.0[cell] = Some(Tile::Wall);
            }
        }
        let is_new = !self.known.contains(&identity(draft.board.lines()));
        is_new.then_some((draft, solution))
    }

    fn fill(&self, draft: &mut Draft, random: &mut Random) {
        let mut prediction = None;
        let mut likelihood = 1.0;
        for cell in draft.shuffled_hidden(random) {
            if likelihood < STALE {
                (prediction, likelihood) = (None, 1.0);
            }
            let all = prediction.get_or_insert_with(|| predict(self.network, &draft.board));
            let chances = Board::TILES.map(|tile| {
                let mut board = draft.board;
                board.0[cell] = Some(tile);
                let chance = all[cell][tile as usize].max(f32::MIN_POSITIVE);
                board.missing_pieces().map_or(0.0, |_| chance)
            });
            likelihood *= draft.draw(cell, chances, random);
        }
    }
}

fn partly_hidden(draft: &Draft, random: &mut Random) -> Draft {
    let mut draft = draft.clone();
    draft.drawn.retain(|&(cell, _)| {
        let kept = !random.chance(REDRAWN);
        draft.board.0[cell].take_if(|_| !kept);
        kept
    });
    draft
}

/// Levels that differ only in where the player starts count as one.
fn identity(rows: Vec<String>) -> Vec<String> {
    rows.iter().map(|row| row.replace('@', " ")).collect()
}
