//! From text to rows.
//!
//! Each line votes for its separator. If tabs, commas, semicolons or bars win as a program writes
//! them, the text is CSV. Otherwise it was typed: lines are split at the winner, or each at its own
//! separator when the list mixes several.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::cell::{PHRASE, is_blank, trim, word_count};
use super::marker::Markers;
use super::row::{Origin, Row, Rows};
use super::separator::{self, Separator};
use super::{ListError, Notice, SAMPLE, share};
use crate::text::kana::is_japanese;

/// In a smaller share of the lines, a typed separator is one among several.
const USUAL: f32 = 0.7;

pub fn rows(text: &str, notices: &mut Vec<Notice>) -> Result<Vec<Row>, ListError> {
    let text = unify_line_ends(text.trim_start_matches('\u{FEFF}'));
    let (declared, text) = declared_delimiter(&text);
    let has_letters = |line: &&str| line.contains(char::is_alphanumeric);
    let lines: Vec<&str> = text.lines().filter(has_letters).take(SAMPLE).collect();
    let markers = Markers::of(&lines);
    let masked = mask_quoted_cells(text);
    let votes: Vec<Separator> = (masked.lines().filter(has_letters).take(SAMPLE))
        .filter_map(|line| separator::of_line(markers.strip(line).unwrap_or(line)))
        .collect();
    let mut rows = Rows::default();
    match declared.or_else(|| delimiter(&votes)) {
        Some(delimiter) => read_csv(text, delimiter, markers, &mut rows)?,
        None => {
            let usual = usual_mark(&lines, &votes, markers);
            read_typed(text, usual, &lines, markers, &mut rows, notices)?;
        }
    }
    Ok(rows.finish())
}

pub fn unify_line_ends(text: &str) -> Cow<'_, str> {
    const OTHERS: [char; 6] = ['\r', '\u{B}', '\u{C}', '\u{85}', '\u{2028}', '\u{2029}'];
    if text.contains(OTHERS) {
        // CR CR LF is what a text-mode write makes of CR LF.
        let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
        text.replace(OTHERS, "\n").into()
    } else {
        text.into()
    }
}

/// Excel's `sep=;` line. Its line end stays, so that lines keep their numbers.
fn declared_delimiter(text: &str) -> (Option<char>, &str) {
    let first = text.lines().next().unwrap_or_default();
    match first
        .trim_matches('"')
        .strip_prefix("sep=")
        .map(str::as_bytes)
    {
        Some(&[delimiter]) => (Some(delimiter.into()), &text[first.len()..]),
        _ => (None, text),
    }
}

/// `text` with an `x` for each quoted cell, so that what the cell holds has no vote.
fn mask_quoted_cells(text: &str) -> String {
    let is_edge = |c: Option<char>| c.is_none_or(|c| "\n\t,;|".contains(c));
    let (mut masked, mut rest) = (String::new(), text);
    while let Some((before, inside)) = rest.split_once('"') {
        masked.push_str(before);
        let opens = is_edge(masked.chars().next_back());
        let after = opens.then(|| after_closing_quote(inside)).flatten();
        let after = after.filter(|after| is_edge(after.chars().next()));
        masked.push(if after.is_some() { 'x' } else { '"' });
        rest = after.unwrap_or(inside);
    }
    masked + rest
}

fn after_closing_quote(mut inside: &str) -> Option<&str> {
    loop {
        let (_, after) = inside.split_once('"')?;
        match after.strip_prefix('"') {
            Some(more) => inside = more,
            None => return Some(after),
        }
    }
}

/// Titles, notes and lines typed in later vote too, so a third of the votes is enough.
fn delimiter(votes: &[Separator]) -> Option<char> {
    let count = |mark, delimits| {
        votes
            .iter()
            .filter(|&&v| v == Separator { mark, delimits })
            .count()
    };
    let mark = ['|', ',', ';', '\t']
        .into_iter()
        .max_by_key(|&mark| count(mark, true))?;
    let won = count(mark, true);
    (won > 0 && 3 * won >= votes.len() && won >= count(mark, false)).then_some(mark)
}

/// The separator with half the votes, if nearly all lines that have any have this one.
fn usual_mark(lines: &[&str], votes: &[Separator], markers: Markers) -> Option<char> {
    let marks: BTreeSet<char> = votes.iter().map(|vote| vote.mark).collect();
    marks.into_iter().find(|&mark| {
        let lines = lines.iter().map(|line| markers.strip(line).unwrap_or(line));
        let having = lines.filter(|line| separator::split(line, mark).nth(1).is_some());
        share(votes.iter().map(|vote| vote.mark == mark)) >= 0.5
            && having.count() as f32 >= USUAL * votes.len() as f32
    })
}

fn read_csv(
    text: &str,
    delimiter: char,
    markers: Markers,
    rows: &mut Rows,
) -> Result<(), ListError> {
    let origin = if delimiter == '\t' {
        Origin::Sheet
    } else {
        Origin::Csv
    };
    let make_row = |line, cells: &mut dyn Iterator<Item = &str>, raw: &str| {
        if !raw.contains([delimiter, '"']) {
            return typed_row(line, raw, None, markers);
        }
        let mut row = Row::new(line, cells, delimiter, origin);
        if let Some(rest) = row.cells.first().and_then(|cell| markers.strip(cell)) {
            (row.cells[0], row.marked) = (rest.to_owned(), true);
        }
        row
    };
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter as u8)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut record, mut start, mut line) = (csv::StringRecord::new(), 0, 1);
    while (reader.read_record(&mut record)).expect("the text is UTF-8, and any width is allowed") {
        let end = reader.position().byte() as usize;
        let consumed = &text[start..end];
        let raw = consumed.trim_start_matches('\n');
        let blank_lines = consumed.len() - raw.len();
        line += blank_lines;
        if blank_lines > 0 {
            rows.push(Row::new(line, [], delimiter, origin))?;
        }
        if is_well_quoted(raw, &record) {
            rows.push(make_row(line, &mut record.iter(), raw))?;
        } else {
            for (line, raw) in (line..).zip(raw.lines()) {
                rows.push(make_row(line, &mut raw.split(delimiter), raw))?;
            }
        }
        line += raw.matches('\n').count();
        start = end;
    }
    Ok(())
}

/// Whether the quotes in `raw` are those of CSV. In a typed clue such as `"Meow" says it`, they are
/// text, and a CSV reader would drop them or run on into the next lines.
fn is_well_quoted(raw: &str, record: &csv::StringRecord) -> bool {
    let mut rest = raw;
    record.iter().all(|field| {
        let written: Cow<str> = match rest.starts_with('"') {
            true => format!("\"{}\"", field.replace('"', "\"\"")).into(),
            false => field.into(),
        };
        let after = rest.strip_prefix(&*written);
        after
            .inspect(|after| rest = after.get(1..).unwrap_or_default())
            .is_some()
    })
}

fn read_typed(
    text: &str,
    usual: Option<char>,
    sample: &[&str],
    markers: Markers,
    rows: &mut Rows,
    notices: &mut Vec<Notice>,
) -> Result<(), ListError> {
    let continues = continuation_test(sample, markers);
    let mut lines = (1..).zip(text.lines()).peekable();
    while let Some((line, text)) = lines.next() {
        let mut row = typed_row(line, text, usual, markers);
        if sample.len() == 1 && (row.is_lone() || row.separator == ' ') {
            row = run_of_words(line, trim(text)).unwrap_or(row);
        }
        while let Some((line, next)) = lines.next_if(|(_, next)| continues(&row, next)) {
            let next = trim(next);
            if let [_, .., clue] = &mut row.cells[..] {
                let text = next.to_owned();
                notices.push(Notice::Continued { line, text });
                clue.extend([if next.is_ascii() { " " } else { "" }, next]);
            } else {
                row.cells.push(next.to_owned());
                row.width = row.cells.len();
            }
        }
        rows.push(row)?;
    }
    Ok(())
}

/// A list whose only line has many words is no phrase: `cat dog fox owl`, `もも・なし・かき・うめ`.
fn run_of_words(line: usize, text: &str) -> Option<Row> {
    let rows = [' ', '・'].map(|mark| Row::new(line, text.split(mark), mark, Origin::Typed));
    rows.into_iter().find(|row| {
        let spaced_japanese =
            row.separator == ' ' && row.filled().all(|cell| cell.contains(is_japanese));
        row.filled().count() + usize::from(spaced_japanese) > PHRASE
    })
}

/// A clue may stand on the line below its word, or run on to the next line. That is so for an
/// unmarked phrase under a marked line, and in a list whose lines are a word and a phrase by turns.
fn continuation_test(sample: &[&str], markers: Markers) -> impl Fn(&Row, &str) -> bool {
    let is_phrase = |line: &str| word_count(line) >= PHRASE;
    let is_word = move |line: &str| !is_phrase(line) && separator::of_line(line).is_none();
    let turns = sample.windows(2).filter(|pair| is_word(pair[0]));
    let by_turns = sample.len() >= 4
        && share(sample.iter().map(|line| is_word(line))) > 0.4
        && share(turns.map(|pair| word_count(pair[1]) > word_count(pair[0]))) > 0.9
        && share(sample.iter().map(|line| is_phrase(line))) > 0.3;
    move |row, next| {
        if row.cells.is_empty() || trim(next).is_empty() || markers.strip(next).is_some() {
            return false;
        }
        let is_note = trim(next).starts_with('※');
        let own_separator = separator::of_line(next).is_some_and(|own| own.mark == row.separator);
        let under_marked =
            row.marked && (next.starts_with(is_blank) || is_phrase(next) && !own_separator);
        !is_note && (under_marked || by_turns && row.cells.len() == 1 && is_word(row.head()))
    }
}

fn typed_row(line: usize, text: &str, usual: Option<char>, markers: Markers) -> Row {
    let unmarked = markers.strip(text);
    let text = trim(unmarked.unwrap_or(text));
    let mark = usual
        .filter(|&mark| separator::split(text, mark).nth(1).is_some())
        .or_else(|| separator::of_line(text).map(|own| own.mark))
        .unwrap_or('\t');
    Row {
        marked: unmarked.is_some(),
        ..Row::new(line, separator::split(text, mark), mark, Origin::Typed)
    }
}
