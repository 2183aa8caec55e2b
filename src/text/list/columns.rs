//! What each column holds.
//!
//! A header's names come first. Then, among the columns that are left: numbers are numbering; kana
//! that fit the kanji beside them are a reading; the word is in the first column, unless that looks
//! like clues and another does not; and the clue is in the next, unless a later one is much longer.

use serde::{Deserialize, Serialize};

use super::cell::{PHRASE, Writing, writing};
use super::header::{Header, Name};
use super::profile::{Profile, cells, reading_pair};
use super::row::{Origin, Row};
use super::{Notice, run, sample, share};

/// Columns further right are not looked at, unless every cell is a word.
pub const MAX_COLUMNS: usize = 40;
const EXAMPLES: usize = 3;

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
        None if !unquoted && run::is_run(rows, &casting.free) => {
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

    /// Finds the word or the reading that goes with what the header has named.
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
        self.choose_unnamed_word(has_header, notices);
    }

    fn choose_unnamed_word(&mut self, has_header: bool, notices: &mut Vec<Notice>) {
        if let Some((word, reading)) = reading_pair(&self.free, self.rows) {
            self.assign(word, Role::Word);
            return self.assign(reading, Role::Reading);
        }
        let texts: Vec<&Profile> = self.free.iter().filter(|free| !free.numbering).collect();
        let is_label = |profile: &Profile| profile.label && texts.len() > 2;
        let candidates = || texts.iter().filter(|text| !is_label(text));
        let word = match (candidates().next().or(texts.first()), self.free.first()) {
            // Years with their clues: digits are letters.
            (Some(clue), Some(numbers))
                if texts.len() == 1 && clue.words >= PHRASE as f32 && !numbers.counts_up() =>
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
            .retain(|free| !free.numbering || free.index > word && !free.counts_up());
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
