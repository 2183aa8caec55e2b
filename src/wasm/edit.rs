//! Small changes to a finished grid.

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Thrown;
use crate::crossword::{self, Grid, Placement, Problem, Replacement, Solution};

/// A grid without `answer` that keeps as much of `grid` as it can. It takes some tenths of a second,
/// so it belongs in a worker. Throws a `Refusal`.
#[wasm_bindgen]
pub fn repair(
    problem: Ts<Problem>,
    grid: Ts<Grid>,
    answer: &str,
    seed: u32,
) -> Result<Ts<Solution>, Thrown> {
    let repaired = crossword::repair(&problem.to_rust()?, &grid.to_rust()?, answer, seed.into());
    Ok(repaired.map_err(Thrown::data)?.into_ts()?)
}

/// The words that could stand in place of one with nothing else changed, the author's own first.
#[wasm_bindgen]
pub fn replacements(
    problem: Ts<Problem>,
    grid: Ts<Grid>,
    #[wasm_bindgen(unchecked_param_type = "Position[]")] keyword: JsValue,
    old: Ts<Placement>,
) -> Result<Vec<Ts<Replacement>>, Thrown> {
    let keyword: Vec<_> =
        serde_wasm_bindgen::from_value(keyword).map_err(|error| Thrown(error.into()))?;
    let found = crossword::replacements(
        &problem.to_rust()?,
        &grid.to_rust()?,
        &keyword,
        &old.to_rust()?,
    );
    Ok(found.iter().map(Tsify::into_ts).collect::<Result<_, _>>()?)
}
