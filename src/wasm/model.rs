//! The Sokoban model: all that the module `model` exports.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Thrown;
use crate::format::SokobanLevel;
use crate::sokoban::model::{Generator, Made, Network};
use crate::sokoban::{Board, Difficulty, Level};

static NETWORK: LazyLock<Network> = LazyLock::new(Network::default);

#[derive(Deserialize, Tsify)]
pub struct LevelRequest {
    difficulty: Option<Difficulty>,
    #[tsify(type = "string")]
    painted: Board,
    seed: u32,
    /// The rows of the levels that it must differ from.
    #[tsify(type = "string[][]")]
    known: Vec<Level>,
}

#[derive(Serialize, Tsify)]
pub struct DrawnLevel {
    level: SokobanLevel,
    /// The 8 by 8 inner cells, less the painted ones, in the order in which the model drew them.
    order: Vec<usize>,
}

/// Throws a `PaintError`.
#[wasm_bindgen(js_name = drawLevel)]
pub fn draw_level(request: Ts<LevelRequest>) -> Result<Ts<DrawnLevel>, Thrown> {
    let LevelRequest {
        difficulty,
        painted,
        seed,
        known,
    } = request.to_rust()?;
    let mut generator = Generator::new(&NETWORK, painted, seed).map_err(Thrown::data)?;
    known.iter().for_each(|level| generator.avoid(level));
    let Made {
        level,
        solution,
        order,
    } = generator.make(difficulty).map_err(Thrown::data)?;
    let level = SokobanLevel {
        level,
        solution: Some(solution),
    };
    Ok(DrawnLevel { level, order }.into_ts()?)
}
