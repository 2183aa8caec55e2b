//! Makes puzzles by emptying the cells of a full grid in random order.
//!
//! A cell is emptied only if the level's own rules can deduce it again. Those rules therefore solve
//! the puzzle at every stage, and a puzzle that deduction solves has one solution.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::cells::Cells;
use super::check::without;
use super::rules::Repertoire;
use super::search::complete;
use super::{Candidate, Candidates, Cell, Grid, Level, Size};
use crate::random::Random;

/// How often a repeat is made again. Small symmetric puzzles are few, and can run out.
const RETRIES: usize = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Symmetry {
    #[default]
    None,
    /// The same upside down
    Rotational,
    /// The same left to right
    Mirror,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Recipe {
    pub size: Size,
    pub level: Level,
    pub symmetry: Symmetry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("every 4x4 puzzle is easy; choose that level, or a larger size")]
pub struct NoSuchLevel;

impl Size {
    pub fn levels(self) -> &'static [Level] {
        match self {
            Self::Four => &[Level::Easy],
            _ => &[Level::Easy, Level::Medium, Level::Hard, Level::Expert],
        }
    }
}

/// An endless supply of different puzzles. A seed gives the same ones on every platform.
pub struct Maker {
    recipe: Recipe,
    random: Random,
    /// The cells that are emptied together.
    orbits: Vec<Cells>,
    made: HashSet<Grid>,
}

impl Iterator for Maker {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        let mut repeats = 0;
        loop {
            let Some(puzzle) = self.attempt() else {
                continue;
            };
            if self.made.insert(puzzle) || repeats == RETRIES {
                return Some(puzzle);
            }
            repeats += 1;
        }
    }
}

impl Maker {
    pub fn new(recipe: Recipe, seed: u64) -> Result<Self, NoSuchLevel> {
        let size = recipe.size;
        if !size.levels().contains(&recipe.level) {
            return Err(NoSuchLevel);
        }
        let twin = |cell: Cell| match recipe.symmetry {
            Symmetry::None => cell,
            Symmetry::Rotational => size.area() - 1 - cell,
            Symmetry::Mirror => cell + size.side() - 1 - 2 * size.position(cell).1,
        };
        let orbits = (size.cells().filter(|&cell| cell <= twin(cell)))
            .map(|cell| Cells::of(cell) | Cells::of(twin(cell)));
        Ok(Self {
            recipe,
            random: Random::new(seed),
            orbits: orbits.collect(),
            made: HashSet::new(),
        })
    }

    /// `None` if the puzzle came out easier than its level.
    fn attempt(&mut self) -> Option<Grid> {
        let Recipe { size, level, .. } = self.recipe;
        let mut pit = Pit::new(self.full_grid()?);
        // An easy puzzle keeps four cells in nine, so that there is always a move in sight.
        let floor = match level {
            Level::Easy => usize::from(size.area()) * 4 / 9,
            _ => 0,
        };
        // One step beyond the seven rules makes an expert puzzle, and looking for it is slow.
        let mut beyond_seven = false;
        self.random.shuffle(&mut self.orbits);
        for &orbit in &self.orbits {
            if (pit.givens - orbit).len() < floor {
                continue;
            }
            let mut sheet = pit.sheet(pit.givens - orbit);
            if regains(&mut sheet, orbit, level.min(Level::Hard)) {
                pit.givens -= orbit;
            } else if level == Level::Expert && !beyond_seven && pit.expert_regains(sheet, orbit) {
                pit.givens -= orbit;
                beyond_seven = true;
            }
        }
        let mut sheet = pit.sheet(pit.givens);
        let puzzle = sheet.grid();
        let earned = match level {
            Level::Easy => true,
            Level::Medium => !regains(&mut sheet, size.everywhere(), Level::Easy),
            Level::Hard => !regains(&mut sheet, size.everywhere(), Level::Medium),
            Level::Expert => beyond_seven,
        };
        earned.then_some(puzzle)
    }

    fn full_grid(&mut self) -> Option<Candidates> {
        let size = self.recipe.size;
        let mut grid = Grid::empty(size);
        let mut digits: Vec<_> = size.digits().collect();
        // The boxes of a diagonal share no line, so they can be filled at will.
        for &(_, span) in size
            .boxes()
            .iter()
            .step_by(usize::from(size.box_shape().0) + 1)
        {
            self.random.shuffle(&mut digits);
            (span.iter().zip(&digits)).for_each(|(cell, &digit)| grid.set(cell, Some(digit)));
        }
        complete(Candidates::new(&grid), &mut |count| {
            self.random.below(count)
        })
    }
}

/// Whether the rules of `level`, up to hard, fill all of `cells`.
fn regains(sheet: &mut Candidates, cells: Cells, level: Level) -> bool {
    // Most cells come back at once, as the last place in their box or the last digit in their cell.
    let at_once = |cell| {
        let span = sheet.size.span(sheet.size.units_of(cell)[0]);
        (sheet.at(cell)).any(|own| (sheet.spots(own.digit) & span).only().is_some())
    };
    if (cells & sheet.open).iter().all(at_once)
        || level > Level::Easy && ((cells & sheet.open) - sheet.holding::<1>()).is_empty()
    {
        return true;
    }
    match level {
        Level::Easy => sheet.settle_boxes(),
        Level::Medium => sheet.settle_singles(),
        Level::Hard | Level::Expert => _ = sheet.settle_seven(),
    }
    !sheet.open.meets(cells)
}

/// A solution, and which of its cells are still given.
struct Pit {
    solution: Candidates,
    givens: Cells,
}

impl Pit {
    fn new(solution: Candidates) -> Self {
        let givens = solution.size.everywhere();
        Self { solution, givens }
    }

    fn sheet(&self, givens: Cells) -> Candidates {
        Candidates::of_givens(
            self.solution.size,
            self.solution.places.map(|own| own & givens),
        )
    }

    /// `sheet` has stalled under the seven rules.
    fn expert_regains(&self, mut sheet: Candidates, cells: Cells) -> bool {
        let mut truths = (cells & sheet.open)
            .iter()
            .flat_map(|cell| self.solution.at(cell));
        // Searching for a second solution is far quicker than trying every technique in vain.
        if truths.any(|truth: Candidate| without(sheet, truth).is_some()) {
            return false;
        }
        while sheet.open.meets(cells) && sheet.take_step(Repertoire::EXPERT) {
            sheet.settle_seven();
        }
        !sheet.open.meets(cells)
    }
}
