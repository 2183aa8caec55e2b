//! Changing a finished grid.

use masume::crossword::{
    Checker, Goal, Grid, clearly_different, keyword_cells, repair, replacements,
};

use crate::{answers, list, problem, search};

#[test]
fn a_repair_drops_the_word_and_keeps_most_others_in_place() {
    let problem = problem(&list("hokkaido-120"), 9, 9);
    let grid = search(&problem, 50_000).grid;
    let placements = grid.placements();
    for removed in placements.iter().step_by(4) {
        let repaired = repair(&problem, &grid, &removed.answer, 1).unwrap();
        assert!(!answers(&repaired).contains(&removed.answer));
        let now = repaired.grid.placements();
        let kept = placements.iter().filter(|word| now.contains(word)).count();
        assert!(2 * kept > placements.len(), "{removed:?}: {kept} kept");
        assert!(
            Checker::new(&problem)
                .check(repaired.grid, Vec::new())
                .is_ok()
        );
    }
}

#[test]
fn a_repair_keeps_every_other_word_when_all_are_to_fit() {
    let mut problem = problem(&list("english-25"), 9, 9);
    problem.options.goal = Goal::FitAll;
    let before = search(&problem, 20_000);
    let mut expected = answers(&before);
    let removed = expected.remove(3);
    let mut repaired = answers(&repair(&problem, &before.grid, &removed, 1).unwrap());
    expected.sort();
    repaired.sort();
    assert_eq!(repaired, expected);
}

#[test]
fn removing_the_word_that_joins_the_others_moves_them_to_another_board() {
    let mut problem = problem("TOOT ANT TEA", 9, 9);
    problem.options.goal = Goal::FitAll;
    let grid = Grid::from_lines(&["#####", "A####", "N####", "TOOT#"]).unwrap();
    assert_eq!(
        repair(&problem, &grid, "TOOT", 1).unwrap().grid.size(),
        (3, 3)
    );
    let mut problem = crate::problem("ABX XQ QCD DEFGA", 9, 9);
    problem.options.goal = Goal::FitAll;
    let grid = search(&problem, 50_000).grid;
    for word in &problem.words {
        assert_eq!(repair(&problem, &grid, word, 1).unwrap().tally.words, 3);
    }
}

#[test]
fn the_one_longest_word_can_be_removed() {
    let mut problem = problem("ELEPHANT EAT TEA ANT", 8, 8);
    problem.options.required = vec!["ELEPHANT".into()];
    let grid = search(&problem, 20_000).grid;
    let repaired = repair(&problem, &grid, "ELEPHANT", 1).unwrap();
    assert!(answers(&repaired).iter().all(|answer| answer.len() == 3));
}

#[test]
fn a_keyword_is_found_in_a_finished_grid_if_it_is_there() {
    let grid = Grid::from_lines(&["CAT", "U#O", "TIP"]).unwrap();
    assert_eq!(
        keyword_cells(&grid, "OUI"),
        Some(vec![(1, 2), (1, 0), (2, 1)])
    );
    // The first T would use up TOP.
    assert_eq!(keyword_cells(&grid, "TO"), Some(vec![(2, 0), (1, 2)]));
    assert_eq!(keyword_cells(&grid, ""), Some(vec![]));
    for missing in ["CA", "AA", "Z", "TTT"] {
        assert_eq!(keyword_cells(&grid, missing), None, "{missing}");
    }
}

#[test]
fn replacements_fit_the_crossings_and_repeat_no_word() {
    let mut problem = problem("CAT TOP TEN TIN CUT COT DOG TOAD", 3, 3);
    problem.filler = vec!["TAP".into(), "TEN".into()];
    problem.options.excluded = vec!["TIN".into()];
    let grid = Grid::from_lines(&["CAT", "##O", "##P"]).unwrap();
    let found = replacements(&problem, &grid, &[], &grid.placements()[1]);
    let found: Vec<_> = found
        .iter()
        .map(|found| (&*found.answer, found.solution.grid.lines().concat()))
        .collect();
    assert_eq!(
        found,
        [("TEN", "CAT##E##N".into()), ("TAP", "CAT##A##P".into())]
    );
}

#[test]
fn a_replacement_keeps_the_keyword() {
    let mut problem = problem("CAT TOP TEN TOY", 3, 3);
    problem.options.keyword = "O".into();
    let grid = Grid::from_lines(&["CAT", "##O", "##P"]).unwrap();
    let found = replacements(&problem, &grid, &[(1, 2)], &grid.placements()[1]);
    assert_eq!(
        Vec::from_iter(found.iter().map(|found| &*found.answer)),
        ["TOY"]
    );
}

#[test]
fn a_transposed_grid_is_not_a_different_one() {
    let [grid, transposed, other] = [
        ["CAT", "##O", "##P"],
        ["C##", "A##", "TOP"],
        ["CAT", "U##", "T##"],
    ]
    .map(|lines| Grid::from_lines(&lines).unwrap());
    assert!(!clearly_different(&grid, &transposed));
    assert!(clearly_different(&grid, &other));
}
