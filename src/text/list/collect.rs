//! From rows and roles to words.

use std::collections::{HashMap, HashSet};

use super::cell::{PHRASE, lacks_reading, trim, word_count};
use super::columns::Role;
use super::export::unguard;
use super::marker::Markers;
use super::row::{Origin, Row};
use super::{ListError, MAX_WORDS, Notice, sample, share};
use crate::text::fold::{Folding, fold};
use crate::text::kana::is_japanese;
use crate::text::spelling::{self, is_all_kana};
use crate::text::word::Word;

/// Between the clues of merged duplicates.
const CLUE_JOINT: &str = " / ";

/// The cells of one word.
#[derive(Default)]
struct Entry<'a> {
    spelling: &'a str,
    reading: &'a str,
    /// Untrimmed.
    clue: Vec<&'a str>,
}

pub fn words(
    rows: &[Row],
    roles: &[Role],
    folding: Folding,
    notices: &mut Vec<Notice>,
) -> Result<Vec<Word>, ListError> {
    let all_words = roles.len() > 1 && roles.iter().all(|&role| role == Role::Word);
    if all_words && rows.iter().flat_map(Row::filled).count() > MAX_WORDS {
        return Err(ListError::TooManyWords);
    }
    let cells: Vec<&str> = rows
        .iter()
        .flat_map(Row::filled)
        .take(super::SAMPLE)
        .collect();
    let markers = all_words.then(|| Markers::of(&cells));
    let mostly_lone = share(sample(rows).iter().map(Row::is_lone)) > 0.5;
    let (mut words, mut lines) = (Vec::new(), Vec::new());
    for row in rows {
        let (line, before) = (row.line, words.len());
        let mut lost = false;
        let entries = match markers {
            Some(markers) => run_of_words(row, markers),
            None => entries(row, roles),
        };
        for entry in entries {
            let word = make_word(entry, row, folding, notices);
            if word.needs_reading() {
                let text = word.spelling.clone();
                notices.push(Notice::NeedsReading { line, text });
            } else if word.answer.is_empty() {
                lost |= !word.spelling.is_empty() || !word.clue.is_empty();
                continue;
            }
            if mostly_lone && row.origin == Origin::Typed && !row.is_lone() && !all_words {
                notices.push(Notice::Split {
                    line,
                    text: row.text(),
                });
            }
            words.push(word);
            lines.push(line);
        }
        // A row that holds only its number is an unfilled form.
        if lost || words.len() == before && row.text().contains(char::is_alphabetic) {
            notices.push(Notice::NoWord {
                line,
                text: row.text(),
            });
        }
        if words.len() > MAX_WORDS {
            return Err(ListError::TooManyWords);
        }
    }
    Ok(merge(words, |index, first, word| {
        notices.push(Notice::Duplicate {
            line: lines[index],
            text: word.spelling.clone(),
            first: lines[first],
            answer: word.answer.clone(),
        });
    }))
}

/// Japanese lists mix their commas freely.
fn run_of_words(row: &Row, markers: Markers) -> Vec<Entry<'_>> {
    let items = row.filled().flat_map(|cell| {
        let japanese = cell.contains(is_japanese);
        cell.split(move |c| japanese && matches!(c, '、' | '､' | '，' | ','))
    });
    let entry = |item| Entry {
        spelling: trim(markers.strip(item).unwrap_or(item)),
        ..Entry::default()
    };
    items.map(entry).collect()
}

/// A row has an entry for each column of words. The next begins where the first role comes again.
fn entries<'a>(row: &'a Row, roles: &[Role]) -> Vec<Entry<'a>> {
    let opener = roles.iter().find(|&&role| role != Role::Ignore);
    let several = roles.iter().filter(|&&role| role == Role::Word).count() > 1;
    // Separators inside a clue make surplus cells, wherever the clue stands.
    let surplus = match row.origin {
        Origin::Sheet => 0,
        Origin::Csv | Origin::Typed => row.cells.len().saturating_sub(roles.len()),
    };
    let clue = roles.iter().rposition(|&role| role == Role::Clue);
    let lone_word = row.cells.len() == 1 && row.origin == Origin::Typed;
    let mut entries = vec![Entry::default()];
    let mut opened = false;
    for (index, cell) in row.cells.iter().enumerate() {
        let column = match clue {
            Some(clue) if index > clue => index.saturating_sub(surplus).max(clue),
            _ => index,
        };
        let role = match roles.get(column) {
            _ if lone_word && !cell.trim().chars().all(char::is_numeric) => Role::Word,
            Some(&role) => role,
            None => Role::Ignore,
        };
        if several
            && column == index
            && Some(&role) == opener
            && std::mem::replace(&mut opened, true)
        {
            entries.push(Entry::default());
        }
        let entry = entries.last_mut().expect("it starts with one");
        match role {
            Role::Word => entry.spelling = trim(cell),
            Role::Reading if row.origin == Origin::Typed && !is_reading(entry.spelling, cell) => {
                entry.clue.push(cell);
            }
            Role::Reading => entry.reading = trim(cell),
            Role::Clue => entry.clue.push(cell),
            Role::Ignore => {}
        }
    }
    entries
}

/// Typed lines leave out the reading of a word in kana, and the clue moves up into its place.
fn is_reading(spelling: &str, cell: &str) -> bool {
    let same = || fold(spelling, Folding::default()) == fold(cell, Folding::default());
    is_all_kana(cell) && (!is_all_kana(spelling) || same())
}

fn make_word(entry: Entry, row: &Row, folding: Folding, notices: &mut Vec<Notice>) -> Word {
    let joint = match row.origin {
        Origin::Sheet => ' ',
        Origin::Csv | Origin::Typed => row.separator,
    };
    let clue = entry.clue.join(joint.encode_utf8(&mut [0; 4]));
    let clean = |raw: &str| match row.origin {
        Origin::Typed if !matches!(joint, ',' | ';' | '\t') => trim(raw).to_owned(),
        Origin::Typed => unquote(trim(raw)),
        // A CSV reader leaves the quotes of a cell that starts with a space.
        Origin::Csv if raw.starts_with(" \"") => unquote(trim(raw)),
        Origin::Csv | Origin::Sheet => unguard(trim(raw)).to_owned(),
    };
    // A dash in a column of readings means that there is none.
    let reading = Some(entry.reading)
        .filter(|cell| cell.contains(|c: char| c.is_alphanumeric() && c != 'ー'));
    let mut spelling = clean(entry.spelling);
    let mut reading = clean(reading.unwrap_or_default());
    if spelling.is_empty() {
        spelling = std::mem::take(&mut reading);
    }
    spelling = unbold(&spelling).to_owned();
    let mut clue = clean(clue.trim_start_matches(|c| c == joint && matches!(c, '…' | '‥')));
    let parts = spelling::parse(&spelling);
    match parts.remarks[..] {
        [remark]
            if row.origin == Origin::Typed && clue.is_empty() && is_clue(&parts.bare, remark) =>
        {
            clue = trim(remark).to_owned();
            if reading.is_empty() {
                reading = parts.reading;
            }
            spelling = parts.bare;
        }
        [_, ..] if reading.is_empty() => notices.push(Notice::Remark {
            line: row.line,
            text: spelling.clone(),
        }),
        _ => {}
    }
    Word::new(&spelling, &reading, &clue, folding)
}

/// `apple (a red fruit)` and `apple（りんご）` have clues; `colour (UK)` and `おたる（小樽）` have not.
fn is_clue(word: &str, remark: &str) -> bool {
    let translates = remark.contains(is_japanese) != word.contains(is_japanese);
    let least = if lacks_reading(remark) { 2 } else { PHRASE };
    remark.contains(char::is_alphabetic) && (translates || word_count(remark) >= least)
}

/// Text from a chat has its words in bold.
fn unbold(mut text: &str) -> &str {
    while let Some(inside) = (text.strip_prefix("**")).and_then(|rest| rest.strip_suffix("**")) {
        text = trim(inside);
    }
    text
}

fn unquote(text: &str) -> String {
    let inside = text
        .strip_prefix('"')
        .and_then(|text| text.strip_suffix('"'));
    let inside = inside.filter(|inside| !inside.replace("\"\"", "").contains('"'));
    inside.map_or(text.to_owned(), |inside| inside.replace("\"\"", "\""))
}

/// `words` with each answer once, at its first place, and with all its clues.
pub fn merge_duplicates(words: Vec<Word>) -> Vec<Word> {
    merge(words, |_, _, _| {})
}

/// Reports each duplicate with its index and that of the word that it joins.
fn merge(mut words: Vec<Word>, mut report: impl FnMut(usize, usize, &Word)) -> Vec<Word> {
    let mut firsts = HashMap::new();
    let mut clues: HashSet<(usize, &str)> = HashSet::new();
    let mut clued = HashSet::new();
    let (mut additions, mut is_first) = (Vec::new(), vec![true; words.len()]);
    for (index, word) in words
        .iter()
        .enumerate()
        .filter(|(_, word)| !word.answer.is_empty())
    {
        let first = *firsts.entry(&word.answer).or_insert(index);
        if first == index {
            continue;
        }
        report(index, first, word);
        is_first[index] = false;
        if clued.insert(first) {
            clues.extend(
                words[first]
                    .clue
                    .split(CLUE_JOINT)
                    .map(|clue| (first, clue)),
            );
        }
        let new = word
            .clue
            .split(CLUE_JOINT)
            .filter(|clue| !clue.is_empty() && clues.insert((first, clue)));
        additions.extend(new.map(|clue| (first, clue.to_owned())));
    }
    for (first, addition) in additions {
        let clue = &mut words[first].clue;
        clue.extend([if clue.is_empty() { "" } else { CLUE_JOINT }, &addition]);
    }
    let mut is_first = is_first.into_iter();
    words.retain(|_| is_first.next().unwrap_or(true));
    words
}
