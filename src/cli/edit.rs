//! `masume edit`: one change to a saved crossword.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, bail};
use masume::format::{AnyDocument, Revision};

use crate::crossword::draw_filler;
use crate::output::Output;
use crate::render::open;

#[derive(clap::Args)]
#[command(mut_args(on_either_side))]
pub struct Args {
    /// A saved crossword, or - for standard input
    source: PathBuf,
    /// Another seed gives another result
    #[arg(long, value_name = "K", default_value_t)]
    seed: u64,
    #[command(flatten)]
    output: Output,
    #[command(subcommand)]
    action: Action,
}

/// Lets a flag stand before the action or after it.
fn on_either_side(arg: clap::Arg) -> clap::Arg {
    let is_flag = !arg.is_positional();
    arg.global(is_flag)
}

#[derive(clap::Subcommand)]
enum Action {
    #[command(flatten)]
    Revise(Revision),
    /// List the words that could stand in a word's place
    Replacements { word: String },
}

pub fn run(args: Args) -> Result<()> {
    let AnyDocument::Crossword(mut document) = open(&args.source)? else {
        bail!("only a crossword can be edited");
    };
    let filler = draw_filler(&mut document)?;
    match args.action {
        Action::Revise(revision) => {
            document.revise(&revision, &filler, args.seed)?;
            args.output.write(document)
        }
        Action::Replacements { word } => {
            for found in document.replacements(&word, &filler)? {
                writeln!(io::stdout(), "{}", found.answer)?;
            }
            Ok(())
        }
    }
}
