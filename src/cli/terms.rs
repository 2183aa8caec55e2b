//! `masume terms`: a word list from a text.

use masume::text::{Readings, Word, decode, is_mostly_japanese, key_terms};
use serde_json::json;

use crate::listing::{Format, write_list};
use crate::source::{Input, accept_reading};
use crate::streams::print;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// List every term found, not only the recommended ones
    #[arg(long)]
    all: bool,
    /// What to write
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
    let found = terms.len();
    terms.retain(|term| all || term.recommended);
    match (found, terms.len()) {
        (0, _) => eprintln!("no term was found; give whole sentences, in Japanese or English"),
        (_, 0) => eprintln!("no term stands out; --all lists the {found} that were found"),
        _ => {}
    }
    for term in terms.iter_mut().filter(|_| input.accept_readings) {
        accept_reading(&mut term.word, &term.suggestions, folding);
    }
    if let Format::Json = format {
        return print(format!("{}\n", json!({ "terms": terms })));
    }
    let (words, suggestions): (Vec<Word>, Vec<_>) = terms
        .into_iter()
        .map(|term| (term.word, term.suggestions))
        .unzip();
    if words.iter().any(Word::needs_reading) {
        let by_hand = match format {
            Format::Csv => "fill in the column of readings",
            _ => "check the suggestions and copy them to the column of readings",
        };
        eprintln!("{by_hand}, or pass --accept-readings");
    }
    write_list(&words, &suggestions, format)
}
