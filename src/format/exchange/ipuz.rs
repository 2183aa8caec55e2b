//! ipuz, version 2: JSON, whose titles and clues are a subset of HTML.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::ExportError;
use super::foreign::{Foreign, ForeignClue, ForeignGrid, fold_letters};
use crate::crossword::{BLACK, Direction, OUTSIDE, Position};
use crate::format::{Clue, Document, Feature, OpenError, keyword_label};

const CROSSWORD: &str = "http://ipuz.org/crossword";
/// A white cell with no number. Some readers fail on the default, which is the number 0.
const EMPTY: &str = "0";
/// In bytes. A longer mark in a circle is no name of a keyword's letter.
const LONGEST_MARK: usize = 12;
/// The elements that the format allows, besides `br`.
const ELEMENTS: [&str; 10] = [
    "b", "i", "s", "u", "em", "strong", "big", "small", "sup", "sub",
];

impl Document {
    pub(super) fn to_ipuz(&self) -> Result<String, ExportError> {
        let (puzzle, clues) = self.exported()?;
        let (grid, script) = (&puzzle.grid, self.script());
        let rows = |white: &dyn Fn(Position, String) -> Value| -> Value {
            let cell = |at| match grid.cell(at) {
                OUTSIDE => Value::Null,
                BLACK => BLACK.into(),
                letter => white(at, script.display(letter)),
            };
            let row = |row| Value::from_iter((0..grid.columns()).map(|column| cell((row, column))));
            (0..grid.rows()).map(row).collect()
        };
        let labelled = |at, letter: String| {
            let entry = clues.iter().find(|entry| entry.cells[0] == at);
            let label = entry.map_or(json!(EMPTY), |entry| json!(entry.number));
            let keyword = puzzle.keyword.iter().position(|&cell| cell == at);
            let starter = self.starters().contains(&at);
            if keyword.is_none() && !starter {
                return label;
            }
            let mut cell = json!({ "cell": label });
            if let Some(index) = keyword {
                cell["style"] =
                    json!({ "shapebg": "circle", "mark": { "BR": keyword_label(index) } });
            }
            if starter {
                cell["value"] = letter.into();
            }
            cell
        };
        let listed = |direction| -> Value {
            let entries = clues.iter().filter(|entry| entry.direction == direction);
            entries.map(write_clue).collect()
        };
        let file = json!({
            "version": "http://ipuz.org/v2",
            "kind": [format!("{CROSSWORD}#1")],
            "origin": "Masume",
            "title": to_html(&self.title),
            "author": to_html(&self.author),
            "intro": to_html(&self.introduction()),
            "dimensions": { "width": grid.columns(), "height": grid.rows() },
            "block": BLACK,
            "empty": EMPTY,
            "showenumerations": clues.iter().any(Clue::is_phrase),
            "puzzle": rows(&labelled),
            "solution": rows(&|_, letter| letter.into()),
            "clues": { "Across": listed(Direction::Across), "Down": listed(Direction::Down) },
        });
        Ok(format!("{file}\n"))
    }
}

fn write_clue(entry: &Clue) -> Value {
    let mut clue = json!({ "number": entry.number, "clue": to_html(&entry.clue) });
    if !entry.enumeration.is_empty() {
        clue["enumeration"] = entry.enumeration.as_str().into();
    }
    clue
}

fn to_html(text: &str) -> String {
    let text = text
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;");
    text.replace('\n', "<br>")
}

pub fn read(text: &str) -> Result<Document, OpenError> {
    let file: Value = serde_json::from_str(text).map_err(OpenError::damaged)?;
    if !list(&file["kind"])
        .iter()
        .any(|kind| scalar(kind).starts_with(CROSSWORD))
    {
        return Err(Feature::OtherPuzzle.into());
    }
    let grid = ForeignGrid::new(&read_solution(&file)?)?;
    let mut starts = HashMap::new();
    let mut marks = HashMap::new();
    for at @ (row, column) in grid.folded.positions() {
        let cell = &file["puzzle"][row][column];
        let style = match &cell["style"] {
            Value::String(name) => &file["styles"][name],
            style => style,
        };
        if !scalar(&style["barred"]).is_empty() {
            return Err(Feature::Bars.into());
        }
        starts.insert(scalar(field(cell, "cell")), at);
        if style["shapebg"] == "circle" && grid.folded.letter(at).is_some() {
            let mark = style["mark"]["BR"]
                .as_str()
                .filter(|mark| mark.len() <= LONGEST_MARK);
            marks.insert(mark.map(fold_letters).unwrap_or_default(), at);
        }
    }
    let keyword = (0..).map_while(|index| marks.get(&keyword_label(index)).copied());
    let introduction = ["intro", "notes"]
        .map(|key| from_html(&file[key]))
        .join("\n");
    let foreign = Foreign {
        title: from_html(&file["title"]),
        author: from_html(&file["author"]),
        introduction: introduction.trim().to_owned(),
        keyword: keyword.collect(),
        clues: read_clues(&file, &starts)?,
        grid,
    };
    foreign.into_document()
}

fn read_solution(file: &Value) -> Result<Vec<Vec<String>>, OpenError> {
    let setting = |key, default: &str| file.get(key).map_or(default.to_owned(), scalar);
    let (block, empty) = (setting("block", BLACK), setting("empty", EMPTY));
    let cell = |label: &Value, solution: &Value| {
        let (label, solution) = (field(label, "cell"), field(solution, "value"));
        match scalar(solution) {
            _ if label.is_null() => OUTSIDE.to_owned(),
            letter if letter == block || scalar(label) == block => BLACK.to_owned(),
            // The string "0" is a letter, as in CO2; the number is the format's blank.
            letter if letter == empty && (solution.is_number() || letter != EMPTY) => String::new(),
            letter => letter,
        }
    };
    let rows = list(&file["puzzle"])
        .iter()
        .enumerate()
        .map(|(row, labels)| {
            let labels = list(labels).iter().enumerate();
            labels
                .map(|(column, label)| cell(label, &file["solution"][row][column]))
                .collect()
        });
    let rows: Vec<_> = rows.collect();
    if rows.is_empty() {
        return Err(OpenError::damaged("it has no grid"));
    }
    Ok(rows)
}

/// `starts` gives the cell of each of the file's own numbers, in whichever order it counts them.
fn read_clues(
    file: &Value,
    starts: &HashMap<String, Position>,
) -> Result<Vec<ForeignClue>, OpenError> {
    let mut clues = Vec::new();
    for (heading, entries) in file["clues"].as_object().into_iter().flatten() {
        // A heading may carry a name to show: `Across:Waagerecht`.
        let direction = match heading.to_ascii_lowercase().split(':').next() {
            Some("across") => Direction::Across,
            Some("down") => Direction::Down,
            _ => return Err(Feature::OtherPuzzle.into()),
        };
        for entry in list(entries) {
            let (number, text) = match entry {
                Value::Array(_) => (&entry[0], &entry[1]),
                _ => (&entry["number"], &entry["clue"]),
            };
            let number = scalar(number);
            let start = starts.get(&number).filter(|_| !number.is_empty());
            clues.push(ForeignClue {
                direction,
                start: *start
                    .ok_or_else(|| OpenError::damaged("a clue's number is not in the grid"))?,
                text: from_html(text),
                enumeration: scalar(&entry["enumeration"]),
            });
        }
    }
    Ok(clues)
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A cell is either a bare value, or an object that may hold the value under `key`.
fn field<'a>(cell: &'a Value, key: &str) -> &'a Value {
    cell.get(key).unwrap_or(cell)
}

/// Files write numbers with and without quotes, and 1 as 1.0.
fn scalar(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.as_f64().unwrap_or_default().to_string(),
        _ => String::new(),
    }
}

/// Drops the allowed elements' tags and decodes references. A stray `<` or `&` stays as it is.
fn from_html(html: &Value) -> String {
    let html = scalar(html);
    let mut text = String::new();
    let mut rest = html.as_str();
    while let Some(start) = rest.find(['<', '&']) {
        text += &rest[..start];
        let (opening, after) = rest[start..].split_at(1);
        let (meaning, length) = markup(opening, after).unwrap_or((opening.chars().next(), 0));
        text.extend(meaning);
        rest = &after[length..];
    }
    (text + rest).trim().to_owned()
}

/// What a tag or reference stands for, and how much of `after` it takes.
fn markup(opening: &str, after: &str) -> Option<(Option<char>, usize)> {
    const LONGEST: usize = 10;
    let closing = if opening == "<" { b'>' } else { b';' };
    let end = after
        .bytes()
        .take(LONGEST)
        .position(|byte| byte == closing)?;
    let name = after[..end].trim_matches(['/', ' ']).to_ascii_lowercase();
    let meaning = match (opening, name.as_str()) {
        ("<", "br") => Some('\n'),
        ("<", name) => ELEMENTS.contains(&name).then_some(None)?,
        (_, "amp") => Some('&'),
        (_, "lt") => Some('<'),
        (_, "gt") => Some('>'),
        (_, "quot") => Some('"'),
        (_, "apos") => Some('\''),
        (_, "nbsp") => Some('\u{a0}'),
        (_, name) => {
            let digits = name.strip_prefix('#')?;
            let (digits, radix) = digits
                .strip_prefix('x')
                .map_or((digits, 10), |hex| (hex, 16));
            Some(char::from_u32(u32::from_str_radix(digits, radix).ok()?)?)
        }
    };
    Some((meaning, end + 1))
}
