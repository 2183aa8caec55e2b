//! Runs the commands that `docs/` shows, each page's in their order, on small budgets.

#![cfg(unix)]

use std::fs;
use std::path::Path;
use std::process::Command;

/// The files that the commands name, and where each is copied from.
const FILES: [(&str, &str); 10] = [
    ("words.csv", "data/samples/animals.tsv"),
    ("towns.txt", "data/samples/hokkaido.tsv"),
    ("spelling.txt", "data/samples/solar-system.tsv"),
    ("list.txt", "data/samples/kitchen.tsv"),
    ("list.csv", "data/samples/kitchen.tsv"),
    ("list.xlsx", "tests/fixtures/two-sheets.xlsx"),
    ("brochure.txt", "tests/fixtures/brochure-ja.txt"),
    ("puzzle.json", "tests/fixtures/crossword-v1.masume.json"),
    (
        "quiz.masume.json",
        "tests/fixtures/crossword-v1.masume.json",
    ),
    ("quiz.xd", "tests/fixtures/phrases.xd"),
];

/// Gives a crossword a fixed amount of work, so that it is quick and always the same.
const PRELUDE: &str = r#"
masume() {
  case "$1" in
    crossword) "$MASUME" "$@" --work 300000 ;;
    *) "$MASUME" "$@" ;;
  esac
}
masume sudoku make --seed 1 | tee bank.sdm > puzzle.txt
"#;

#[test]
fn every_command_of_the_manual_works() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("manual");
    fs::create_dir_all(&folder).unwrap();
    let mut count = 0;
    for page in fs::read_dir(root.join("docs")).unwrap() {
        let text = String::from_utf8_lossy(&fs::read(page.unwrap().path()).unwrap()).into_owned();
        for (name, source) in FILES {
            fs::copy(root.join(source), folder.join(name)).unwrap();
        }
        // The evaluation needs Boxoban; `tests/sokoban` runs it on a stand-in.
        let is_run = |line: &&str| line.starts_with("masume ") && !line.contains("evaluate");
        for line in text.lines().filter(is_run) {
            let script = format!("{PRELUDE}{}", line.replace("--count 20", "--count 2"));
            let mut shell = Command::new("sh");
            shell.args(["-c", &script]).current_dir(&folder);
            let done = shell
                .env("MASUME", env!("CARGO_BIN_EXE_masume"))
                .output()
                .unwrap();
            assert!(
                done.status.success(),
                "{line}\n{}",
                String::from_utf8_lossy(&done.stderr)
            );
            count += 1;
        }
    }
    assert!(count >= 20, "only {count} commands were found");
}
