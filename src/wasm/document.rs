//! The document, and what is drawn from it.

use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Thrown, to_js};
use crate::format::{AnyDocument, Clue, Document, Exchange, Kind, MAX_DOCUMENT_BYTES};
use crate::sheet::{self, Letters, Sheet, Warning};
use crate::text::Language;

#[wasm_bindgen(js_name = newDocument)]
pub fn new_document(language: Ts<Language>) -> Result<Ts<Document>, Thrown> {
    Ok(Document::new(language.to_rust()?).into_ts()?)
}

/// Every entry of the grid as it is listed: by direction, then by number.
#[wasm_bindgen]
pub fn clues(document: Ts<Document>) -> Result<Vec<Ts<Clue>>, Thrown> {
    to_js(&document.to_rust()?.clues())
}

#[wasm_bindgen(js_name = gridSvg)]
pub fn grid_svg(document: Ts<Document>, letters: Ts<Letters>) -> Result<Option<String>, Thrown> {
    Ok(sheet::grid_svg(&document.to_rust()?, letters.to_rust()?))
}

/// The clues as plain text, for those who lay out a page of their own.
#[wasm_bindgen(js_name = clueText)]
pub fn clue_text(document: Ts<Document>) -> Result<String, Thrown> {
    Ok(sheet::clue_text(&document.to_rust()?))
}

/// The clues that are missing or that hold their answers.
#[wasm_bindgen(js_name = reviewClues)]
pub fn review_clues(document: Ts<Document>) -> Result<Vec<Ts<Warning>>, Thrown> {
    to_js(&sheet::review_clues(&document.to_rust()?))
}

/// `address` is where the maker is hosted, which a QR code needs.
#[wasm_bindgen(js_name = makeSheet)]
pub fn make_sheet(
    document: Ts<AnyDocument>,
    address: Option<String>,
) -> Result<Option<Ts<Sheet>>, Thrown> {
    let sheet = Sheet::new(&any_to_rust(&document)?, address.as_deref());
    Ok(sheet.map(|sheet| sheet.into_ts()).transpose()?)
}

#[wasm_bindgen(js_name = maxDocumentBytes)]
pub fn max_document_bytes() -> usize {
    MAX_DOCUMENT_BYTES
}

#[wasm_bindgen(js_name = documentJson)]
pub fn document_json(document: Ts<AnyDocument>) -> Result<String, Thrown> {
    Ok(any_to_rust(&document)?.to_json())
}

/// Opens a saved document, or an ipuz or xd file. Throws an `OpenError`.
#[wasm_bindgen(js_name = openDocument)]
pub fn open_document(bytes: &[u8]) -> Result<Ts<AnyDocument>, Thrown> {
    Ok(AnyDocument::open(bytes).map_err(Thrown::data)?.into_ts()?)
}

/// Throws an `ExportError`.
#[wasm_bindgen(js_name = shareLink)]
pub fn share_link(document: Ts<AnyDocument>, address: &str) -> Result<String, Thrown> {
    any_to_rust(&document)?
        .to_link(address)
        .map_err(Thrown::data)
}

/// Gives nothing if `url` is no share link. Throws an `OpenError`.
#[wasm_bindgen(js_name = openLink)]
pub fn open_link(url: &str) -> Result<Option<Ts<AnyDocument>>, Thrown> {
    let document = AnyDocument::from_link(url)
        .transpose()
        .map_err(Thrown::data)?;
    Ok(document.map(|document| document.into_ts()).transpose()?)
}

/// The bytes of a file for another program. Throws an `ExportError`.
#[wasm_bindgen(js_name = exportFile)]
pub fn export_file(document: Ts<Document>, format: Ts<Exchange>) -> Result<Vec<u8>, Thrown> {
    document
        .to_rust()?
        .export(format.to_rust()?)
        .map_err(Thrown::data)
}

/// What `to_rust` is to a document of one kind.
pub(super) fn any_to_rust(document: &Ts<AnyDocument>) -> Result<AnyDocument, Thrown> {
    #[derive(Deserialize)]
    struct Tagged {
        kind: Kind,
    }

    let source = || serde_wasm_bindgen::Deserializer::from(document.js_value());
    let read =
        Tagged::deserialize(source()).and_then(|Tagged { kind }| AnyDocument::read(kind, source()));
    read.map_err(|error| Thrown(error.into()))
}
