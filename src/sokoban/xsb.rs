//! XSB, the text in which Sokoban programs exchange levels.
//!
//! A level is a block of lines of tiles. Titles, comments and solutions may stand between levels,
//! and are passed over.

use std::iter;

use unicode_normalization::UnicodeNormalization;

use super::{Level, MAX_SIDE, Malformed, Tile};

/// Room for some 30,000 small levels.
pub const MAX_BYTES: usize = 4 << 20;

/// Each level with the line on which it starts, or what is wrong with it.
pub fn read(text: &str) -> impl Iterator<Item = Result<(usize, Level), Malformed>> + use<> {
    let mut lines = board_lines(text).into_iter().peekable();
    iter::from_fn(move || {
        let (mut rows, mut numbers) = (Vec::new(), Vec::new());
        let mut next = lines.peek()?.0;
        while let Some((number, line)) = lines.next_if(|&(number, _)| number == next) {
            next += 1;
            // One row more than a level may have is enough to refuse it.
            for row in line.split_terminator('|').take(MAX_SIDE + 1 - rows.len()) {
                rows.push(expand(row));
                numbers.push(number);
            }
        }
        // Tabs that every row starts with are a margin. The width of any other is anyone's guess.
        let tabs = rows
            .iter()
            .filter_map(|row| row.find(|symbol| symbol != '\t'))
            .min();
        let rows = rows
            .iter()
            .map(|row| row.get(tabs.unwrap_or(0)..).unwrap_or(""));
        let level =
            Level::from_rows(&rows.collect::<Vec<_>>()).map_err(|Malformed { line, flaw }| {
                Malformed {
                    line: numbers[line - 1],
                    flaw,
                }
            });
        Some(level.map(|level| (numbers[0], level)))
    })
}

/// Web pages space levels with no-break spaces, a Japanese keyboard types wide symbols, and the
/// oldest collections end their lines with a carriage return alone.
pub(super) fn plain(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    text.replace('\r', "\n").nfkc().collect()
}

/// The lines that belong to levels, with their numbers.
fn board_lines(text: &str) -> Vec<(usize, String)> {
    let (text, mut in_comment) = (plain(text), false);
    let lines = (1..)
        .zip(text.lines().map(str::trim_end))
        .filter_map(|(number, line)| {
            match line.trim().to_ascii_lowercase().as_str() {
                "comment:" => in_comment = true,
                "comment-end:" | "comment_end:" => in_comment = false,
                _ => {}
            }
            (!in_comment && is_board_line(line)).then(|| (number, line.to_owned()))
        });
    lines.collect()
}

/// A line that starts with a wall is meant as a row, whatever follows, unless it reads as a heading.
fn is_board_line(line: &str) -> bool {
    let is_filler = |symbol: char| symbol.is_ascii_digit() || " \t-_".contains(symbol);
    let is_code =
        |symbol| Tile::from_symbol(symbol).is_some() || is_filler(symbol) || symbol == '|';
    match line.trim_start_matches(is_filler).strip_prefix('#') {
        Some(rest) => {
            let is_worded =
                rest.contains(|symbol: char| symbol.is_alphabetic() && !is_code(symbol));
            let is_numbered = rest.ends_with(|symbol: char| symbol.is_ascii_digit());
            rest.contains('#') || !(is_worded || is_numbered)
        }
        None => line.contains('#') && line.chars().all(is_code),
    }
}

/// Undoes run-length encoding: `3#` is `###`. A count that leads to nothing stays, to be refused.
fn expand(row: &str) -> String {
    let (mut expanded, mut digits) = (String::new(), String::new());
    for symbol in row.chars() {
        if symbol.is_ascii_digit() {
            digits.push(symbol);
            continue;
        }
        let count = match digits.as_str() {
            "" => 1,
            digits => digits.parse().unwrap_or(usize::MAX),
        };
        expanded.extend(iter::repeat_n(symbol, count.min(MAX_SIDE + 1)));
        digits.clear();
    }
    expanded + &digits
}

/// A collection, with each level's rows under its number.
pub fn write(levels: impl Iterator<Item = Vec<String>>) -> String {
    let written = |(number, rows)| format!("; {number}\n{}\n\n", joined(rows));
    (1..).zip(levels).map(written).collect()
}

/// A line without a wall would end the level, so a level with such a row goes on one line.
fn joined(rows: Vec<String>) -> String {
    if rows.iter().all(|row| row.contains('#')) {
        rows.join("\n")
    } else {
        rows.join("|").replace(' ', "-") + "|"
    }
}
