//! Drawing: the grid as SVG, and the printed page.

mod crossword;
mod grid;
mod lists;
mod markup;
mod page;
mod plain;
mod review;
mod sokoban;
mod sudoku;
mod wording;

pub use grid::{CELL, Letters, grid_svg};
pub use markup::Escaped;
pub use page::{Booklet, Sheet};
pub use plain::{clue_text, plain_text};
pub use review::{Warning, review_clues};
pub use sokoban::{level_svg, tiles_svg};
pub use sudoku::{Scene, sudoku_svg};
pub use wording::{SMALL_KANA_NOTE, Wording};

use self::page::Qr;
use crate::format::AnyDocument;

impl Sheet {
    /// `None` while there is no puzzle. `address` is where the maker is hosted, which a QR code needs.
    pub fn new(document: &AnyDocument, address: Option<&str>) -> Option<Self> {
        let ((cover, contents), mut warnings) = match document {
            AnyDocument::Crossword(document) => {
                (crossword::contents(document)?, review_clues(document))
            }
            AnyDocument::Sokoban(document) => (sokoban::contents(document)?, Vec::new()),
            AnyDocument::Sudoku(document) => (sudoku::contents(document)?, Vec::new()),
        };
        let qr = cover.options.qr_code.then(|| qr_code(document, address));
        let qr = qr.and_then(|qr| qr.map_err(|warning| warnings.insert(0, warning)).ok());
        let booklet = match document {
            AnyDocument::Sudoku(document) => sudoku::booklet(document),
            _ => None,
        };
        Some(Self::compose(cover, contents, qr, booklet, warnings))
    }
}

fn qr_code(document: &AnyDocument, address: Option<&str>) -> Result<Qr, Warning> {
    let link = document.to_link(address.ok_or(Warning::NoAddress)?);
    (link.ok().and_then(|link| Qr::new(&link))).ok_or(Warning::TooMuchForQr)
}
