//! Our readers. `tests/node/readers.test.mjs` checks our writers against other people's readers.

use masume::format::{Document, Exchange, ExportError, Feature};
use masume::text::{Language, Script};
use serde_json::{Value, json};

use crate::{PHRASES, SAVED, is_damaged, open, playable};

fn clue_of(document: &Document, answer: &str) -> String {
    let word = document.words.iter().find(|word| word.answer == answer);
    word.unwrap().clue.clone()
}

fn ipuz() -> Value {
    json!({
        "version": "http://ipuz.org/v1",
        "kind": ["http://ipuz.org/crossword#1"],
        "title": "R&amp;B &#x266A; <b>now</b>",
        "block": "*",
        // Numbered by columns, as some programs do.
        "puzzle": [["1", 0, {"cell": 3}], [0, "*", 0], [2, {"style": {}}, null]],
        "solution": [["c", "a", {"value": "t"}], ["O", "*", "O"], ["W", "E", null]],
        "clues": {
            "Across:Waagerecht": [[1, "<i>Felis</i> & 1 < 2"], {"number": "2", "clue": "Us<br/>all"}],
            "Down": [["1", "Moos (3)"], [3, "Built in (1999)"]],
        },
    })
}

#[test]
fn what_we_write_reads_back() {
    for document in [open(SAVED).unwrap(), open(PHRASES).unwrap()] {
        for format in [Exchange::Ipuz, Exchange::Xd] {
            let again = open(document.export(format).unwrap()).unwrap();
            assert_eq!(playable(&again), playable(&document), "{format:?}");
            assert_eq!(again.language, document.language);
        }
    }
}

#[test]
fn reads_ipuz_as_others_write_it() {
    let document = open(ipuz().to_string()).unwrap();
    assert_eq!(document.title, "R&B ♪ now");
    assert_eq!(
        document.puzzle.as_ref().unwrap().grid.lines(),
        ["CAT", "O#O", "WE_"]
    );
    let clues = ["CAT", "WE", "COW", "TO"].map(|answer| clue_of(&document, answer));
    assert_eq!(
        clues,
        ["Felis & 1 < 2", "Us\nall", "Moos", "Built in (1999)"]
    );
    let pointed = ipuz().to_string().replace("[3,", "[3.0,");
    assert_eq!(open(pointed).as_ref(), Ok(&document));
    assert_eq!(open(format!("ipuz({})", ipuz())), Ok(document));
}

#[test]
fn refuses_an_ipuz_that_it_would_misread() {
    let changed = |pointer: &str, value| {
        let mut file = ipuz();
        *file.pointer_mut(pointer).unwrap() = value;
        open(file.to_string())
    };
    for (pointer, value, feature) in [
        (
            "/kind/0",
            json!("http://ipuz.org/wordsearch#1"),
            Feature::OtherPuzzle,
        ),
        ("/clues", json!({ "Zones": [] }), Feature::OtherPuzzle),
        ("/solution/0/0", json!("HEART"), Feature::Rebus),
        ("/solution", json!(null), Feature::NoSolution),
        ("/solution/0/0", json!(0), Feature::NoSolution),
        ("/puzzle/2/1/style", json!({ "barred": "L" }), Feature::Bars),
    ] {
        assert_eq!(changed(pointer, value), Err(feature.into()), "{pointer}");
    }
    for number in [9, 2, 1] {
        assert!(
            is_damaged(changed("/clues/Down/1/0", json!(number))),
            "{number}"
        );
    }
}

#[test]
fn reads_xd_as_others_write_it() {
    let named = "## Clues\nA1. {/Felis/} ~ CAT\nA1 ^Hint: It purrs.\nD1. 1 ~ 2 ~ COW\n## Design\nO..\n## Grid\n  CAT\n  O..\n  W..\n## Metadata\ntitle: Pets: two";
    let document = open(named).unwrap();
    assert_eq!(document.title, "Pets: two");
    assert_eq!(
        ["CAT", "COW"].map(|answer| clue_of(&document, answer)),
        ["Felis", "1 ~ 2"]
    );

    let kana =
        open("Title: 魚\n\n\nマグロ\nス■■\n\n\nA1. すしの王様 ~ マグロ\n\nD1. サケの仲間 ~ マス\n")
            .unwrap();
    assert_eq!(
        (kana.language, kana.script()),
        (Language::Ja, Script::Katakana)
    );
    assert_eq!(clue_of(&kana, "ます"), "サケの仲間");

    assert_eq!(
        open(format!("\u{feff}\n{}", PHRASES.replace('\n', " \r\n"))),
        open(PHRASES)
    );
    assert_eq!(
        open(
            PHRASES
                .replace('\n', "\r")
                .replace(" ~ ", "\u{a0}~\u{3000}")
        ),
        open(PHRASES)
    );
}

#[test]
fn an_xd_answer_folds_as_its_cells_do() {
    let document = open("Title: 車\n\n\nいすゞ\n\n\nA1. トラック ~ いすゞ").unwrap();
    assert_eq!(document.clues()[0].clue, "トラック");
}

#[test]
fn refuses_an_xd_that_it_would_misread() {
    assert_eq!(
        open(format!("Rebus: 1=ONE\n{PHRASES}")),
        Err(Feature::Rebus.into())
    );
    assert_eq!(
        open(PHRASES.replace("E#TIN", ".#TIN")),
        Err(Feature::NoSolution.into())
    );
    let twice = "Title: x\n\n\nNO\nO#\n\n\nA1. Nay ~ NO\nD1. Never ~ NO";
    assert_eq!(open(twice), Err(Feature::RepeatedAnswer.into()));
    assert!(is_damaged(open(PHRASES.replace("~ TIN", "~ TAN"))));
    assert!(is_damaged(open(PHRASES.replace("#T_", "#T"))));
}

#[test]
fn a_clue_never_becomes_xd_markup_or_a_new_line() {
    let mut document = open(PHRASES).unwrap();
    document.title = "One\n\n\nTwo".into();
    document.words[0].clue = "{*a*} C:\\ ~ b\nA9. c".into();
    let again = open(document.export(Exchange::Xd).unwrap()).unwrap();
    assert_eq!(clue_of(&again, "ICECREAM"), "｛*a*} C:＼ ~ b\nA9. c");
    assert_eq!(again.title, "One   Two");
}

#[test]
fn puz_refuses_kana() {
    assert_eq!(
        open(SAVED).unwrap().export(Exchange::Puz),
        Err(ExportError::NotLatin)
    );
}
