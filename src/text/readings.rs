//! Readings to suggest for kanji, from the table of IPADIC's nouns that `tools/readings.mjs` builds.
//!
//! A suggestion may be wrong, so it becomes a word's reading only when the user accepts it.

use std::collections::HashMap;

use super::kana::{Script, is_kana};
use super::spelling;

/// The longest spelling that is looked up, and the longest that is split into parts, in characters.
pub(super) const LONGEST_ENTRY: usize = 8;
const LONGEST_COMPOUND: usize = 30;
const MOST_SUGGESTIONS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    Noun,
    /// A noun that also makes a verb with する.
    Verbal,
    Name,
    /// An adverb, an adjective, a pronoun or a number.
    Function,
    Suffix,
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
        let choices = |piece: &Piece| -> Vec<String> {
            let readings = piece.readings.split_whitespace().map(str::to_owned);
            let own = (piece.readings.is_empty()).then(|| Script::Hiragana.display(piece.spelling));
            readings.chain(own).collect()
        };
        let choices: Vec<Vec<String>> = pieces.iter().map(choices).collect();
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
        let piece =
            |start: usize, end: usize| self.piece(&text[bounds[start]..bounds[end]], start > 0);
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

    fn piece<'t>(&'t self, spelling: &'t str, follows: bool) -> Option<Piece<'t>> {
        let suffix = self.suffixes.get(spelling).filter(|_| follows);
        let (class, readings) = (suffix.map(|&readings| (Class::Suffix, readings)))
            .or_else(|| self.words.get(spelling).copied())
            .or_else(|| spelling.chars().all(is_kana).then_some((Class::Kana, "")))?;
        Some(Piece {
            spelling,
            class,
            readings,
        })
    }
}

impl Piece<'_> {
    /// Among as many pieces, 京都 + 府 is likelier than 京 + 都府, and a noun than a rare name.
    fn cost(&self) -> usize {
        let lone_kanji = self.spelling.chars().count() == 1;
        match self.class {
            Class::Suffix | Class::Kana => 10,
            _ if lone_kanji => 14,
            Class::Name => 11,
            _ => 10,
        }
    }
}
