//! What the search maximises: the objective, less a charge for each rule that the grid still breaks.

use super::dictionary::Tier;
use super::layout::Counts;
use super::odds::Odds;
use super::pattern::Spot;
use crate::crossword::model::Model;

/// What a black pair is charged where none is allowed.
const FORBIDDEN_PAIR: i32 = 8;
/// Charges, in units of [`Weights::scale`]. Each outweighs what breaking the rule could gain nearby.
const MISSING_WORD: f32 = 24.0;
const MISSING_CELL: f32 = 8.0;
const MISSING_KEYWORD_LETTER: f32 = 12.0;

/// What a pattern earns for each unit of room.
const ROOM: f32 = 0.3;
/// The scale where only words count and there is no filler, so that white cells hardly matter.
const SPARSE_SCALE: f32 = 6.0;

#[derive(Clone, Copy)]
pub struct Weights {
    pub pair: f32,
    /// 1 at the usual penalty, and growing with what a white cell is worth. Temperatures and charges are multiples of it.
    pub scale: f32,
}

impl Weights {
    pub fn new(model: &Model) -> Self {
        let pair = if model.pairs_allowed {
            model.penalty
        } else {
            FORBIDDEN_PAIR
        } as f32;
        let sparse = !model.scored && !model.has_filler;
        let scale = if sparse {
            SPARSE_SCALE
        } else {
            (1.0 + pair) / 2.0
        };
        Self { pair, scale }
    }

    pub fn missing_cell(&self) -> f32 {
        MISSING_CELL * self.scale
    }

    pub fn keyword_charge(&self, cells: &[Option<Spot>]) -> f32 {
        let missing = cells.iter().filter(|cell| cell.is_none()).count();
        MISSING_KEYWORD_LETTER * self.scale * missing as f32
    }

    /// What placing a word of this tier adds.
    pub fn reward(&self, tier: Tier) -> f32 {
        tier.bonus as f32
            + if tier.required {
                MISSING_WORD * self.scale
            } else {
                0.0
            }
    }

    pub fn worth(&self, counts: Counts) -> f32 {
        (counts.white + counts.bonus) as f32
            - self.pair * counts.pairs as f32
            - MISSING_WORD * self.scale * counts.missing_words as f32
            - self.missing_cell() * counts.missing_cells as f32
            + ROOM * self.scale / Odds::UNIT * counts.room as f32
    }
}

/// What a move must reach to be kept. It is drawn first, so that a move can give up early.
#[derive(Clone, Copy)]
pub struct Bar {
    /// The worth to reach with `regions` regions.
    pub worth: f32,
    pub regions: i32,
    /// The charge for each further region.
    pub split: f32,
}

impl Bar {
    /// Negative where the move falls short.
    pub fn margin(&self, worth: f32, regions: i32) -> f32 {
        worth - self.worth - self.split * (regions - self.regions.max(1)) as f32
    }
}
