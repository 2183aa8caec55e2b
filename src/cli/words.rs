//! `masume words`, and the word list that other commands read.

use std::cell::LazyCell;
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::ValueEnum;
use masume::crossword::{Goal, Options, Status, statuses};
use masume::text::{
    Folding, Language, Lexicon, MAX_FILE_BYTES, Notice, ReadOptions, Readings, Role, Word,
    WordList, merge_duplicates, read_bytes, to_csv,
};
use serde::Serialize;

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
        load(&self.file, MAX_FILE_BYTES)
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

/// A word list: .txt, .csv, .tsv or .xlsx.
#[derive(clap::Args)]
pub struct Source {
    #[command(flatten)]
    input: Input,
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
    fn list(&self) -> anyhow::Result<(WordList, Vec<Vec<String>>)> {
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

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum Format {
    /// A table with tabs
    #[default]
    Text,
    Json,
    /// For Excel, and to read back
    Csv,
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Report<'a> {
    words: Vec<Row<'a>>,
    needs_reading: Vec<Row<'a>>,
    notices: Vec<Message<'a>>,
    columns: Vec<Role>,
    encoding: Option<&'a str>,
    sheet: Option<&'a str>,
}

#[derive(Serialize)]
struct Row<'a> {
    #[serde(flatten)]
    word: &'a Word,
    enumeration: Option<String>,
    status: Status,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    suggestions: &'a [String],
}

#[derive(Serialize)]
struct Message<'a> {
    #[serde(flatten)]
    notice: &'a Notice,
    message: String,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let (list, suggestions) = args.source.list()?;
    let folding = args.source.input.folding(&list.words);
    // No size is chosen yet, so a word is too long only for the largest board.
    let options = Options {
        goal: Goal::FitAll,
        ..Options::default()
    };
    let statuses = statuses(&list.words, &options, None, false);
    let rows =
        list.words
            .iter()
            .zip(statuses)
            .zip(&suggestions)
            .map(|((word, status), suggestions)| Row {
                suggestions,
                word,
                enumeration: word.enumeration(folding),
                status,
            });
    let mut out = BufWriter::new(io::stdout().lock());
    match args.format {
        Format::Text => write_table(&mut out, rows)?,
        Format::Csv => out.write_all(to_csv(&list.words, folding.language).as_bytes())?,
        Format::Json => {
            let (needs_reading, words) = rows.partition(|row| row.word.answer.is_empty());
            let message = |notice| Message {
                notice,
                message: notice.to_string(),
            };
            let report = Report {
                words,
                needs_reading,
                notices: list.notices.iter().map(message).collect(),
                columns: list.columns.iter().map(|column| column.role).collect(),
                encoding: list.encoding.as_deref(),
                sheet: list.sheet.as_deref(),
            };
            serde_json::to_writer(&mut out, &report)?;
            writeln!(out)?;
        }
    }
    Ok(out.flush()?)
}

fn write_table<'a>(out: &mut impl Write, rows: impl Iterator<Item = Row<'a>>) -> io::Result<()> {
    writeln!(out, "word\tgrid spelling\tclue\tstatus")?;
    for Row {
        word,
        status,
        suggestions,
        ..
    } in rows
    {
        let status = match (status, suggestions) {
            (Status::Unused, _) => "ready".to_owned(),
            (_, []) => status.to_string(),
            _ => format!("{status}: {}?", suggestions.join(", ")),
        };
        let (spelling, clue) = (printable(&word.spelling), printable(&word.clue));
        writeln!(out, "{spelling}\t{}\t{clue}\t{status}", word.answer)?;
    }
    Ok(())
}

/// Prints a list that every command can read. Readings that are only suggested get a column that none reads.
pub fn write_list(
    words: &[Word],
    suggestions: &[Vec<String>],
    format: Format,
) -> anyhow::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    match format {
        Format::Json => writeln!(out, "{}", serde_json::json!({ "words": words }))?,
        Format::Csv => out.write_all(to_csv(words, Language::of(words)).as_bytes())?,
        Format::Text => {
            let open = words.iter().any(Word::needs_reading);
            writeln!(
                out,
                "word\treading\tclue{}",
                if open { "\tsuggestion" } else { "" }
            )?;
            for (index, word) in words.iter().enumerate() {
                let cells = [&word.spelling, &word.reading, &word.clue].map(|cell| printable(cell));
                write!(out, "{}", cells.join("\t"))?;
                if word.needs_reading() {
                    write!(out, "\t{}", suggestions[index].join(" "))?;
                }
                writeln!(out)?;
            }
        }
    }
    Ok(out.flush()?)
}

/// `text` on one line, with nothing that a terminal would act on.
fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
