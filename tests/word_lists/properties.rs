use masume::text::{
    Folding, Language, ReadOptions, Word, fold, letters, merge_duplicates, read_bytes, read_text,
    to_csv,
};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::{read, summary};

/// Where folding has rules, and where Unicode has surprises.
const TRICKY: &str = "([ -~]|[ぁ-ヿ]|[ｦ-ﾟ]|[À-ɏ]|[\u{300}-\u{3FF}]|[\u{900}-\u{97F}]|[\u{D3B}-\u{D4F}]|[ก-๎]|[ᄀ-ᇿ]|[\u{200B}-―]|[ー゛゜ßẞ]|\\PC){0,12}";
/// What the reader has rules for.
const LIST_LIKE: &str =
    "([\t\n\n\r ,;:|\"'()（）　、=…#.・①-]|cat|ねこ|小樽|Word|Clue|よみ|No|sep=|[0-9]){0,40}";

fn folding() -> impl Strategy<Value = Folding> {
    use Language::*;
    (select(vec![Ja, En, De, Fr, Es]), any::<bool>()).prop_map(|(language, keep_accents)| Folding {
        language,
        keep_accents,
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn folding_is_idempotent(text in TRICKY, folding in folding()) {
        let folded = fold(&text, folding);
        prop_assert_eq!(fold(&folded, folding), folded);
    }

    #[test]
    fn a_folded_answer_keeps_its_cells_in_a_grid(text in TRICKY, folding in folding()) {
        let folded = fold(&text, folding);
        prop_assert!(!folded.contains(['#', '_', '?']));
        let cells: Vec<_> = letters(&folded).collect();
        let line = format!("#{}#", cells.join("#"));
        prop_assert_eq!(letters(&line).filter(|&cell| cell != "#").collect::<Vec<_>>(), cells);
    }

    #[test]
    fn no_word_is_dropped_silently(text in LIST_LIKE, header: Option<bool>) {
        let list = read_text(&text, &ReadOptions { header, ..ReadOptions::default() }).unwrap();
        let kept = format!("{:?} {:?}", list.words, list.notices);
        for word in ["cat", "ねこ", "小樽"] {
            prop_assert!(!text.contains(word) || kept.contains(word) || kept.contains("UnusedColumn"), "{}", kept);
        }
    }

    #[test]
    fn exported_csv_reads_back_unchanged(
        entries in prop::collection::vec((LIST_LIKE, "(|ねこ|オタル)", LIST_LIKE), 0..6),
        language in select(vec![Language::Ja, Language::En]),
    ) {
        let tidy = |text: &str| text.replace('\r', "").trim().to_owned();
        let words = entries.iter().map(|(spelling, reading, clue)| {
            Word::new(&tidy(spelling), reading, &tidy(clue), language.into())
        });
        let usable = |word: &Word| !word.spelling.is_empty() && (!word.answer.is_empty() || word.needs_reading());
        let words = merge_duplicates(words.filter(usable).collect());
        let csv = to_csv(&words, language);
        prop_assert_eq!(read_bytes(csv.as_bytes(), &ReadOptions::default()).unwrap().words, words);
    }

    #[test]
    fn a_list_saved_another_way_is_the_same_list(
        entries in prop::collection::btree_map("[b-d][aeiou][b-z]{3,6}", "[A-Z][a-z]{4}(,? [a-z]{3,6}){2,5}", 2..8),
        separator in select(vec!["\t", ",", ";", ": ", " - ", "　"]),
        line_end in select(vec!["\n", "\r\n", "\r", "\n\n"]),
        above in select(vec!["", "Word~Clue\n", "ANSWER~HINT\n", "Our puzzle for May\n\n", "May\n\nword~clue\n"]),
        upper: bool,
    ) {
        let mut text = above.replace('~', separator);
        for (word, clue) in &entries {
            let word = if upper { word.to_uppercase() } else { word.clone() };
            text += &format!("{word}{separator}{clue}\n");
        }
        let expected: Vec<_> = entries.iter().map(|(word, clue)| format!("{}={clue}", word.to_uppercase())).collect();
        prop_assert_eq!(summary(&read(&text.replace('\n', line_end))), expected.join("|"));
    }
}

#[test]
fn exported_cells_stay_text() {
    let clues = [
        "=1+1", "+81", "-ing", "@home", "'=x", "1/2", "007", "1945", "'Tis",
    ];
    let word = |(n, clue)| Word::new(&format!("w{n}"), "", clue, Folding::default());
    let words: Vec<_> = clues.into_iter().enumerate().map(word).collect();
    let csv = to_csv(&words, Language::En);
    assert!(csv.starts_with('\u{FEFF}'));
    let written: Vec<_> = csv
        .lines()
        .skip(1)
        .filter_map(|line| line.rsplit('"').nth(1))
        .collect();
    assert_eq!(
        written,
        [
            "'=1+1", "'+81", "'-ing", "'@home", "''=x", "'1/2", "'007", "1945", "'Tis"
        ]
    );
    assert_eq!(read(&csv).words, words);
}
