//! Every word in the fewest cells.

use masume::crossword::{
    Engine, FixedCell, Goal, OUTSIDE, Problem, Refusal, Rules, Shape, generate,
};
use masume::text::{Language, Lexicon};

use crate::{answers, effort, list, problem, search, strings};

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
fn a_short_list_is_whole_in_its_first_millisecond_whatever_its_proportions() {
    for words in [
        "ORANGE LEMON MELON APPLE PEAR GRAPE",
        "INTERNATIONALISATION NUT SUM",
    ] {
        let problem = fit(words, Goal::FitAllOnPage);
        assert_eq!(search(&problem, 1_000).tally.words, problem.words.len());
    }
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

#[test]
fn a_short_list_is_proved_to_have_no_smaller_grid() {
    let problem = fit("APPLE LEMON MELON PEAR PLUM", Goal::FitAll);
    let [together, alone] = [Engine::Auto, Engine::Sat]
        .map(|engine| generate(&problem, effort(engine, None), &mut ()).unwrap());
    assert!(together.optimal && alone.optimal);
    assert_eq!(together.solution.tally.words, 5);
    assert_eq!(together.solution.objective, alone.solution.objective);
}

#[test]
fn a_preferred_word_wins_when_not_all_can_fit() {
    for preferred in ["BOB", "MOM"] {
        let mut problem = fit("COST TEA BOB MOM", Goal::FitAll);
        problem.options.preferred = strings(preferred);
        assert!(answers(&search(&problem, 50_000)).contains(&preferred.to_owned()));
    }
}

#[test]
fn a_shape_grows_to_hold_every_word() {
    let mut problem = fit(&list("english-25"), Goal::FitAll);
    problem.options.shape = Some(Shape::Heart);
    let solution = search(&problem, 300_000);
    assert_eq!(solution.tally.words, 25);
    let grid = solution.grid;
    assert!(grid.rows() < 26, "{}", grid.rows());
    let outside = grid.positions().filter(|&at| grid.cell(at) == OUTSIDE);
    assert!(outside.eq(Shape::Heart.outside(grid.size())));
}

#[test]
fn pinned_words_stay_while_the_rest_are_fitted_again() {
    let mut problem = fit(&list("english-25"), Goal::FitAllOnPage);
    let pins = search(&problem, 100_000)
        .grid
        .placements()
        .into_iter()
        .step_by(7);
    problem.options.pinned = pins.collect();
    let solution = search(&problem, 1_000_000);
    assert_eq!(solution.tally.words, 25);
    let placements = solution.grid.placements();
    assert!(
        problem
            .options
            .pinned
            .iter()
            .all(|pin| placements.contains(pin))
    );
}

#[test]
fn filler_lets_every_word_into_a_grid_with_no_black_pair() {
    let mut problem = fit("さっぽろ おたる はこだて ちとせ くしろ", Goal::FitAllOnPage);
    let lexicon = Lexicon::built_in(Language::Ja).unwrap();
    problem.filler = (lexicon.words(None, false).map(|word| word.answer.clone())).collect();
    problem.options.rules = Rules::Japanese;
    let solution = search(&problem, 1_000_000);
    assert_eq!(solution.tally.black_pairs, 0);
    assert!(
        problem
            .words
            .iter()
            .all(|word| answers(&solution).contains(word))
    );
}

#[test]
fn a_painted_board_keeps_its_size() {
    let mut problem = fit("CAT TOAD DOG", Goal::FitAll);
    (problem.options.rows, problem.options.columns) = (7, 8);
    problem.options.fixed.push(FixedCell {
        position: (4, 4),
        content: "G".into(),
    });
    let solution = search(&problem, 50_000);
    assert_eq!((solution.grid.size(), solution.tally.words), ((7, 8), 3));
}

#[test]
fn nothing_to_fit_or_nowhere_to_fit_it_is_refused() {
    let solve = |problem: &Problem| generate(problem, effort(Engine::Auto, None), &mut ());
    let mut problem = fit("", Goal::FitAll);
    problem.filler = strings("AT TO");
    assert_eq!(solve(&problem), Err(Refusal::EmptyList));

    let mut problem = fit("AT TO", Goal::FitAll);
    let black = |position| FixedCell {
        position,
        content: "#".into(),
    };
    problem.options.fixed = [(0, 0), (0, 1), (1, 0), (1, 1)].map(black).into();
    assert_eq!(solve(&problem), Err(Refusal::Impossible));
}
