//! From what people type to the letters of a grid.

mod word;

pub use word::{Language, Word, letters};
