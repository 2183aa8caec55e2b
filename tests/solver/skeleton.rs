//! Starter letters, against a count of every way to place the words.

use std::collections::HashMap;

use masume::crossword::{Effort, Engine, Grid, Placement, Position, generate, starters};

use crate::random::Random;
use crate::{effort, problem};

type Fill = HashMap<Position, char>;

/// Every way to put `words` into `slots` that agrees with `fill`.
fn fills(slots: &[Placement], words: &[String], fill: &Fill) -> Vec<Fill> {
    let Some((slot, slots)) = slots.split_first() else {
        return vec![fill.clone()];
    };
    let mut found = Vec::new();
    for word in words.iter().filter(|word| word.len() == slot.answer.len()) {
        let mut fill = fill.clone();
        let mut cells = slot.cells().zip(word.chars());
        if cells.all(|((at, _), letter)| *fill.entry(at).or_insert(letter) == letter) {
            let rest: Vec<String> = words.iter().filter(|&w| w != word).cloned().collect();
            found.extend(fills(slots, &rest, &fill));
        }
    }
    found
}

/// Whether some `count` more cells leave only the grid's own fill.
fn enough(grid: &Grid, rivals: &[&Fill], count: usize) -> bool {
    let keeps = |fill: &Fill, at| grid.cell(at).starts_with(fill[&at]);
    let Some(rival) = rivals
        .iter()
        .find(|fill| !fill.keys().all(|&at| keeps(fill, at)))
    else {
        return true;
    };
    let mut differing = rival.keys().filter(|&&at| !keeps(rival, at));
    count > 0
        && differing.any(|&at| {
            let rest: Vec<&Fill> = rivals.iter().copied().filter(|f| keeps(f, at)).collect();
            enough(grid, &rest, count - 1)
        })
}

#[test]
fn starters_leave_one_way_and_no_fewer_would() {
    let mut most = 0;
    for seed in 0..80 {
        let mut random = Random::new(seed);
        let words: Vec<_> = (0..12)
            .map(|_| random.word(&['A', 'B', 'C'], 3..=4))
            .collect();
        let effort = Effort {
            seed,
            ..effort(Engine::Search, Some(2_000))
        };
        let outcome = generate(&problem(&words.join(" "), 7, 7), effort, &mut ()).unwrap();
        let grid = outcome.solution.grid;
        let slots = grid.placements();
        let words: Vec<String> = slots.iter().map(|slot| slot.answer.clone()).collect();

        let given = starters(&grid);
        let letter = |&at: &Position| (at, grid.letter(at).unwrap().chars().next().unwrap());
        let ways = fills(&slots, &words, &given.iter().map(letter).collect());
        assert_eq!(ways.len(), 1, "seed {seed}");
        if let Some(fewer) = given.len().checked_sub(1) {
            let all = fills(&slots, &words, &Fill::new());
            assert!(!enough(&grid, &Vec::from_iter(&all), fewer), "seed {seed}");
        }
        most = most.max(given.len());
    }
    assert!(most >= 3, "{most}");
}

#[test]
fn a_transposed_fill_is_another_way() {
    let count = |lines: &[&str]| starters(&Grid::from_lines(lines).unwrap()).len();
    assert_eq!(count(&["CAT", "O#O", "WOE"]), 1);
    assert_eq!(count(&["CAT", "O##"]), 0);
    assert_eq!(count(&["CAT", "___"]), 0);
}
