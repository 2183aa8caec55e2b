//! Readings to suggest for kanji, from the table of IPADIC's nouns that `tools/readings.mjs` builds.
//!
//! A suggestion may be wrong, so it becomes a word's reading only when the user accepts it.

use std::collections::HashMap;

use super::kana::{Script, is_kana, is_kanji};
use super::spelling;

/// The longest spelling that is looked up, and the longest that is split into parts, in characters.
pub(super) const LONGEST_ENTRY: usize = 8;
const LONGEST_COMPOUND: usize = 30;
const MOST_SUGGESTIONS: usize = 4;
/// Suffixes that are read in Japanese after a word that is: 鞍馬寺 is くらまでら, and 南禅寺 なんぜんじ.
const NATIVE_ENDINGS: [&str; 2] = ["でら", "やま"];
/// Suffixes that lose their voicing after a particle: 乗鞍岳 is のりくらだけ, and 槍ヶ岳 やりがたけ.
const UNVOICED_ENDINGS: [&str; 5] = ["たけ", "たき", "たに", "しま", "さき"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    Noun,
    /// A noun that also makes a verb with する.
    Verbal,
    Name,
    /// An adverb, an adjective, a pronoun or a number.
    Function,
    Suffix,
    /// A kanji that is no word by itself.
    Bound,
    /// Kana that are in no entry, and read as they are.
    Kana,
}

/// A part of a compound.
#[derive(Clone, Copy, Debug)]
pub(super) struct Piece<'a> {
    pub spelling: &'a str,
    pub class: Class,
    /// Separated by spaces, likeliest first.
    readings: &'a str,
}

#[derive(Default)]
pub struct Readings<'a> {
    /// The class and the readings of each spelling.
    words: HashMap<&'a str, (Class, &'a str)>,
    suffixes: HashMap<&'a str, &'a str>,
    /// The Chinese readings of each kanji.
    sounds: HashMap<&'a str, &'a str>,
}

impl<'a> Readings<'a> {
    pub fn parse(tsv: &'a str) -> Self {
        let mut table = Self::default();
        let rows = tsv.lines().skip(1).filter_map(|line| {
            let (spelling, rest) = line.split_once('\t')?;
            Some((spelling, rest.split_once('\t')?))
        });
        for (spelling, (class, readings)) in rows {
            let class = match class {
                "n" => Class::Noun,
                "v" => Class::Verbal,
                "p" => Class::Name,
                _ => Class::Function,
            };
            if let Some(suffix) = spelling.strip_prefix('-') {
                table.suffixes.insert(suffix, readings);
            } else if let Some(kanji) = spelling.strip_prefix('+') {
                table.sounds.insert(kanji, readings);
            } else {
                table.words.insert(spelling, (class, readings));
            }
        }
        table
    }

    /// The table that the command line carries. The page loads the same file on demand.
    #[cfg(feature = "cli")]
    pub fn built_in() -> Self {
        Self::parse(include_str!("../../data/readings.tsv"))
    }

    /// Readings in hiragana, likeliest first. None if some kanji is not in the table.
    pub fn suggest(&self, spelling: &str) -> Vec<String> {
        let mut letters = spelling::parse(spelling).bare;
        letters.retain(char::is_alphanumeric);
        let pieces = self.split(&letters).unwrap_or_default();
        let choices: Vec<_> = (0..pieces.len())
            .map(|at| self.choices(&pieces, at))
            .collect();
        // The likeliest reading of every piece, then with one piece read another way.
        let with = |changed: usize, choice: usize| -> String {
            let pieces = choices.iter().enumerate();
            pieces
                .map(|(at, all)| all[if at == changed { choice } else { 0 }].as_str())
                .collect()
        };
        let others = (0..choices.len())
            .rev()
            .flat_map(|at| (1..choices[at].len()).map(move |choice| (at, choice)));
        let first = (!choices.is_empty()).then_some((0, 0));
        let all = first.into_iter().chain(others).take(MOST_SUGGESTIONS);
        all.map(|(at, choice)| with(at, choice)).collect()
    }

    /// The readings of the piece at `at`, likeliest first beside its neighbours.
    fn choices(&self, pieces: &[Piece], at: usize) -> Vec<String> {
        let (piece, before) = (pieces[at], pieces[..at].last());
        if piece.readings.is_empty() {
            return vec![Script::Hiragana.display(&piece.spelling.replace(['ヶ', 'ヵ'], "が"))];
        }
        let mut readings: Vec<&str> = piece.readings.split(' ').collect();
        let mut prefer = |likely: &[&str]| readings.sort_by_key(|own| !likely.contains(own));
        match before.filter(|_| piece.class == Class::Suffix) {
            Some(before) if before.spelling.ends_with(['ヶ', 'ケ', 'が', 'ノ']) => {
                prefer(&UNVOICED_ENDINGS)
            }
            Some(_) if !self.is_chinese(pieces, at - 1) => prefer(&NATIVE_ENDINGS),
            _ => {}
        }
        if is_half_of_a_word(pieces, at) {
            let sounds: Vec<&str> = self.sounds_of(piece.spelling).collect();
            readings.retain(|reading| !sounds.contains(reading));
            readings.splice(..0, sounds);
        }
        readings.into_iter().map(str::to_owned).collect()
    }

    fn sounds_of(&self, kanji: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        let sounds: &'a str = self.sounds.get(kanji).unwrap_or(&"");
        sounds.split_whitespace()
    }

    /// Whether the likeliest reading of the piece at `at` starts with a Chinese sound.
    fn is_chinese(&self, pieces: &[Piece], at: usize) -> bool {
        let Piece {
            spelling, readings, ..
        } = pieces[at];
        let first = spelling
            .split_inclusive(|_| true)
            .next()
            .unwrap_or_default();
        // Only the first kana is compared, since a sound's end may change, as ろく does in 六甲.
        let starts = |sound: &str| sound.chars().next() == readings.chars().next();
        is_half_of_a_word(pieces, at) || self.sounds_of(first).any(starts)
    }

    /// Whether the table has `spelling` whole. Readings put together from parts are often wrong.
    pub fn lists(&self, spelling: &str) -> bool {
        self.class(&spelling::parse(spelling).bare).is_some()
    }

    pub(super) fn class(&self, spelling: &str) -> Option<Class> {
        self.words.get(spelling).map(|&(class, _)| class)
    }

    /// `text` in the fewest pieces, if the table covers all its kanji.
    pub(super) fn split<'t>(&'t self, text: &'t str) -> Option<Vec<Piece<'t>>> {
        let starts = text.char_indices().map(|(at, _)| at);
        let bounds: Vec<usize> = starts
            .chain([text.len()])
            .take(LONGEST_COMPOUND + 1)
            .collect();
        if bounds.last() != Some(&text.len()) {
            return None;
        }
        // For each bound, the cheapest way to it: its cost, and where its last piece starts.
        let mut best: Vec<Option<(usize, usize)>> = vec![Some((0, 0))];
        let piece = |start: usize, end: usize| {
            let (before, spelling) = text[..bounds[end]].split_at(bounds[start]);
            // 渡月橋 is the bridge 渡月, although there is a place called 月橋.
            let steals_ending = (start, end) == (1, 3) && spelling.ends_with(['寺', '院', '橋']);
            // After の comes a word: 道 is みち in 哲学の道, and どう in 東海道.
            let may_be_suffix = start > 0 && !before.ends_with('の');
            (self.piece(spelling, may_be_suffix))
                .filter(|piece| !steals_ending || piece.class != Class::Name)
        };
        for end in 1..bounds.len() {
            let ways = (0..end).filter_map(|start| {
                let (cost, _) = best[start]?;
                Some((cost + piece(start, end)?.cost(), start))
            });
            best.push(ways.min());
        }
        let (mut pieces, mut end) = (Vec::new(), bounds.len() - 1);
        while end > 0 {
            let (_, start) = best[end]?;
            pieces.push(piece(start, end)?);
            end = start;
        }
        pieces.reverse();
        Some(pieces)
    }

    fn piece<'t>(&'t self, spelling: &'t str, may_be_suffix: bool) -> Option<Piece<'t>> {
        let suffix = self.suffixes.get(spelling).filter(|_| may_be_suffix);
        let (class, readings) = (suffix.map(|&readings| (Class::Suffix, readings)))
            .or_else(|| self.words.get(spelling).copied())
            .or_else(|| Some((Class::Bound, *self.sounds.get(spelling)?)))
            .or_else(|| spelling.chars().all(is_kana).then_some((Class::Kana, "")))?;
        Some(Piece {
            spelling,
            class,
            readings,
        })
    }
}

/// Two lone kanji side by side are a word that the table lacks, and most such words are Chinese.
fn is_half_of_a_word(pieces: &[Piece], at: usize) -> bool {
    let starts_pair = |at: usize| match &pieces[at..] {
        [first, second, rest @ ..] if first.is_lone_kanji() && second.is_lone_kanji() => {
            first.class != Class::Suffix && (second.class != Class::Suffix || !rest.is_empty())
        }
        _ => false,
    };
    starts_pair(at) || at.checked_sub(1).is_some_and(starts_pair)
}

impl Piece<'_> {
    fn is_lone_kanji(&self) -> bool {
        let mut letters = self.spelling.chars();
        letters.next().is_some_and(is_kanji) && letters.next().is_none()
    }

    /// Among as many pieces, 京都 + 府 is likelier than 京 + 都府, and a noun than a rare name.
    fn cost(&self) -> usize {
        match self.class {
            Class::Suffix | Class::Kana => 10,
            _ if self.is_lone_kanji() => 14,
            Class::Name => 11,
            _ => 10,
        }
    }
}
