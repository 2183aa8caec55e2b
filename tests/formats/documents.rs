use masume::crossword::{Direction, Numbering};
use masume::format::{AnyDocument, MAX_DOCUMENT_BYTES, OpenError, Paper, Picture};
use serde_json::{Value, json};

use crate::{SAVED, is_damaged, open};

fn changed(pointer: &str, value: Value) -> String {
    let mut document: Value = serde_json::from_str(SAVED).unwrap();
    *document.pointer_mut(pointer).unwrap() = value;
    document.to_string()
}

/// The fixture is never edited: users have files like it.
#[test]
fn version_1_opens_whole() {
    let document = open(SAVED).unwrap();
    assert_eq!(document.words[3].clue, "運河のある港町");
    assert_eq!(document.options.excluded, ["おたる"]);
    assert_eq!(document.sheet.paper, Paper::JisB5);
    assert_eq!(document.sheet.numbering, Numbering::Columns);
    let last = document
        .clues()
        .into_iter()
        .rfind(|clue| clue.direction == Direction::Across)
        .unwrap();
    assert_eq!(
        (last.number, &*last.spelling, last.filler),
        (3, "留守", true)
    );
    assert_eq!(AnyDocument::Crossword(document).to_json(), SAVED.trim());
}

#[test]
fn opens_as_an_editor_saves_it() {
    let value: Value = serde_json::from_str(SAVED).unwrap();
    let edited = format!("\u{feff}{value:#}\n").replace('\n', "\r\n");
    assert_eq!(open(edited), open(SAVED));
}

#[test]
fn a_newer_version_or_kind_is_named_as_such() {
    assert_eq!(open(changed("/version", json!(2))), Err(OpenError::Newer));
    assert_eq!(
        open(changed("/kind", json!("nonogram"))),
        Err(OpenError::Newer)
    );
}

#[test]
fn other_files_are_not_puzzles() {
    for file in [
        "",
        "{}",
        "[1]",
        "cat\ndog\n",
        "a\n\n\nb\n\n\nc",
        r#"{"version":"1.0","kind":"x"}"#,
    ] {
        assert_eq!(open(file), Err(OpenError::Unknown), "{file}");
    }
    assert_eq!(open(b"\x82\xa0ACROSS&DOWN\0"), Err(OpenError::Unknown));
    assert_eq!(open(b"\x82\xa0\x82\xa2"), Err(OpenError::NotUtf8));
    assert_eq!(
        open(vec![b' '; MAX_DOCUMENT_BYTES + 1]),
        Err(OpenError::TooLarge)
    );
}

#[test]
fn a_file_cut_anywhere_is_damaged() {
    let bytes = SAVED.trim().as_bytes();
    assert!((1..bytes.len()).all(|length| is_damaged(open(&bytes[..length]))));
}

#[test]
fn an_impossible_puzzle_is_damaged() {
    for (pointer, value) in [
        ("/puzzle/grid", json!([])),
        ("/puzzle/grid", json!([["あ", "い"], ["う"]])),
        ("/puzzle/grid", json!([["あ", "#"], ["#", "う"]])),
        ("/puzzle/grid/0/1", json!("<")),
        ("/puzzle/grid/0/1", json!("<b>")),
        (
            "/puzzle/grid/0",
            json!(["\u{1100}", "\u{1161}", "あ", "い"]),
        ),
        ("/puzzle/grid/1/0", json!("\u{d4e}")),
        ("/puzzle/keyword/0", json!([1, 1])),
        ("/puzzle/keyword/0", json!([2, 3])),
        ("/puzzle/starters/0", json!([u32::MAX, 0])),
        ("/options/rows", json!(-1)),
        ("/sheet/paper", json!("A4 } body { color: red")),
        ("/words", json!(null)),
    ] {
        assert!(is_damaged(open(changed(pointer, value))), "{pointer}");
    }
    let wide = changed("/puzzle/grid", json!([vec!["あ"; 31]]));
    assert_eq!(
        open(wide),
        Err(OpenError::GridSize {
            rows: 1,
            columns: 31
        })
    );
}

#[test]
fn a_size_out_of_range_does_not_lock_the_author_out() {
    assert_eq!(
        open(changed("/options/rows", json!(999_999)))
            .unwrap()
            .options
            .rows,
        30
    );
}

#[test]
fn a_logo_is_only_ever_pixels() {
    let png = open(SAVED).unwrap().sheet.logo.unwrap().url().to_owned();
    for url in [
        "https://example.org/logo.png".to_owned(),
        "data:image/svg+xml;base64,PHN2Zy8+".to_owned(),
        "data:image/png;base64,PHN2Zy8+".to_owned(),
        format!(r#"{png}" onload="alert(1)"#),
    ] {
        assert!(
            is_damaged(open(changed("/sheet/logo", json!(url)))),
            "{url}"
        );
    }
    assert!(Picture::from_bytes(&[b"\xff\xd8\xff", &[0; 1000][..]].concat()).is_ok());
    assert!(Picture::from_bytes(&[b"\xff\xd8\xff", &vec![0; 500_000][..]].concat()).is_err());
}
