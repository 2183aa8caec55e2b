//! The Japanese scripts.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

pub(super) const LONG_VOWEL: char = 'ー';
pub(super) const VOICED: char = '\u{3099}';
pub(super) const SEMI_VOICED: char = '\u{309A}';

/// From a hiragana to its katakana.
const KATAKANA_OFFSET: u32 = 'ア' as u32 - 'あ' as u32;
const SMALL: &str = "ぁぃぅぇぉっゃゅょゎゕゖㇰㇱㇲㇳㇴㇵㇶㇷㇸㇹㇺㇻㇼㇽㇾㇿ";
const LARGE: &str = "あいうえおつやゆよわかけくしすとぬはひふへほむらりるれろ";

/// How kana are drawn. Answers are always stored as hiragana.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Script {
    #[default]
    Hiragana,
    Katakana,
}

impl Script {
    /// `text` with its kana in this script.
    pub fn display(self, text: &str) -> String {
        let convert = match self {
            Self::Hiragana => to_hiragana,
            Self::Katakana => to_katakana,
        };
        text.chars().map(convert).collect()
    }

    /// The script that most kana of `text` are in, if it has any.
    pub(super) fn of_text(text: &str) -> Option<Self> {
        let count = |test: fn(char) -> bool| text.nfkd().filter(|&c| test(c)).count();
        match (count(is_hiragana), count(is_katakana)) {
            (0, 0) => None,
            (hiragana, katakana) if katakana > hiragana => Some(Self::Katakana),
            _ => Some(Self::Hiragana),
        }
    }
}

pub(super) fn is_hiragana(c: char) -> bool {
    matches!(c, 'ぁ'..='ゖ' | 'ゝ' | 'ゞ')
}

pub(super) fn is_katakana(c: char) -> bool {
    matches!(c, 'ァ'..='ヺ' | 'ヽ' | 'ヾ' | 'ㇰ'..='ㇿ' | 'ｦ'..='ｯ' | 'ｱ'..='ﾟ')
}

/// Hiragana, katakana of either width, or ー.
pub fn is_kana(c: char) -> bool {
    is_hiragana(c) || is_katakana(c) || matches!(c, LONG_VOWEL | 'ｰ')
}

pub fn is_kanji(c: char) -> bool {
    matches!(c, '々'..='〇' | '\u{3400}'..='\u{4DBF}' | '\u{4E00}'..='\u{9FFF}'
        | '\u{F900}'..='\u{FAFF}' | '\u{20000}'..='\u{3FFFF}')
}

pub(super) fn is_japanese(c: char) -> bool {
    is_kana(c) || is_kanji(c)
}

/// What people type for ー, after compatibility decomposition.
pub(super) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '‐'..='―' | '−' | '─' | '━' | '~' | '〜')
}

/// The full-size hiragana of a kana; any other character as it is.
pub(super) fn fold(c: char) -> char {
    if !is_kana(c) {
        return c;
    }
    let c = to_hiragana(c);
    let mut pairs = SMALL.chars().zip(LARGE.chars());
    pairs.find(|pair| pair.0 == c).map_or(c, |pair| pair.1)
}

fn to_hiragana(c: char) -> char {
    match c {
        'ァ'..='ヶ' => char::from_u32(c as u32 - KATAKANA_OFFSET).unwrap_or(c),
        _ => c,
    }
}

fn to_katakana(c: char) -> char {
    match c {
        'ぁ'..='ゖ' => char::from_u32(c as u32 + KATAKANA_OFFSET).unwrap_or(c),
        _ => c,
    }
}
