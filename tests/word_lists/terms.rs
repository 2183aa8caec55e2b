use masume::text::{Folding, Readings, Term, key_terms};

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

/// A search for the sentence's end from each of the spaces would take minutes.
#[test]
fn a_long_gap_after_a_full_stop_is_passed() {
    let text = format!("Snow falls on Everest.{}1 glacier", " ".repeat(100_000));
    assert_eq!(
        find(&terms(&text), "Everest").unwrap().word.clue,
        "Snow falls on ____."
    );
}

#[test]
fn what_has_no_letter_is_no_term() {
    assert_eq!(terms("\u{3fffe}"), []);
    assert!(find(&terms("これは「ﾞ」という記号です。"), "ﾞ").is_none());
}
