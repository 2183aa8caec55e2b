use masume::text::{Folding, Language, Lexicon, Readings, Term, fold, key_terms};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

const BROCHURE: &str = include_str!("../fixtures/brochure-ja.txt");
const LESSON: &str = include_str!("../fixtures/lesson-en.txt");

fn terms(text: &str) -> Vec<Term> {
    key_terms(text, &Readings::built_in(), Folding::default()).unwrap()
}

fn find<'a>(terms: &'a [Term], spelling: &str) -> Option<&'a Term> {
    terms.iter().find(|term| term.word.spelling == spelling)
}

#[test]
fn a_japanese_brochure() {
    let terms = terms(BROCHURE);
    let otaru = &terms[0].word;
    assert_eq!([&otaru.spelling, &otaru.answer], ["小樽", "おたる"]);
    assert_eq!(otaru.clue, "○○○は、北海道の西にある港町です。");
    let canal = find(&terms, "運河").unwrap();
    assert!(canal.recommended && canal.word.needs_reading());
    assert_eq!(canal.suggestions, ["うんが"]);
    for noun in ["ロープウェイ", "にしん", "美術館", "石狩湾"] {
        assert!(find(&terms, noun).is_some(), "{noun}");
    }
    for other in ["流", "訪", "新鮮", "見学", "分", "たくさん"] {
        assert!(find(&terms, other).is_none(), "{other}");
    }
}

#[test]
fn an_english_lesson() {
    let terms = terms(LESSON);
    let clue = |spelling| {
        find(&terms, spelling)
            .filter(|term| term.recommended)
            .unwrap()
            .word
            .clue
            .as_str()
    };
    assert_eq!(clue("evaporation"), "This change is called ____.");
    assert_eq!(
        clue("Amazon River"),
        "The ____ carries more water than any other."
    );
    assert_eq!(clue("Everest"), "On Mt. ____ they fall as snow instead.");
    assert_eq!(find(&terms, "glacier").unwrap().mentions, 2);
    for other in ["the", "also", "turns", "carries", "soaks", "Mt"] {
        assert!(
            !find(&terms, other).is_some_and(|term| term.recommended),
            "{other}"
        );
    }
}

#[test]
fn every_clue_hides_its_term() {
    let readings = Readings::built_in();
    let check = |text: &str| {
        for Term { word, .. } in key_terms(text, &readings, Folding::default()).unwrap() {
            assert!(
                word.clue.contains("○○○") || word.clue.contains("____"),
                "{word:?}"
            );
            assert!(
                word.spelling.len() <= 3 && word.spelling.is_ascii()
                    || !word.clue.contains(&word.spelling),
                "{word:?}"
            );
        }
    };
    check(BROCHURE);
    check(LESSON);
    let config = ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        cases: 1000,
        ..ProptestConfig::default()
    };
    let text = "(小樽|運河|ガラス|にしん|（おたる）|[はの、。「」 .,\n]|the |Glacier|glaciers|'s|\\PC){0,40}";
    TestRunner::new(config)
        .run(&text, |text| {
            check(&text);
            Ok(())
        })
        .unwrap();
}

#[test]
fn readings_of_words_and_compounds() {
    let readings = Readings::built_in();
    assert_eq!(readings.suggest("市場"), ["しじょう", "いちば"]);
    assert_eq!(readings.suggest("小樽運河")[0], "おたるうんが");
    assert_eq!(readings.suggest("京都府")[0], "きょうとふ");
    assert_eq!(readings.suggest("ニセコ町"), ["にせこまち", "にせこちょう"]);
    assert_eq!(readings.suggest("雪まつり (札幌)")[0], "ゆきまつり");
    assert!(readings.suggest("𠮷鼈鼈").is_empty());
}

/// `cargo test --test word_lists first_reading -- --nocapture` prints the shares.
#[test]
fn the_first_reading_is_usually_right() {
    let (readings, lexicon) = (
        Readings::built_in(),
        Lexicon::built_in(Language::Ja).unwrap(),
    );
    let in_kanji = lexicon
        .words(None, false)
        .filter(|word| !word.reading.is_empty());
    let ranks: Vec<_> = in_kanji
        .map(|word| {
            readings
                .suggest(&word.spelling)
                .iter()
                .position(|reading| fold(reading, Folding::default()) == word.answer)
        })
        .collect();
    let first = ranks.iter().filter(|&&rank| rank == Some(0)).count();
    let offered = ranks.iter().flatten().count();
    println!("of {} words: first {first}, offered {offered}", ranks.len());
    assert!(first * 100 >= ranks.len() * 85);
}
