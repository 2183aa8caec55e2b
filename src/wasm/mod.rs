//! Bindings for the page and the npm package.
//!
//! The crate is built into several modules, since the page may load only so much at start:
//!
//! - With no further feature it is `core`, which the page's own thread calls.
//! - With `solver` it is the workers' module: all of `core`, and whatever takes long.
//! - With any other it exports that feature's bindings alone, and is loaded on demand.
//!
//! Values cross as [`tsify::Ts`], so that TypeScript knows their types and a malformed one is an
//! error rather than a leak. What the user can put right is thrown as tagged data, for the page to
//! word; any other failure is an `Error`.

#[cfg(not(any(feature = "files", feature = "model")))]
mod authoring;
#[cfg(feature = "solver")]
mod crossword;
#[cfg(not(any(feature = "files", feature = "model")))]
mod document;
#[cfg(feature = "solver")]
mod edit;
#[cfg(not(any(feature = "files", feature = "model")))]
mod embed;
#[cfg(feature = "files")]
mod files;
#[cfg(feature = "model")]
mod model;
#[cfg(feature = "solver")]
mod npm;
#[cfg(not(any(feature = "files", feature = "model")))]
mod sokoban;
#[cfg(feature = "solver")]
mod sokoban_solver;
#[cfg(not(any(feature = "files", feature = "model")))]
mod sudoku;
#[cfg(feature = "solver")]
mod sudoku_solver;
#[cfg(not(any(feature = "files", feature = "model")))]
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
