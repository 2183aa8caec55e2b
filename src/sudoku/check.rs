//! Whether a grid is a puzzle: it must have exactly one solution.

use serde::Serialize;

use super::search::any_solution;
use super::{Candidate, Candidates, Cell, Grid};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "cause", rename_all = "kebab-case")]
pub enum Fault {
    /// Each of these givens shares its digit with a peer.
    Clash { cells: Vec<u8> },
    /// These givens allow no solution even by themselves, and would with any one left out.
    NoSolution { cells: Vec<u8> },
    /// Two of the solutions differ in these cells.
    Several { cells: Vec<u8> },
}

impl Fault {
    /// Its tag in JSON.
    pub fn cause(&self) -> &'static str {
        match self {
            Self::Clash { .. } => "clash",
            Self::NoSolution { .. } => "no-solution",
            Self::Several { .. } => "several",
        }
    }

    pub fn cells(&self) -> &[Cell] {
        let (Self::Clash { cells } | Self::NoSolution { cells } | Self::Several { cells }) = self;
        cells
    }
}

/// The one solution.
pub fn solve(givens: &Grid) -> Result<Grid, Fault> {
    let sheet = Candidates::new(givens);
    let clashing = givens.filled().filter(|&given| !sheet.has(given));
    let cells: Vec<Cell> = clashing.map(|given| given.cell).collect();
    if !cells.is_empty() {
        return Err(Fault::Clash { cells });
    }
    let solution = any_solution(sheet).ok_or_else(|| Fault::NoSolution {
        cells: unsolvable_core(*givens),
    })?;
    let solution = solution.grid();
    match nearest_rival(sheet, &solution) {
        None => Ok(solution),
        Some(other) => Err(Fault::Several {
            cells: (solution.filled().filter(|&own| !other.holds(own)))
                .map(|own| own.cell)
                .collect(),
        }),
    }
}

/// A second solution. Cells that can agree with the first are made to, so few differ.
fn nearest_rival(mut sheet: Candidates, solution: &Grid) -> Option<Grid> {
    let mut rival = None;
    for own in solution.filled() {
        if sheet.is_open(own.cell) {
            rival = without(sheet, own).or(rival);
            sheet.place(own);
            sheet.settle_intersections();
        }
    }
    rival.map(|rival| rival.grid())
}

/// A solution in which `candidate` is false.
pub(super) fn without(mut sheet: Candidates, candidate: Candidate) -> Option<Candidates> {
    sheet.remove(candidate);
    any_solution(sheet)
}

fn unsolvable_core(mut givens: Grid) -> Vec<Cell> {
    for Candidate { cell, digit } in givens.filled().collect::<Vec<_>>() {
        givens.set(cell, None);
        if any_solution(Candidates::new(&givens)).is_some() {
            givens.set(cell, Some(digit));
        }
    }
    givens.filled().map(|given| given.cell).collect()
}
