//! The rule checker: the one definition of a valid grid and of its score.
//!
//! It shares no code with the engines, and a [`Solution`] is made nowhere else, so every grid that
//! leaves the generator has passed it.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::grid::{BLACK, Direction, Grid, OUTSIDE, Placement, Position};
use super::options::{
    ANY_LETTER, FITTED_WORD, Goal, Options, PREFERRED_BONUS, Problem, Rules, THEME_BONUS,
};
use crate::text::letters;

/// What can be counted in a grid without knowing its word list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    pub white: usize,
    /// Pairs of black squares that share a side.
    pub black_pairs: usize,
    pub words: usize,
    /// White cells less the penalty for each black pair.
    pub score: i32,
}

impl Tally {
    pub fn of(grid: &Grid, penalty: u32) -> Self {
        let white = grid.positions().filter_map(|at| grid.letter(at)).count();
        let black = |at| grid.cell(at) == BLACK;
        let black_pairs = (grid.positions().filter(|&at| black(at)))
            .flat_map(|at| Direction::BOTH.map(|direction| direction.advance(at, 1)))
            .filter(|&next| black(next))
            .count();
        Self {
            white,
            black_pairs,
            words: grid.placements().len(),
            score: white as i32 - (penalty as usize * black_pairs) as i32,
        }
    }
}

/// A grid that meets its problem.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Solution {
    pub grid: Grid,
    /// The cell of each letter of the keyword.
    pub keyword: Vec<Position>,
    pub tally: Tally,
    /// What the engines maximise: the score plus the words' bonuses or, when every word is to fit,
    /// a large sum for each of the author's words less the number of cells.
    pub objective: i32,
}

/// The first rule that a grid breaks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("the grid has the wrong size")]
    WrongSize,
    #[error("the grid holds no word")]
    NoWord,
    #[error("{0} is not allowed")]
    NotAllowed(String),
    #[error("{0} is used twice")]
    UsedTwice(String),
    #[error("{0} is missing")]
    Missing(String),
    #[error("the white cells are not connected")]
    Disconnected,
    #[error("the cell at {0:?} is not as it was fixed")]
    FixedCell(Position),
    #[error("two black squares touch")]
    BlackPair,
    #[error("a corner is black")]
    BlackCorner,
    #[error("the black squares are not symmetric")]
    Asymmetric,
    #[error("the keyword is not spelled by cells of different words")]
    Keyword,
}

/// Checks grids against one problem.
pub struct Checker {
    options: Options,
    own: HashSet<String>,
    filler: HashSet<String>,
}

impl Checker {
    pub fn new(problem: &Problem) -> Self {
        let options = problem.options.clone();
        let excluded: HashSet<&String> = options.excluded.iter().collect();
        let allowed = |words: &[String]| -> HashSet<String> {
            let kept = words.iter().filter(|word| !excluded.contains(word));
            kept.cloned().collect()
        };
        let (own, filler) = (allowed(&problem.words), allowed(&problem.filler));
        Self {
            options,
            own,
            filler,
        }
    }

    pub fn check(&self, grid: Grid, keyword: Vec<Position>) -> Result<Solution, Fault> {
        let placements = grid.placements();
        let tally = Tally::of(&grid, self.options.penalty);
        self.check_words(&placements)?;
        self.check_board(&grid)?;
        self.check_pattern(&grid, tally)?;
        self.check_keyword(&grid, &placements, &keyword)?;
        let objective = match self.options.goal {
            Goal::Densest => tally.score + placements.iter().map(|p| self.bonus(p)).sum::<i32>(),
            goal => {
                placements.iter().map(|p| self.fitted(p)).sum::<i32>()
                    - goal.cells_taken(grid.size()) as i32
            }
        };
        Ok(Solution {
            grid,
            keyword,
            tally,
            objective,
        })
    }

    fn bonus(&self, Placement { answer, .. }: &Placement) -> i32 {
        let theme = !self.filler.is_empty() && self.own.contains(answer);
        let preferred = self.options.preferred.contains(answer);
        i32::from(theme) * THEME_BONUS + i32::from(preferred) * PREFERRED_BONUS
    }

    fn fitted(&self, Placement { answer, .. }: &Placement) -> i32 {
        let preferred = self.options.preferred.contains(answer);
        FITTED_WORD * (i32::from(self.own.contains(answer)) + i32::from(preferred))
    }

    fn check_words(&self, placements: &[Placement]) -> Result<(), Fault> {
        require(!placements.is_empty(), Fault::NoWord)?;
        let mut used = HashSet::new();
        for Placement { answer, .. } in placements {
            let listed = self.own.contains(answer) || self.filler.contains(answer);
            let long_enough = letters(answer).count() >= self.options.min_length;
            require(listed && long_enough, Fault::NotAllowed(answer.clone()))?;
            require(used.insert(answer), Fault::UsedTwice(answer.clone()))?;
        }
        for word in &self.options.required {
            require(used.contains(word), Fault::Missing(word.clone()))?;
        }
        for pin in &self.options.pinned {
            require(placements.contains(pin), Fault::Missing(pin.answer.clone()))?;
        }
        Ok(())
    }

    fn check_board(&self, grid: &Grid) -> Result<(), Fault> {
        require(self.options.admits(grid.size()), Fault::WrongSize)?;
        let mut outside = HashSet::new();
        for fixed in self.options.fixed_on(grid.size()) {
            let kept = match fixed.content.as_str() {
                ANY_LETTER => grid.letter(fixed.position).is_some(),
                content => grid.cell(fixed.position) == content,
            };
            require(kept, Fault::FixedCell(fixed.position))?;
            if fixed.content == OUTSIDE {
                outside.insert(fixed.position);
            }
        }
        let stray = |at: &Position| grid.cell(*at) == OUTSIDE && !outside.contains(at);
        (grid.positions().find(stray)).map_or(Ok(()), |at| Err(Fault::FixedCell(at)))
    }

    fn check_pattern(&self, grid: &Grid, tally: Tally) -> Result<(), Fault> {
        // With at least one word and one region, no white cell stands alone.
        require(first_region(grid) == tally.white, Fault::Disconnected)?;
        let (bottom, right) = (grid.rows() - 1, grid.columns() - 1);
        if self.options.rules == Rules::Japanese {
            require(tally.black_pairs == 0, Fault::BlackPair)?;
            let corners = [(0, 0), (0, right), (bottom, 0), (bottom, right)];
            let white = corners.iter().all(|&at| grid.cell(at) != BLACK);
            require(white, Fault::BlackCorner)?;
        }
        // A cell opposite one outside the shape is free.
        let unmatched = |(row, column): Position| {
            grid.cell((row, column)) == BLACK
                && grid.letter((bottom - row, right - column)).is_some()
        };
        let asymmetric = self.options.symmetric && grid.positions().any(unmatched);
        require(!asymmetric, Fault::Asymmetric)
    }

    fn check_keyword(
        &self,
        grid: &Grid,
        placements: &[Placement],
        cells: &[Position],
    ) -> Result<(), Fault> {
        let found = cells.iter().map(|&at| grid.letter(at));
        let spelled = found.eq(letters(&self.options.keyword).map(Some));
        let marks = |placement: &Placement| -> usize {
            let marks_at = |at| cells.iter().filter(|&&cell| cell == at).count();
            placement.cells().map(|(at, _)| marks_at(at)).sum()
        };
        let spread = placements.iter().all(|placement| marks(placement) <= 1);
        require(spelled && spread, Fault::Keyword)
    }
}

fn require(holds: bool, fault: Fault) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(fault) }
}

/// The number of white cells connected to the first one.
fn first_region(grid: &Grid) -> usize {
    let mut stack = Vec::from_iter(grid.positions().find(|&at| grid.letter(at).is_some()));
    let mut seen = HashSet::new();
    while let Some((row, column)) = stack.pop() {
        if grid.letter((row, column)).is_some() && seen.insert((row, column)) {
            let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
            stack.extend([
                (up, column),
                (row + 1, column),
                (row, left),
                (row, column + 1),
            ]);
        }
    }
    seen.len()
}
