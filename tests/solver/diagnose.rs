//! What is said when must-use words do not fit.

use masume::crossword::{DIAGNOSIS_WORK, Diagnosis, Goal, Rules, Shape, diagnose};

use crate::{problem, strings};

fn diagnosis(words: &str, required: &str, side: usize) -> Diagnosis {
    let mut problem = problem(words, side, side);
    problem.options.required = strings(required);
    diagnose(&problem, DIAGNOSIS_WORK)
}

#[test]
fn names_only_the_words_that_clash_and_the_size_that_holds_them() {
    // Only AXXXB joins AT to BY.
    let expected = Diagnosis {
        impossible: true,
        clash: strings("AT BY"),
        minimal: true,
        size: Some((5, 5)),
        smallest: true,
    };
    assert_eq!(diagnosis("AT BY TO AXXXB", "AT BY", 2), expected);
    let three = diagnosis("AT BY TO AXXXB", "TO AT BY", 3);
    assert_eq!((three.clash, three.minimal), (strings("TO BY"), true));
}

#[test]
fn a_word_that_is_too_long_clashes_alone() {
    let found = diagnosis("CAT TOE ELEPHANT", "CAT ELEPHANT", 4);
    assert_eq!(
        (found.clash, found.size),
        (strings("ELEPHANT"), Some((8, 8)))
    );
}

#[test]
fn offers_a_size_for_a_shape() {
    let mut problem = problem("ELEPHANT TOE", 5, 5);
    (problem.options.required, problem.options.shape) = (strings("ELEPHANT"), Some(Shape::Photo));
    let found = diagnose(&problem, DIAGNOSIS_WORK);
    assert_eq!((found.size, found.smallest), (Some((8, 8)), true));
}

#[test]
fn names_the_words_that_clash_when_all_are_to_fit() {
    // BOB and MOM both need the one O of COST.
    let mut problem = problem("COST TEA BOB MOM", 9, 9);
    (problem.options.required, problem.options.goal) = (strings("TEA BOB MOM"), Goal::FitAll);
    let found = diagnose(&problem, 10 * DIAGNOSIS_WORK);
    assert_eq!((found.impossible, found.size), (true, None));
    assert_eq!(found.clash, strings("TEA BOB MOM"));
}

#[test]
fn blames_no_word_for_a_rule() {
    let mut problem = problem("CAT COW TOE", 4, 4);
    problem.options.required = strings("CAT");
    problem.options.rules = Rules::Japanese;
    let found = diagnose(&problem, 300_000);
    assert_eq!(
        (found.impossible, found.clash, found.size),
        (true, vec![], None)
    );
}

#[test]
fn finds_nothing_wrong_with_words_that_fit() {
    assert_eq!(diagnosis("CAT TOE", "CAT TOE", 3), Diagnosis::default());
}

#[test]
fn claims_nothing_without_work() {
    let mut problem = problem("AT BY TO", 3, 3);
    problem.options.required = strings("AT BY");
    assert_eq!(diagnose(&problem, 0), Diagnosis::default());
}
