use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;

use crate::{INKALA, SOLUTION};

/// Whether it succeeded, its output and its notices.
fn masume(arguments: &str, input: impl Into<Vec<u8>>) -> (bool, String, String) {
    let run = cargo_bin_cmd!("masume")
        .args(arguments.split(' '))
        .write_stdin(input)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (run.status.success(), text(run.stdout), text(run.stderr))
}

fn lines(json: &str) -> Vec<Value> {
    json.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn what_is_made_is_solved_and_grades_rise_with_the_level() {
    let mut below = 0.0;
    for level in ["easy", "medium", "hard", "expert"] {
        let make = format!("sudoku make --level {level} --count 3 --seed 5 --format line");
        let puzzles = masume(&make, "").1;
        assert_eq!(puzzles, masume(&make, "").1);
        let reports = lines(&masume("sudoku solve - --rules all --format json", puzzles).1);
        assert_eq!(reports.len(), 3);
        let grades = reports
            .iter()
            .map(|report| report["grade"].as_f64().unwrap());
        assert!(grades.clone().all(|grade| grade > below));
        assert!(
            reports
                .iter()
                .all(|report| report["level"] == level && report["assumptions"] == 0)
        );
        below = grades.fold(0.0, f64::max);
    }
}

#[test]
fn a_bad_puzzle_is_shown_and_keeps_its_line() {
    let text = format!(
        "5{}\n{}\n{}\n{INKALA}\n",
        &INKALA[1..],
        &INKALA[1..],
        "0".repeat(81)
    );
    let (succeeded, json, notices) = masume("sudoku solve - --format json", text);
    let reports = lines(&json);
    let causes: Vec<_> = reports
        .iter()
        .map(|report| report["error"]["cause"].as_str())
        .collect();
    assert_eq!(
        causes,
        [Some("clash"), Some("cell-count"), Some("several"), None]
    );
    assert_eq!(reports[3]["solution"], SOLUTION);
    assert!(
        !succeeded && notices.contains("r1c1, r1c3") && notices.contains("[5] . [5]| 3"),
        "{notices}"
    );
}

#[test]
fn full_width_digits_are_read_from_shift_jis() {
    let wide = INKALA
        .replace('.', "0")
        .bytes()
        .flat_map(|digit| [0x82, digit - b'0' + 0x4f])
        .collect::<Vec<_>>();
    assert_eq!(
        masume("sudoku solve - --format line", wide).1.trim(),
        SOLUTION
    );
}

#[test]
fn a_saved_set_renders_as_it_was_made() {
    let make = |format: &str| {
        masume(
            &format!("sudoku make --count 5 --seed 2 --booklet --format {format}"),
            "",
        )
        .1
    };
    for format in ["html", "play"] {
        let direct = make(format);
        assert!(direct.starts_with("<!doctype html>"));
        assert_eq!(
            masume(&format!("render - --format {format}"), make("document")).1,
            direct
        );
    }
}
