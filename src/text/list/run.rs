//! A run of words, `apple, pear, plum`, as against a table.
//!
//! Rows are a run when they are wider than pairs, their cells are short, and nothing tells one
//! column from another.

use super::cell::{PHRASE, word_count, writing};
use super::profile::{Profile, reading_pair};
use super::row::{Origin, Row};
use super::{mean, sample, share};

/// In rows of three cells, a mean of this many words says that one of them is a clue.
const SHORT: f32 = 1.6;

pub fn is_run(rows: &[Row], columns: &[Profile]) -> bool {
    let split: Vec<&Row> = sample(rows).iter().filter(|row| !row.is_lone()).collect();
    let Some(first) = split.first() else {
        return false;
    };
    let only_row = rows.len() == 1;
    // A typed comma at the end of a line promises another word.
    let width = mean(split.iter().map(|row| match row.origin {
        Origin::Typed => row.width,
        Origin::Sheet | Origin::Csv => row.filled().count(),
    }));
    let least_width = match first.separator {
        '、' | '､' => 2.0,
        ',' | '，' if only_row => 2.0,
        ',' | '，' | ';' | '；' | '/' | '／' => 2.5,
        '\t' => 3.0,
        ' ' | '　' | '・' if only_row => 3.0,
        _ => return false,
    };
    let is_wide = width >= if only_row { 3.0 } else { 4.0 };
    let heads = mean(split.iter().map(|row| word_count(row.head())));
    let others = mean(
        split
            .iter()
            .flat_map(|row| row.filled().skip(1))
            .map(word_count),
    );
    let are_short = heads <= PHRASE as f32 && others < if is_wide { PHRASE as f32 } else { SHORT };
    if width < least_width || !are_short {
        return false;
    }
    let is_ragged = split.iter().any(|row| row.cells.len() != first.cells.len());
    let typed_freely = first.origin == Origin::Typed
        && width >= 3.0
        && (is_ragged || only_row && first.separator == '、');
    typed_freely || split.len() == 1 && width >= 4.0 || !has_columns(rows, &split, columns)
}

/// Numbering, readings, categories or a change of writing.
fn has_columns(rows: &[Row], split: &[&Row], columns: &[Profile]) -> bool {
    let all_split = split.len() == sample(rows).len();
    let alike = split.iter().flat_map(|row| {
        row.filled()
            .skip(1)
            .map(|cell| writing(cell) == writing(row.head()))
    });
    columns
        .iter()
        .any(|column| column.numbering || column.label && all_split)
        || reading_pair(columns, rows).is_some()
        || split.len() > 1 && share(alike) < 0.6
}
