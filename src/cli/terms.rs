//! `masume terms` and `masume theme`: word lists for those who have none.

use std::io::{self, Write};

use anyhow::Context;
use masume::text::{
    Language, Lexicon, Readings, Theme, Word, decode, is_mostly_japanese, key_terms,
};

use crate::words::{Format, Input, accept_reading, write_list};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// List every term found, not only the recommended ones
    #[arg(long)]
    all: bool,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(Args { input, all, format }: Args) -> anyhow::Result<()> {
    let (text, _) = decode(&input.bytes()?, input.encoding.as_deref(), input.locale())?;
    let readings = if is_mostly_japanese(&text) {
        Readings::built_in()
    } else {
        Readings::default()
    };
    let folding = input.folding(&[]);
    let mut terms = key_terms(&text, &readings, folding)?;
    terms.retain(|term| all || term.recommended);
    for term in terms.iter_mut().filter(|_| input.accept_readings) {
        accept_reading(&mut term.word, &term.suggestions, folding);
    }
    if let Format::Json = format {
        return Ok(writeln!(
            io::stdout(),
            "{}",
            serde_json::json!({ "terms": terms })
        )?);
    }
    let (words, suggestions): (Vec<Word>, Vec<_>) = terms
        .into_iter()
        .map(|term| (term.word, term.suggestions))
        .unzip();
    if words.iter().any(Word::needs_reading) {
        eprintln!(
            "check the suggestions and copy them to the column of readings, or pass --accept-readings"
        );
    }
    write_list(&words, &suggestions, format)
}

#[derive(clap::Args)]
pub struct ThemeArgs {
    /// ja or en
    language: Language,
    /// [default: every word]
    theme: Option<Theme>,
    /// Only words for children
    #[arg(long)]
    easy: bool,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run_theme(args: ThemeArgs) -> anyhow::Result<()> {
    let lexicon = Lexicon::built_in(args.language).context("there are themes in ja and en only")?;
    let words: Vec<Word> = lexicon.words(args.theme, args.easy).cloned().collect();
    write_list(&words, &[], args.format)
}
