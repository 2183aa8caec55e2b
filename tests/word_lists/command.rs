use serde_json::{Value, json};

use crate::run::{Run, assert_refused, masume, printed};

#[test]
fn words_prints_what_it_understood() {
    let list = "Käse: Aus Milch\nKAESE: Gelb\n小樽: Hafen\nSee: Wasser\nob: Falls";
    let Run { output, errors, .. } = masume("words - --language de --format json", list);
    let report: Value = serde_json::from_str(&output).unwrap();
    let cheese = json!({
        "spelling": "Käse", "reading": "", "answer": "KAESE", "clue": "Aus Milch / Gelb",
        "enumeration": "5", "status": "unused",
    });
    assert_eq!(report["words"][0], cheese);
    assert_eq!(report["words"][2]["status"], "cannot-cross");
    assert_eq!(report["needsReading"][0]["spelling"], "小樽");
    assert_eq!(report["notices"][0]["kind"], "duplicate");
    assert!(
        errors.contains("line 3: \"小樽\" needs a reading"),
        "{errors}"
    );

    let table = printed(
        "words - --columns clue,word --keep-accents",
        "tea,thé\nsummer,été",
    );
    assert_eq!(
        table,
        "word\tgrid spelling\tclue\tstatus\nthé\tTHÉ\ttea\tready\nété\tÉTÉ\tsummer\tready\n"
    );
}

#[test]
fn a_refusal_names_its_cause() {
    assert_refused("words -", "cat\nd\0g", "line 2 is not");
}

#[test]
fn a_suggested_reading_is_used_only_when_accepted() {
    let table = printed("words -", "札幌\nほろかない");
    assert!(
        table.contains("札幌\t\t\tneeds a reading: さっぽろ?"),
        "{table}"
    );
    let Run {
        output: table,
        errors,
        ..
    } = masume("words - --accept-readings", "札幌\nほろかない");
    assert!(table.contains("札幌\tさつぽろ\t\tready"), "{table}");
    assert_eq!(errors, "\"札幌\" was read as さっぽろ\n");
}

#[test]
fn terms_make_a_list_that_reads_back() {
    let text = include_str!("../fixtures/brochure-ja.txt");
    let list = printed("terms -", text);
    assert!(list.contains("\tうんが\n"), "{list}");
    assert!(printed("words -", &list).contains("運河\t\t町の中を流れる○○○は"));
    let list = printed("terms - --accept-readings", text);
    assert!(printed("words -", &list).contains("運河\tうんが\t町の中を流れる○○○は"));
}

#[test]
fn the_lexicon_gives_themes_and_clues() {
    for language in ["ja", "en"] {
        let list = printed(&format!("theme {language} animals --easy"), "");
        let [word, reading, clue] =
            list.lines().nth(1).unwrap().split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{list}");
        };
        let own = format!("word\treading\n{word}\t{reading}");
        assert!(!printed("words -", &own).contains(clue));
        assert!(printed("words - --lexicon-clues", &own).contains(clue));
    }
}
