//! `masume words`: how a word list is understood.

use std::io::{self, BufWriter, Write};

use masume::crossword::{Goal, Options, Status, statuses};
use masume::text::{Notice, Role, Word, to_csv};
use serde::Serialize;

use crate::listing::Format;
use crate::source::Source;
use crate::streams::printable;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// What to write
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
            writeln!(out, "{}", serde_json::to_string(&report)?)?;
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
