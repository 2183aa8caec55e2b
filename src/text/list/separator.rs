//! What separates the cells of one line.
//!
//! A tab comes before all else. Next come the marks that only programs write: a bar, or a comma or
//! semicolon with no space after it. Failing those, the line's first typed separator counts. Nothing
//! inside brackets or a quoted cell separates.

use super::cell::{PHRASE, Writing, is_blank, trim, word_count, writing};
use crate::text::spelling::closing_bracket;

/// A longer stretch between brackets is taken for two stray ones.
const LONGEST_BRACKETS: usize = 80;
/// How far to look on each side of a space.
const CONTEXT: usize = 24;
/// How far to look for the spaces of a phrase, in bytes. Japanese has few spaces.
const PHRASE_REACH: usize = 500;
const MARKS: &str = ",;:|，；：｜、､=＝→⇒…‥";
const SPACED_MARKS: &str = "-–—―－−ー/／";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Separator {
    pub mark: char,
    /// Whether it stands as a program writes it.
    pub delimits: bool,
}

pub fn of_line(line: &str) -> Option<Separator> {
    let delimiter = |mark| {
        Some(Separator {
            mark,
            delimits: true,
        })
    };
    if line.trim_start_matches(is_blank).contains('\t') {
        return delimiter('\t');
    }
    let mut first = None;
    for (at, mark) in candidates(line) {
        let tight = !line[at + mark.len_utf8()..].starts_with(is_blank);
        if mark == '|' || matches!(mark, ',' | ';') && tight {
            return delimiter(mark);
        }
        if first.is_none() && separates(line, at, mark) {
            first = Some(Separator {
                mark,
                delimits: false,
            });
        }
    }
    first
}

/// The cells of a typed line. Joined with `mark`, they are the line again.
pub fn split(line: &str, mark: char) -> impl Iterator<Item = &str> {
    let is_cut = move |&(at, c): &(usize, char)| c == mark && separates(line, at, c);
    let cuts = candidates(line).filter(is_cut).map(|(at, _)| at);
    let mut start = 0;
    cuts.chain([line.len()]).map(move |end| {
        let cell = &line[start..end];
        start = end + mark.len_utf8();
        cell
    })
}

/// The characters outside brackets and quoted cells that may be separators.
fn candidates(line: &str) -> impl Iterator<Item = (usize, char)> {
    let (mut resume, mut at_cell_start) = (0, true);
    line.char_indices().filter(move |&(at, c)| {
        if at < resume || c.is_alphanumeric() && c != 'ー' {
            at_cell_start = false;
            return false;
        }
        let (before, after) = (&line[..at], &line[at + c.len_utf8()..]);
        let enclosed = match closing_bracket(c) {
            Some(closing) => (after.char_indices().take(LONGEST_BRACKETS))
                .find_map(|(length, c)| closing.contains(&c).then_some(length)),
            None if c == '"' && (at_cell_start || before.ends_with('"')) => after.find('"'),
            None => None,
        };
        if let Some(length) = enclosed {
            resume = at + c.len_utf8() + length + 1;
        }
        let is_digit = |c: char| c.is_ascii_digit();
        let in_number = before.ends_with(is_digit)
            && match c {
                ':' => after.starts_with(is_digit),
                ',' => after.bytes().take_while(u8::is_ascii_digit).count() == 3,
                _ => false,
            };
        at_cell_start = MARKS.contains(c) || at_cell_start && is_blank(c);
        !in_number && (MARKS.contains(c) || SPACED_MARKS.contains(c) || c.is_whitespace())
    })
}

fn separates(line: &str, at: usize, mark: char) -> bool {
    let (before, after) = (&line[..at], &line[at + mark.len_utf8()..]);
    match mark {
        '\t' => true,
        ':' => !after.starts_with("//"),
        '…' | '‥' => !before.ends_with(mark) && !after.is_empty(),
        '—' if before.ends_with(|c: char| c.is_ascii_alphabetic()) => true,
        _ if MARKS.contains(mark) => true,
        _ if SPACED_MARKS.contains(mark) => {
            before.ends_with(is_blank) && after.starts_with(is_blank)
        }
        _ => space_separates(before, mark, after),
    }
}

/// A full-width space or a wide gap separates, and two spaces do beside a phrase. One space does
/// so after a question, after a word in capitals, or where Japanese is involved and the writing
/// changes or a phrase begins. So `polar bear` and `アイス クリーム` stay whole.
fn space_separates(before: &str, space: char, after: &str) -> bool {
    let is_mark = |c| MARKS.contains(c) || SPACED_MARKS.contains(c) && c != 'ー';
    if before.is_empty() || before.ends_with(is_blank) {
        return false;
    }
    let next = after.trim_start_matches(is_blank);
    let opens = next.starts_with(|c| closing_bracket(c).is_some());
    let long_dash = next
        .strip_prefix('ー')
        .is_some_and(|rest| rest.starts_with(is_blank));
    if next.is_empty() || next.starts_with(is_mark) || long_dash || opens {
        return false;
    }
    if space == '　' || after.len() - next.len() >= 2 || before.ends_with(['?', '？']) {
        return true;
    }
    let token: String = next
        .chars()
        .take_while(|&c| !is_blank(c))
        .take(CONTEXT)
        .collect();
    let phrase_follows = next[token.len()..]
        .bytes()
        .take(PHRASE_REACH)
        .any(|byte| byte == b' ');
    let previous = before.rsplit(is_blank).next().map_or("", trim);
    match (writing(previous), writing(&token)) {
        (Writing::Other, Writing::Other) => {
            let in_capitals = before.len() < CONTEXT
                && previous.len() > 1
                && previous.contains(char::is_uppercase)
                && !before.contains(char::is_lowercase);
            // A lone capital, such as the article A, goes with what follows it.
            let following = if token.len() == 1 { next } else { &token };
            let phrase_precedes = || {
                let near = before.bytes().rev().take(PHRASE_REACH);
                near.filter(|&byte| byte == b' ').count() + 1 >= PHRASE
            };
            match after.len() > next.len() {
                true => phrase_follows || phrase_precedes(),
                false => phrase_follows && in_capitals && following.contains(char::is_lowercase),
            }
        }
        (left, right) => left != right || word_count(&token) > 1 || phrase_follows,
    }
}
