//! A short, seeded fuzz of every reader. `tools/fuzz.mjs` runs a long one on the same targets.

mod mutate;
mod targets;

use std::panic::catch_unwind;

use mutate::mutate;
use targets::{TARGETS, Target};

const ROUNDS: usize = 300;

#[track_caller]
fn accepts(target: &Target, input: &[u8]) -> bool {
    let shown = || String::from_utf8_lossy(input);
    catch_unwind(|| (target.check)(input))
        .unwrap_or_else(|_| panic!("{} fails on {:?}", target.name, shown()))
}

#[test]
fn every_reader_holds_up_under_mutation() {
    for target in &TARGETS {
        let mut inputs = (target.seeds)();
        let seeds = inputs.len();
        assert!(
            inputs.iter().all(|seed| accepts(target, seed)),
            "{}",
            target.name
        );
        for round in 0..ROUNDS {
            // What is accepted is changed again, so that changes pile up.
            let input = mutate(&inputs[round * round % inputs.len()], round as u64);
            if accepts(target, &input) {
                inputs.push(input);
            }
        }
        assert!(
            inputs.len() > seeds,
            "no change to {} got through",
            target.name
        );
    }
}
