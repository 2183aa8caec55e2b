//! The saved document, and the other forms that a puzzle takes as data.

mod clues;
mod document;
mod picture;
mod sheet_options;

pub use clues::Clue;
pub use document::{Document, Filler, Kind, Puzzle, VERSION};
pub use picture::Picture;
pub use sheet_options::{Paper, Shade, SheetOptions};
