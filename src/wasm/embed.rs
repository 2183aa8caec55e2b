//! A puzzle for the player. Each function gives nothing while the document has no grid.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::Thrown;
use crate::embed::{self, Embed};
use crate::format::Document;

/// The value of the element's `data-puzzle`.
#[wasm_bindgen(js_name = embedData)]
pub fn embed_data(document: Ts<Document>) -> Result<Option<String>, Thrown> {
    Ok(Embed::new(&document.to_rust()?).as_ref().map(Embed::encode))
}

#[wasm_bindgen(js_name = embedSnippet)]
pub fn embed_snippet(document: Ts<Document>, address: &str) -> Result<Option<String>, Thrown> {
    Ok(embed::snippet(&document.to_rust()?, address))
}

#[wasm_bindgen(js_name = standalonePage)]
pub fn standalone_page(document: Ts<Document>, script: &str) -> Result<Option<String>, Thrown> {
    Ok(embed::standalone(&document.to_rust()?, script))
}
