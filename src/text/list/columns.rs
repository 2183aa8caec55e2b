//! What each column holds.
//!
//! A header's names come first. Then, among the columns that are left: numbers are numbering; kana
//! that fit the kanji beside them are a reading; the word is in the first column, unless that looks
//! like clues and another does not; and the clue is in the next, unless a later one is much longer.
//! If no cell looks like a clue and the rows are not pairs, every cell is a word.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::cell::{PHRASE, Writing, could_read, lacks_reading, word_count, writing};
use super::header::{Header, Name};
use super::marker::is_numbering;
use super::row::{Origin, Row};
use super::{Notice, mean, sample, share};

/// Columns further right are not looked at, unless every cell is a word.
pub const MAX_COLUMNS: usize = 40;
const EXAMPLES: usize = 3;
/// What unread kanji count against a column as the words, in words.
const KANJI_COST: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// Each such column gives a word of its own.
    Word,
    Reading,
    /// Several such columns are joined.
    Clue,
    Ignore,
}

impl Role {
    pub(super) fn gives_answer(self) -> bool {
        matches!(self, Self::Word | Self::Reading)
    }
}

/// A column, as the user needs to see it to give it another role.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Column {
    pub role: Role,
    /// Its cell of the header; empty without one.
    pub name: String,
    /// Its first cells that are not blank.
    pub examples: Vec<String>,
}

pub fn describe(rows: &[Row], header: Option<&Header>, roles: &[Role]) -> Vec<Column> {
    let column = |(index, &role)| Column {
        role,
        name: header
            .map_or("", |header| header.row.cell(index))
            .to_owned(),
        examples: cells(rows, index)
            .take(EXAMPLES)
            .map(str::to_owned)
            .collect(),
    };
    roles.iter().enumerate().map(column).collect()
}

fn cells(rows: &[Row], column: usize) -> impl Iterator<Item = &str> {
    rows.iter()
        .map(move |row| row.cell(column))
        .filter(|cell| !cell.is_empty())
}

/// What the first cells of a column are like.
struct Profile<'a> {
    index: usize,
    cells: Vec<&'a str>,
    words: f32,
    kanji: f32,
    numbering: bool,
    /// Mostly blank or the same few values, as categories are.
    label: bool,
}

impl<'a> Profile<'a> {
    fn new(rows: &'a [Row], index: usize) -> Self {
        let cells: Vec<&str> = cells(rows, index).take(super::SAMPLE).collect();
        let distinct = cells.iter().collect::<HashSet<_>>().len();
        Self {
            index,
            words: mean(cells.iter().map(|cell| word_count(cell))),
            kanji: share(cells.iter().map(|cell| lacks_reading(cell))),
            numbering: share(cells.iter().map(|cell| is_numbering(cell))) > 0.8,
            label: 3 * distinct <= 2 * sample(rows).len(),
            cells,
        }
    }

    /// How unlike answers the cells are.
    fn cost(&self) -> f32 {
        self.words + KANJI_COST * self.kanji
    }

    fn is_read_by(&self, other: &Self, rows: &[Row]) -> bool {
        let pairs = sample(rows)
            .iter()
            .map(|row| (row.cell(self.index), row.cell(other.index)));
        let pairs = pairs.filter(|(word, kana)| lacks_reading(word) && !kana.is_empty());
        share(pairs.map(|(word, kana)| could_read(word, kana))) > 0.6
    }
}

/// The roles as they are given out.
struct Casting<'a> {
    rows: &'a [Row],
    roles: Vec<Role>,
    /// The columns that have cells and no role yet.
    free: Vec<Profile<'a>>,
}

pub fn infer(rows: &[Row], header: Option<&Header>, notices: &mut Vec<Notice>) -> Vec<Role> {
    let widest = rows.iter().map(|row| row.cells.len()).max().unwrap_or(1);
    let origin = (rows.iter().find(|row| !row.is_lone())).map_or(Origin::Sheet, |row| row.origin);
    // Outside a sheet, cells past the header or past the narrowest row are the rest of a clue.
    let narrowest = rows
        .iter()
        .map(|row| row.width)
        .filter(|&width| width > 1)
        .min();
    let width = match (origin, header) {
        (Origin::Sheet, _) => widest,
        (_, Some(header)) => header.row.width,
        (_, None) => narrowest.unwrap_or(1).min(widest),
    };
    let width = width.min(MAX_COLUMNS);
    let unquoted = rows.len() > 1 && share(sample(rows).iter().map(has_unquoted_comma)) > 0.3;
    let profiles = (0..width).map(|index| Profile::new(rows, index));
    let mut casting = Casting {
        rows,
        roles: vec![Role::Ignore; width],
        free: profiles
            .filter(|profile| !profile.cells.is_empty())
            .collect(),
    };
    match header {
        Some(header) => casting.follow(header),
        None if !unquoted && casting.is_all_words() => {
            notices.push(Notice::AllWords);
            return vec![Role::Word; widest.min(MAX_COLUMNS)];
        }
        None => {}
    }
    casting.choose_word(header.is_some(), notices);
    casting.choose_clue(header.is_none() && (origin == Origin::Typed || unquoted));
    let mut roles = casting.roles;
    if !roles.contains(&Role::Clue) && widest > width {
        roles.push(Role::Clue);
    }
    for (index, _) in roles
        .iter()
        .enumerate()
        .filter(|(_, role)| **role == Role::Ignore)
    {
        let unused = Profile::new(rows, index);
        if let Some(text) = unused.cells.first().filter(|_| !unused.numbering) {
            let (column, text) = (index + 1, text.to_string());
            notices.push(Notice::UnusedColumn { column, text });
        }
    }
    roles
}

/// `dog,It barks, loudly`: a program writes no space after a comma, and a person does.
fn has_unquoted_comma(row: &Row) -> bool {
    let mut spaced = row.cells.iter().skip(1).map(|cell| cell.starts_with(' '));
    row.origin == Origin::Csv && spaced.next() == Some(false) && spaced.any(|spaced| spaced)
}

impl Casting<'_> {
    fn assign(&mut self, column: usize, role: Role) {
        self.free.retain(|profile| profile.index != column);
        self.roles[column] = role;
    }

    fn column_of(&self, role: Role) -> Option<usize> {
        self.roles.iter().position(|&own| own == role)
    }

    fn follow(&mut self, header: &Header) {
        let named = |name| -> Vec<usize> {
            let has_cells = |column| self.free.iter().any(|free| free.index == column);
            let columns = 0..header.names.len();
            columns
                .filter(|&at| header.names[at] == Some(name) && has_cells(at))
                .collect()
        };
        let first_of = |names: &[Name]| {
            let found = names
                .iter()
                .map(|&name| named(name))
                .find(|columns| !columns.is_empty());
            found.unwrap_or_default()
        };
        let is_in = |columns: &[usize], kind| {
            let cells = columns.iter().flat_map(|&at| cells(sample(self.rows), at));
            share(cells.map(|cell| writing(cell) == kind))
        };
        let mut words = first_of(&[Name::Answer, Name::Word, Name::Spelling, Name::Label]);
        let mut readings = named(Name::Reading);
        let mut clues = first_of(&[Name::Clue, Name::Meaning]);
        let spellings = named(Name::Spelling);
        if readings.is_empty() && !spellings.is_empty() && is_in(&words, Writing::Kana) > 0.8 {
            readings = std::mem::replace(&mut words, spellings);
        }
        // Between English words and their meanings, kana only say how they sound.
        if is_in(&words, Writing::Other) == 1.0 && !header.names.contains(&Some(Name::Clue)) {
            readings.clear();
        }
        // Lists side by side repeat their names; otherwise the first of each kind counts.
        let repeats = |at: &usize| header.row.cell(*at) == header.row.cell(words[0]);
        let lists = words.iter().copied().filter(repeats).count().max(1);
        for columns in [&mut words, &mut readings, &mut clues] {
            columns.truncate(lists);
        }
        for (columns, role) in [
            (words, Role::Word),
            (readings, Role::Reading),
            (clues, Role::Clue),
        ] {
            columns
                .into_iter()
                .for_each(|column| self.assign(column, role));
        }
        let name = |profile: &Profile| header.names.get(profile.index).copied().flatten();
        self.free
            .retain(|free| !matches!(name(free), Some(Name::Number | Name::Extra | Name::Reading)));
    }

    /// Whether the rows are a run of words: `apple, pear, plum`.
    fn is_all_words(&self) -> bool {
        let rows: Vec<&Row> = sample(self.rows)
            .iter()
            .filter(|row| !row.is_lone())
            .collect();
        let Some(first) = rows.first() else {
            return false;
        };
        let width = mean(rows.iter().map(|row| match row.origin {
            Origin::Typed => row.width,
            Origin::Sheet | Origin::Csv => row.filled().count(),
        }));
        let only_row = self.rows.len() == 1;
        let least_width = match first.separator {
            '、' | '､' => 2.0,
            ',' | '，' if only_row => 2.0,
            ',' | '，' | ';' | '；' | '/' | '／' => 2.5,
            '\t' => 3.0,
            ' ' | '　' | '・' if only_row => 2.5,
            _ => return false,
        };
        let later = || rows.iter().flat_map(|row| row.filled().skip(1));
        let most_words = if width >= 4.0 || only_row && width >= 3.0 {
            PHRASE as f32
        } else {
            1.6
        };
        let heads = || rows.iter().map(|row| word_count(row.head()));
        if width < least_width
            || mean(later().map(word_count)) >= most_words
            || mean(heads()) >= PHRASE as f32 + 1.0
        {
            return false;
        }
        let is_ragged = rows.iter().any(|row| row.cells.len() != first.cells.len());
        if is_ragged && width >= 3.0
            || rows.len() == 1 && (width >= 4.0 || width >= 3.0 && first.separator == '、')
        {
            return true;
        }
        // Rows of one width are a table if anything tells its columns apart.
        let alike = rows.iter().flat_map(|row| {
            row.filled()
                .skip(1)
                .map(|cell| writing(cell) == writing(row.head()))
        });
        let is_table = self
            .free
            .iter()
            .any(|free| free.numbering || free.label && rows.len() == sample(self.rows).len())
            || self.reading_pair().is_some()
            || rows.len() > 1 && share(alike) < 0.6;
        !is_table
    }

    /// A column of kanji and the column of their kana. Kana that come first may be a word with a
    /// short clue, as in `りんご, 果物`, so they count only when a third column holds the clue.
    fn reading_pair(&self) -> Option<(usize, usize)> {
        let texts: Vec<&Profile> = self.free.iter().filter(|free| !free.numbering).collect();
        let forward = texts.windows(2).map(|pair| (pair[0], pair[1]));
        let backward = forward.clone().map(|(kana, word)| (word, kana));
        let mut pairs = forward.chain(backward.filter(|_| texts.len() > 2));
        let pair = pairs.find(|(word, kana)| !word.label && word.is_read_by(kana, self.rows));
        pair.map(|(word, kana)| (word.index, kana.index))
    }

    fn choose_word(&mut self, has_header: bool, notices: &mut Vec<Notice>) {
        if let Some(word) = self.column_of(Role::Word) {
            let word = Profile::new(self.rows, word);
            let reading = self
                .free
                .iter()
                .find(|free| word.is_read_by(free, self.rows));
            if let Some(reading) = reading.filter(|_| self.column_of(Role::Reading).is_none()) {
                self.assign(reading.index, Role::Reading);
            }
            return;
        }
        if let Some(reading) = self.column_of(Role::Reading) {
            let reading = Profile::new(self.rows, reading);
            let is_spelling = |free: &&Profile| {
                free.kanji == 0.0 && free.words < 2.0 && !free.numbering && !free.label
                    || free.is_read_by(&reading, self.rows)
            };
            if let Some(word) = self.free.iter().find(is_spelling) {
                self.assign(word.index, Role::Word);
            }
            return;
        }
        if let Some((word, reading)) = self.reading_pair() {
            self.assign(word, Role::Word);
            return self.assign(reading, Role::Reading);
        }
        let texts: Vec<&Profile> = self.free.iter().filter(|free| !free.numbering).collect();
        let is_label = |profile: &Profile| profile.label && texts.len() > 2;
        let candidates = || texts.iter().filter(|text| !is_label(text));
        let word = match (candidates().next().or(texts.first()), self.free.first()) {
            // Years with their clues: digits are letters.
            (Some(clue), Some(numbers))
                if texts.len() == 1
                    && clue.words >= PHRASE as f32
                    && !counts_up(&numbers.cells) =>
            {
                numbers.index
            }
            (Some(first), _) => {
                let is_clues = first.cost() >= PHRASE as f32 - 0.5;
                let lighter = candidates()
                    .filter(|other| {
                        is_clues
                            && !other.label
                            && other.words <= first.words
                            && other.cost() + 1.0 <= first.cost()
                    })
                    .min_by(|a, b| a.cost().total_cmp(&b.cost()));
                if let Some(word) = lighter.filter(|_| !has_header) {
                    notices.push(Notice::ClueFirst {
                        column: word.index + 1,
                    });
                }
                lighter.unwrap_or(first).index
            }
            (None, Some(numbers)) => numbers.index,
            (None, None) => return,
        };
        self.assign(word, Role::Word);
    }

    /// In typed text, all that is left belongs to the clue.
    fn choose_clue(&mut self, takes_all: bool) {
        if self.column_of(Role::Clue).is_some() {
            return;
        }
        let word = self.column_of(Role::Word).unwrap_or(0);
        self.free
            .retain(|free| !free.numbering || free.index > word && !counts_up(&free.cells));
        if takes_all {
            return self
                .free
                .iter()
                .for_each(|free| self.roles[free.index] = Role::Clue);
        }
        let weight = |profile: &Profile| match profile {
            Profile {
                numbering: true, ..
            } => 0.0,
            Profile { label: true, .. } => profile.words / 2.0,
            _ => profile.words,
        };
        let longest = self.free.iter().map(weight).fold(0.0, f32::max);
        if let Some(clue) = self.free.iter().find(|free| 1.5 * weight(free) >= longest) {
            self.assign(clue.index, Role::Clue);
        }
    }
}

/// Whether numbers look like those of rows: they are markers, or mostly go up by one.
fn counts_up(cells: &[&str]) -> bool {
    let numbers: Option<Vec<f64>> = cells.iter().map(|cell| cell.parse().ok()).collect();
    numbers
        .is_none_or(|numbers| share(numbers.windows(2).map(|pair| pair[0] + 1.0 == pair[1])) > 0.6)
}
