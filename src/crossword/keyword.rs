//! Finds a keyword in a finished grid, so that adding one need not cost the author their grid.

use std::collections::HashMap;

use super::grid::{Grid, Position};
use crate::text::letters;

/// The cells to try for a keyword, which is enough for any that a reader would collect.
const STEPS: u32 = 20_000;

/// Cells of a finished grid that spell a keyword, no two in one word.
pub fn keyword_cells(grid: &Grid, keyword: &str) -> Option<Vec<Position>> {
    let mut words_at: HashMap<Position, Vec<usize>> = HashMap::new();
    for (index, placement) in grid.placements().iter().enumerate() {
        for (position, _) in placement.cells() {
            words_at.entry(position).or_default().push(index);
        }
    }
    let places = |letter| {
        let cells = grid
            .positions()
            .filter(|&at| grid.letter(at) == Some(letter));
        let mut places: Vec<Place> = cells
            .filter_map(|at| Some((at, &words_at.get(&at)?[..])))
            .collect();
        // A crossing uses up two words.
        places.sort_by_key(|(_, words)| words.len());
        places
    };
    let mut choices: Vec<(usize, Vec<Place>)> = letters(keyword).map(places).enumerate().collect();
    choices.sort_by_key(|(_, places)| places.len());
    let (mut cells, mut steps) = (vec![(0, 0); choices.len()], STEPS);
    choose(&choices, &[], &mut cells, &mut steps).then_some(cells)
}

/// A cell, and the words through it.
type Place<'a> = (Position, &'a [usize]);

fn choose(
    choices: &[(usize, Vec<Place>)],
    taken: &[usize],
    cells: &mut [Position],
    steps: &mut u32,
) -> bool {
    let Some(((index, places), rest)) = choices.split_first() else {
        return true;
    };
    places.iter().any(|&(position, words)| {
        *steps = steps.saturating_sub(1);
        cells[*index] = position;
        let free = words.iter().all(|word| !taken.contains(word));
        *steps > 0 && free && choose(rest, &[taken, words].concat(), cells, steps)
    })
}
