//! `masume render`: a saved puzzle in any format.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use masume::format::Document;

use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// A saved document
    file: PathBuf,
    #[command(flatten)]
    output: Output,
}

pub fn run(Args { file, output }: Args) -> Result<()> {
    output.write(Document::from_json(&fs::read_to_string(file)?)?)
}
