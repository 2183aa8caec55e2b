//! The document, and what is drawn from it.

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Thrown;
use crate::format::{Clue, Document};
use crate::sheet::{self, Letters};
use crate::text::Language;

#[wasm_bindgen(js_name = newDocument)]
pub fn new_document(language: Ts<Language>) -> Result<Ts<Document>, Thrown> {
    Ok(Document::new(language.to_rust()?).into_ts()?)
}

/// Every entry of the grid as it is listed: by direction, then by number.
#[wasm_bindgen]
pub fn clues(document: Ts<Document>) -> Result<Vec<Ts<Clue>>, Thrown> {
    let clues = document.to_rust()?.clues();
    Ok(clues.iter().map(Tsify::into_ts).collect::<Result<_, _>>()?)
}

#[wasm_bindgen(js_name = gridSvg)]
pub fn grid_svg(document: Ts<Document>, letters: Ts<Letters>) -> Result<Option<String>, Thrown> {
    Ok(sheet::grid_svg(&document.to_rust()?, letters.to_rust()?))
}
