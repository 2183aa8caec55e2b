//! What holds for every combination of demands.

use masume::crossword::{
    Checker, Effort, Engine, FixedCell, Goal, Grid, Host, Problem, Refusal, Solution, generate,
};

use crate::random::Random;
use crate::{brute_force, effort};

const ABC: [char; 3] = ['A', 'B', 'C'];
const FIT_ALL: [Goal; 2] = [Goal::FitAll, Goal::FitAllOnPage];

/// Checks every grid that a run streams.
struct Witness {
    checker: Checker,
    last: Option<Solution>,
}

impl Host for Witness {
    fn improved(&mut self, solution: &Solution) {
        let again = self
            .checker
            .check(solution.grid.clone(), solution.keyword.clone());
        assert_eq!(again.as_ref(), Ok(solution));
        assert!(Some(solution.objective) > self.last.as_ref().map(|last| last.objective));
        self.last = Some(solution.clone());
    }
}

/// The objective, and whether it is proved best. An engine's invalid draft panics in this build.
fn run(problem: &Problem, effort: Effort) -> Result<(i32, bool), Refusal> {
    let mut witness = Witness {
        checker: Checker::new(problem),
        last: None,
    };
    let outcome = generate(problem, effort, &mut witness)?;
    assert_eq!(Some(&outcome.solution), witness.last.as_ref());
    Ok((outcome.solution.objective, outcome.optimal))
}

/// How many of the problems SAT solves, and how many it disproves, all as brute force does.
fn compare_with_brute_force(problems: impl Iterator<Item = (u64, Problem)>) -> (usize, usize) {
    let (mut solved, mut disproved) = (0, 0);
    for (seed, problem) in problems {
        if (problem.options.size()).is_some_and(|(rows, columns)| rows * columns > 12) {
            continue;
        }
        let case = format!("seed {seed}: {problem:?}");
        let expected = brute_force::optimum(&problem, &ABC);
        match run(
            &problem,
            Effort {
                seed,
                ..effort(Engine::Sat, None)
            },
        ) {
            Ok((objective, optimal)) => {
                assert_eq!((Some(objective), optimal), (expected, true), "{case}");
                solved += 1;
            }
            // A single word would meet the rules, but is no crossword.
            Err(Refusal::NothingCrosses) => {}
            Err(refusal) => {
                assert_ne!(refusal, Refusal::NotFound, "{case}");
                assert_eq!(expected, None, "{refusal:?}, {case}");
                disproved += usize::from(refusal == Refusal::Impossible);
            }
        }
    }
    (solved, disproved)
}

#[test]
fn sat_agrees_with_brute_force() {
    let problem = |seed| (seed, Random::new(seed).problem(&ABC, 2..=4, 3..=8));
    let (solved, disproved) = compare_with_brute_force((0..500).map(problem));
    assert!(solved > 150 && disproved > 30, "{solved}, {disproved}");
}

#[test]
fn sat_agrees_with_brute_force_on_the_smallest_grid_of_every_word() {
    let problem = |seed| {
        let mut random = Random::new(seed);
        let mut problem = random.problem(&ABC, 2..=3, 2..=3);
        problem.options.goal = random.pick(&FIT_ALL);
        (seed, problem)
    };
    let (solved, disproved) = compare_with_brute_force((0..400).map(problem));
    assert!(solved > 150 && disproved > 15, "{solved}, {disproved}");
}

/// Dense grids are full of the blocks that the encoding tabulates, and too large for brute force.
#[test]
fn sat_fills_a_dense_pattern_whose_fill_was_planted() {
    let alphabet: Vec<char> = ('A'..='P').collect();
    let mut planted = 0;
    for seed in 0..150 {
        let mut random = Random::new(seed);
        let mut cell = |_| {
            if random.one_in(4) {
                '#'
            } else {
                random.pick(&alphabet)
            }
        };
        let lines: Vec<String> = (0..5).map(|_| (0..6).map(&mut cell).collect()).collect();
        let grid = Grid::from_lines(&lines).unwrap();
        let mut problem = crate::problem("", 5, 6);
        problem.words = grid.placements().into_iter().map(|p| p.answer).collect();
        let colour = |position| FixedCell {
            position,
            content: grid.letter(position).map_or("#", |_| "?").into(),
        };
        problem.options.fixed = grid.positions().map(colour).collect();
        if let Ok(solution) = Checker::new(&problem).check(grid, Vec::new()) {
            let found = run(&problem, effort(Engine::Sat, None));
            assert_eq!(found, Ok((solution.objective, true)), "seed {seed}");
            planted += 1;
        }
    }
    assert!(planted > 50, "{planted}");
}

#[test]
fn both_engines_together_prove_what_sat_proves_alone() {
    for seed in 0..50 {
        let words = if seed < 30 { 5..=12 } else { 3..=4 };
        let mut problem = Random::new(seed).problem(&['A', 'B', 'C', 'D'], 3..=5, words);
        if seed >= 30 {
            (problem.options.goal, problem.options.shape) = (Goal::FitAll, None);
        }
        let [alone, together] = [Engine::Sat, Engine::Auto]
            .map(|engine| run(&problem, effort(engine, Some(100_000_000))));
        assert_eq!(alone, together, "seed {seed}: {problem:?}");
    }
}

#[test]
fn every_grid_of_either_engine_is_valid() {
    let alphabet: Vec<char> = "あいうえおかがー".chars().collect();
    for (goal, words) in [
        (Goal::Densest, 10..=90),
        (Goal::FitAll, 3..=12),
        (Goal::FitAllOnPage, 3..=12),
    ] {
        for engine in [Engine::Sat, Engine::Search] {
            let mut solved = 0;
            for seed in 0..120 {
                let mut problem = Random::new(seed).problem(&alphabet, 2..=9, words.clone());
                problem.options.goal = goal;
                let result = run(
                    &problem,
                    Effort {
                        seed,
                        ..effort(engine, Some(8_000))
                    },
                );
                let claims_proof = matches!(result, Ok((_, true)) | Err(Refusal::Impossible));
                assert!(engine == Engine::Sat || !claims_proof, "seed {seed}");
                solved += usize::from(result.is_ok());
            }
            assert!(solved > 35, "{engine:?} solved {solved} for {goal:?}");
        }
    }
}
