//! `masume render`.

use serde_json::{Value, json};

use crate::run::{assert_refused, masume, printed};
use crate::{LINK, PHRASES, SAVED, open};

#[test]
fn writes_every_format() {
    for (format, expected) in [
        ("text", "I C E C R E A M\n"),
        ("json", r#""grid":["ICECREAM","#),
        ("html", "<h1>Café &amp; &lt;Co&gt;</h1>"),
        ("play", "<title>Café &amp; &lt;Co&gt;</title>"),
        ("svg", r#"text-anchor="middle"></text>"#),
        ("answer-svg", ">M</text>"),
        ("document", r#"{"version":1,"kind":"crossword","#),
        (
            "link --address https://example.org/",
            "https://example.org/#play=",
        ),
        ("ipuz", "http://ipuz.org/crossword#1"),
        ("xd", "A5. Metal; 1 < 2 & 3 ~ TIN\n"),
        ("puz", "ACROSS&DOWN"),
    ] {
        let output = printed(&format!("render - --format {format}"), PHRASES);
        assert!(output.contains(expected), "{format}: {output}");
    }
}

#[test]
fn json_names_the_words_left_out_and_why() {
    let report: Value = serde_json::from_str(&printed("render - --format json", SAVED)).unwrap();
    assert_eq!(
        report["grid"],
        json!(["さつぽろ", "ん#ー#", "ま#るす", "_###"])
    );
    assert_eq!(
        (&report["score"], &report["keyword"]),
        (&json!(1), &json!([[2, 0], [2, 3]]))
    );
    let unused = json!([
        { "answer": "おたる", "spelling": "小樽", "reason": "excluded" },
        { "answer": "", "spelling": "函館", "reason": "needs-reading" },
    ]);
    assert_eq!(report["unused"], unused);
}

#[test]
fn options_change_only_what_they_name() {
    let mut expected = open(SAVED).unwrap();
    assert_eq!(
        open(printed("render - --format document", SAVED)).unwrap(),
        expected
    );
    expected.title = "New".into();
    expected.sheet.answer_key = false;
    let output = printed(
        "render - --format document --title New --no-answer-key",
        SAVED,
    );
    assert_eq!(open(output).unwrap(), expected);
}

#[test]
fn reads_what_powershell_saved() {
    let marked = format!("\u{feff}{SAVED}");
    let wide = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(printed("render - --format document", wide), SAVED);
}

#[test]
fn reads_a_link() {
    assert!(printed("render -", LINK).contains("サツポロ"));
    assert!(printed(&format!("render {}", LINK.trim()), "").contains("サツポロ"));
}

#[test]
fn warns_beside_the_sheet() {
    let flawed = PHRASES
        .replace("Went fast", "He ran")
        .replace("Frozen water", "");
    let run = masume("render - --format html", flawed);
    assert!(run.succeeded);
    assert_eq!(
        run.errors,
        "1 Down (ICE) has no clue\nthe clue of 3 Down gives away its answer, RAN\n"
    );
}

#[test]
fn refusals_name_the_way_out() {
    for (input, arguments, expected) in [
        (SAVED, "- --format puz", "use ipuz"),
        (SAVED, "- --format link", "--address"),
        (
            SAVED,
            "- --format link --address file:///index.html",
            "https://",
        ),
        (
            &SAVED.replace(r#""version":1"#, r#""version":7"#),
            "-",
            "update Masume",
        ),
        ("", "missing.json", "cannot read missing.json"),
    ] {
        assert_refused(&format!("render {arguments}"), input, expected);
    }
}
