//! The crossword generator, through its public API.

mod brute_force;
mod diagnose;
mod edit;
mod fit_all;
mod generator;
mod properties;
mod random;
mod search;
mod shape;
mod skeleton;

use masume::crossword::{Effort, Engine, Options, Problem, Solution, generate};

fn strings(words: &str) -> Vec<String> {
    words.split_whitespace().map(str::to_owned).collect()
}

fn list(name: &str) -> String {
    let path = format!("{}/benches/words/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap()
}

fn problem(words: &str, rows: usize, columns: usize) -> Problem {
    Problem {
        words: strings(words),
        filler: Vec::new(),
        options: Options {
            rows,
            columns,
            ..Options::default()
        },
    }
}

fn effort(engine: Engine, work: Option<u64>) -> Effort {
    Effort {
        engine,
        seed: 1,
        work,
        keep_going: work.is_some(),
    }
}

/// The search's best grid after this much work.
fn search(problem: &Problem, work: u64) -> Solution {
    let outcome = generate(problem, effort(Engine::Search, Some(work)), &mut ());
    outcome.unwrap().solution
}

fn answers(solution: &Solution) -> Vec<String> {
    let placements = solution.grid.placements().into_iter();
    placements.map(|placement| placement.answer).collect()
}
