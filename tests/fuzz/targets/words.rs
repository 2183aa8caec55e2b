//! Word lists, and the key terms of a text.

use std::collections::HashSet;
use std::sync::LazyLock;

use masume::text::{
    Folding, Language, ListError, ReadOptions, Readings, Role, Term, Word, WordList, fold,
    is_mostly_japanese, key_terms, read_bytes, read_text, to_csv,
};

use super::archive::archive;
use super::{Target, owned};

const LISTS: [&str; 8] = [
    "Pets\n\nNo.,Clue,Answer\n1,A small pet,cat\n2,\"It says \"\"woof\"\",\nloudly\",dog\n",
    "小樽\tおたる\t運河の町\n札幌\tサッポロ\t雪まつり\n函館\t\t夜景\n※ 提出は金曜日\n",
    "1. ice cream: A cold dessert\n2. X-ray - Picture of\n   bones\n3. colour (UK)\n",
    "【果物】\nりんご、みかん、ぶどう\n食(た)べ物(もの)、ｶﾞｯｺｳ\n",
    "sep=;\nStraße;Weg\nKäse;'=1+1\nKAESE;Gelb\n",
    "| Word | Clue |\n|---|---|\n| **cat** | A pet |\n",
    "CAT A small pet\nWhat barks? dog\nおたる 運河の町\napple（りんご）\n",
    "cat\nA small pet\n\ndog\nIt barks at night\n",
];

pub const LIST: Target = Target {
    name: "list",
    seeds: || owned(&LISTS),
    check: |input| {
        let text = String::from_utf8_lossy(input);
        check_list(input, |options| read_text(&text, options))
    },
};

pub const BYTES: Target = Target {
    name: "bytes",
    seeds: || {
        let marked = format!("\u{feff}{}", LISTS[1]);
        vec![
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            b"\x82\xcb\x82\xb1,\x83y\x83b\x83g\r\n\x82\xa2\x82\xca,\x94\xd4\x8c\xa2\r\n".to_vec(),
            b"Stra\xdfe;Weg\rK\xe4se;Aus Milch".to_vec(),
            include_bytes!("../../fixtures/two-sheets.xlsx").to_vec(),
        ]
    },
    check: |input| check_list(input, |options| read_bytes(input, options)),
};

/// The XML beneath a workbook's compression: each line is a part's name, a space and its content.
pub const WORKBOOK: Target = Target {
    name: "workbook",
    seeds: || owned(&[include_str!("../../fixtures/workbook-parts.txt")]),
    check: |input| {
        let text = String::from_utf8_lossy(input);
        let workbook = archive(text.lines().filter_map(|line| line.split_once(' ')));
        check_list(input, |options| read_bytes(&workbook, options))
    },
};

/// The input's length picks the options, so that a fault can be repeated from the input alone.
fn options(input: &[u8]) -> ReadOptions {
    let length = input.len();
    ReadOptions {
        folding: Folding {
            language: [Language::Ja, Language::De, Language::Es][length % 3],
            keep_accents: length % 5 == 1,
        },
        header: [true, false].get(length % 7).copied(),
        columns: match length % 11 {
            0 => vec![Role::Clue, Role::Reading, Role::Word, Role::Word],
            _ => Vec::new(),
        },
        ..ReadOptions::default()
    }
}

fn check_list(input: &[u8], read: impl Fn(&ReadOptions) -> Result<WordList, ListError>) -> bool {
    let options = options(input);
    let (Ok(WordList { words, .. }), folding) = (read(&options), options.folding) else {
        return false;
    };
    let mut answers = HashSet::new();
    for word in &words {
        assert!(word.needs_reading() || !word.answer.is_empty() && answers.insert(&word.answer));
        assert_eq!(fold(&word.answer, folding), word.answer);
        assert_ne!(word.enumeration(folding).as_deref(), Some(""));
    }

    let csv = to_csv(&words, folding.language);
    let mut rows = csv::Reader::from_reader(csv.as_bytes());
    for row in rows.records() {
        let is_formula = |cell: &str| cell.trim_start().starts_with(['=', '+', '-', '@']);
        assert!(!row.unwrap().iter().any(is_formula), "{csv}");
    }
    let plain = ReadOptions {
        folding,
        ..ReadOptions::default()
    };
    let again = read_text(&csv, &plain).unwrap().words;
    assert_eq!(visible(&again), visible(&words));
    !words.is_empty()
}

/// Each reading of a cell takes off the spaces and invisible characters at its ends.
fn visible(words: &[Word]) -> Vec<[&str; 4]> {
    let is_invisible =
        |c: char| c.is_whitespace() || c.is_control() || "\u{200b}\u{2060}\u{feff}".contains(c);
    let fields = words
        .iter()
        .map(|word| [&word.spelling, &word.reading, &word.answer, &word.clue]);
    fields
        .map(|texts| texts.map(|text| text.trim_matches(is_invisible)))
        .collect()
}

pub const TERMS: Target = Target {
    name: "terms",
    seeds: || {
        let texts = [
            include_str!("../../fixtures/brochure-ja.txt"),
            include_str!("../../fixtures/lesson-en.txt"),
        ];
        owned(&texts)
    },
    check: |input| {
        static READINGS: LazyLock<Readings> =
            LazyLock::new(|| Readings::parse(include_str!("../../../data/readings.tsv")));
        let text = String::from_utf8_lossy(input);
        let terms = key_terms(&text, &READINGS, Folding::default()).unwrap();
        for Term { word, .. } in &terms {
            assert!(word.needs_reading() || !word.answer.is_empty(), "{word:?}");
            assert!(word.clue.contains("○○○") || word.clue.contains("____"));
            // A short word may stand inside another, as ice does in slice.
            let is_short = word.spelling.len() <= 3 && !is_mostly_japanese(&word.spelling);
            assert!(is_short || !word.clue.contains(&word.spelling), "{word:?}");
        }
        !terms.is_empty()
    },
};
