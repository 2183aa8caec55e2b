//! Folding: from a spelling to the letters of a grid.
//!
//! A folded text holds letters, digits and their marks, and nothing else. Folding it again changes
//! nothing, and none of its cells joins a neighbouring `#` or `_` into one grapheme.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::kana::{self, LONG_VOWEL, SEMI_VOICED, VOICED};
use super::word::{Language, letters};

const TILDE: char = '\u{303}';
const DIAERESIS: char = '\u{308}';

/// How Latin letters fold. Kana and other alphabets fold alike in every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Folding {
    pub language: Language,
    /// É, Ä and ẞ stay letters of their own.
    pub keep_accents: bool,
}

impl From<Language> for Folding {
    fn from(language: Language) -> Self {
        Self {
            language,
            keep_accents: false,
        }
    }
}

impl Default for Folding {
    fn default() -> Self {
        Language::En.into()
    }
}

/// The grid letters of `text`: `ｻｯﾎﾟﾛ` gives `さつぽろ`, `ice cream` gives `ICECREAM`. Kanji stay as they are.
pub fn fold(text: &str, folding: Folding) -> String {
    let mut folded = String::with_capacity(text.len());
    // The letter that a mark or a dash at this point would belong to.
    let mut base = None;
    let decomposed = text.chars().filter_map(prepare).nfkd();
    for c in decomposed.flat_map(capital).nfd() {
        if is_combining_mark(c) {
            folded.extend(base.and_then(|base| fold_mark(base, c, folding)));
            continue;
        }
        let after_kana = base.is_some_and(kana::is_kana);
        base = match c {
            'ゝ' | 'ヽ' => last_kana(&folded).or(Some(c)),
            _ if after_kana && kana::is_dash(c) => Some(LONG_VOWEL),
            // A Japanese keyboard types ー for a hyphen.
            LONG_VOWEL if folded.ends_with(|c: char| c.is_ascii()) => None,
            _ => is_letter(c).then(|| kana::fold(c)),
        };
        if let Some(letter) = base {
            match spelled_out(letter, folding) {
                Some(plain) => folded.push_str(plain),
                None => folded.push(letter),
            }
        }
    }
    folded.nfc().collect()
}

/// Mends the characters that compatibility decomposition would get wrong, and drops invisible ones.
fn prepare(c: char) -> Option<char> {
    match c {
        '゛' => Some(VOICED),
        '゜' => Some(SEMI_VOICED),
        '™' | '℠' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => None,
        // Variation selectors choose a glyph, not a letter.
        '\u{FE00}'..='\u{FE0F}' | '\u{E0100}'..='\u{E01EF}' => None,
        _ => Some(c),
    }
}

/// What a repeat mark stands for. Punctuation before it is dropped, so it cannot part the two.
fn last_kana(folded: &str) -> Option<char> {
    let last = folded.chars().rfind(|&c| !is_combining_mark(c));
    last.filter(|&c| kana::is_kana(c))
}

fn capital(c: char) -> std::char::ToUppercase {
    if c == 'ß' { 'ẞ' } else { c }.to_uppercase()
}

fn is_letter(c: char) -> bool {
    if c.is_ascii() || kana::is_kana(c) {
        return c.is_alphanumeric();
    }
    let is_apostrophe = matches!(c, 'ʹ'..='ʿ');
    c.is_alphanumeric() && !is_apostrophe && letters(&format!("#{c}#")).count() == 3
}

fn is_latin(c: char) -> bool {
    matches!(c, '0'..='\u{2AF}' | '\u{1E00}'..='\u{1EFF}')
}

fn fold_mark(base: char, mark: char, folding: Folding) -> Option<char> {
    match (folding.language, base, mark) {
        _ if !is_latin(base) => Some(mark),
        (_, _, VOICED | SEMI_VOICED) => None,
        _ if folding.keep_accents => Some(mark),
        (Language::De, 'A' | 'O' | 'U', DIAERESIS) => Some('E'),
        (Language::Es, 'N', TILDE) => Some(mark),
        _ => None,
    }
}

/// The plain form of a Latin capital that has no decomposition.
fn spelled_out(letter: char, folding: Folding) -> Option<&'static str> {
    Some(match letter {
        'Œ' => "OE",
        _ if folding.keep_accents => return None,
        'ẞ' => "SS",
        'Æ' => "AE",
        'Þ' => "TH",
        'Ø' => "O",
        'Ł' => "L",
        'Ð' | 'Đ' => "D",
        'Ħ' => "H",
        _ => return None,
    })
}
