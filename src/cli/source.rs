//! The word list or text that a command reads.

use std::cell::LazyCell;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::Context;
use clap::ValueEnum;
use masume::text::{
    Folding, Language, Lexicon, MAX_FILE_BYTES, Notice, ReadOptions, Readings, Role, Word,
    WordList, merge_duplicates, read_bytes,
};

use crate::streams::{load_typed, printable};

/// A file, and how its bytes become letters.
#[derive(clap::Args)]
pub struct Input {
    /// The file to read, or - for standard input
    file: PathBuf,
    /// How letters fold [default: ja for Japanese words, else en]
    #[arg(long)]
    language: Option<Language>,
    /// Keep É, Ä and ß as letters of their own
    #[arg(long)]
    keep_accents: bool,
    /// The encoding of a text file, such as shift_jis [default: detected]
    #[arg(long, value_name = "LABEL")]
    pub encoding: Option<String>,
    /// Give kanji their likeliest reading, which may be wrong; each is reported
    #[arg(long)]
    pub accept_readings: bool,
}

impl Input {
    pub fn bytes(&self) -> anyhow::Result<Vec<u8>> {
        load_typed(&self.file, MAX_FILE_BYTES)
    }

    /// The hint for detecting the encoding: the language named, or else the system's.
    pub fn locale(&self) -> Option<Language> {
        let system = || Language::from_str(std::env::var("LANG").ok()?.get(..2)?, false).ok();
        self.language.or_else(system)
    }

    /// Japanese and English fold alike, so the choice between them can wait for `words`.
    pub fn folding(&self, words: &[Word]) -> Folding {
        Folding {
            language: self.language.unwrap_or_else(|| Language::of(words)),
            keep_accents: self.keep_accents,
        }
    }
}

/// A word list: .txt, .csv, .tsv or .xlsx.
#[derive(clap::Args)]
pub struct Source {
    #[command(flatten)]
    pub input: Input,
    /// The role of each column, such as ignore,clue,word [default: inferred]
    #[arg(long, value_delimiter = ',', value_name = "ROLES")]
    columns: Vec<Role>,
    /// Whether the first row is a header; with no, titles and notes are words too [default: inferred]
    #[arg(long, value_name = "yes|no", value_parser = clap::builder::BoolishValueParser::new(), hide_possible_values = true)]
    header: Option<bool>,
    /// The sheet of a workbook [default: the first with a header, else the longest]
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// Give words that have no clue the lexicon's, where it knows them
    #[arg(long)]
    lexicon_clues: bool,
}

impl Source {
    /// The words and how they were folded. Notices go to standard error.
    pub fn read(&self) -> anyhow::Result<(Vec<Word>, Folding)> {
        let words = self.list()?.0.words;
        let folding = self.input.folding(&words);
        Ok((words, folding))
    }

    /// The list, and the readings suggested for each of its words.
    pub fn list(&self) -> anyhow::Result<(WordList, Vec<Vec<String>>)> {
        let input = &self.input;
        let options = ReadOptions {
            folding: input.folding(&[]),
            header: self.header,
            columns: self.columns.clone(),
            encoding: input.encoding.clone(),
            locale: input.locale(),
            sheet: self.sheet.clone(),
        };
        let mut list = read_bytes(&input.bytes()?, &options)?;
        let readings = LazyCell::new(Readings::built_in);
        let suggest = |word: &Word| match word.needs_reading() {
            true => readings.suggest(&word.spelling),
            false => Vec::new(),
        };
        if input.accept_readings {
            for word in &mut list.words {
                accept_reading(word, &suggest(word), options.folding);
            }
            let count = list.words.len();
            list.words = merge_duplicates(list.words);
            if list.words.len() < count {
                eprintln!("words that are read alike were merged, with all their clues");
            }
            list.notices.retain(|notice| {
                !matches!(notice, Notice::NeedsReading { text, .. } if !readings.suggest(text).is_empty())
            });
        }
        if self.lexicon_clues {
            let lexicon = Lexicon::built_in(input.folding(&list.words).language);
            let lexicon = lexicon.context("the lexicon has clues in ja and en only")?;
            for word in list.words.iter_mut().filter(|word| word.clue.is_empty()) {
                word.clue = lexicon.clue_for(word).unwrap_or_default().to_owned();
            }
        }
        let mut errors = BufWriter::new(io::stderr().lock());
        for notice in &list.notices {
            writeln!(errors, "{}", printable(&notice.to_string()))?;
        }
        if list.words.is_empty() {
            writeln!(errors, "no word was found")?;
        }
        let suggestions: Vec<Vec<String>> = list.words.iter().map(suggest).collect();
        if suggestions.iter().any(|some| !some.is_empty()) {
            writeln!(
                errors,
                "`masume words` shows suggested readings, and --accept-readings uses them"
            )?;
        }
        Ok((list, suggestions))
    }
}

/// Gives `word` the first of `suggestions`, and says so.
pub fn accept_reading(word: &mut Word, suggestions: &[String], folding: Folding) {
    if let Some(reading) = suggestions.first() {
        eprintln!("\"{}\" was read as {reading}", printable(&word.spelling));
        *word = Word::new(&word.spelling, reading, &word.clue, folding);
    }
}
