use serde_json::Value;

use crate::run::{assert_refused, masume, printed};
use crate::{INKALA, SOLUTION};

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
        let puzzles = printed(&make, "");
        assert_eq!(puzzles, printed(&make, ""));
        let reports = lines(&printed(
            "sudoku solve - --rules all --format json",
            puzzles,
        ));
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
    let run = masume("sudoku solve - --format json", text);
    let (reports, notices) = (lines(&run.output), run.errors);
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
        !run.succeeded && notices.contains("r1c1, r1c3") && notices.contains("[5] . [5]| 3"),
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
        printed("sudoku solve - --format line", wide).trim(),
        SOLUTION
    );
}

#[test]
fn a_saved_set_renders_as_it_was_made() {
    let make = |format: &str| {
        printed(
            &format!("sudoku make --count 5 --seed 2 --booklet --format {format}"),
            "",
        )
    };
    for format in ["html", "play"] {
        let direct = make(format);
        assert!(direct.starts_with("<!doctype html>"));
        assert_eq!(
            printed(&format!("render - --format {format}"), make("document")),
            direct
        );
    }
}

#[test]
fn refusals_name_their_cause() {
    let two = format!("{INKALA}\n{SOLUTION}");
    assert_refused(
        "sudoku solve - --format html",
        two,
        "one puzzle, and this has 2",
    );
    assert_refused(
        "sudoku make --size 4 --level hard",
        "",
        "every 4x4 puzzle is easy",
    );
}

#[test]
fn a_puzzle_may_be_typed_in_place_of_a_file() {
    let solved = printed(&format!("sudoku solve {INKALA} --format line"), "");
    assert_eq!(solved.trim(), SOLUTION);
}

#[test]
fn a_booklet_is_a_sheet_unless_another_format_is_named() {
    assert!(printed("sudoku make --booklet", "").starts_with("<!doctype html>"));
}
