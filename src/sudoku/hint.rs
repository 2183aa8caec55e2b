//! The next step for someone who works by hand.

use serde::{Deserialize, Serialize};

use super::chart::assume;
use super::lookahead::Lookahead;
use super::rules::Repertoire;
use super::{Candidates, Fault, Grid, Move, Rules, Step, solve};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Hint {
    /// The easiest step. If the rules stall, it is the assumption that leads to the solution.
    Step {
        step: Step,
    },
    /// The move at `index` is the first that ruled out a digit of the solution.
    Mistake {
        index: usize,
    },
    Solved,
}

/// Each of `moves` must [fit](Move::fits) the puzzle.
pub fn hint(puzzle: &Grid, moves: &[Move], rules: Rules) -> Result<Hint, Fault> {
    let solution = solve(puzzle)?;
    let mut sheet = Candidates::new(puzzle);
    for (index, made) in moves.iter().enumerate() {
        let misplaced = made.place.is_some_and(|placed| !solution.holds(placed));
        if misplaced || made.remove.iter().any(|&gone| solution.holds(gone)) {
            return Ok(Hint::Mistake { index });
        }
        sheet.apply(made);
    }
    if sheet.is_full() {
        return Ok(Hint::Solved);
    }
    let step = Repertoire::of(rules).next_step(&sheet).unwrap_or_else(|| {
        let choice = Lookahead::default().choose(&sheet);
        let truth = choice
            .options
            .iter()
            .find(|&&option| solution.holds(option));
        assume(
            &sheet,
            &choice,
            *truth.expect("one option of a choice is true"),
        )
    });
    Ok(Hint::Step { step })
}
