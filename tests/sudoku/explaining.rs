use std::collections::BTreeSet;

use masume::sudoku::{
    Candidate, Candidates, End, Explanation, Grid, Hint, Level, Move, Notation, Rules, Size,
    Symmetry, Technique, Voice, explain, hint, solve,
};
use masume::text::Language;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{INKALA, SOLUTION, grid, made, naive};

/// Replays every branch. Returns the techniques that it saw.
fn audit(explained: &Explanation) -> BTreeSet<Technique> {
    let [solution] = &naive::solutions(&explained.puzzle.to_string())[..] else {
        panic!("{} has not one solution", explained.puzzle);
    };
    let solution = grid(solution);
    let (mut seen, mut ends) = (BTreeSet::new(), Vec::<(Candidates, bool)>::new());
    for (index, branch) in explained.branches.iter().enumerate() {
        let start = (Candidates::new(&explained.puzzle), true);
        let (mut sheet, mut is_true) = branch.parent.map_or(start, |parent| ends[parent]);
        for step in &branch.steps {
            let Move { place, remove } = &step.effect;
            assert!(
                remove
                    .iter()
                    .chain(place)
                    .chain(&step.evidence)
                    .all(|&named| sheet.has(named))
            );
            is_true &= step.technique != Technique::Assumption || solution.holds(place.unwrap());
            sheet.apply(&step.effect);
            if is_true {
                assert!(
                    solution.filled().all(|own| sheet.has(own)),
                    "{} {step:?}",
                    explained.puzzle
                );
                seen.insert(step.technique);
            }
        }
        match branch.end {
            End::Solved => assert_eq!(sheet.grid(), solution),
            End::Contradiction(cause) => {
                assert_eq!((sheet.contradiction(), is_true), (Some(cause), false))
            }
            End::Fork => {
                let children = explained
                    .branches
                    .iter()
                    .filter(|b| b.parent == Some(index));
                let assumed: BTreeSet<_> =
                    children.map(|b| b.steps[0].effect.place.unwrap()).collect();
                let choice = &explained.branches[index + 1].steps[0];
                let Candidate { cell, digit } = choice.evidence[0];
                let options: BTreeSet<_> = match choice.units.first() {
                    None => sheet.at(cell).collect(),
                    Some(&unit) => (solution.size().cells_in(unit))
                        .map(|cell| Candidate { cell, digit })
                        .filter(|&option| sheet.has(option))
                        .collect(),
                };
                assert_eq!(assumed, options, "a fork must leave no option out");
            }
        }
        ends.push((sheet, is_true));
    }
    assert_eq!(explained.branches.last().unwrap().end, End::Solved);
    if explained.assumptions > 0 {
        let mut steps = explained.branches.iter().flat_map(|branch| &branch.steps);
        assert!(
            steps.all(|step| step.technique != Technique::UniqueRectangle),
            "the proof is circular"
        );
    }
    seen
}

/// A puzzle with no given to spare, of whatever difficulty.
fn minimal(size: Size, seed: usize, order: &[u8]) -> Grid {
    let mut puzzle = solve(&made(size, Level::Easy, Symmetry::None, seed + 1)[seed]).unwrap();
    for &cell in order.iter().filter(|&&cell| cell < size.area()) {
        let mut fewer = puzzle;
        fewer.set(cell, None);
        if solve(&fewer).is_ok() {
            puzzle = fewer;
        }
    }
    puzzle
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 120, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_step_removes_a_digit_of_the_solution(
        size in prop_oneof![1 => Just(Size::Four), 2 => Just(Size::Six), 9 => Just(Size::Nine)],
        seed in 0..30_usize,
        order in Just((0..81).collect::<Vec<u8>>()).prop_shuffle(),
    ) {
        let puzzle = minimal(size, seed, &order);
        audit(&explain(&puzzle, Rules::All).unwrap());
        let seen = audit(&explain(&puzzle, Rules::Seven).unwrap());
        prop_assert!(seen.iter().all(|&used| used.rule().is_some() || used == Technique::Assumption));
    }
}

#[test]
fn every_technique_occurs_and_is_sound() {
    let mut seen = BTreeSet::new();
    for puzzle in made(Size::Nine, Level::Expert, Symmetry::None, 600) {
        let explained = explain(&puzzle, Rules::All).unwrap();
        if explained.branches[0].steps.iter().any(|step| {
            step.technique > Technique::NakedPairInLine && step.technique < Technique::Chain
        }) {
            seen.extend(audit(&explained));
        }
    }
    assert_eq!(seen.len(), Technique::Chain as usize + 1, "{seen:?}");
}

#[test]
fn the_example_places_two_digits_stalls_and_closes_in_few_forks() {
    let explained = explain(&grid(INKALA), Rules::Seven).unwrap();
    audit(&explained);
    assert_eq!(explained.solution, grid(SOLUTION));
    assert!(
        (5..=10).contains(&explained.assumptions),
        "{}",
        explained.assumptions
    );
    assert!(
        explained.branches[1..]
            .iter()
            .all(|branch| branch.steps[0].evidence.len() == 2)
    );

    let voice = |language, notation| Voice {
        size: Size::Nine,
        language,
        notation,
    };
    let (ja, en) = (
        voice(Language::Ja, Notation::Mgrw),
        voice(Language::En, Notation::Rc),
    );
    let trunk = &explained.branches[0].steps;
    let placed = trunk.iter().filter_map(|step| step.effect.place);
    let placed: BTreeSet<_> = placed.map(|own| ja.candidate(own)).collect();
    assert_eq!(placed, ["M25=5".into(), "M56=3".into()].into());
    assert_eq!(ja.technique(trunk[0].technique), "法則2：枠の隠れシングル");
    assert_eq!(
        ja.reason(&trunk[0]),
        "W22で3が入るのはM56だけなので、M56=3。"
    );
    assert_eq!(
        en.step(&trunk[0]),
        "In box 5, 3 can go only in r5c6, so r5c6=3. Remove 4, 8 from r5c6; 3 from r7c6."
    );
}

#[test]
fn hints_lead_to_the_solution_and_find_the_first_mistake() {
    let (puzzle, mut moves) = (grid(INKALA), Vec::new());
    while let Hint::Step { step } = hint(&puzzle, &moves, Rules::Seven).unwrap() {
        moves.push(step.effect);
    }
    assert_eq!(hint(&puzzle, &moves, Rules::Seven), Ok(Hint::Solved));

    let [right, wrong] = [1, 2].map(|digit| Candidate { cell: 0, digit });
    for (place, remove) in [(Some(wrong), vec![]), (None, vec![right])] {
        let work = [moves[0].clone(), Move { place, remove }, moves[1].clone()];
        assert_eq!(
            hint(&puzzle, &work, Rules::Seven),
            Ok(Hint::Mistake { index: 1 })
        );
    }
}
