//! The saved document, and the other forms that a puzzle takes as data.

mod any;
mod clues;
mod document;
mod exchange;
mod file;
mod link;
mod picture;
mod rebuild;
mod report;
mod revision;
mod settings;
mod sheet_options;
mod sokoban;
mod solving;
mod sudoku;
mod sudoku_report;

pub use any::{AnyDocument, Kind};
pub use clues::{Clue, keyword_label};
pub use document::{Document, Filler, Puzzle, VERSION};
pub use exchange::{Exchange, ExportError};
pub use file::{Feature, MAX_DOCUMENT_BYTES, OpenError};
pub use picture::Picture;
pub use report::{LeftOut, Report};
pub use revision::{Revision, RevisionError};
pub use settings::{Settings, SettingsError};
pub use sheet_options::{Paper, Shade, SheetOptions};
pub use sokoban::{SokobanDocument, SokobanLevel};
pub use sudoku::{SudokuDocument, SudokuLayout, SudokuPuzzle};
pub use sudoku_report::SudokuReport;
