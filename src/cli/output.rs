//! Writes a document to standard output, in the form that the user chose.

use std::io::{self, Write};

use anyhow::{Context, Result};
use clap::ValueEnum;
use masume::format::{Document, Report};
use masume::sheet::{self, Letters};

const NO_GRID: &str = "the document has no grid yet; make one in the maker and save it again";

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
enum Format {
    /// The filled grid and its words, for a terminal
    #[default]
    Text,
    /// The grid, its score and its entries, for programs
    Json,
    /// The numbered grid
    Svg,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct Output {
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[arg(long)]
    title: Option<String>,
}

impl Output {
    pub fn write(&self, mut document: Document) -> Result<()> {
        if let Some(title) = &self.title {
            document.title.clone_from(title);
        }
        let text = match self.format {
            Format::Text => sheet::plain_text(&document).context(NO_GRID)?,
            Format::Json => {
                serde_json::to_string(&Report::new(&document).context(NO_GRID)?)? + "\n"
            }
            Format::Svg => sheet::grid_svg(&document, Letters::Hidden).context(NO_GRID)?,
        };
        Ok(io::stdout().write_all(text.as_bytes())?)
    }
}
