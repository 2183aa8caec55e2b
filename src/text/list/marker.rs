//! Numbers and bullets at the start of a line.
//!
//! A bullet is always a marker. `1.`, `(1)` and `①` are markers when a third of the lines have one,
//! so `3. Oktober` in a plain list keeps its digit. `1 ` and `a.` are markers only when the lines
//! count up, which `7 Up` and `E. coli` do not.

use unicode_normalization::UnicodeNormalization;

use super::cell::{is_blank, trim};
use super::share;

const BULLETS: &str = "•‣⁃◦·・･●○◯◎■□◆◇▪▫▶►▸➢➤★☆✓✔☐☑";
/// These are bullets only before a space: `-ing` is a word, and `**bold**` no list.
const DASH_BULLETS: &str = "-–—*+>－＊";

/// The kinds of marker that a list uses.
#[derive(Clone, Copy)]
pub struct Markers {
    punctuated: bool,
    counting: bool,
}

impl Markers {
    pub fn of(lines: &[&str]) -> Self {
        let numbers: Vec<_> = lines.iter().filter_map(|line| number(line)).collect();
        let is_common = |count: usize| 3 * count >= lines.len();
        let steps = numbers
            .windows(2)
            .map(|pair| pair[0].value + 1 == pair[1].value);
        Self {
            punctuated: is_common(numbers.iter().filter(|number| number.punctuated).count()),
            counting: is_common(numbers.len()) && share(steps) > 0.6,
        }
    }

    /// What follows the marker, if `line` has one and something follows it.
    pub fn strip(self, line: &str) -> Option<&str> {
        let numbered = number(line)
            .filter(|number| self.counting || self.punctuated && number.punctuated)
            .map(|number| number.rest);
        numbered
            .or_else(|| bullet(line))
            .filter(|rest| !trim(rest).is_empty())
    }
}

/// Whether a cell holds a number or a marker and nothing else.
pub fn is_numbering(cell: &str) -> bool {
    let rest = number(cell)
        .map(|number| number.rest)
        .or_else(|| bullet(cell));
    rest.is_some_and(str::is_empty)
        && cell
            .chars()
            .all(|c| !c.is_alphabetic() || "QNo問".contains(c))
        || cell.parse::<f64>().is_ok_and(f64::is_finite)
}

fn bullet(line: &str) -> Option<&str> {
    let mut chars = line.trim_start_matches(is_blank).chars();
    let (first, rest) = (chars.next()?, chars.as_str());
    // Word's bullets are symbols in a private-use font.
    let is_bullet = BULLETS.contains(first) && !rest.starts_with(first)
        || matches!(first, '\u{F000}'..='\u{F0FF}')
        || DASH_BULLETS.contains(first) && rest.starts_with(is_blank);
    is_bullet.then(|| rest.trim_start_matches(is_blank))
}

struct Number<'a> {
    value: u64,
    /// Whether its form alone shows that it is a marker.
    punctuated: bool,
    rest: &'a str,
}

fn number(line: &str) -> Option<Number<'_>> {
    let line = line.trim_start_matches(is_blank);
    let first = line.chars().next()?;
    if matches!(first, '①'..='⒛' | '❶'..='➓' | '㉑'..='㉟' | '㊱'..='㊿') {
        return Some(Number {
            value: first.into(),
            punctuated: true,
            rest: line[first.len_utf8()..].trim_start_matches(is_blank),
        });
    }
    let prefixes = ["(", "（", "[", "#", "No.", "Q", "Ｑ", "問"];
    let body = (prefixes.iter().find_map(|prefix| line.strip_prefix(prefix))).unwrap_or(line);
    let is_digit = |c| matches!(c, '0'..='9' | '０'..='９');
    let after_digits = body.trim_start_matches(is_digit);
    let digits = &body[..body.len() - after_digits.len()];
    let (value, after) = match digits.nfkc().collect::<String>().parse::<u32>() {
        Ok(value) => (value, after_digits),
        Err(_) => {
            let letter = body.chars().next().filter(char::is_ascii_alphabetic)?;
            let after = Some(&body[1..]).filter(|after| after.starts_with(['.', ')']))?;
            (letter.into(), after)
        }
    };
    let closed = after.strip_prefix(['.', ')', ']', '．', '）']);
    let closed = closed.filter(|rest| !rest.starts_with(is_digit));
    let loose = || {
        let rest = after
            .strip_prefix([':', '：', '、'])
            .or(after.strip_prefix(" - "));
        rest.or((after.is_empty() || after.starts_with(is_blank)).then_some(after))
    };
    Some(Number {
        value: value.into(),
        punctuated: closed.is_some() && !digits.is_empty(),
        rest: closed.or_else(loose)?.trim_start_matches(is_blank),
    })
}
