//! `masume theme`: a word list from the lexicon.

use anyhow::Context;
use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use masume::text::{Language, Lexicon, Theme, Word};

use crate::listing::{Format, write_list};

#[derive(clap::Args)]
pub struct Args {
    /// The lexicon
    #[arg(value_parser = PossibleValuesParser::new(["ja", "en"]).try_map(|name| Language::from_str(&name, false)))]
    language: Language,
    /// What the words are about [default: every word]
    theme: Option<Theme>,
    /// Only words for children
    #[arg(long)]
    easy: bool,
    /// What to write
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let lexicon = Lexicon::built_in(args.language).context("there are themes in ja and en only")?;
    let words: Vec<Word> = lexicon.words(args.theme, args.easy).cloned().collect();
    write_list(&words, &[], args.format)
}
