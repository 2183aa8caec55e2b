//! How a run starts, shares, stops and ends.

use masume::crossword::{
    Checker, Effort, Engine, FixedCell, Grid, Host, Problem, Refusal, Rules, Searcher, Solution,
    generate, plan,
};

use crate::{effort, list, problem, strings};

fn hokkaido(side: usize) -> Problem {
    problem(&list("hokkaido-120"), side, side)
}

/// Offers a grid at the start, and stops the run at a point of its work.
struct Starter(Option<Solution>, u64);

impl Host for Starter {
    fn proceed(&mut self, work: u64) -> bool {
        work < self.1
    }

    fn better_than(&mut self, _objective: Option<i32>) -> Option<Solution> {
        self.0.take()
    }
}

#[test]
fn sat_alone_proves_the_known_optima() {
    for (name, penalty, score) in [("hokkaido-120", 1, 23), ("surnames-60", 2, 16)] {
        let mut problem = problem(&list(name), 6, 6);
        problem.options.penalty = penalty;
        let outcome = generate(&problem, effort(Engine::Sat, None), &mut ()).unwrap();
        assert_eq!(
            (outcome.solution.tally.score, outcome.optimal),
            (score, true)
        );
    }
}

#[test]
fn a_run_without_limits_ends_with_a_proof_only_where_one_is_near() {
    for (side, optimal) in [(5, true), (9, false)] {
        let outcome = generate(&hokkaido(side), effort(Engine::Auto, None), &mut ()).unwrap();
        assert_eq!(outcome.optimal, optimal);
    }
}

#[test]
fn a_board_too_large_to_prove_goes_wholly_to_the_search() {
    let run = |engine| generate(&hokkaido(10), effort(engine, Some(100_000)), &mut ());
    assert_eq!(run(Engine::Auto), run(Engine::Search));
}

#[test]
fn seed_and_work_settle_the_grid() {
    for engine in [Engine::Auto, Engine::Sat, Engine::Search] {
        let run = |seed| {
            let effort = Effort {
                seed,
                ..effort(engine, Some(80_000))
            };
            generate(&hokkaido(6), effort, &mut ()).unwrap()
        };
        assert_eq!(run(1), run(1));
        assert_ne!(run(1), run(2));
    }
}

#[test]
fn a_stopped_run_keeps_its_best_and_claims_no_proof() {
    for engine in [Engine::Auto, Engine::Sat, Engine::Search] {
        let outcome = generate(
            &hokkaido(7),
            effort(engine, None),
            &mut Starter(None, 60_000),
        );
        let outcome = outcome.unwrap();
        assert!(!outcome.optimal && (60_000..70_000).contains(&outcome.work));
    }
}

#[test]
fn sat_alone_has_a_grid_early_on_a_large_board() {
    assert!(generate(&hokkaido(15), effort(Engine::Sat, Some(300_000)), &mut ()).is_ok());
}

#[test]
fn building_a_large_encoding_can_be_stopped() {
    let mut host = Starter(None, 1);
    let outcome = generate(&hokkaido(25), effort(Engine::Sat, None), &mut host);
    assert_eq!(outcome, Err(Refusal::NotFound));
}

#[test]
fn a_grid_from_elsewhere_is_checked_and_then_is_the_one_to_beat() {
    let problem = problem("CAT COW TOE WOE", 3, 3);
    let solution = |problem: &Problem, lines: [&str; 3]| {
        let grid = Grid::from_lines(&lines).unwrap();
        Checker::new(problem).check(grid, Vec::new()).unwrap()
    };
    for lines in [["CAT", "O#O", "WOE"], ["COW", "A#O", "TOE"]] {
        let best = solution(&problem, lines);
        let mut host = Starter(Some(best.clone()), u64::MAX);
        let outcome = generate(&problem, effort(Engine::Sat, None), &mut host).unwrap();
        assert_eq!((outcome.solution, outcome.optimal), (best, true));
    }
    let foreign = solution(&crate::problem("DOG", 3, 3), ["DOG", "###", "###"]);
    assert_eq!(Searcher::new(&problem, 0).unwrap().adopt(foreign), None);
}

#[test]
fn impossible_is_told_from_not_found() {
    let mut problem = problem("CAT COW TOE DOG", 9, 9);
    problem.options.rules = Rules::Japanese;
    let run = |engine| generate(&problem, effort(engine, None), &mut ());
    assert_eq!(run(Engine::Auto), Err(Refusal::Impossible));
    assert_eq!(run(Engine::Search), Err(Refusal::NotFound));
}

#[test]
fn fixing_every_cell_gives_classic_fill() {
    let pattern =
        Grid::from_lines(&["???#???", "?#???#?", "???#???", "#?###?#", "???#???"]).unwrap();
    let mut problem = problem(&list("english-2000"), 5, 7);
    let fixed = |position| FixedCell {
        position,
        content: pattern.cell(position).into(),
    };
    problem.options.fixed = pattern.positions().map(fixed).collect();
    let outcome = generate(&problem, effort(Engine::Auto, None), &mut ()).unwrap();
    assert_eq!((outcome.solution.tally.words, outcome.optimal), (13, true));
}

#[test]
fn a_plan_gives_sat_a_thread_only_where_it_can_help() {
    use Engine::{Auto, Sat, Search};
    let engines = |problem: &Problem, engine| -> Vec<Engine> {
        let jobs = plan(problem, effort(engine, None), 2).unwrap();
        assert!(jobs[1..].iter().all(|job| job.seed != jobs[0].seed));
        jobs.iter().map(|job| job.engine).collect()
    };
    assert_eq!(engines(&hokkaido(7), Auto), [Auto, Search]);
    assert_eq!(engines(&hokkaido(7), Sat), [Sat]);
    assert_eq!(engines(&hokkaido(7), Search), [Search, Search]);
    let mut large = hokkaido(15);
    assert_eq!(engines(&large, Auto), [Search, Search]);
    large.options.required = strings("おたる");
    assert_eq!(engines(&large, Auto), [Auto, Search]);
    let huge = problem(&list("english-2000"), 30, 30);
    assert_eq!(engines(&huge, Sat), [Search, Search]);
}
