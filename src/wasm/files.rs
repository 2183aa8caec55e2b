//! Reading files: the module that the page loads on demand.

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Thrown;
use crate::text::{self, ReadOptions, WordList};

/// Reads a text file or a workbook. Throws a `ListError`.
#[wasm_bindgen(js_name = readBytes)]
pub fn read_bytes(bytes: &[u8], options: Ts<ReadOptions>) -> Result<Ts<WordList>, Thrown> {
    let list = text::read_bytes(bytes, &options.to_rust()?).map_err(Thrown::data)?;
    Ok(list.into_ts()?)
}

/// The text of a file, or nothing if it is no text. Digits that are not ASCII are Japanese.
#[wasm_bindgen(js_name = fileText)]
pub fn file_text(bytes: &[u8]) -> Option<String> {
    let decoded = text::decode(bytes, None, Some(text::Language::Ja));
    decoded.ok().map(|(text, _)| text)
}
