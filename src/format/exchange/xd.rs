//! xd, version 3: plain text in three sections, which are headers, the grid and the clues.

use std::collections::HashMap;

use super::ExportError;
use super::foreign::{Foreign, ForeignClue, ForeignGrid, fold_letters};
use crate::crossword::{BLACK, Direction, Entry, Numbering, OUTSIDE, Position};
use crate::format::{Document, Feature, OpenError};
use crate::text::letters;

/// Our own header: the keyword's cells in order, each as `row,column` from 1. Others ignore it.
const KEYWORD_CELLS: &str = "Keyword-Cells";
/// Between braces, these make italic, bold, underlined and struck text.
const EMPHASES: [char; 4] = ['/', '*', '_', '-'];

fn initial(direction: Direction) -> char {
    match direction {
        Direction::Across => 'A',
        Direction::Down => 'D',
    }
}

impl Document {
    pub(super) fn to_xd(&self) -> Result<String, ExportError> {
        let (puzzle, clues) = self.exported()?;
        let (grid, script) = (&puzzle.grid, self.script());
        let keyword = puzzle
            .keyword
            .iter()
            .map(|(row, column)| format!("{},{}", row + 1, column + 1));
        let headers = [
            ("Title", one_line(&self.title)),
            ("Author", one_line(&self.author)),
            ("Description", one_line(&self.introduction())),
            (
                "Special",
                if puzzle.keyword.is_empty() {
                    ""
                } else {
                    "circle"
                }
                .to_owned(),
            ),
            (KEYWORD_CELLS, keyword.collect::<Vec<_>>().join(" ")),
            // Readers need at least one header.
            ("Generator", "Masume".to_owned()),
        ];
        let mut text = String::new();
        for (name, value) in headers.iter().filter(|(_, value)| !value.is_empty()) {
            text += &format!("{name}: {value}\n");
        }
        text.push('\n');
        for at @ (_, column) in grid.positions() {
            let mut cell = script.display(grid.cell(at));
            if puzzle.keyword.contains(&at) {
                cell.make_ascii_lowercase();
            }
            text += if column == 0 { "\n" } else { "" };
            text += &cell;
        }
        text += "\n\n";
        for direction in Direction::BOTH {
            text.push('\n');
            for entry in clues.iter().filter(|entry| entry.direction == direction) {
                let (clue, answer) = (
                    write_clue(&entry.with_phrase_lengths()),
                    script.display(&entry.answer),
                );
                text += &format!(
                    "{}{}. {clue} ~ {answer}\n",
                    initial(direction),
                    entry.number
                );
            }
        }
        Ok(text)
    }
}

fn one_line(text: &str) -> String {
    let breaks = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    text.replace(breaks, " ").trim().to_owned()
}

/// The format has no escapes, so what it would read as markup is written in full width.
fn write_clue(clue: &str) -> String {
    let mut text = String::new();
    let mut rest = clue.chars().peekable();
    while let Some(character) = rest.next() {
        text.push(match character {
            '{' if rest.peek().is_some_and(char::is_ascii_punctuation) => '｛',
            '\\' => '＼',
            '\n' => '\\',
            _ => character,
        });
    }
    one_line(&text)
}

fn read_clue(clue: &str) -> String {
    let mut text = clue.trim().replace('\\', "\n");
    for mark in EMPHASES {
        let (opening, closing) = (format!("{{{mark}"), format!("{mark}}}"));
        if text.contains(&opening) && text.contains(&closing) {
            text = text.replace(&opening, "").replace(&closing, "");
        }
    }
    text
}

pub fn read(text: &str) -> Result<Document, OpenError> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let [headers, rows, clues, notes] = sections(&text);
    if rows.is_empty() || !clues.iter().any(|line| clue_line(line).is_some()) {
        return Err(OpenError::Unknown);
    }
    let headers = headers.iter().filter_map(|line| line.split_once(':'));
    let headers: HashMap<String, &str> =
        (headers.map(|(name, value)| (name.trim().to_lowercase(), value.trim()))).collect();
    let header = |name: &str| {
        headers
            .get(&name.to_lowercase())
            .copied()
            .unwrap_or_default()
    };
    if !header("Rebus").is_empty() {
        return Err(Feature::Rebus.into());
    }
    let grid = ForeignGrid::new(&cells(&rows)?)?;
    let entries = grid.folded.entries(Numbering::Rows);
    // Lines such as `A1 ^Refs: D4` are remarks on the clue above.
    let is_remark = |line: &str| {
        line.split_whitespace()
            .nth(1)
            .is_some_and(|word| word.starts_with('^'))
            && clue_line(line).is_none()
    };
    // One clue more than there are entries is enough to refuse the file.
    let clues = clues
        .iter()
        .filter(|line| !is_remark(line))
        .take(entries.len() + 1)
        .map(|line| place_clue(line, &entries));
    let introduction = [vec![header("Description"), header("Notes")], notes].concat();
    let foreign = Foreign {
        title: header("Title").to_owned(),
        author: header("Author").to_owned(),
        introduction: introduction.join("\n").trim().to_owned(),
        keyword: (header(KEYWORD_CELLS)
            .split_whitespace()
            .map(position)
            .collect::<Option<_>>())
        .ok_or_else(|| OpenError::damaged("the keyword's cells cannot be read"))?,
        clues: clues.collect::<Result<_, _>>()?,
        grid,
    };
    foreign.into_document()
}

/// The lines of the headers, grid, clues and notes. A section starts at its `## Name` or, in a
/// file without those, after two blank lines.
fn sections(text: &str) -> [Vec<&str>; 4] {
    const NAMES: [&str; 4] = ["metadata", "grid", "clues", "notes"];
    let named = |line: &str| {
        let name = line.strip_prefix("## ")?.trim();
        Some(
            NAMES
                .iter()
                .position(|known| name.eq_ignore_ascii_case(known)),
        )
    };
    let lines = text.trim().lines().map(str::trim);
    let explicit = lines.clone().any(|line| named(line).flatten().is_some());
    let mut sections: [Vec<&str>; 4] = Default::default();
    let (mut current, mut blanks) = (Some(0), 0);
    for line in lines {
        match named(line) {
            Some(section) if explicit => current = section,
            _ if line.is_empty() => blanks += 1,
            _ => {
                if std::mem::take(&mut blanks) >= 2 && !explicit {
                    current = current.map(|section| (section + 1).min(3));
                }
                if let Some(section) = current {
                    sections[section].push(line);
                }
            }
        }
    }
    sections
}

fn cells(rows: &[&str]) -> Result<Vec<Vec<String>>, OpenError> {
    if rows.iter().map(|row| row.len()).sum::<usize>() > 1 << 16 {
        return Err(OpenError::TooLarge);
    }
    // By the specification a full stop is an unsolved cell, but some programs draw blocks with it.
    let stops_are_blocks = !rows.iter().any(|row| row.contains(['#', '＃', '■']));
    let cell = |cell| match cell {
        "■" | "＃" => BLACK,
        "." if stops_are_blocks => BLACK,
        "＿" => OUTSIDE,
        _ => cell,
    };
    Ok(rows
        .iter()
        .map(|row| letters(row).map(cell).map(str::to_owned).collect())
        .collect())
}

/// Takes `A12. Clue ~ ANSWER` apart.
fn clue_line(line: &str) -> Option<(Direction, usize, &str, &str)> {
    let (label, rest) = line.split_once('.')?;
    let numbered = |direction| {
        Some((
            direction,
            label.strip_prefix(initial(direction))?.parse().ok()?,
        ))
    };
    let (direction, number) = Direction::BOTH.into_iter().find_map(numbered)?;
    let parted = rest
        .rsplit_once('~')
        .filter(|(clue, _)| clue.ends_with(char::is_whitespace));
    let (clue, answer) = parted.unwrap_or((rest, ""));
    Some((direction, number, clue, answer))
}

/// The answer outranks the number, which the file may have counted by columns.
fn place_clue(line: &str, entries: &[Entry]) -> Result<ForeignClue, OpenError> {
    let misfit = || {
        let start: String = line.chars().take(40).collect();
        OpenError::damaged(format!("no entry of the grid matches “{start}”"))
    };
    let (direction, number, clue, answer) = clue_line(line).ok_or_else(misfit)?;
    let answer = fold_letters(answer);
    let fitting = entries.iter().filter(
        |Entry {
             number: own,
             placement,
         }| {
            let same = if answer.is_empty() {
                *own == number
            } else {
                placement.answer == answer
            };
            same && placement.direction == direction
        },
    );
    let entry = fitting
        .min_by_key(|entry| entry.number != number)
        .ok_or_else(misfit)?;
    Ok(ForeignClue {
        direction,
        start: entry.placement.start,
        text: read_clue(clue),
        enumeration: String::new(),
    })
}

fn position(text: &str) -> Option<Position> {
    let (row, column) = text.split_once(',')?;
    let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
    Some((index(row)?, index(column)?))
}
