//! How many lines a text will take, without a browser to ask.
//!
//! Japanese is one em a character in every font, and the Latin faces of the sheet all have
//! Helvetica's widths, so the count is nearly exact. Where it errs, it errs high.

use unicode_linebreak::{BreakOpportunity, linebreaks};

use crate::text::Language;

/// Widths of the printable ASCII characters in Helvetica, in hundredths of an em, rounded up.
#[rustfmt::skip]
const ASCII: [u8; 95] = [
    28, 28, 36, 56, 56, 89, 67, 20, 34, 34, 39, 59, 28, 34, 28, 28, // space to /
    56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 28, 28, 59, 59, 59, 56, // 0 to ?
    102, 67, 67, 73, 73, 67, 62, 78, 73, 28, 50, 67, 56, 84, 73, 78, // @ to O
    67, 78, 73, 67, 62, 73, 67, 95, 67, 67, 62, 28, 28, 28, 47, 56, // P to _
    34, 56, 56, 50, 56, 56, 28, 56, 56, 23, 23, 50, 23, 84, 56, 56, // ` to o
    56, 56, 34, 50, 28, 56, 50, 73, 50, 50, 50, 34, 26, 34, 59, // p to ~
];
/// How much wider than Helvetica the Latin letters of Japanese fonts may be.
const JAPANESE_LATIN: f64 = 1.2;
/// Allows for rounding and hinting.
const LEEWAY: f64 = 1.015;

/// The stretch of a text between two places where a line may break. Widths are in ems.
struct Piece {
    width: f64,
    /// The spaces after it, which take no room at the end of a line.
    trailing: f64,
    ends_line: bool,
}

pub struct Measured(Vec<Piece>);

impl Measured {
    pub fn new(text: &str, language: Language) -> Self {
        let width = |text: &str| text.chars().map(|c| advance(c, language)).sum::<f64>() * LEEWAY;
        let mut start = 0;
        let pieces = linebreaks(text).map(|(end, opportunity)| {
            let piece = &text[std::mem::replace(&mut start, end)..end];
            let (ink, space) = piece.split_at(piece.trim_end_matches([' ', '\n', '\r']).len());
            Piece {
                width: width(ink),
                trailing: width(space),
                ends_line: opportunity == BreakOpportunity::Mandatory,
            }
        });
        Self(pieces.collect())
    }

    /// Words that are kept whole, with `gap` ems after each.
    pub fn words(words: &[String], gap: f64, language: Language) -> Self {
        let piece = |word: &String| Piece {
            width: Self::new(word, language).width() + gap,
            trailing: 0.0,
            ends_line: false,
        };
        Self(words.iter().map(piece).collect())
    }

    /// In ems, on one line.
    pub fn width(&self) -> f64 {
        self.0
            .iter()
            .map(|piece| piece.width + piece.trailing)
            .sum()
    }

    /// In a column of `room` ems. An empty text has none.
    pub fn lines(&self, room: f64) -> f64 {
        // `used` is infinite while no line is open.
        let (mut lines, mut used) = (0.0, f64::INFINITY);
        for piece in &self.0 {
            if used + piece.width > room {
                // A piece wider than the column is cut anywhere, wasting up to an em a line.
                lines += if piece.width > room {
                    (piece.width / (room - 1.0).max(0.5)).ceil()
                } else {
                    1.0
                };
                used = 0.0;
            }
            used += if piece.ends_line {
                f64::INFINITY
            } else {
                piece.width + piece.trailing
            };
        }
        lines
    }
}

fn advance(character: char, language: Language) -> f64 {
    let japanese = language == Language::Ja;
    let ascii = |c: char| f64::from(ASCII[c as usize - 0x20]) / 100.0;
    let latin = match character {
        ' '..='~' => ascii(character),
        '\0'..='\u{a0}' => ascii(' '),
        '\u{1f000}'..='\u{1ffff}' | '\u{2600}'..='\u{27bf}' => return 1.3,
        'À'..='ſ' if character.is_lowercase() && !"æœ×÷".contains(character) => 0.62,
        '‘'..='„' if !japanese => 0.34,
        'Ͱ'..='ԯ' if !japanese && character.is_lowercase() => 0.66,
        _ => return 1.0,
    };
    latin * if japanese { JAPANESE_LATIN } else { 1.0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(text: &str, room: f64) -> f64 {
        Measured::new(text, Language::Ja).lines(room)
    }

    #[test]
    fn counts_lines() {
        assert_eq!(lines("", 5.5), 0.0);
        assert_eq!(lines("あいうえお", 5.5), 1.0);
        assert_eq!(lines("あいうえおか", 5.5), 2.0);
        assert_eq!(lines("あ\n\nい", 5.5), 3.0);
        assert_eq!(lines("mmmm mmmm mmmm", 5.5), 3.0);
        assert_eq!(lines(&"m".repeat(13), 5.5), 3.0);
    }

    #[test]
    fn a_full_stop_takes_the_letter_before_it_to_the_next_line() {
        assert_eq!(lines("あいうえおかきくけこ", 5.5), 2.0);
        assert_eq!(lines("あいうえお。きくけこ", 5.5), 3.0);
    }
}
