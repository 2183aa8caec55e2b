//! A finished crossword as text for a terminal.

use std::collections::BTreeMap;

use super::lists::lists;
use super::page::{Line, List};
use super::{Letters, Wording};
use crate::crossword::{BLACK, OUTSIDE, Position};
use crate::format::{Clue, Document, Report, keyword_label};
use crate::text::{is_kana, letters};

/// How many words are named for each reason that they were left out.
const MAX_NAMED: usize = 40;

/// The filled grid, the entries, the score and the words left out.
pub fn plain_text(document: &Document) -> Option<String> {
    let report = Report::new(document)?;
    let wording = Wording::of(document.language);
    let script = document.script();

    let mut blocks = vec![document.title.clone(), script.display(&grid(&report))];
    for direction in document.directions() {
        let entries = (report.entries.iter()).filter(|entry| entry.direction == direction);
        let lines: String = entries.map(entry_line).collect();
        blocks.push(format!("{}{lines}", wording.heading(direction)));
    }
    if let Some(puzzle) = document
        .puzzle
        .as_ref()
        .filter(|puzzle| !puzzle.keyword.is_empty())
    {
        let cells = puzzle.keyword.iter().enumerate();
        let cells: String = (cells
            .map(|(index, &at)| format!("  {} {}", keyword_label(index), place(at))))
        .collect();
        let keyword = script.display(&puzzle.keyword_answer());
        blocks.push(format!("{}: {keyword}{cells}", wording.keyword));
    }
    if !report.starters.is_empty() {
        let cells: Vec<String> = report.starters.iter().copied().map(place).collect();
        blocks.push(format!("Starter letters: {}", cells.join(" ")));
    }
    blocks.push(summary(&report));
    blocks.retain(|block| !block.is_empty());
    // A control character in a clue would be a command to the terminal.
    let text = blocks
        .join("\n\n")
        .replace(|c: char| c.is_control() && c != '\n', " ");
    Some(text + "\n")
}

/// The clues as the sheet lists them, for those who lay out a page of their own.
pub fn clue_text(document: &Document) -> String {
    let list = |List { heading, lines }: List| {
        let line = |line: &Line| match line.number {
            Some(number) => format!("{number}\t{}\n", line.text),
            None => format!("{}\n", line.text),
        };
        format!("{heading}\n{}", lines.iter().map(line).collect::<String>())
    };
    let lists: Vec<String> = lists(document, Letters::Hidden)
        .into_iter()
        .map(list)
        .collect();
    lists.join("\n")
}

/// Every cell is two columns wide, as a kana is.
fn grid(report: &Report) -> String {
    let wide = report.grid.iter().any(|row| row.contains(is_kana));
    let cell = |cell: &str| match cell {
        BLACK if wide => "＃".to_owned(),
        OUTSIDE => "  ".to_owned(),
        _ if cell.contains(is_kana) => cell.to_owned(),
        _ => format!("{cell} "),
    };
    let row = |row: &String| {
        letters(row)
            .map(cell)
            .collect::<String>()
            .trim_end()
            .to_owned()
    };
    report.grid.iter().map(row).collect::<Vec<_>>().join("\n")
}

fn entry_line(entry: &Clue) -> String {
    let line = format!("\n{:>3}  {}  {}", entry.number, entry.spelling, entry.clue);
    line.trim_end().to_owned()
}

/// Row and column, from 1.
fn place((row, column): Position) -> String {
    format!("({},{})", row + 1, column + 1)
}

fn summary(report: &Report) -> String {
    let mut text = format!(
        "Words: {}, white cells: {}, black pairs: {}, score: {}{}",
        report.entries.len(),
        report.white,
        report.black_pairs,
        report.score,
        if report.optimal { " (proved best)" } else { "" },
    );
    let mut left_out: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for word in &report.unused {
        left_out
            .entry(word.reason.to_string())
            .or_default()
            .push(&word.spelling);
    }
    for (reason, words) in left_out {
        let (named, rest) = words.split_at(words.len().min(MAX_NAMED));
        text += &format!("\nLeft out ({reason}): {}", named.join(", "));
        if !rest.is_empty() {
            text += &format!(" and {} more", rest.len());
        }
    }
    text
}
