//! Writes a crossword to standard output, in the form that the user chose.

use anyhow::{Context, Result};
use clap::ValueEnum;
use masume::format::{AnyDocument, Document, Exchange, ExportError, Report};
use masume::sheet::{self, Letters};

use crate::play;
use crate::presentation::Presentation;
use crate::streams::print;

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
enum Format {
    /// The filled grid and its words, for a terminal
    #[default]
    Text,
    /// The grid, its score and its entries, for programs
    Json,
    /// The sheet and its answer key, to print from a browser
    Html,
    /// One web page that plays the puzzle
    Play,
    /// The numbered grid
    Svg,
    /// The filled grid
    AnswerSvg,
    /// The file that the maker saves and opens
    Document,
    /// A link that plays the puzzle; needs --address
    Link,
    /// For other crossword programs, as JSON
    Ipuz,
    /// For other crossword programs, as plain text
    Xd,
    /// Across Lite, for Latin letters only
    Puz,
}

#[derive(clap::Args)]
pub struct Output {
    /// What to write
    #[arg(long, value_enum, default_value_t, requires_if("link", "address"))]
    format: Format,
    #[command(flatten)]
    pub presentation: Presentation,
}

impl Output {
    /// The format of the same name among those of another kind of puzzle.
    pub fn format_as<Other: ValueEnum>(&self) -> Result<Other> {
        let chosen = self
            .format
            .to_possible_value()
            .expect("no format is hidden");
        let name = chosen.get_name();
        Other::from_str(name, false).ok().with_context(|| {
            format!("this kind of puzzle has no {name}; try text, html, play, document or link")
        })
    }

    pub fn write(&self, mut document: Document) -> Result<()> {
        let presentation = &self.presentation;
        presentation.apply(
            &mut document.title,
            &mut document.author,
            &mut document.sheet,
        );
        let drawn = |text: Option<String>| text.map(String::into_bytes).ok_or(ExportError::NoGrid);
        let line = |text: String| (text + "\n").into_bytes();
        let bytes = match self.format {
            Format::Text => drawn(sheet::plain_text(&document))?,
            Format::Json => line(serde_json::to_string(
                &Report::new(&document).ok_or(ExportError::NoGrid)?,
            )?),
            Format::Html => presentation.html(&AnyDocument::Crossword(document))?.into(),
            Format::Play => play::page(&AnyDocument::Crossword(document))?.into(),
            Format::Svg => drawn(sheet::grid_svg(&document, Letters::Hidden))?,
            Format::AnswerSvg => drawn(sheet::grid_svg(&document, Letters::Shown))?,
            Format::Document => line(AnyDocument::Crossword(document).to_json()),
            Format::Link => presentation.link(&AnyDocument::Crossword(document))?.into(),
            Format::Ipuz => document.export(Exchange::Ipuz)?,
            Format::Xd => document.export(Exchange::Xd)?,
            Format::Puz => document.export(Exchange::Puz)?,
        };
        print(bytes)
    }
}
