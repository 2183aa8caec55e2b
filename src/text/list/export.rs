//! A list as CSV that Excel opens correctly and that reads back unchanged.

use crate::text::word::{Language, Word};

/// With a byte-order mark, without which Excel assumes a legacy encoding. The rows are numbered, so
/// that none can be taken for a title or a note.
pub fn to_csv(words: &[Word], language: Language) -> String {
    let header = match language {
        Language::Ja => ["No.", "単語", "よみ", "カギ"],
        _ => ["No.", "Word", "Reading", "Clue"],
    };
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        // Where Excel splits at semicolons, one in a bare cell could start a formula.
        .quote_style(csv::QuoteStyle::Always)
        .from_writer(Vec::from("\u{FEFF}"));
    let rows = (1..).zip(words).map(|(number, word): (usize, _)| {
        [
            &number.to_string(),
            &word.spelling,
            &word.reading,
            &word.clue,
        ]
        .map(|cell| guard(cell))
    });
    for row in [header.map(str::to_owned)].into_iter().chain(rows) {
        writer.write_record(row).expect("a vector takes any bytes");
    }
    let bytes = writer.into_inner().expect("a vector takes any bytes");
    String::from_utf8(bytes).expect("every cell is text")
}

/// Whether a spreadsheet would make a formula, a date or another number of `cell`. Apostrophes at
/// the start are looked past, so that the guard can be told from them.
fn needs_guard(cell: &str) -> bool {
    let cell = cell.trim_start_matches('\'').trim_start();
    let is_digit = |c: char| c.is_ascii_digit();
    let is_integer = cell.chars().all(is_digit) && !cell.starts_with('0') && cell.len() < 12;
    cell.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        || cell.starts_with(is_digit) && !cell.contains(char::is_alphabetic) && !is_integer
}

fn guard(cell: &str) -> String {
    format!("{}{cell}", if needs_guard(cell) { "'" } else { "" })
}

pub(super) fn unguard(cell: &str) -> &str {
    cell.strip_prefix('\'')
        .filter(|rest| needs_guard(rest))
        .unwrap_or(cell)
}
