//! Writes a set of Sudoku puzzles to standard output, in the form that the user chose.

use anyhow::Result;
use masume::format::{AnyDocument, SudokuDocument, SudokuPuzzle};

use crate::play;
use crate::presentation::Presentation;
use crate::streams::print;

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
    let line = |puzzle: &SudokuPuzzle| format!("{}\n", puzzle.givens);
    print(match format {
        Format::Line => document.puzzles.iter().map(line).collect(),
        Format::Html => presentation.html(&AnyDocument::Sudoku(document))?,
        Format::Play => play::page(&AnyDocument::Sudoku(document))?,
        Format::Document => AnyDocument::Sudoku(document).to_json() + "\n",
        Format::Link => presentation.link(&AnyDocument::Sudoku(document))?,
    })
}
