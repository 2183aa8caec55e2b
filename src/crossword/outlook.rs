//! A cheap guess at what SAT can do for a problem, and the share of a thread that it earns.
//!
//! A wrong guess costs time or a proof, never a valid result.

use super::boards::Boards;
use super::model::Cell;
use super::sat;

/// The work of a proof for up to 120 words on a 7×7 board, from which the others are scaled.
const REFERENCE_PROOF: f64 = 1e6;
const REFERENCE_CELLS: f64 = 49.0;
const REFERENCE_WORDS: f64 = 120.0;
/// Each further free cell multiplies the work of a proof by this much.
const GROWTH_PER_CELL: f64 = 1.16;
/// The same for the smallest grid of every word, by the letters of the list.
const REFERENCE_LETTERS: f64 = 35.0;
const GROWTH_PER_LETTER: f64 = 1.32;
/// To show that a word fits no board at all takes at least this many times as much.
const LEFT_OUT: u64 = 300;

/// While a proof is sought, SAT works this many times as much as the search.
const PROOF_SHARE: u64 = 8;
/// The search's least head start, which is enough for a first grid on most boards.
const HEAD_START: u64 = 20_000;
/// The most that SAT is given in a run that is to end by itself.
const PATIENCE: u64 = 5_000_000;
/// Nobody waits for a longer proof.
const HOPELESS: u64 = 3_600_000_000;

#[derive(Clone, Copy, Debug)]
pub(super) struct Outlook {
    /// The work of building the encoding; `None` if it would not fit in memory.
    encoding: Option<u64>,
    /// The likely work of a proof of optimality.
    proof: u64,
    /// Whether there may be no grid at all.
    demanding: bool,
}

impl Outlook {
    pub fn of(boards: &Boards) -> Self {
        let model = boards.model(boards.likely());
        let words = model.words.len() as f64;
        let proof = if model.scored {
            let free = model.cells.iter().filter(|&&cell| cell == Cell::Free);
            let by_cells = libm::pow(GROWTH_PER_CELL, free.count() as f64 - REFERENCE_CELLS);
            let by_words = (words / REFERENCE_WORDS).max(1.0);
            REFERENCE_PROOF * by_cells * by_words * by_words
        } else {
            let letters: usize = model.words.iter().map(|word| word.letters.len()).sum();
            REFERENCE_PROOF * libm::pow(GROWTH_PER_LETTER, letters as f64 - REFERENCE_LETTERS)
        };
        Self {
            encoding: sat::encoding_work(&model),
            proof: proof as u64,
            demanding: model.has_demands(),
        }
    }

    /// Where every word is to fit, and the best grid lacks some.
    pub fn with_words_left_out(self) -> Self {
        let proof = self.proof.saturating_mul(LEFT_OUT);
        Self { proof, ..self }
    }

    pub fn encodable(self) -> bool {
        self.encoding.is_some()
    }

    pub fn may_use_sat(self) -> bool {
        self.encodable() && (self.demanding || self.proof < HOPELESS)
    }

    /// The work that the search is owed before SAT goes beyond `sat_work`.
    ///
    /// With a grid `found`, the search's head start grows with the proof, so it keeps the whole
    /// thread on boards too large to prove. With none, or once the proof is long overdue, the engines take equal turns.
    pub fn search_due(self, found: bool, sat_work: u64) -> u64 {
        let head_start = self.encoding.map_or(u64::MAX, |work| work.max(HEAD_START));
        head_start.saturating_add(if found {
            let overdue = sat_work.saturating_sub(self.proof.saturating_mul(PROOF_SHARE));
            self.proof.saturating_add(sat_work) / PROOF_SHARE + overdue
        } else {
            sat_work
        })
    }

    /// The work that SAT may reach after the search has settled.
    pub fn patience(self, found: bool) -> u64 {
        if found && self.proof > PATIENCE {
            0
        } else {
            PATIENCE
        }
    }
}
