//! From a block of rows to grids.

use super::line::{Form, LONG};
use super::{Misread, Reading};
use crate::sudoku::{Digit, Grid, Size};

/// As much of a wrong block as is worth showing.
const SHOWN_ROWS: usize = 12;
const SHOWN_CELLS: usize = 100;

pub struct Row {
    pub line: usize,
    /// 0 for a blank.
    pub cells: Vec<Digit>,
    pub form: Form,
}

/// Whether the row at an index is part of the grid.
type Keep<'a> = &'a dyn Fn(usize, &Row) -> bool;

impl Row {
    fn is_blank(&self) -> bool {
        self.cells.iter().all(|&digit| digit == 0)
    }
}

pub fn whole(line: usize, cells: &[Digit]) -> Result<Reading, Misread> {
    let grid = Grid::from_digits(cells).map(|grid| Reading { line, grid });
    grid.ok_or_else(|| miscount(line, cells.chunks(9), None))
}

fn miscount<'a>(
    line: usize,
    rows: impl Iterator<Item = &'a [Digit]> + Clone,
    odd: Option<usize>,
) -> Misread {
    let letter = |&digit: &Digit| {
        if digit == 0 {
            '.'
        } else {
            char::from(b'0' + digit)
        }
    };
    let show = |row: &[Digit]| row.iter().take(SHOWN_CELLS).map(letter).collect();
    Misread::CellCount {
        line,
        count: rows.clone().map(<[Digit]>::len).sum(),
        rows: rows.take(SHOWN_ROWS).map(show).collect(),
        odd,
    }
}

pub fn grids(lines: Vec<Result<Row, Misread>>) -> Vec<Result<Reading, Misread>> {
    // The rows around a stray character would only be reported again, as too few.
    if lines.iter().any(Result::is_err) {
        return lines.into_iter().filter_map(Result::err).map(Err).collect();
    }
    let mut block: Vec<Row> = lines.into_iter().flatten().collect();
    if block.iter().any(|row| row.form == Form::Gapped) {
        crop(&mut block);
    }
    block.retain(|row| !row.cells.is_empty());
    if !block.len().is_multiple_of(9) {
        block.retain(|row| row.form != Form::Dashes);
    }
    let Some(first) = block.first() else {
        return Vec::new();
    };
    let (line, width) = (first.line, first.cells.len());
    let even = block.iter().all(|row| row.cells.len() == width);
    let joined =
        |rows: &[Row]| -> Vec<Digit> { rows.iter().flat_map(|row| row.cells.clone()).collect() };
    if even && is_side(width) && block.len().is_multiple_of(width) {
        let grid = |rows: &[Row]| match rows.iter().find_map(|row| too_large(row, width)) {
            Some(stray) => Err(stray),
            None => whole(rows[0].line, &joined(rows)),
        };
        return block.chunks(width).map(grid).collect();
    }
    // One line that a mail program has wrapped.
    if block.len() < 9 && joined(&block).len() == 81 {
        return vec![whole(line, &joined(&block))];
    }
    if block.len() == 1 || width > LONG {
        return block
            .iter()
            .map(|row| whole(row.line, &row.cells))
            .collect();
    }
    let mut lengths: Vec<usize> = block.iter().map(|row| row.cells.len()).collect();
    lengths.sort_unstable();
    let usual = lengths[lengths.len() / 2];
    let odd = block.iter().position(|row| row.cells.len() != usual);
    // In a long file, show the grid that holds the odd row.
    let height = usual.min(SHOWN_ROWS);
    let start = odd
        .filter(|_| block.len() > SHOWN_ROWS)
        .map(|odd| odd - odd % height);
    let shown = start.map_or(&block[..], |start| {
        &block[start..block.len().min(start + height)]
    });
    let rows = shown.iter().map(|row| &row.cells[..]);
    vec![Err(miscount(
        shown[0].line,
        rows,
        odd.map(|odd| odd - start.unwrap_or(0)),
    ))]
}

fn is_side(length: usize) -> bool {
    Size::ALL
        .iter()
        .any(|size| usize::from(size.side()) == length)
}

fn too_large(row: &Row, side: usize) -> Option<Misread> {
    let digit = row.cells.iter().find(|&&digit| usize::from(digit) > side)?;
    Some(Misread::Stray {
        line: row.line,
        found: digit.to_string(),
    })
}

/// Fits a spreadsheet's rows to the grid. Programs drop empty fields from the ends of rows, and
/// people copy empty rows and columns from around the grid.
fn crop(block: &mut Vec<Row>) {
    let width = block.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let used = |row: &Row| {
        let last = row.cells.iter().rposition(|&digit| digit != 0)?;
        Some((row.cells.iter().position(|&digit| digit != 0)?, last + 1))
    };
    let extent = block
        .iter()
        .filter_map(used)
        .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
    let (start, side) = match extent {
        _ if is_side(width) => (0, width),
        Some((start, end)) if is_side(end - start) => (start, end - start),
        Some((0, ..=9)) if width > 9 => (0, 9),
        _ => return,
    };
    // In order of trust: the rows as delimited, those between the first digit and the last, and
    // those that hold a digit.
    let first = block.iter().position(|row| !row.is_blank()).unwrap_or(0);
    let last = block.iter().rposition(|row| !row.is_blank()).unwrap_or(0);
    let readings: [Keep; 3] = [
        &|_, row| !row.cells.is_empty(),
        &|index, _| (first..=last).contains(&index),
        &|_, row| !row.is_blank(),
    ];
    let count = |keep: Keep| {
        block
            .iter()
            .enumerate()
            .filter(|(index, row)| keep(*index, row))
            .count()
    };
    let keep = readings
        .into_iter()
        .find(|&keep| count(keep).is_multiple_of(side));
    let keep = keep.unwrap_or(readings[0]);
    let mut indices = 0..;
    block.retain(|row| indices.next().is_some_and(|index| keep(index, row)));
    for row in block {
        row.cells = row.cells.iter().skip(start).take(side).copied().collect();
        row.cells.resize(side, 0);
    }
}
