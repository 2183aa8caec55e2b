//! `masume words`, and the word list that other commands read.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::Context;
use masume::text::{Folding, Language, MAX_FILE_BYTES, ReadOptions, Word, read_bytes};

/// Where the words come from, and how to read them.
#[derive(clap::Args)]
pub struct Source {
    /// A .txt, .csv, .tsv or .xlsx file, or - for standard input
    words: PathBuf,
    /// How letters fold [default: ja for Japanese words, else en]
    #[arg(long)]
    language: Option<Language>,
    /// Keep É, Ä and ß as letters of their own
    #[arg(long)]
    keep_accents: bool,
}

impl Source {
    /// The words and how they were folded. Notices go to standard error.
    pub fn read(&self) -> anyhow::Result<(Vec<Word>, Folding)> {
        let mut folding = Folding {
            language: self.language.unwrap_or(Language::En),
            keep_accents: self.keep_accents,
        };
        let list = read_bytes(
            &load(&self.words, MAX_FILE_BYTES)?,
            &ReadOptions { folding },
        )?;
        for notice in &list.notices {
            eprintln!("{notice}");
        }
        folding.language = self.language.unwrap_or(Language::of(&list.words));
        Ok((list.words, folding))
    }
}

/// The bytes of a file or of standard input, up to one past the limit.
pub fn load(path: &Path, limit: usize) -> anyhow::Result<Vec<u8>> {
    let context = || format!("cannot read {}", path.display());
    let input: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(path).with_context(context)?),
    };
    let mut bytes = Vec::new();
    let mut input = input.take(limit as u64 + 1);
    input.read_to_end(&mut bytes).with_context(context)?;
    Ok(bytes)
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    for word in args.source.read()?.0 {
        println!("{}\t{}", word.answer, word.clue);
    }
    Ok(())
}
