//! `masume sokoban`.

mod evaluate;
mod make;
pub mod output;
mod solve;

use std::path::Path;

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use masume::sokoban::xsb;

use crate::streams::load_typed;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Draw new levels, every one solvable
    Make(make::Args),
    /// Solve XSB levels with the fewest pushes
    Solve(solve::Args),
    /// Measure the model's raw samples against Boxoban
    Evaluate(evaluate::Args),
}

pub fn run(Args { command }: Args) -> Result<()> {
    match command {
        Command::Make(args) => make::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Evaluate(args) => evaluate::run(args),
    }
}

fn read_text(path: &Path) -> Result<String> {
    let bytes = load_typed(path, xsb::MAX_BYTES)?;
    let megabytes = xsb::MAX_BYTES >> 20;
    ensure!(
        bytes.len() <= xsb::MAX_BYTES,
        "{} is over {megabytes} MB; split it",
        path.display()
    );
    // Tiles are ASCII in every encoding but UTF-16, which starts with a mark.
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// It shows only on a terminal, and goes when it is dropped.
fn progress(levels: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} levels, {eta} left");
    ProgressBar::new(levels as u64).with_style(style.expect("the template is sound"))
}
