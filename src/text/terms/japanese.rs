//! Terms in Japanese: runs of kanji or katakana, the nouns inside long runs, and the nouns with
//! hiragana that the table knows. Verbs and adjectives are told by the endings that follow them.

use std::ops::Range;

use super::Mention;
use crate::text::kana::{LONG_VOWEL, is_hiragana, is_kanji, is_katakana};
use crate::text::readings::{Class, LONGEST_ENTRY, Readings};
use crate::text::spelling::{closing_bracket, is_all_kana};

/// What may follow a noun.
const PARTICLES: [&str; 14] = [
    "は", "が", "を", "の", "に", "で", "と", "も", "や", "へ", "から", "まで", "など", "だ",
];
/// What makes the noun before it a verb or an adjective.
const INFLECTIONS: [&str; 7] = ["する", "し", "され", "させ", "でき", "な", "的"];
/// Nouns that belong to any text.
const EMPTY: &str = "ところ ころ もの こと ため とおり ひとつ あいだ つもり はじめ おかげ たくさん まわり あたり \
    場所 場合 人々 人気 自分 中心 一つ 今回 以上 以下 周辺 部分 程度 地域 理由 様子 名前 種類 特徴 魅力 方法 \
    約 帰り 毎年 現在 当時 全国 世界 最大 有数 代表 存在 利用 必要 説明 紹介 名所 メートル キロメートル パーセント センチ キロ";
/// The most kanji of a compound that is one term; a longer one is a phrase.
const LONGEST_RUN: usize = 4;

const NAME: f32 = 3.0;
const LOANWORD: f32 = 2.5;
const NOUN: f32 = 2.0;
const PLAIN: f32 = 1.0;
/// What a part of a compound counts for, beside the whole.
const PART: f32 = 0.6;
/// What quotation marks, or being the topic or the thing named, add.
const EMPHASIS: f32 = 1.5;

pub fn mentions(sentence: &str, readings: &Readings) -> Vec<Mention> {
    let mut mentions = Vec::new();
    let mut start = 0;
    while let Some(first) = sentence[start..].chars().next() {
        let Some(end) = word_end(sentence, start, readings) else {
            start += first.len_utf8();
            continue;
        };
        let furigana = furigana_length(&sentence[start..end], &sentence[end..]);
        let (before, after) = (&sentence[..start], &sentence[end + furigana..]);
        let counted = before.ends_with(char::is_numeric);
        let inflected = INFLECTIONS.iter().any(|ending| after.starts_with(ending))
            && !after.starts_with("など");
        let emphasised = before.ends_with(['「', '『']) && after.starts_with(['」', '』'])
            || ["とは", "といい", "という", "と呼", "とよ"]
                .iter()
                .any(|marker| after.starts_with(marker))
            || furigana > 0;
        for (span, weight) in terms(sentence, start..end, readings, furigana > 0) {
            let key = sentence[span.clone()].to_owned();
            let is_stem = key.chars().count() == 1 && !ends_noun(after);
            if span.start == start && counted
                || span.end == end && (inflected || is_stem)
                || EMPTY.split(' ').any(|empty| empty == key)
            {
                continue;
            }
            let whole = span == (start..end);
            mentions.push(Mention {
                key,
                span: span.start..span.end + if whole { furigana } else { 0 },
                weight: weight + if whole && emphasised { EMPHASIS } else { 0.0 },
            });
        }
        start = end + furigana;
    }
    mentions
}

fn is_loan_letter(c: char) -> bool {
    is_katakana(c) || c == LONG_VOWEL
}

/// Whether `after` could follow a noun.
fn ends_noun(after: &str) -> bool {
    // 広がる and 上がって are verbs, though が is a particle.
    let is_verb = after
        .strip_prefix('が')
        .is_some_and(|rest| rest.starts_with(['る', 'り', 'っ', 'ら', 'れ']));
    !after.starts_with(is_hiragana)
        || PARTICLES.iter().any(|particle| after.starts_with(particle)) && !is_verb
}

/// Where the word that starts at `start` ends: the end of its run of kanji or katakana, or of a
/// longer noun of the table that has hiragana in it.
fn word_end(sentence: &str, start: usize, readings: &Readings) -> Option<usize> {
    let (before, rest) = sentence.split_at(start);
    let first = rest.chars().next()?;
    let in_run = |c| {
        if is_kanji(first) {
            is_kanji(c) || c == 'ヶ'
        } else {
            is_katakana(first) && is_loan_letter(c)
        }
    };
    let run = rest.len() - rest.trim_start_matches(in_run).len();
    // Hiragana start a noun only after a pause, or after a noun's particle.
    let stem = PARTICLES
        .iter()
        .find_map(|particle| before.strip_suffix(particle))
        .unwrap_or(before);
    let may_start = run > 0
        || !stem.ends_with(is_hiragana)
            && (stem.len() < before.len() || !before.ends_with(char::is_alphabetic));
    let ends = rest
        .char_indices()
        .map(|(at, c)| at + c.len_utf8())
        .take(LONGEST_ENTRY);
    let entries = ends.filter(|&end| {
        let starts_with_particle = run == 0
            && PARTICLES.iter().any(|particle| rest.starts_with(particle))
            && stem.len() == before.len()
            && before.ends_with(['」', '）']);
        may_start
            && !starts_with_particle
            && end > run
            && readings.class(&rest[..end]).is_some()
            && ends_noun(&rest[end..])
    });
    entries
        .last()
        .or((run > 0).then_some(run))
        .map(|length| start + length)
}

/// The length of the kana in brackets that `after` starts with, if `word` has kanji.
fn furigana_length(word: &str, after: &str) -> usize {
    let mut chars = after.chars();
    let closing = chars
        .next()
        .and_then(closing_bracket)
        .filter(|_| word.contains(is_kanji));
    let parts = closing.and_then(|closing| chars.as_str().split_once(closing));
    parts
        .filter(|(inside, _)| is_all_kana(inside))
        .map_or(0, |(_, rest)| after.len() - rest.len())
}

/// The terms in a word, with their weights: the word itself, and the nouns that it is made of.
fn terms(
    sentence: &str,
    word: Range<usize>,
    readings: &Readings,
    has_furigana: bool,
) -> Vec<(Range<usize>, f32)> {
    let text = &sentence[word.clone()];
    if text.starts_with(is_katakana) && text.chars().all(is_loan_letter) {
        return vec![(word, LOANWORD)];
    }
    let pieces = readings.split(text).unwrap_or_default();
    if let [only] = pieces[..] {
        let weight = weight(only.class, text).or(has_furigana.then_some(NOUN));
        return weight.map(|weight| (word, weight)).into_iter().collect();
    }
    let is_term = has_furigana
        || text.chars().count() <= LONGEST_RUN
            && pieces.iter().all(|piece| piece.class != Class::Function);
    let is_name = pieces.iter().any(|piece| piece.class == Class::Name);
    let mut terms =
        Vec::from_iter(is_term.then(|| (word.clone(), if is_name { NAME } else { NOUN })));
    let mut start = word.start;
    for piece in pieces.iter().filter(|_| !has_furigana) {
        let span = start..start + piece.spelling.len();
        start = span.end;
        let weight =
            weight(piece.class, piece.spelling).filter(|_| piece.spelling.chars().count() > 1);
        terms.extend(weight.map(|weight| (span, weight * if is_term { PART } else { 1.0 })));
    }
    terms
}

fn weight(class: Class, spelling: &str) -> Option<f32> {
    let lone = spelling.chars().count() == 1;
    match class {
        Class::Function | Class::Suffix | Class::Bound | Class::Kana => None,
        _ if lone => (class == Class::Noun).then_some(PLAIN),
        Class::Name => Some(NAME),
        Class::Noun => Some(NOUN),
        Class::Verbal => Some(PLAIN),
    }
}
