//! The saved document, and the other forms that a puzzle takes as data.

mod clues;
mod document;
mod file;
mod picture;
mod report;
mod sheet_options;

pub use clues::Clue;
pub use document::{Document, Filler, Kind, Puzzle, VERSION};
pub use file::{MAX_DOCUMENT_BYTES, OpenError};
pub use picture::Picture;
pub use report::{LeftOut, Report};
pub use sheet_options::{Paper, Shade, SheetOptions};
