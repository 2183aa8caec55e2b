//! What the page's own thread needs of Sokoban.

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Thrown;
use crate::format::SokobanDocument;
use crate::sheet;
use crate::sokoban::{Board, Level, PaintError};
use crate::text::Language;

#[wasm_bindgen(js_name = newSokoban)]
pub fn new_document(language: Ts<Language>) -> Result<Ts<SokobanDocument>, Thrown> {
    Ok(SokobanDocument::new(language.to_rust()?).into_ts()?)
}

/// Throws a `Malformed`.
#[wasm_bindgen(js_name = levelSvg)]
pub fn level_svg(rows: Vec<String>) -> Result<String, Thrown> {
    Ok(sheet::level_svg(
        &Level::from_rows(&rows).map_err(Thrown::data)?,
    ))
}

#[wasm_bindgen(js_name = tilesSvg)]
pub fn tiles_svg(rows: Vec<String>) -> String {
    sheet::tiles_svg(&rows)
}

/// What plainly keeps the model from filling in these cells, if anything.
#[wasm_bindgen(js_name = checkPainted)]
pub fn check_painted(painted: String) -> Result<Option<Ts<PaintError>>, Thrown> {
    let error = Board::try_from(painted)
        .and_then(|board| board.check())
        .err();
    Ok(error.map(|error| error.into_ts()).transpose()?)
}

#[wasm_bindgen(js_name = sokobanXsb)]
pub fn to_xsb(document: Ts<SokobanDocument>) -> Result<String, Thrown> {
    Ok(document.to_rust()?.to_xsb())
}

#[wasm_bindgen(js_name = sokobanLurd)]
pub fn to_lurd(document: Ts<SokobanDocument>) -> Result<String, Thrown> {
    Ok(document.to_rust()?.to_lurd())
}
