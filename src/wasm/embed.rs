//! A puzzle for the player. Each function gives nothing while the document has no grid.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::Thrown;
use super::document::any_to_rust;
use crate::embed::Embed;
use crate::format::AnyDocument;

fn embed(document: &Ts<AnyDocument>) -> Result<Option<Embed>, Thrown> {
    Ok(Embed::new(&any_to_rust(document)?))
}

/// The value of the element's `data-puzzle`.
#[wasm_bindgen(js_name = embedData)]
pub fn embed_data(document: Ts<AnyDocument>) -> Result<Option<String>, Thrown> {
    Ok(embed(&document)?.map(|embed| embed.encode()))
}

#[wasm_bindgen(js_name = embedSnippet)]
pub fn embed_snippet(document: Ts<AnyDocument>, address: &str) -> Result<Option<String>, Thrown> {
    Ok(embed(&document)?.map(|embed| embed.snippet(address)))
}

#[wasm_bindgen(js_name = standalonePage)]
pub fn standalone_page(document: Ts<AnyDocument>, script: &str) -> Result<Option<String>, Thrown> {
    Ok(embed(&document)?.map(|embed| embed.standalone(script)))
}
