//! Every word in the fewest cells.

use masume::crossword::{Effort, Engine, Goal, Problem, Refusal, Rules, generate};

use crate::random::Random;
use crate::{answers, effort, list, problem, search};

fn fit(words: &str, goal: Goal) -> Problem {
    let mut problem = problem(words, 2, 2);
    problem.options.goal = goal;
    problem
}

#[test]
fn every_word_goes_in_whatever_size_is_set() {
    let solution = search(&fit(&list("english-25"), Goal::FitAll), 200_000);
    assert_eq!(solution.tally.words, 25);
    assert!(solution.grid.rows() * solution.grid.columns() <= 324);
}

#[test]
fn a_grid_for_a_page_is_nearly_square() {
    let grid = search(&fit(&list("prefectures-47"), Goal::FitAllOnPage), 500_000).grid;
    let (rows, columns) = (grid.rows(), grid.columns());
    assert!(
        4 * rows.max(columns) <= 5 * rows.min(columns) + 5,
        "{rows}x{columns}"
    );
}

#[test]
fn words_that_cannot_all_cross_leave_the_rest_a_grid() {
    // BOB and MOM both need the one O of COST, and ZZZ shares nothing.
    let solution = search(&fit("COST TEA ZZZ BOB MOM", Goal::FitAll), 50_000);
    assert_eq!(solution.tally.words, 3);
    assert!(answers(&solution).contains(&"TEA".to_owned()));
}

#[test]
fn two_words_take_their_smallest_box() {
    let grid = search(&fit("CAT TOAD", Goal::FitAll), 50_000).grid;
    assert_eq!(grid.rows() * grid.columns(), 12);
}

/// An invalid grid panics in this build.
#[test]
fn every_grid_is_valid_under_any_demands() {
    let mut solved = 0;
    for seed in 0..150 {
        let mut problem = Random::new(seed).problem(&['A', 'B', 'C', 'D', 'E'], 3..=6, 2..=12);
        problem.options.goal = Goal::FitAll;
        let options = &problem.options;
        let on_fixed_board = !options.fixed.is_empty()
            || !options.pinned.is_empty()
            || options.symmetric
            || options.rules == Rules::Japanese;
        let outcome = generate(
            &problem,
            Effort {
                seed,
                ..effort(Engine::Search, Some(5_000))
            },
            &mut (),
        );
        assert_eq!(outcome == Err(Refusal::FitAllOnFixedBoard), on_fixed_board);
        solved += usize::from(outcome.is_ok());
    }
    assert!(solved > 20, "{solved}");
}
