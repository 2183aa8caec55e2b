//! Writes a set of levels to standard output, in the form that the user chose.

use anyhow::{Result, ensure};
use masume::format::{AnyDocument, SokobanDocument, SokobanLevel};
use masume::text::Language;
use serde_json::json;

use crate::play;
use crate::presentation::Presentation;
use crate::streams::print;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// The levels, as other Sokoban programs read them
    #[value(alias = "text")]
    Xsb,
    /// A line of moves for each level; capitals are pushes
    Lurd,
    /// A line for each level, with its rows, solution and pushes
    Json,
    /// The sheet and its solutions, to print from a browser
    Html,
    /// One page that plays the levels
    Play,
    /// The file that the maker saves and opens
    Document,
    /// A link that plays the levels; needs --address
    Link,
}

impl Format {
    /// Whether it is for programs, and not for players.
    pub fn is_data(self) -> bool {
        matches!(self, Self::Xsb | Self::Lurd | Self::Json)
    }

    /// Refuses more levels than the maker would open.
    pub fn admit(self, levels: usize) -> Result<()> {
        let most = SokobanDocument::MAX_LEVELS;
        ensure!(
            levels <= most || self.is_data(),
            "a set holds at most {most} levels; xsb, lurd and json take more"
        );
        Ok(())
    }
}

/// The options of a new set of levels.
#[derive(clap::Args)]
pub struct Set {
    /// The language of the sheet
    #[arg(long, default_value = "en")]
    language: Language,
    /// The most levels on a printed page
    #[arg(long, default_value_t = 6, value_parser = clap::value_parser!(u8).range(1..=SokobanDocument::MAX_PER_PAGE as i64))]
    per_page: u8,
    #[command(flatten)]
    presentation: Presentation,
}

impl Set {
    pub fn document(&self) -> SokobanDocument {
        SokobanDocument {
            per_page: self.per_page.into(),
            ..SokobanDocument::new(self.language)
        }
    }

    pub fn write(&self, document: SokobanDocument, format: Format) -> Result<()> {
        write(document, format, &self.presentation)
    }
}

pub fn write(
    mut document: SokobanDocument,
    format: Format,
    presentation: &Presentation,
) -> Result<()> {
    presentation.apply(
        &mut document.title,
        &mut document.author,
        &mut document.sheet,
    );
    print(match format {
        Format::Xsb => document.to_xsb(),
        Format::Lurd => document.to_lurd(),
        Format::Json => document.levels.iter().map(json_line).collect(),
        Format::Html => presentation.html(&AnyDocument::Sokoban(document))?,
        Format::Play => play::page(&AnyDocument::Sokoban(document))?,
        Format::Document => AnyDocument::Sokoban(document).to_json() + "\n",
        Format::Link => presentation.link(&AnyDocument::Sokoban(document))?,
    })
}

fn json_line(entry: &SokobanLevel) -> String {
    let fields = json!({"rows": entry.level, "solution": entry.solution, "pushes": entry.pushes()});
    format!("{fields}\n")
}
