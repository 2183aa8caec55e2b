//! What only workers need of Sokoban: reading text, and solving.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Thrown;
use crate::format::SokobanDocument;
use crate::sokoban::{Board, Flaw, Level, PaintError, Verdict, solve, xsb};

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum ReadLevel {
    Level {
        line: usize,
        rows: Vec<String>,
    },
    Malformed {
        line: usize,
        flaw: Flaw,
        message: String,
    },
}

/// It stops at one level more than a document holds.
#[wasm_bindgen(js_name = readXsb)]
pub fn read_xsb(text: &str) -> Result<Vec<Ts<ReadLevel>>, Thrown> {
    let levels = xsb::read(text).take(SokobanDocument::MAX_LEVELS + 1);
    let levels = levels.map(|read| match read {
        Ok((line, level)) => ReadLevel::Level {
            line,
            rows: level.lines(),
        },
        Err(malformed) => ReadLevel::Malformed {
            message: malformed.to_string(),
            line: malformed.line,
            flaw: malformed.flaw,
        },
    });
    Ok(levels
        .map(|level| level.into_ts())
        .collect::<Result<_, _>>()?)
}

/// It may take a second or two. Throws a `Malformed`.
#[wasm_bindgen(js_name = solveLevel)]
pub fn solve_level(rows: Vec<String>) -> Result<Ts<Verdict>, Thrown> {
    Ok(solve(&Level::from_rows(&rows).map_err(Thrown::data)?).into_ts()?)
}

#[wasm_bindgen(js_name = paintMessage)]
pub fn paint_message(error: Ts<PaintError>) -> Result<String, Thrown> {
    Ok(error.to_rust()?.to_string())
}

/// The painted cells of some rows, with or without the border. Throws a `PaintError`.
#[wasm_bindgen(js_name = readPainted)]
pub fn read_painted(text: Option<String>) -> Result<String, Thrown> {
    let board = text.map_or(Ok(Board::BLANK), |text| Board::read(&text));
    Ok(board.map_err(Thrown::data)?.into())
}
