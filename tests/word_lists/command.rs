use std::process::{Command, Stdio};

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
    let saved = include_str!("../fixtures/sudoku-v1.masume.json");
    for command in ["words", "terms", "sudoku solve", "sokoban solve"] {
        assert_refused(&format!("{command} -"), saved, "this is a saved puzzle");
    }
    assert_refused(
        "terms -",
        include_bytes!("../fixtures/two-sheets.xlsx"),
        "Office file",
    );
}

#[test]
fn an_empty_result_is_explained() {
    assert_eq!(masume("words -", "\n").errors, "no word was found\n");
    assert!(
        masume("terms -", "cat\ndog")
            .errors
            .starts_with("no term was found")
    );
}

#[test]
fn a_reader_may_stop_early() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_masume"));
    command
        .args(["theme", "en"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // The list is longer than a pipe holds, so the command meets the closed end.
    drop(child.stdout.take());
    let done = child.wait_with_output().unwrap();
    assert!(done.status.success() && done.stderr.is_empty());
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
