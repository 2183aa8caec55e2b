use std::fs;
use std::path::Path;

use masume::sokoban::{solve, xsb};

use crate::run::{Run, assert_refused, masume, printed};
use crate::too_big;

const SOLVABLE: &str = "#####\n#@$.#\n#####\n\n";
const UNSOLVABLE: &str = "#####\n#$@.#\n#####\n\n";

#[test]
fn make_repeats_itself_for_a_seed_and_agrees_in_every_format() {
    let make = |more: &str| printed(&format!("sokoban make --count 3 {more}"), "");
    let text = make("--seed 1 --format xsb");
    let solutions = xsb::read(&text).map(|read| solve(&read.unwrap().1).solution().unwrap().0);
    assert_eq!(
        Vec::from_iter(make("--seed 1 --format lurd").lines()),
        Vec::from_iter(solutions)
    );
    assert_eq!(
        printed("render -", make("--seed 1 --format document")),
        text
    );
    assert_eq!(
        make("--seed 1 --format html")
            .matches(r#"class="player""#)
            .count(),
        6
    );
    assert!(make("--format play").contains("<masume-puzzle"));
    assert_ne!(make("--seed 2"), text);
    assert_ne!(make("--seed 1 --raw"), text);
}

#[test]
fn make_keeps_painted_cells() {
    let painted = format!("@-??????\n{}", "????????\n".repeat(7));
    let text = printed("sokoban make --count 2 --seed 1 --paint -", painted);
    assert_eq!(text.matches("\n##########\n#@ ").count(), 2);
}

#[test]
fn solve_tells_unsolvable_from_undecided() {
    let input = format!("{SOLVABLE}{UNSOLVABLE}{}", too_big().join("\n"));
    let Run { output, errors, .. } = masume("sokoban solve -", input);
    assert_eq!(output, "R\n?\n?\n");
    assert!(
        errors.starts_with("line 5: unsolvable\nline 9: undecided"),
        "{errors}"
    );
}

#[test]
fn solve_reads_utf_16() {
    let text = format!("\u{feff}{SOLVABLE}");
    assert_eq!(
        printed(
            "sokoban solve -",
            Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes))
        ),
        "R\n"
    );
}

#[test]
fn refusals_name_their_cause() {
    let cases = [
        (
            "solve -",
            format!("{SOLVABLE}#####\n#@$x#\n#####"),
            "line 6: 'x' is no tile",
        ),
        ("solve -", "Title: none".into(), "holds no level"),
        ("solve - --format html", UNSOLVABLE.into(), "1 unsolvable"),
        ("solve -", "#".repeat(xsb::MAX_BYTES + 1), "split it"),
        ("make --paint -", SOLVABLE.into(), "8 rows of 8"),
        ("make --raw --format lurd", String::new(), "only as xsb"),
        (
            "make --count 1001 --format html",
            String::new(),
            "at most 1000",
        ),
    ];
    for (arguments, input, cause) in cases {
        assert_refused(&format!("sokoban {arguments}"), input, cause);
    }
}

#[test]
fn evaluate_measures_the_samples_that_raw_writes() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("boxoban");
    fs::create_dir_all(&folder).unwrap();
    fs::write(
        folder.join("000.txt"),
        printed("sokoban make --raw --count 5 --seed 1", ""),
    )
    .unwrap();
    let table = printed("sokoban evaluate boxoban boxoban --count 5 --seed 1", "");
    let figures = |name: &str| {
        let row = table.lines().find_map(|line| line.strip_prefix(name));
        Vec::from_iter(row.unwrap().split_whitespace())
    };
    assert_eq!(figures("3x3 pattern divergence, in bits"), ["0.0000"; 2]);
    assert_eq!(
        figures("Median cells from the nearest training level"),
        ["0"; 2]
    );
    for name in ["Solvable", "Mean walls, random order", "Median pushes"] {
        assert_eq!(figures(name)[0], figures(name)[1], "{name}");
    }
}
