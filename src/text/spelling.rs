//! Brackets in a spelling. Kana after kanji are furigana, `小樽（おたる）`; anything else is a remark,
//! `colour (UK)`, and is no part of the answer.

use super::fold::{Folding, fold};
use super::kana::{is_kana, is_kanji};

/// The bracket that closes `opening`.
pub(super) fn closing_bracket(opening: char) -> Option<&'static [char]> {
    Some(match opening {
        '(' | '（' => &[')', '）'],
        '[' | '［' => &[']', '］'],
        '《' => &['》'],
        '【' => &['】'],
        '〔' => &['〕'],
        '〈' => &['〉'],
        _ => return None,
    })
}

/// Whether the letters of `text` are kana, and there are some.
pub(super) fn is_all_kana(text: &str) -> bool {
    let mut letters = text.chars().filter(|c| c.is_alphanumeric()).peekable();
    letters.peek().is_some() && letters.all(is_kana)
}

/// A spelling taken apart.
#[derive(Debug, Default)]
pub(super) struct Parts<'a> {
    /// What stands outside the brackets.
    pub bare: String,
    /// `bare` with the furigana in place of their kanji; empty if there are none.
    pub reading: String,
    pub remarks: Vec<&'a str>,
}

pub(super) fn parse(spelling: &str) -> Parts<'_> {
    let mut parts = Parts::default();
    let mut furigana = Vec::new();
    let mut rest = spelling;
    while let Some((before, inside, after)) = next_brackets(rest) {
        parts.bare.push_str(before);
        parts.reading.push_str(before);
        if before.contains(is_kanji) && is_all_kana(inside) {
            let stem = parts.reading.trim_end().trim_end_matches(is_kanji);
            parts.reading.truncate(stem.len());
            parts.reading.push_str(inside);
            furigana.push(inside);
        } else {
            parts.remarks.push(inside);
        }
        rest = after;
    }
    parts.bare.push_str(rest);
    parts.reading.push_str(rest);
    match furigana[..] {
        // The whole word is in brackets.
        [] if !parts.bare.contains(char::is_alphanumeric) => {
            return Parts {
                bare: spelling.to_owned(),
                ..Parts::default()
            };
        }
        [] => parts.reading.clear(),
        [only] if rest.trim().is_empty() && reads_whole(&parts.bare, only) => {
            only.trim().clone_into(&mut parts.reading);
        }
        _ => {}
    }
    parts.bare = parts.bare.trim().to_owned();
    parts
}

fn next_brackets(text: &str) -> Option<(&str, &str, &str)> {
    let mut chars = text.char_indices();
    let (start, closing) = chars.find_map(|(at, c)| Some((at, closing_bracket(c)?)))?;
    let (inside, after) = chars.as_str().split_once(closing)?;
    Some((&text[..start], inside, after))
}

/// Tells `お茶（おちゃ）` from `お茶（ちゃ）`.
fn reads_whole(bare: &str, furigana: &str) -> bool {
    let lead = bare.split(|c| !is_kana(c)).next().unwrap_or_default();
    fold(furigana, Folding::default()).starts_with(&fold(lead, Folding::default()))
}
