//! Skeleton puzzles: the reader gets the words and no clues, so they must fit in one way only.
//!
//! A rival is another way, known by the cells in which it differs. Starters are enough exactly when
//! they include a cell of every rival, so the fewest are a minimum hitting set of the rivals.

use super::grid::{BLACK, Grid, Position};
use super::model::Model;
use super::options::{ANY_LETTER, FixedCell, Options, Problem};
use super::sat::{Monitor, Rivals, Verdict};

/// What SAT may spend. Grids of a page's size need a small part of it.
const SAT_WORK: u64 = 2_000_000;
/// The branches that all searches for a hitting set may take together.
const BRANCHES: u64 = 100_000;

/// The cells whose letters to give away, row by row.
///
/// They are always proved to leave one way only. They are also the fewest, unless that takes more
/// than about two seconds to settle.
pub fn starters(grid: &Grid) -> Vec<Position> {
    let positions: Vec<Position> = grid.positions().collect();
    let is_white = |&cell: &usize| grid.letter(positions[cell]).is_some();
    let white: Vec<usize> = (0..positions.len()).filter(is_white).collect();
    let mut best = white.clone();
    if grid.placements().len() < 2 {
        best.clear();
    } else if let Ok(model) = Model::new(&refill(grid)) {
        let mut budget = Budget(SAT_WORK);
        let mut rivals = Rivals::new(&model, &model.letters_of(grid), &mut budget);
        let known = drop_needless(&mut rivals, &mut best);
        best = fewest(&mut rivals, &white, known, best.len()).unwrap_or(best);
    }
    best.sort_unstable();
    best.into_iter().map(|cell| positions[cell]).collect()
}

/// The reader's problem.
fn refill(grid: &Grid) -> Problem {
    let words: Vec<String> = grid.placements().into_iter().map(|p| p.answer).collect();
    let colour = |position| FixedCell {
        position,
        content: grid.letter(position).map_or(BLACK, |_| ANY_LETTER).into(),
    };
    let options = Options {
        rows: grid.rows(),
        columns: grid.columns(),
        required: words.clone(),
        fixed: grid.positions().map(colour).collect(),
        ..Options::default()
    };
    Problem {
        words,
        filler: Vec::new(),
        options,
    }
}

struct Budget(u64);

impl Monitor for Budget {
    fn spend(&mut self, work: u64) -> bool {
        self.0 = self.0.saturating_sub(work);
        self.0 > 0
    }
}

/// Takes away each starter that the rest make needless. Returns the rivals that kept the others.
fn drop_needless(rivals: &mut Rivals, starters: &mut Vec<usize>) -> Vec<Vec<usize>> {
    let mut known = Vec::new();
    for cell in starters.clone() {
        let mut rest: Vec<usize> = starters.iter().copied().filter(|&c| c != cell).collect();
        if rest.len() == starters.len() {
            continue;
        }
        match rivals.find(&rest) {
            Ok(rival) => known.push(rival),
            Err(Verdict::Proved) => {
                rest.retain(|&cell| rivals.relied_on(cell));
                *starters = rest;
            }
            Err(_) => break,
        }
    }
    known
}

/// The fewest starters if they are under `limit`: hit the known rivals, look for a new one, repeat.
fn fewest(
    rivals: &mut Rivals,
    white: &[usize],
    mut known: Vec<Vec<usize>>,
    limit: usize,
) -> Option<Vec<usize>> {
    let mut branches = BRANCHES;
    for size in 0..limit {
        while let Some(starters) = hit(known.iter().collect(), size, &mut branches) {
            match rivals.find(&starters) {
                Ok(rival) => known.push(narrow(rivals, white, rival)),
                Err(verdict) => return (verdict == Verdict::Proved).then_some(starters),
            }
        }
    }
    None
}

/// A rival within `rival` that holds no smaller one, and so rules out the most.
fn narrow(rivals: &mut Rivals, white: &[usize], mut rival: Vec<usize>) -> Vec<usize> {
    for cell in rival.clone() {
        if rival.contains(&cell) {
            let given = |other: &usize| *other == cell || !rival.contains(other);
            let given: Vec<usize> = white.iter().copied().filter(given).collect();
            rival = rivals.find(&given).unwrap_or(rival);
        }
    }
    rival
}

/// At most `size` cells that include one of each of `sets`.
fn hit(mut sets: Vec<&Vec<usize>>, size: usize, branches: &mut u64) -> Option<Vec<usize>> {
    *branches = branches.checked_sub(1)?;
    sets.sort_by_key(|set| set.len());
    let Some(&smallest) = sets.first() else {
        return Some(Vec::new());
    };
    // Sets that share no cell need one each.
    let (mut disjoint, mut taken) = (0, Vec::<usize>::new());
    for &set in &sets {
        if !set.iter().any(|cell| taken.contains(cell)) {
            disjoint += 1;
            taken.extend(set);
        }
    }
    if disjoint > size {
        return None;
    }
    smallest.iter().find_map(|cell| {
        let rest = sets.iter().copied().filter(|set| !set.contains(cell));
        let mut cells = hit(rest.collect(), size - 1, branches)?;
        cells.push(*cell);
        Some(cells)
    })
}
