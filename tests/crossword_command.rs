//! `masume crossword`, as a user runs it.

use std::process::Output;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

const HOKKAIDO: &str = include_str!("../benches/words/hokkaido-120.txt");
const RING: &str = "cat\ncow\ntoe\nwoe\n";

fn run(words: &str, flags: &str) -> Output {
    let mut command = cargo_bin_cmd!("masume");
    command
        .args(["crossword", "-"])
        .args(flags.split_whitespace());
    command.current_dir(env!("CARGO_TARGET_TMPDIR"));
    command.write_stdin(words).output().unwrap()
}

fn report(words: &str, flags: &str) -> Value {
    let output = run(words, &format!("{flags} --format json"));
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

fn refusal(words: &str, flags: &str) -> String {
    let output = run(words, flags);
    assert!(
        !output.status.success() && output.stdout.is_empty(),
        "{flags}"
    );
    String::from_utf8(output.stderr).unwrap()
}

fn entries(report: &Value) -> &[Value] {
    report["entries"].as_array().unwrap()
}

fn uses(report: &Value, answer: &str) -> bool {
    entries(report)
        .iter()
        .any(|entry| entry["answer"] == answer)
}

fn cell(report: &Value, row: usize, column: usize) -> char {
    report["grid"][row]
        .as_str()
        .unwrap()
        .chars()
        .nth(column)
        .unwrap()
}

fn save(name: &str, content: impl AsRef<[u8]>) {
    std::fs::write(format!("{}/{name}", env!("CARGO_TARGET_TMPDIR")), content).unwrap();
}

#[test]
fn a_proof_ends_every_thread_long_before_the_limit() {
    let report = report(RING, "--size 3 --seconds 86400 --threads 3");
    assert_eq!(
        (&report["score"], &report["optimal"]),
        (&json!(8), &json!(true))
    );
}

#[test]
fn a_time_limit_ends_a_run_that_would_go_on() {
    assert_eq!(
        report(HOKKAIDO, "--size 12 --seconds 3 --threads 1")["optimal"],
        false
    );
}

#[test]
fn work_and_seed_repeat_a_run() {
    let grid = |seed| report(HOKKAIDO, &format!("--work 30000 --seed {seed}"))["grid"].clone();
    assert_eq!(grid(1), grid(1));
    assert_ne!(grid(1), grid(2));
}

#[test]
fn demands_name_words_as_people_type_them() {
    let words = "小樽（おたる）\nるもい\nさっぽろ\nさろま\nたるまえ\n";
    let flags = "--size ６×７ --require 小樽 --require サッポロ --exclude ﾙﾓｲ --keyword オツ";
    let report = report(words, flags);
    assert!(uses(&report, "おたる") && uses(&report, "さつぽろ") && !uses(&report, "るもい"));
    let marks: Vec<(usize, usize)> = serde_json::from_value(report["keyword"].clone()).unwrap();
    let spelled: String = marks.iter().map(|&(r, c)| cell(&report, r, c)).collect();
    assert_eq!(spelled, "おつ");
}

#[test]
fn a_preferred_word_is_worth_a_few_cells() {
    let words = format!("{RING}ox\n");
    assert!(!uses(&report(&words, "--size 3"), "OX"));
    assert!(uses(
        &report(&words, "--size 3 --penalty 0 --prefer ox"),
        "OX"
    ));
}

#[test]
fn rules_symmetry_and_minimum_length_reach_the_solver() {
    let words = format!("{RING}at\nto\n");
    let flags = "--size 3 --rules japanese --symmetric --min-length 3 --format document";
    let document: Value = serde_json::from_slice(&run(&words, flags).stdout).unwrap();
    let options = ["rules", "symmetric", "minLength"].map(|name| &document["options"][name]);
    assert_eq!(options, [&json!("japanese"), &json!(true), &json!(3)]);
}

#[test]
fn boards_pins_and_shapes_fix_cells() {
    save("board.txt", "\u{feff}. a ． _\r\n.■._\r\n..?#\r\n\r\n");
    assert_eq!(
        report(RING, "--board board.txt")["grid"],
        json!(["CAT_", "O#O_", "WOE#"])
    );
    let pinned = report(RING, "--size 3 --pin toe,3,1,across");
    assert_eq!(pinned["grid"], json!(["COW", "A#O", "TOE"]));
    let heart = report(HOKKAIDO, "--shape heart --work 30000");
    assert_eq!((cell(&heart, 0, 4), cell(&heart, 8, 0)), ('_', '_'));
}

#[test]
fn filler_comes_with_clues() {
    let report = report(
        "おたる\nちとせ\nいぬ\n",
        "--size 6 --filler ja --easy --work 50000",
    );
    let filler = |entry: &&Value| entry["filler"] == true || entry["answer"] == "いぬ";
    let clues: Vec<_> = entries(&report)
        .iter()
        .filter(filler)
        .map(|e| &e["clue"])
        .collect();
    assert!(
        clues.len() > 3 && clues.iter().all(|&clue| clue != ""),
        "{report}"
    );
}

#[test]
fn fit_all_names_what_it_leaves_out_in_any_format() {
    let output = run(
        &format!("{RING}fizz\n"),
        "--fit-all --work 50000 --format svg",
    );
    let notices = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success());
    assert_eq!(notices, "left out (cannot cross): \"fizz\"\n");
}

#[test]
fn fit_all_takes_the_other_demands_and_either_engine() {
    let flags = "--fit-all --symmetric --rules japanese --pin cow,1,1,down --engine sat";
    let ring = report(RING, flags);
    assert_eq!(
        (&ring["grid"], &ring["optimal"]),
        (&json!(["CAT", "O#O", "WOE"]), &json!(true))
    );
    let heart = report(RING, "--fit-all --shape heart --work 50000");
    assert_eq!((entries(&heart).len(), cell(&heart, 0, 2)), (4, '_'));
    let joined = report("cat\nfizz\n", "--fit-all --filler en --work 100000");
    assert!(uses(&joined, "CAT") && uses(&joined, "FIZZ"), "{joined}");
}

#[test]
fn commas_part_words_unless_they_belong_to_one() {
    let words = "cat\tpet\ncow\tfarm\ntoe\tfoot\nwoe\tgrief\nOz,Co\tfirm\n";
    let report = report(words, "--size 4 --exclude cat,toe、woe --require Oz,Co");
    assert!(uses(&report, "OZCO") && uses(&report, "COW"), "{report}");
    assert_eq!(entries(&report).len(), 2);
}

#[test]
fn a_skeleton_has_starters() {
    let report = report(RING, "--size 3 --skeleton");
    assert_eq!(report["starters"].as_array().unwrap().len(), 1);
}

#[test]
fn clashing_words_are_named_with_a_size_that_works() {
    let message = refusal("at\nby\nto\naxxxb\n", "--size 3 --require at --require by");
    for part in ["proved", "clash: AT, BY", "that works is size 5x5"] {
        assert!(message.contains(part), "{message}");
    }
}

#[test]
fn bad_input_names_its_cause() {
    save("ragged.txt", "...\n..\n");
    save("starred.txt", "..*\n...\n");
    save("shift-jis.txt", b"\x82\xa0.\n..\n");
    save("plain.txt", "...\n...\n");
    for (words, flags, cause) in [
        ("cat\ndog\n", "", "nothing can cross"),
        (RING, "--size 2", "the shortest has 3 letters"),
        (RING, "--size 31", "out of range"),
        (
            RING,
            "--size 9999999999x9999999999 --shape heart",
            "out of range",
        ),
        (RING, "--size 4 --shape heart", "needs 5 rows"),
        (RING, "--size big", "not a size"),
        (RING, "--size 5 --fit-all", "drop the size"),
        (RING, "--penalty 11", "penalty is out of range"),
        (RING, "--seconds=-1", "--seconds"),
        (RING, "--seconds 0", "in the time given"),
        (RING, "--threads 0", "--threads"),
        (RING, "--require dog", "not in the list"),
        (RING, "--prefer dog", "not in the list"),
        (RING, "--require !", "no letter"),
        (RING, "--keyword zoo", "keyword's Z"),
        (RING, "--size 4 --rules japanese", "proved"),
        (RING, "--pin cat,0,1,across", "not a pin"),
        (RING, "--pin cat,9,9,down", "off the board"),
        (RING, "--filler de", "ja and en only"),
        (RING, "--board missing.txt", "cannot read missing.txt"),
        (RING, "--board ragged.txt", "row 2"),
        (RING, "--board starred.txt", "* is not a cell"),
        (RING, "--board shift-jis.txt", "not UTF-8"),
        (RING, "--board plain.txt --size 3", "the board is 2x3"),
    ] {
        let message = refusal(words, flags);
        assert!(message.contains(cause), "{flags}: {message}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_keeps_the_best_grid() {
    use std::process::{Command, Stdio};

    let words = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/benches/words/hokkaido-120.txt"
    );
    let child = Command::new(env!("CARGO_BIN_EXE_masume"))
        .args([
            "crossword",
            words,
            "--size",
            "12",
            "--seconds",
            "600",
            "--format",
            "json",
        ])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    // Its processor time, in hundredths of a second, says that it is well under way on any machine.
    let ticks = || -> u64 {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", child.id())).unwrap();
        let fields: Vec<&str> = stat.split(' ').collect();
        assert_ne!(fields[2], "Z", "it ended by itself");
        fields[13].parse().unwrap()
    };
    while ticks() < 50 {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    let kill = format!("kill -INT {}", child.id());
    assert!(
        Command::new("sh")
            .args(["-c", &kill])
            .status()
            .unwrap()
            .success()
    );
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    assert!(!entries(&serde_json::from_slice(&output.stdout).unwrap()).is_empty());
}

#[test]
fn edits_a_saved_crossword() {
    let pins = "--pin cat,1,1,across --require top";
    let saved = run(
        "cat\ntop\nten\ndog\n",
        &format!("--size 3 {pins} --work 20000 --format document"),
    )
    .stdout;
    let edit = |arguments: &str| {
        let mut command = cargo_bin_cmd!("masume");
        command
            .args(["edit", "-", "--format", "json"])
            .args(arguments.split(' '));
        command.write_stdin(saved.clone()).output().unwrap()
    };
    let edited =
        |arguments: &str| serde_json::from_slice::<Value>(&edit(arguments).stdout).unwrap();

    let removed = edited("remove top");
    assert!(uses(&removed, "CAT") && uses(&removed, "TEN") && !uses(&removed, "TOP"));
    assert!(!edit("replace cat dog").status.success());
    let error = String::from_utf8(edit("remove owl").stderr).unwrap();
    assert!(error.contains("owl is not in the grid"), "{error}");
}
