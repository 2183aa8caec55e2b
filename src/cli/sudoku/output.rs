//! Writes a set of Sudoku puzzles to standard output, in the form that the user chose.

use std::io::{self, Write};

use anyhow::{Context, Result};
use masume::format::{AnyDocument, ExportError, SudokuDocument};

use crate::play;
use crate::presentation::Presentation;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// A line for each puzzle, with . for an empty cell
    #[default]
    #[value(alias = "text")]
    Line,
    /// The puzzles with their answers at the back, to print from a browser
    Html,
    /// One web page that plays the puzzles
    Play,
    /// The file that the maker saves and opens
    Document,
    /// A link that plays the puzzles; needs --address
    Link,
}

pub fn write(
    mut document: SudokuDocument,
    format: Format,
    presentation: &Presentation,
) -> Result<()> {
    presentation.apply(
        &mut document.title,
        &mut document.author,
        &mut document.sheet,
    );
    let lines = document
        .puzzles
        .iter()
        .map(|puzzle| format!("{}\n", puzzle.givens));
    let lines: String = lines.collect();
    let document = AnyDocument::Sudoku(document);
    let text = match format {
        Format::Line => lines,
        Format::Html => presentation.html(&document).ok_or(ExportError::NoGrid)?,
        Format::Play => play::page(&document).ok_or(ExportError::NoGrid)?,
        Format::Document => document.to_json() + "\n",
        Format::Link => {
            let address = presentation.address.as_deref();
            document.to_link(address.context("a link needs --address")?)? + "\n"
        }
    };
    Ok(io::stdout().write_all(text.as_bytes())?)
}
