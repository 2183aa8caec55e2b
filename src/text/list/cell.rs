//! What the text of a cell looks like.

use crate::text::fold::{Folding, fold};
use crate::text::kana::{is_hiragana, is_japanese, is_kana, is_kanji};
use crate::text::spelling::{self, is_all_kana};

/// From this many words on, a text is more likely a clue or a title than an answer.
pub const PHRASE: usize = 3;

/// `text` without the spaces and invisible characters around it.
pub fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || c.is_control() || matches!(c, '\u{200B}' | '\u{2060}' | '\u{FEFF}')
}

/// About how many words `text` has. Japanese has no spaces, so each particle or ending counts as
/// one, and so do every eight characters.
pub fn word_count(text: &str) -> usize {
    let tokens = text.split_whitespace();
    let spaced = tokens.filter(|token| token.contains(char::is_alphanumeric));
    let pairs = text.chars().zip(text.chars().skip(1));
    let particles = pairs.filter(|&(before, c)| {
        is_hiragana(c) && is_japanese(before) && !is_hiragana(before) && before != 'ー'
    });
    let japanese = text.chars().filter(|&c| is_japanese(c));
    spaced.count() + particles.count() + japanese.count() / 8
}

/// Whether `text` has kanji and no furigana for them.
pub fn lacks_reading(text: &str) -> bool {
    text.contains(is_kanji) && {
        let parts = spelling::parse(text);
        parts.reading.is_empty() && parts.bare.contains(is_kanji)
    }
}

/// Whether `reading` could be how `spelling` is read: it is kana, about as long as the kanji call
/// for, and has the spelling's own kana in their order.
pub fn could_read(spelling: &str, reading: &str) -> bool {
    if !is_all_kana(reading) {
        return false;
    }
    // In place names, ヶ is read が and ノ is often dropped.
    let spelling = fold(
        &spelling.replace(['ヶ', 'ケ', 'ノ'], "々"),
        Folding::default(),
    );
    let reading = fold(reading, Folding::default());
    let kana = spelling.chars().filter(|&c| is_kana(c));
    let others = spelling.chars().count() - kana.clone().count();
    let lengths = kana.clone().count() + others / 2..=kana.clone().count() + 3 * others + 1;
    let mut rest = reading.chars();
    lengths.contains(&reading.chars().count()) && { kana }.all(|c| rest.any(|other| other == c))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Writing {
    Kana,
    Kanji,
    Other,
}

pub fn writing(text: &str) -> Writing {
    if lacks_reading(text) {
        Writing::Kanji
    } else if text.contains(is_kana) {
        Writing::Kana
    } else {
        Writing::Other
    }
}
