//! Titles, headings and notes among the words.
//!
//! A row is left out only on evidence: it is written as a note, it is a sentence among words, or it
//! stands at an end of the list and is unlike the rest. In doubt, it is kept and the user is told.

use super::cell::{PHRASE, lacks_reading, word_count};
use super::header::{self, Name};
use super::row::Row;
use super::{Notice, mean, sample, share};
use crate::text::kana::is_japanese;

/// The most rows of a title, or of closing notes.
const EDGE: usize = 3;
const SENTENCE: usize = 5;
const NOTE_STARTS: [&str; 6] = ["※", "```", "//", "# ", "## ", "注："];
const SECTIONS: &str = "across down waagerecht senkrecht horizontalement verticalement horizontales \
    verticales タテ ヨコ たて よこ タテのカギ ヨコのカギ たてのかぎ よこのかぎ 以上";
const TITLE_WORDS: &str = "list words vocabulary vocab spelling crossword puzzle quiz unit lesson chapter \
    week title wortliste wörter vokabeln kreuzworträtsel lektion liste mots vocabulaire leçon lista \
    palabras vocabulario crucigrama lección クイズ リスト 一覧 クロスワード 単語 タイトル";

/// What most rows of a list are like.
struct Usual {
    /// The share of rows with more than one cell.
    wide: f32,
    marked: bool,
    /// Whether blank lines are rare enough to set something off.
    compact: bool,
    /// Of the first cells: their mean and largest number of words, and whether any lacks a reading.
    words: f32,
    most_words: usize,
    kanji: bool,
    separator: Option<char>,
}

impl Usual {
    fn of(rows: &[Row]) -> Self {
        let counts = || rows.iter().map(|row| word_count(row.head()));
        let separator = rows.first().map(|row| row.separator);
        Self {
            wide: share(rows.iter().map(|row| !row.is_lone())),
            marked: share(rows.iter().map(|row| row.marked)) > 0.5,
            compact: share(rows.iter().skip(1).map(|row| row.after_blank)) < 0.5,
            words: mean(counts()),
            most_words: counts().max().unwrap_or(0),
            kanji: rows.iter().any(|row| lacks_reading(row.head())),
            separator: separator.filter(|&mark| rows.iter().all(|row| row.separator == mark)),
        }
    }

    /// Whether `row` lacks the clue that the others have, or is split where they are not.
    fn is_odd(&self, row: &Row) -> bool {
        match row.is_lone() {
            true => self.wide > 0.5,
            false => self.wide == 0.0 || self.separator.is_some_and(|mark| mark != row.separator),
        }
    }

    fn is_note(&self, row: &Row) -> bool {
        let head = row.head();
        if NOTE_STARTS.iter().any(|start| head.starts_with(start)) {
            return true;
        }
        if row.marked || !row.is_lone() {
            return false;
        }
        let introduces = head.ends_with([':', '：'])
            || matches!(row.separator, ':' | '：') && (row.after_blank || self.wide < 0.5);
        let bracketed = head.starts_with('【') && head.ends_with('】');
        let section = head
            .trim_matches(|c: char| !c.is_alphanumeric())
            .to_lowercase();
        let least = if head.ends_with(['.', '。', '!', '！']) {
            PHRASE
        } else {
            SENTENCE
        };
        introduces
            || bracketed && (self.wide > 0.5 || lacks_reading(head))
            || self.wide > 0.5 && SECTIONS.split(' ').any(|name| name == section)
            || word_count(head) >= least && word_count(head) as f32 > 2.0 * self.words
    }

    /// Whether `row`, at an end of the list, is a title or a closing note.
    fn is_edge_text(&self, row: &Row, first: bool, set_off: bool) -> bool {
        if row.marked && self.marked {
            return false;
        }
        let (odd, set_off) = (self.is_odd(row), set_off && self.compact);
        let text = if odd { &row.text() } else { row.head() };
        let words = word_count(text);
        let longest = words > self.most_words;
        let foreign = lacks_reading(text) && !self.kanji;
        let titled = first && names_a_list(text) || text.starts_with('【');
        match (set_off, odd) {
            _ if self.marked => true,
            (true, true) => first && self.wide == 1.0 || titled || foreign || longest,
            (true, false) => titled || row.is_lone() && longest && (words >= PHRASE || foreign),
            (false, true) => {
                first && (titled || longest && (words >= PHRASE || foreign) && row.is_lone())
            }
            (false, false) => titled && row.is_lone() && (longest && words >= PHRASE || foreign),
        }
    }
}

/// `Unit 3`, `Animal words`, `北海道クイズ`; but `puzzle` alone is a word.
fn names_a_list(text: &str) -> bool {
    let text = text.to_lowercase();
    TITLE_WORDS.split(' ').any(|name| {
        let mut tokens = text.split(|c: char| !c.is_alphabetic());
        let found =
            name.contains(is_japanese) && text.contains(name) || tokens.any(|token| token == name);
        found && text != name
    })
}

/// With a header, the title is gone already.
pub fn remove(rows: &mut Vec<Row>, has_header: bool, notices: &mut Vec<Notice>) {
    let mut left_out = Vec::new();
    let usual = Usual::of(sample(rows));
    left_out.extend(rows.extract_if(.., |row| usual.is_note(row)));
    if !has_header {
        let count = title_length(rows);
        left_out.extend(rows.drain(..count));
        notices.extend(doubt(rows));
    }
    let count = closing_length(rows);
    left_out.extend(rows.drain(rows.len() - count..));
    notices.extend(left_out.iter().map(|row| Notice::Aside {
        line: row.line,
        text: row.text(),
    }));
}

fn title_length(rows: &[Row]) -> usize {
    let is_title = |&count: &usize| {
        let (title, rest) = rows.split_at(count);
        let usual = Usual::of(sample(rest));
        title
            .iter()
            .all(|row| usual.is_edge_text(row, true, rest[0].after_blank))
    };
    (1..=EDGE.min(rows.len() / 2)).rfind(is_title).unwrap_or(0)
}

fn closing_length(rows: &[Row]) -> usize {
    let is_closing = |&count: &usize| {
        let (rest, closing) = rows.split_at(rows.len() - count);
        let usual = Usual::of(sample(rest));
        closing[0].after_blank
            && closing
                .iter()
                .all(|row| usual.is_edge_text(row, false, true))
    };
    (1..=EDGE.min(rows.len() / 2))
        .rfind(is_closing)
        .unwrap_or(0)
}

fn doubt(rows: &[Row]) -> Option<Notice> {
    let [first, rest @ ..] = rows else {
        return None;
    };
    let usual = Usual::of(sample(rest));
    let set_off = rest.first()?.after_blank && usual.compact;
    let named = matches!(
        header::name(first.head()),
        Some(Name::Answer | Name::Word | Name::Label)
    );
    let lone = first.is_lone() && (set_off || usual.wide == 1.0 || names_a_list(first.head()));
    (!first.marked && (named || lone)).then(|| Notice::MaybeHeading {
        line: first.line,
        text: first.head().to_owned(),
    })
}
