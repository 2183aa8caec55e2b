//! Bindings for the page and the npm package.
//!
//! The crate is built into several modules, since the page may load only so much at start. Each is
//! named after its feature, and exports that feature's bindings:
//!
//! - `core` is what the page's own thread calls. It is optimised for size, and loads at start.
//! - `solver` is whatever takes long, and so runs in workers, with all that the npm package calls.
//! - `files` and `model` load on demand.
//!
//! Values cross as [`tsify::Ts`], so that TypeScript knows their types and a malformed one is an
//! error rather than a leak. What the user can put right is thrown as tagged data, for the page to
//! word; any other failure is an `Error`.

#[cfg(feature = "core")]
mod authoring;
#[cfg(feature = "solver")]
mod crossword;
#[cfg(feature = "core")]
mod document;
#[cfg(feature = "solver")]
mod edit;
#[cfg(feature = "core")]
mod embed;
#[cfg(feature = "files")]
mod files;
#[cfg(feature = "model")]
mod model;
#[cfg(feature = "solver")]
mod npm;
#[cfg(any(feature = "core", feature = "solver"))]
mod sets;
#[cfg(feature = "core")]
mod sokoban;
#[cfg(feature = "solver")]
mod sokoban_solver;
#[cfg(feature = "core")]
mod sudoku;
#[cfg(feature = "solver")]
mod sudoku_solver;
#[cfg(feature = "core")]
mod text;
#[cfg(feature = "solver")]
mod text_solver;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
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

    /// Any other failure.
    pub fn error(failure: impl ToString) -> Self {
        Self(JsError::new(&failure.to_string()).into())
    }
}

impl From<tsify::Error> for Thrown {
    fn from(error: tsify::Error) -> Self {
        Self::error(error)
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0
    }
}

pub fn from_js<T: Tsify + DeserializeOwned>(items: &[Ts<T>]) -> Result<Vec<T>, Thrown>
where
    T::JsType: Clone,
{
    Ok(items.iter().map(Ts::to_rust).collect::<Result<_, _>>()?)
}

pub fn to_js<'a, T: Tsify + Serialize + 'a>(
    items: impl IntoIterator<Item = &'a T>,
) -> Result<Vec<Ts<T>>, Thrown> {
    (items.into_iter().map(|item| Ok(item.into_ts()?))).collect()
}
