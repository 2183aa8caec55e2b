//! Bindings for the page and the npm package.
//!
//! The crate is built twice. With the feature `files` it is the module that the page loads on
//! demand, which exports the file readers and nothing else; without it, it is the core module.
//!
//! Values cross as [`tsify::Ts`], so that TypeScript knows their types and a malformed one is an
//! error rather than a leak. What the user can put right is thrown as tagged data, for the page to
//! word; any other failure is an `Error`.

#[cfg(not(feature = "files"))]
mod authoring;
#[cfg(not(feature = "files"))]
mod crossword;
#[cfg(not(feature = "files"))]
mod document;
#[cfg(not(feature = "files"))]
mod edit;
#[cfg(not(feature = "files"))]
mod embed;
#[cfg(feature = "files")]
mod files;
#[cfg(not(feature = "files"))]
mod npm;
#[cfg(not(feature = "files"))]
mod text;

use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// What a binding throws.
pub struct Thrown(JsValue);

impl Thrown {
    /// A failure that the user can put right, as the plain object that it serialises to.
    pub fn data(failure: impl Serialize) -> Self {
        Self(serde_wasm_bindgen::to_value(&failure).unwrap_or_else(JsValue::from))
    }
}

impl From<tsify::Error> for Thrown {
    fn from(error: tsify::Error) -> Self {
        Self(JsError::from(error).into())
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0
    }
}
