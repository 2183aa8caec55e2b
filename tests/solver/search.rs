//! What the search finds by itself. Budgets are in work, so the results never vary.

use masume::crossword::{Checker, Engine, FixedCell, Goal, Grid, Rules, generate};

use crate::random::Random;
use crate::{answers, effort, list, problem, search, strings};

#[test]
fn reaches_the_proved_optimum_of_small_boards() {
    for (side, optimum) in [(6, 23), (7, 32)] {
        let problem = problem(&list("hokkaido-120"), side, side);
        assert_eq!(search(&problem, 500_000).tally.score, optimum);
    }
}

#[test]
fn lays_words_side_by_side() {
    let solution = search(
        &problem("BIT ICE TEN BAT ARE TEA SEA WED BOW AWE TED", 3, 3),
        50_000,
    );
    let square = search(&problem("AB CD AC BD", 2, 2), 50_000);
    assert_eq!((solution.tally.black_pairs, square.tally.white), (0, 4));
}

#[test]
fn meets_required_words_and_a_keyword_together() {
    let mut problem = problem(&list("hokkaido-120"), 9, 9);
    problem.options.required = strings("さつぽろ おたる ちとせ");
    problem.options.keyword = "しろくま".into();
    let solution = search(&problem, 100_000);
    let letters: Option<String> = solution
        .keyword
        .iter()
        .map(|&at| solution.grid.letter(at))
        .collect();
    assert_eq!(letters.unwrap(), "しろくま");
    assert!(
        problem
            .options
            .required
            .iter()
            .all(|word| answers(&solution).contains(word))
    );
}

#[test]
fn fills_a_given_pattern() {
    let pattern = Grid::from_lines(&[
        "????#????",
        "?#?#?#?#?",
        "?????????",
        "?#?#?#?#?",
        "????#????",
    ])
    .unwrap();
    let mut problem = problem(&list("english-2000"), 5, 9);
    let fix = |position| FixedCell {
        position,
        content: pattern.cell(position).to_owned(),
    };
    problem.options.fixed = pattern.positions().map(fix).collect();
    assert_eq!(search(&problem, 100_000).tally.white, 35);
}

#[test]
fn keeps_symmetry_and_the_japanese_rules() {
    let mut problem = problem(&list("japan-towns"), 7, 7);
    (problem.options.symmetric, problem.options.rules) = (true, Rules::Japanese);
    let solution = search(&problem, 300_000);
    let whites = Vec::from_iter(
        solution
            .grid
            .positions()
            .map(|at| solution.grid.letter(at).is_some()),
    );
    assert!(whites.iter().eq(whites.iter().rev()));
    assert_eq!(solution.tally.black_pairs, 0);
}

#[test]
fn takes_more_words_and_letters_than_its_tables_hold() {
    let syllable = |index: u32| char::from_u32(0xAC00 + index % 300).unwrap();
    let word = |n: u32| String::from_iter([n, n / 300 * 7 + n * 11, n / 17].map(syllable));
    let mut problem = problem("", 6, 6);
    problem.words = (0..9_000).map(word).collect();
    problem.options.required = vec![word(8_999)];
    let solution = search(&problem, 100_000);
    assert!(solution.tally.words >= 8);
    assert!(
        Checker::new(&problem)
            .check(solution.grid, Vec::new())
            .is_ok()
    );
}

/// A row is one `u32`, so these are the sizes at which a shift could overflow, which panics in this build.
#[test]
fn works_up_to_the_edges_of_the_largest_boards() {
    let alphabet = ['A', 'B', 'C', 'D'];
    let mut solved = 0;
    for seed in 0..60 {
        let mut random = Random::new(seed);
        let mut problem = random.problem(&alphabet, 30..=30, 20..=60);
        problem
            .words
            .extend((0..40).map(|_| random.word(&alphabet, 26..=30)));
        let options = &mut problem.options;
        match seed % 4 {
            0 => options.rows = 2,
            1 => options.columns = 2,
            2 => options.goal = Goal::FitAll,
            _ => {}
        }
        solved +=
            usize::from(generate(&problem, effort(Engine::Search, Some(10_000)), &mut ()).is_ok());
    }
    assert!(solved > 12, "{solved}");
}
