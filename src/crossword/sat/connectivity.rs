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

/// If the white cells fall apart, demands a gap in the wall around each region, and returns `true`.
pub fn cut(
    formula: &mut Formula,
    model: &Model,
    pattern: &Pattern,
    assignment: &Assignment,
) -> bool {
    let white: Vec<bool> = pattern.white.iter().map(|&w| assignment.holds(w)).collect();
    let mut done = vec![false; white.len()];
    let mut regions = Vec::new();
    while let Some(start) = (0..white.len()).find(|&cell| white[cell] && !done[cell]) {
        let reached = region_and_wall(model, &white, start);
        (0..white.len()).for_each(|cell| done[cell] |= reached[cell]);
        regions.push((pattern.white[start], reached));
    }
    if regions.len() < 2 {
        return false;
    }
    for (index, (inside, reached)) in regions.iter().enumerate() {
        let (outside, _) = regions[(index + 1) % regions.len()];
        let wall = (0..white.len()).filter(|&cell| reached[cell] && !white[cell]);
        let gaps: Vec<Lit> = wall.map(|cell| pattern.white[cell]).collect();
        formula.imply(&[*inside, outside], &gaps);
    }
    true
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
