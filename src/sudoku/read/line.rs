//! What one line of a text is.

use crate::sudoku::{Digit, Size};

/// A run of cells longer than this is meant as a whole 9×9 puzzle.
pub const LONG: usize = 44;

/// Among cells, 0 is a blank.
pub enum Line {
    /// A title, or any other text.
    Heading,
    /// A comment, or a rule between rows.
    Rule,
    Row(Vec<Digit>, Form),
    Whole(Vec<Digit>),
    /// Cells, but for this character.
    Stray(char),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// Every cell is written out.
    Plain,
    /// From a spreadsheet, with empty fields.
    Gapped,
    /// Nine dashes: an empty row or a rule, as the count of rows will show.
    Dashes,
}

fn is_bar(character: char) -> bool {
    matches!(
        character,
        '|' | '!' | '+' | '=' | ':' | '\u{2500}'..='\u{257f}'
    )
}

fn cell(character: char) -> Option<Digit> {
    match character {
        '.' | '_' | '-' | '*' | '?' | 'x' | 'X' | '・' | '·' | '□' | '〇' | '○' | 'ー' | '−' => {
            Some(0)
        }
        _ => character.to_digit(10).map(|digit| digit as Digit),
    }
}

/// The name in a heading of an .sdk file.
pub fn section(text: &str) -> Option<&str> {
    let name = text.trim().strip_prefix('[')?.strip_suffix(']')?;
    ["puzzle", "state", "solution", "pencilmarks", "colors"]
        .iter()
        .any(|known| name.eq_ignore_ascii_case(known))
        .then_some(name)
}

pub fn classify(text: &str) -> Line {
    let bare = text.trim().trim_start_matches('"');
    let text = text.split_once(" #").map_or(text, |(before, _)| before);
    if bare == "---------" {
        Line::Row(vec![0; 9], Form::Dashes)
    } else if bare.starts_with('#') || bare.starts_with("//") || is_rule(text) {
        Line::Rule
    } else if is_date(bare.trim_end_matches(['"', ',', ';']))
        || text.contains("://") && !text.contains('=')
    {
        Line::Heading
    } else {
        fields(text).unwrap_or_else(|| written_out(text))
    }
}

fn is_rule(text: &str) -> bool {
    let drawn = |c: char| is_bar(c) || c.is_whitespace() || "-*.'".contains(c);
    (text.contains("--") || text.contains(['=', '─', '━', '═'])) && text.chars().all(drawn)
}

fn is_date(text: &str) -> bool {
    let parts: Vec<&str> = text.splitn(4, ['/', '-']).collect();
    let lengths: Vec<usize> = parts.iter().map(|part| part.len()).collect();
    // With single dashes it could be a row of nine.
    let unlike_a_row = text.contains('/') || text.len() == 10;
    matches!(lengths[..], [4, 1..=2, 1..=2] | [1..=2, 1..=2, 4])
        && parts.iter().all(|part| part.parse::<u16>().is_ok())
        && unlike_a_row
}

/// A line in which each cell is a character.
fn written_out(text: &str) -> Line {
    let is_gap = |c: char| c.is_whitespace() || is_bar(c) || ",;\"'[]/".contains(c);
    let cells_of = |text: &str| -> Vec<Digit> { text.chars().filter_map(cell).collect() };
    let stray_in = |text: &str| text.chars().find(|&c| !is_gap(c) && cell(c).is_none());
    // Among a hash and a rating, the puzzle is the first long run.
    let is_puzzle = |run: &&str| run.chars().count() > LONG && cells_of(run).len() > LONG / 3;
    if let Some(run) = text.split(is_gap).find(is_puzzle) {
        return match (stray_in(run), cells_of(run)) {
            (Some(stray), _) => Line::Stray(stray),
            // The next line may hold the rest.
            (None, cells) if cells.len() < 81 && run == text.trim() => {
                Line::Row(cells, Form::Plain)
            }
            (None, cells) => Line::Whole(cells),
        };
    }
    let cells = cells_of(text);
    let strays = text.chars().filter(|&c| !is_gap(c)).count() - cells.len();
    match stray_in(text) {
        None if Size::with_area(cells.len()).is_some() => Line::Whole(cells),
        None => Line::Row(cells, Form::Plain),
        Some(stray) if cells.len() > 3 * strays => Line::Stray(stray),
        Some(_) => Line::Heading,
    }
}

/// A line of a spreadsheet or a Markdown table, in which each field is one cell or empty.
fn fields(text: &str) -> Option<Line> {
    fn bare(field: &str) -> &str {
        field.trim().trim_matches('"').trim()
    }
    let delimiter = ['\t', ';', ',', '|']
        .into_iter()
        .find(|&c| text.contains(c))?;
    let text = match delimiter {
        '|' => text.trim().strip_prefix('|')?.strip_suffix('|')?,
        _ => text,
    };
    let field = |field: &str| {
        let field = bare(field);
        let mut characters = field.strip_suffix(".0").unwrap_or(field).chars();
        match (characters.next(), characters.next()) {
            (None, _) => Some(0),
            (Some(only), None) => cell(only),
            _ => None,
        }
    };
    let cells: Vec<Digit> = text.split(delimiter).map(field).collect::<Option<_>>()?;
    let gapped = text.split(delimiter).any(|field| bare(field).is_empty());
    Some(match cells.len() {
        81 => Line::Whole(cells),
        _ => Line::Row(cells, if gapped { Form::Gapped } else { Form::Plain }),
    })
}
