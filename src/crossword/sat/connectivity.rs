//! One region of white cells. Words that cross nothing are ruled out from the start; every other
//! split is cut off when the solver comes up with it.

use varisat::Lit;

use super::formula::{Assignment, Formula};
use super::pattern::Pattern;
use crate::crossword::model::Model;

/// A word crosses another, unless the rest of the board is black.
pub fn require_crossings(formula: &mut Formula, model: &Model, pattern: &Pattern) {
    for line in &pattern.lines {
        let others = (0..pattern.white.len()).filter(|cell| !line.cells.contains(cell));
        let elsewhere = formula.or(&others.map(|cell| pattern.white[cell]).collect::<Vec<_>>());
        for span in line.spans(model) {
            let mut premises = pattern.outline(&span);
            premises.push(elsewhere);
            let crossings: Vec<Lit> = span.cells.iter().map(|&c| pattern.crossing[c]).collect();
            formula.imply(&premises, &crossings);
        }
    }
}

/// A connected part of a grid's white cells.
pub struct Region {
    pub cells: Vec<usize>,
    /// The other cells that share a side with it.
    wall: Vec<usize>,
}

pub fn regions(model: &Model, pattern: &Pattern, assignment: &Assignment) -> Vec<Region> {
    let white: Vec<bool> = pattern.white.iter().map(|&w| assignment.holds(w)).collect();
    let mut left = white.clone();
    let mut regions = Vec::new();
    while let Some(start) = left.iter().position(|&left| left) {
        let reached = region_and_wall(model, &white, start);
        let reached = (0..white.len()).filter(|&cell| reached[cell]);
        let (cells, wall): (Vec<usize>, _) = reached.partition(|&cell| white[cell]);
        cells.iter().for_each(|&cell| left[cell] = false);
        regions.push(Region { cells, wall });
    }
    regions
}

/// Given two regions or more, demands a gap in the wall between each and the next.
pub fn cut(formula: &mut Formula, pattern: &Pattern, regions: &[Region]) {
    for (region, next) in regions.iter().zip(regions.iter().cycle().skip(1)) {
        let apart = [region, next].map(|region| pattern.white[region.cells[0]]);
        let gaps: Vec<Lit> = region
            .wall
            .iter()
            .map(|&cell| pattern.white[cell])
            .collect();
        formula.imply(&apart, &gaps);
    }
}

/// By cell: it is in the region of `start`, or shares a side with it.
fn region_and_wall(model: &Model, white: &[bool], start: usize) -> Vec<bool> {
    let mut reached = vec![false; white.len()];
    let mut stack = vec![model.position(start)];
    while let Some(position @ (row, column)) = stack.pop() {
        if row < model.rows && column < model.columns {
            let cell = model.index(position);
            if !std::mem::replace(&mut reached[cell], true) && white[cell] {
                stack.extend([(row.wrapping_sub(1), column), (row + 1, column)]);
                stack.extend([(row, column.wrapping_sub(1)), (row, column + 1)]);
            }
        }
    }
    reached
}
