//! `masume render`: a saved puzzle in any format.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use encoding_rs::Encoding;
use masume::format::{AnyDocument, MAX_DOCUMENT_BYTES};

use crate::output::Output;
use crate::sokoban;
use crate::streams::load;
use crate::sudoku;

#[derive(clap::Args)]
pub struct Args {
    /// A saved document, an ipuz or xd file, a share link, or - for standard input
    source: PathBuf,
    #[command(flatten)]
    output: Output,
}

pub fn run(Args { source, output }: Args) -> Result<()> {
    match open(&source)? {
        AnyDocument::Crossword(document) => output.write(document),
        AnyDocument::Sokoban(document) => {
            sokoban::output::write(document, output.format_as()?, &output.presentation)
        }
        AnyDocument::Sudoku(document) => {
            sudoku::write(document, output.format_as()?, &output.presentation)
        }
    }
}

pub fn open(source: &Path) -> Result<AnyDocument> {
    if let Some(linked) = source.to_str().and_then(AnyDocument::from_link) {
        return linked.context("cannot open the link");
    }
    let mut bytes = load(source, MAX_DOCUMENT_BYTES)?;
    // Windows PowerShell's `>` writes UTF-16.
    if bytes.len() <= MAX_DOCUMENT_BYTES
        && let Some((encoding, _)) = Encoding::for_bom(&bytes)
        && let (text, false) = encoding.decode_with_bom_removal(&bytes)
    {
        bytes = text.into_owned().into();
    }
    AnyDocument::open(&bytes).with_context(|| format!("cannot open {}", source.display()))
}
