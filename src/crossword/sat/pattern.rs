//! The black squares: which cells are white, and the slots that they form.

use varisat::Lit;

use super::formula::{Formula, constant};
use crate::crossword::model::{Cell, Model};

/// A row or a column, as indices of cells.
pub struct Line {
    /// 0 across, 1 down.
    pub direction: usize,
    pub cells: Vec<usize>,
}

pub fn lines(model: &Model) -> Vec<Line> {
    let row = |row| Line {
        direction: 0,
        cells: (0..model.columns).map(|c| model.index((row, c))).collect(),
    };
    let column = |column| Line {
        direction: 1,
        cells: (0..model.rows).map(|r| model.index((r, column))).collect(),
    };
    let rows = (0..model.rows).map(row);
    rows.chain((0..model.columns).map(column)).collect()
}

/// A run of two or more cells that a word could fill.
pub struct Span<'a> {
    pub direction: usize,
    pub cells: &'a [usize],
    /// The cells just before and after it that are on the board.
    ends: [Option<usize>; 2],
}

impl Line {
    /// The spans that the fixed cells leave possible.
    pub fn spans<'a>(&'a self, model: &'a Model) -> impl Iterator<Item = Span<'a>> {
        let length = self.cells.len();
        let ranges = (0..length).flat_map(move |start| (start + 2..=length).map(move |e| start..e));
        let spans = ranges.map(|range| Span {
            direction: self.direction,
            ends: [range.start.wrapping_sub(1), range.end].map(|at| self.cells.get(at).copied()),
            cells: &self.cells[range],
        });
        let is = |cell: usize, white: bool| fixed_white(model.cells[cell]) == Some(white);
        spans.filter(move |span| {
            !span.cells.iter().any(|&cell| is(cell, false))
                && !span.ends.iter().flatten().any(|&cell| is(cell, true))
        })
    }
}

fn fixed_white(cell: Cell) -> Option<bool> {
    match cell {
        Cell::Free => None,
        Cell::White | Cell::Letter(_) => Some(true),
        Cell::Black | Cell::Outside => Some(false),
    }
}

pub struct Pattern {
    pub lines: Vec<Line>,
    /// By cell.
    pub white: Vec<Lit>,
    /// By cell and direction: the cell is white, and so is a neighbour along that direction.
    pub in_word: Vec<[Lit; 2]>,
    /// By cell: it is in a word in both directions.
    pub crossing: Vec<Lit>,
    /// For each two cells of the shape that share a side: the second, and that both are black.
    pub black_pairs: Vec<(usize, Lit)>,
}

impl Pattern {
    pub fn new(formula: &mut Formula, model: &Model) -> Self {
        let white = white_cells(formula, model);
        formula.require_any(&white);
        let lines = lines(model);
        let mut in_word = vec![[constant(false); 2]; white.len()];
        for line in &lines {
            let white_at = |at| (line.cells.get(at)).map_or(constant(false), |&cell| white[cell]);
            for (at, &cell) in line.cells.iter().enumerate() {
                let neighbour = formula.or(&[white_at(at.wrapping_sub(1)), white_at(at + 1)]);
                in_word[cell][line.direction] = formula.and(&[white[cell], neighbour]);
            }
        }
        for (&white, in_word) in white.iter().zip(&in_word) {
            formula.imply(&[white], in_word);
        }
        break_transposition(formula, model, &white);
        Self {
            lines,
            crossing: in_word.iter().map(|both| formula.and(both)).collect(),
            in_word,
            black_pairs: black_pairs(formula, model, &white),
            white,
        }
    }

    /// What makes `span` a slot: its cells are white and its ends are not.
    pub fn outline(&self, span: &Span) -> Vec<Lit> {
        let ends = span.ends.iter().flatten().map(|&cell| !self.white[cell]);
        let cells = span.cells.iter().map(|&cell| self.white[cell]);
        cells.chain(ends).collect()
    }
}

/// Under half-turn symmetry, opposite free cells share a variable.
fn white_cells(formula: &mut Formula, model: &Model) -> Vec<Lit> {
    let mut white: Vec<Lit> = Vec::new();
    for (index, &cell) in model.cells.iter().enumerate() {
        let opposite = model.cells.len() - 1 - index;
        let mirrored = model.symmetric && opposite < index && model.cells[opposite] == Cell::Free;
        white.push(match fixed_white(cell) {
            Some(value) => constant(value),
            None if mirrored => white[opposite],
            // varisat tries false first, so a cell starts out white.
            None => !formula.variable(),
        });
    }
    white
}

fn black_pairs(formula: &mut Formula, model: &Model, white: &[Lit]) -> Vec<(usize, Lit)> {
    let black = |cell: usize| match model.cells[cell] {
        Cell::Outside => constant(false),
        _ => !white[cell],
    };
    let mut pairs = Vec::new();
    for cell in 0..white.len() {
        let (row, column) = model.position(cell);
        let left = (column > 0).then(|| cell - 1);
        let above = (row > 0).then(|| cell - model.columns);
        for other in left.into_iter().chain(above) {
            let both = [black(other), black(cell)];
            if model.pairs_allowed {
                pairs.push((cell, formula.and(&both)));
            } else {
                formula.forbid_all(&both);
            }
        }
    }
    pairs
}

/// Where the board is its own transpose, so is the set of grids, and half of them can go: keep those
/// that are white below the diagonal where they first differ from their transpose. The centre is
/// compared first, as it is decided first.
fn break_transposition(formula: &mut Formula, model: &Model, white: &[Lit]) {
    let side = model.rows;
    if side != model.columns {
        return;
    }
    let mut below: Vec<_> = (0..side)
        .flat_map(|r| (0..r).map(move |c| (r, c)))
        .collect();
    let off_centre = |at: usize| (2 * at + 1).abs_diff(side).pow(2);
    below.sort_by_key(|&(row, column)| off_centre(row) + off_centre(column));
    let mirror = |&(row, column)| [(row, column), (column, row)].map(|at| model.index(at));
    let pairs: Vec<[usize; 2]> = below.iter().map(mirror).collect();
    if pairs.iter().any(|&[a, b]| model.cells[a] != model.cells[b]) {
        return;
    }
    let mut equal_so_far = constant(true);
    for [lower, upper] in pairs.into_iter().map(|pair| pair.map(|cell| white[cell])) {
        let still_equal = formula.variable();
        formula.imply(&[equal_so_far, upper], &[lower]);
        formula.imply(&[equal_so_far, upper], &[still_equal]);
        formula.imply(&[equal_so_far, !lower], &[still_equal]);
        equal_so_far = still_equal;
    }
}
