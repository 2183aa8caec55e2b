//! A puzzle as one page that plays it.
//!
//! The players come from `pkg/`, which is committed and whose stamp CI checks against the sources,
//! so installing the command line needs no Node.

use masume::embed::Embed;
use masume::format::{AnyDocument, ExportError};

pub fn page(document: &AnyDocument) -> Result<String, ExportError> {
    let script = match document {
        AnyDocument::Crossword(_) => include_str!("../../pkg/masume-puzzle.js"),
        AnyDocument::Sokoban(_) => include_str!("../../pkg/masume-sokoban.js"),
        AnyDocument::Sudoku(_) => include_str!("../../pkg/masume-sudoku.js"),
    };
    let embed = Embed::new(document).ok_or(ExportError::NoGrid)?;
    Ok(embed.standalone(script))
}
