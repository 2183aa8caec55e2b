//! The everyday words of `data/`, each with a clue: filler for the gaps, lists by theme, and clues
//! to offer for the user's own words.

use std::collections::HashMap;

use serde::de::IntoDeserializer;
use serde::de::value::{Error as TagError, StrDeserializer};
use serde::{Deserialize, Serialize};

use super::fold::Folding;
use super::kana::is_kanji;
use super::word::Word;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Animals,
    Plants,
    Food,
    School,
    Travel,
    Seasons,
    Nature,
    Home,
    Body,
    Sports,
    Arts,
    Jobs,
    Town,
    Clothes,
    Science,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line} of the lexicon is not: spelling, reading, clue, tier, themes")]
pub struct MalformedLexicon {
    pub line: usize,
}

#[derive(Clone, Debug)]
struct Entry {
    word: Word,
    /// In the tier for children.
    easy: bool,
    themes: Vec<Theme>,
}

#[derive(Clone, Debug)]
pub struct Lexicon {
    entries: Vec<Entry>,
    /// The entry of each answer; the first, if two fold alike.
    index: HashMap<String, usize>,
}

impl Lexicon {
    /// Reads a TSV file of `data/`, header included.
    pub fn parse(tsv: &str) -> Result<Self, MalformedLexicon> {
        let (mut entries, mut index) = (Vec::new(), HashMap::new());
        for (line, text) in (1..).zip(tsv.lines()).skip(1) {
            let entry = Entry::parse(text).ok_or(MalformedLexicon { line })?;
            index.entry(entry.word.answer.clone()).or_insert_with(|| {
                entries.push(entry);
                entries.len() - 1
            });
        }
        Ok(Self { entries, index })
    }

    /// The lexicon that the command line carries for `language`. The page loads the same files on demand.
    #[cfg(feature = "cli")]
    pub fn built_in(language: super::Language) -> Option<Self> {
        let tsv = match language {
            super::Language::Ja => include_str!("../../data/lexicon-ja.tsv"),
            super::Language::En => include_str!("../../data/lexicon-en.tsv"),
            _ => return None,
        };
        Some(Self::parse(tsv).expect("a test reads both files"))
    }

    /// The words of `theme`, or all words.
    pub fn words(&self, theme: Option<Theme>, easy_only: bool) -> impl Iterator<Item = &Word> {
        (self.entries.iter())
            .filter(move |entry| entry.easy || !easy_only)
            .filter(move |entry| theme.is_none_or(|theme| entry.themes.contains(&theme)))
            .map(|entry| &entry.word)
    }

    pub fn get(&self, answer: &str) -> Option<&Word> {
        self.index.get(answer).map(|&at| &self.entries[at].word)
    }

    /// The clue to offer for a word of the user's. A homophone's is never offered: 飴 is not 雨.
    pub fn clue_for(&self, word: &Word) -> Option<&str> {
        let known = self.get(&word.answer)?;
        let first_kanji = |word: &Word| word.spelling.chars().find(|&c| is_kanji(c));
        let kanji = first_kanji(word).zip(first_kanji(known));
        (kanji.is_none_or(|(own, known)| own == known)).then_some(&known.clue)
    }
}

impl Entry {
    fn parse(line: &str) -> Option<Self> {
        let cells: Vec<&str> = line.split('\t').collect();
        let [spelling, reading, clue, tier @ ("easy" | "general"), themes] = cells[..] else {
            return None;
        };
        let theme = |tag: &str| {
            let tag: StrDeserializer<TagError> = tag.into_deserializer();
            Theme::deserialize(tag).ok()
        };
        let reading = if spelling.contains(is_kanji) {
            reading
        } else {
            ""
        };
        Some(Self {
            word: Word::new(spelling, reading, clue, Folding::default()),
            easy: tier == "easy",
            themes: themes
                .split_whitespace()
                .map(theme)
                .collect::<Option<_>>()?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TSV: &str = "spelling\treading\tclue\ttier\tthemes
雨\tあめ\t空からふる水\teasy\tnature seasons
パンダ\tぱんだ\t白と黒の動物\teasy\tanimals
河童\tかっぱ\t頭にお皿がある\tgeneral\t
";

    #[test]
    fn picks_by_theme_and_tier() {
        let lexicon = Lexicon::parse(TSV).unwrap();
        let answers = |theme, easy_only| -> Vec<_> {
            let words = lexicon.words(theme, easy_only);
            words.map(|word| word.answer.as_str()).collect()
        };
        assert_eq!(answers(None, false), ["あめ", "ぱんだ", "かつぱ"]);
        assert_eq!(answers(None, true), ["あめ", "ぱんだ"]);
        assert_eq!(answers(Some(Theme::Seasons), false), ["あめ"]);
    }

    #[test]
    fn offers_no_clue_of_a_homophone() {
        let lexicon = Lexicon::parse(TSV).unwrap();
        let clue = |spelling| lexicon.clue_for(&Word::new(spelling, "", "", Folding::default()));
        assert_eq!(clue("アメ"), Some("空からふる水"));
        assert_eq!(clue("雨（あめ）"), Some("空からふる水"));
        assert_eq!(clue("飴（あめ）"), None);
        assert_eq!(clue("ゆき"), None);
    }

    #[test]
    fn names_a_malformed_line() {
        let error = Lexicon::parse(&TSV.replace("animals", "beasts")).unwrap_err();
        assert_eq!(error.line, 3);
    }
}
