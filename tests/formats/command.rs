//! `masume render`.

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

use crate::{LINK, PHRASES, SAVED, open};

/// Whether it succeeded, then standard output and standard error.
fn render(input: &str, arguments: &str) -> (bool, String, String) {
    let mut command = cargo_bin_cmd!("masume");
    let output = command
        .arg("render")
        .args(arguments.split(' '))
        .write_stdin(input)
        .output()
        .unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    (
        output.status.success(),
        text(&output.stdout),
        text(&output.stderr),
    )
}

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
        let (succeeded, output, errors) = render(PHRASES, &format!("- --format {format}"));
        assert!(
            succeeded && output.contains(expected),
            "{format}: {output}{errors}"
        );
    }
}

#[test]
fn json_names_the_words_left_out_and_why() {
    let report: Value = serde_json::from_str(&render(SAVED, "- --format json").1).unwrap();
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
        open(render(SAVED, "- --format document").1).unwrap(),
        expected
    );
    expected.title = "New".into();
    expected.sheet.answer_key = false;
    let output = render(SAVED, "- --format document --title New --no-answer-key").1;
    assert_eq!(open(output).unwrap(), expected);
}

#[test]
fn reads_a_link() {
    assert!(render("", LINK.trim()).1.contains("サツポロ"));
}

#[test]
fn warns_beside_the_sheet() {
    let flawed = PHRASES
        .replace("Went fast", "He ran")
        .replace("Frozen water", "");
    let (succeeded, _, errors) = render(&flawed, "- --format html");
    assert!(succeeded);
    assert_eq!(
        errors,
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
        let (succeeded, output, errors) = render(input, arguments);
        assert!(
            !succeeded && output.is_empty() && errors.contains(expected),
            "{errors}"
        );
    }
}
