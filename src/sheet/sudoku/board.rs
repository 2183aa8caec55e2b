//! A Sudoku grid as SVG, painted with presentation attributes alone. Embeds rely on the classes
//! `rule` and `given`, and on the view box: the cells, and `MARGIN` around them.

use super::glyphs::Glyphs;
use crate::sheet::CELL;
use crate::sudoku::{Candidate, Cell, Grid, Size};

const MARGIN: usize = 2;

/// The givens, with no background.
pub fn sudoku_svg(givens: &Grid) -> String {
    let side = length(givens.size()) + 2 * MARGIN;
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-{MARGIN} -{MARGIN} {side} {side}">{}</svg>"#,
        shapes(givens, givens)
    )
}

/// The side of the grid, in SVG units.
pub(super) fn length(size: Size) -> usize {
    usize::from(size.side()) * CELL
}

/// A cell's top left corner.
pub(super) fn corner(size: Size, cell: Cell) -> (usize, usize) {
    let (row, column) = size.position(cell);
    (usize::from(column) * CELL, usize::from(row) * CELL)
}

/// The digits of `filled`, of which those that are not given are lighter.
pub(super) fn shapes(givens: &Grid, filled: &Grid) -> String {
    let size = givens.size();
    let weight = if givens == filled { "normal" } else { "bold" };
    let given = format!(r#"class="given" font-weight="{weight}""#);
    let mut digits = Glyphs::default();
    for own @ Candidate { cell, digit } in filled.filled() {
        let (x, y) = corner(size, cell);
        let look = if givens.holds(own) {
            &given
        } else {
            r##"fill="#555""##
        };
        digits.add(look, ((x + CELL / 2) as f64, (y + 29) as f64), digit);
    }
    format!(
        r#"{}<g font-size="25" text-anchor="middle">{digits}</g>"#,
        rules(size, 0.5, 2.8)
    )
}

/// The lines between cells, and the thicker ones around boxes.
pub(super) fn rules(size: Size, thin: f64, thick: f64) -> String {
    let (length, (height, width)) = (length(size), size.box_shape());
    let path = |rows: u8, columns: u8, stroke: f64| {
        let every = |step: u8| (0..=length).step_by(usize::from(step) * CELL);
        let across = every(rows).map(|y| format!("M0 {y}H{length}"));
        let lines: String = across
            .chain(every(columns).map(|x| format!("M{x} 0V{length}")))
            .collect();
        format!(
            r##"<path class="rule" d="{lines}" fill="none" stroke="#000" stroke-width="{stroke}" stroke-linecap="square"/>"##
        )
    };
    path(1, 1, thin) + &path(height, width, thick)
}
