//! Writes a word list that every command can read.

use std::io::{self, BufWriter, Write};

use masume::text::{Language, Word, to_csv};

use crate::streams::printable;

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Format {
    /// A table with tabs
    #[default]
    Text,
    /// For programs
    Json,
    /// For Excel, and to read back
    Csv,
}

/// Readings that are only suggested get a column that none reads.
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
