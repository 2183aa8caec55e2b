//! The rules of docs/lexicon.md that a program can check, for both files of `data/`.
//!
//! The comparisons with SCOWL and IPADIC need Debian's packages, so plain `cargo test` lists them
//! as ignored. `npm test` installs the packages and runs them.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::Path;

use clap::ValueEnum;
use masume::text::{Folding, Lexicon, Script, Theme, Word, fold, is_kana, is_kanji, letters};

const ENGLISH: &str = include_str!("../data/lexicon-en.tsv");
const JAPANESE: &str = include_str!("../data/lexicon-ja.tsv");
const BOTH: [(&str, &str); 2] = [("en", ENGLISH), ("ja", JAPANESE)];

const SCOWL: &str = "/usr/share/dict/scowl";
const IPADIC: &str = "/usr/share/mecab/dic/ipadic";

/// A line as it is written, with the word that the product makes of it.
struct Row {
    spelling: &'static str,
    reading: &'static str,
    word: Word,
}

fn rows(tsv: &'static str) -> Vec<Row> {
    let row = |line: &'static str| {
        let cells: Vec<_> = line.split('\t').collect();
        Row {
            spelling: cells[0],
            reading: cells[1],
            word: Word::new(cells[0], cells[1], cells[2], Folding::default()),
        }
    };
    tsv.lines().skip(1).map(row).collect()
}

fn folded(text: &str) -> String {
    fold(text, Folding::default())
}

/// Fails with every row that breaks `rule`, so that one run shows all there is to mend.
#[track_caller]
fn assert_all(tsv: &'static str, mut rule: impl FnMut(&Row) -> bool) {
    let broken = rows(tsv).into_iter().filter(|row| !rule(row));
    let broken: Vec<_> = broken
        .map(|row| format!("{} {} {}", row.spelling, row.reading, row.word.clue))
        .collect();
    assert!(broken.is_empty(), "broken by:\n{}", broken.join("\n"));
}

#[test]
fn the_product_reads_every_line_as_written() {
    for (_, tsv) in BOTH {
        assert!(tsv.starts_with("spelling\treading\tclue\ttier\tthemes\n"));
        let lexicon = Lexicon::parse(tsv).unwrap();
        assert_all(tsv, |Row { word, .. }| {
            (lexicon.get(&word.answer)).is_some_and(|known| known.clue == word.clue)
        });
    }
}

#[test]
fn there_are_enough_words_and_most_are_short() {
    for (tsv, minimum, short) in [(ENGLISH, 4000, 3..=6), (JAPANESE, 3000, 2..=4)] {
        let lexicon = Lexicon::parse(tsv).unwrap();
        let words = || lexicon.words(None, false);
        let total = words().count();
        assert!(total >= minimum, "{total} words of {minimum}");
        let short = words().filter(|word| short.contains(&letters(&word.answer).count()));
        assert!(short.count() * 4 >= total * 3);
        assert!(lexicon.words(None, true).count() * 4 >= minimum);
    }
}

#[test]
fn every_theme_can_fill_a_sheet() {
    for (language, tsv) in BOTH {
        let lexicon = Lexicon::parse(tsv).unwrap();
        for &theme in Theme::value_variants() {
            let [all, easy] = [false, true].map(|easy| lexicon.words(Some(theme), easy).count());
            assert!(
                all >= 60 && easy >= 30,
                "{language} {theme:?} has {all} words, {easy} of them easy"
            );
        }
    }
}

#[test]
fn english_words_are_sorted_lower_case_letters() {
    let mut previous = "";
    assert_all(ENGLISH, |row| {
        let sorted = std::mem::replace(&mut previous, row.spelling) < row.spelling;
        let plain = row.spelling.bytes().all(|c| c.is_ascii_lowercase());
        sorted && plain && row.spelling.len() >= 2 && row.reading.is_empty()
    });
}

#[test]
fn japanese_readings_are_kana() {
    assert_all(JAPANESE, |Row { word, .. }| {
        letters(&word.answer).count() >= 2 && word.answer.chars().all(|c| is_kana(c) || c == 'ー')
    });
}

#[test]
fn no_two_words_fold_alike() {
    for (_, tsv) in BOTH {
        let mut seen = HashSet::new();
        assert_all(tsv, |row| seen.insert(row.word.answer.clone()));
    }
}

#[test]
fn every_word_has_a_clue_of_its_own() {
    for (_, tsv) in BOTH {
        let mut seen = HashSet::new();
        assert_all(tsv, |row| {
            let clue = row.word.clue.trim_end_matches([' ', '.', '!', '?', '。']);
            !clue.is_empty() && seen.insert(clue.to_lowercase())
        });
    }
}

#[test]
fn no_clue_contains_its_answer_or_spelling() {
    for (_, tsv) in BOTH {
        assert_all(tsv, |Row { spelling, word, .. }| {
            // Folding drops spaces and blanks, which would join letters that are not neighbours.
            let mut parts = word.clue.split(|c: char| !c.is_alphanumeric()).map(folded);
            !word.clue.contains(spelling) && !parts.any(|part| part.contains(&word.answer))
        });
    }
}

#[test]
fn no_clue_uses_a_kanji_of_its_word() {
    assert_all(JAPANESE, |Row { spelling, word, .. }| {
        !(spelling.chars()).any(|c| is_kanji(c) && word.clue.contains(c))
    });
}

#[test]
fn blanks_have_the_right_length() {
    fn blanks(clue: &str, mark: char) -> impl Iterator<Item = usize> {
        let runs = clue.split(move |c| c != mark).filter(|run| !run.is_empty());
        runs.map(|run| run.chars().count())
    }
    assert_all(ENGLISH, |row| blanks(&row.word.clue, '_').all(|n| n == 4));
    assert_all(JAPANESE, |Row { word, .. }| {
        let cells = letters(&word.answer).count();
        !word.clue.contains(['〇', '◯', '_']) && blanks(&word.clue, '○').all(|n| n == cells)
    });
}

fn dictionary(path: &Path, encoding: &'static encoding_rs::Encoding) -> String {
    let bytes = fs::read(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    encoding.decode(&bytes).0.into_owned()
}

#[test]
#[ignore = "needs Debian's scowl; npm test runs it"]
fn english_words_are_in_scowl() {
    // `english-words` holds what all dialects spell alike; the sizes over 50 hold rarer words.
    let lists = [10, 20, 35, 40, 50].map(|size| {
        let path = Path::new(SCOWL).join(format!("english-words.{size}"));
        dictionary(&path, encoding_rs::UTF_8)
    });
    let known: HashSet<_> = lists.iter().flat_map(|list| list.lines()).collect();
    assert_all(ENGLISH, |row| known.contains(row.spelling));
}

#[test]
#[ignore = "needs Debian's mecab-ipadic; npm test runs it"]
fn japanese_words_and_readings_are_nouns_in_ipadic() {
    const SPELLING: usize = 0;
    const READING: usize = 11;
    let katakana = |text| Script::Katakana.display(text);

    let files = fs::read_dir(IPADIC).unwrap_or_else(|error| panic!("{IPADIC}: {error}"));
    let tables: Vec<_> = files
        .map(Result::unwrap)
        .filter(|file| file.file_name().to_string_lossy().starts_with("Noun"))
        .map(|file| dictionary(&file.path(), encoding_rs::EUC_JP))
        .collect();
    let mut readings: HashMap<&str, Vec<&str>> = HashMap::new();
    for line in tables.iter().flat_map(|table| table.lines()) {
        let cells: Vec<_> = line.split(',').collect();
        let known = readings.entry(cells[SPELLING]).or_default();
        known.push(cells[READING]);
    }

    assert_all(JAPANESE, |row| {
        let reading = katakana(row.reading);
        let agrees = row.spelling.contains(is_kanji) || katakana(row.spelling) == reading;
        let known = readings.get(row.spelling);
        agrees && known.is_some_and(|known| known.contains(&reading.as_str()))
    });
}
