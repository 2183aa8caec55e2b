//! The grid as SVG. The maker, the sheet, the downloads and the player all show this drawing.
//!
//! It is painted with presentation attributes alone, so it needs no style sheet, passes a strict
//! CSP and opens in Word, and any CSS rule overrides it. Scripts and styles may rely on this shape:
//!
//! ```text
//! svg.masume-grid
//!   g.cell[data-row][data-column]    also .black, or any of .down-only .keyword .starter
//!     rect.square
//!     rect.box, text.label           the double box and its A, B, C
//!     text.number
//!     text.letter                    in every white cell, empty while hidden
//!   path.frame
//! ```
//!
//! A cell's origin is its centre, so `rotate(90)` on its letter stands ー upright. Cells outside
//! the shape have no element.

use std::collections::{HashMap, HashSet};

use serde::Deserialize;

use super::Escaped;
use crate::crossword::{Direction, Grid, OUTSIDE, Position};
use crate::format::{Document, Puzzle, Shade, keyword_label};
use crate::text::{Language, Script};

/// The side of a cell, in SVG units.
pub const CELL: usize = 40;
/// Room around the cells for the frame's stroke.
const MARGIN: usize = 2;
const INK: &str = "#000";

/// Whether the answers are drawn. A skeleton's starter letters always are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Letters {
    Hidden,
    Shown,
}

/// The sans-serif faces that each system has, for SVG and CSS alike.
pub(super) fn font_family(language: Language) -> &'static str {
    match language {
        Language::Ja => {
            "'Hiragino Kaku Gothic ProN','Noto Sans CJK JP','Noto Sans JP','Yu Gothic',Meiryo,sans-serif"
        }
        _ => "Helvetica,Arial,'Liberation Sans',sans-serif",
    }
}

/// The document's grid, if it has one.
pub fn grid_svg(document: &Document, letters: Letters) -> Option<String> {
    Some(Drawing::new(document, document.puzzle.as_ref()?, letters).svg())
}

/// The drawing's width and height, in cells.
pub(super) fn extent(grid: &Grid) -> [f64; 2] {
    size(grid).map(|length| length as f64 / CELL as f64)
}

fn size(grid: &Grid) -> [usize; 2] {
    [grid.columns(), grid.rows()].map(|cells| cells * CELL + 2 * MARGIN)
}

struct Drawing<'a> {
    document: &'a Document,
    puzzle: &'a Puzzle,
    letters: Letters,
    script: Script,
    numbers: HashMap<Position, usize>,
    /// The black squares that are not drawn.
    omitted: HashSet<Position>,
}

impl<'a> Drawing<'a> {
    fn new(document: &'a Document, puzzle: &'a Puzzle, letters: Letters) -> Self {
        let entries = puzzle.grid.entries(document.sheet.numbering);
        let numbers = (entries.iter()).map(|entry| (entry.placement.start, entry.number));
        Self {
            document,
            puzzle,
            letters,
            script: document.script(),
            omitted: match document.sheet.shade {
                Shade::Blank => surroundings(&puzzle.grid),
                Shade::Black | Shade::Grey => HashSet::new(),
            },
            // Where a word goes is a skeleton's whole riddle, so it has no numbers.
            numbers: numbers.filter(|_| !document.skeleton).collect(),
        }
    }

    fn svg(&self) -> String {
        let [width, height] = size(&self.puzzle.grid);
        let cells: String = self.drawn().map(|at| self.cell(at)).collect();
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" class="masume-grid" width="{width}" height="{height}" viewBox="-{MARGIN} -{MARGIN} {width} {height}" font-family="{}" fill="{INK}">{cells}<path class="frame" d="{}" fill="none" stroke="{INK}" stroke-width="2.4" stroke-linecap="square"/></svg>"#,
            font_family(self.document.language),
            self.frame(),
        )
    }

    fn is_drawn(&self, at: Position) -> bool {
        self.puzzle.grid.cell(at) != OUTSIDE && !self.omitted.contains(&at)
    }

    fn drawn(&self) -> impl Iterator<Item = Position> {
        self.puzzle.grid.positions().filter(|&at| self.is_drawn(at))
    }

    fn cell(&self, at @ (row, column): Position) -> String {
        let (class, inside) = match self.puzzle.grid.letter(at) {
            Some(letter) => self.white_cell(at, letter),
            None if self.document.sheet.shade != Shade::Black => {
                (" black".into(), square("#c4c4c4"))
            }
            None => (" black".into(), square(INK)),
        };
        let [x, y] = [column, row].map(|index| index * CELL + CELL / 2);
        format!(
            r#"<g class="cell{class}" data-row="{row}" data-column="{column}" transform="translate({x} {y})">{inside}</g>"#
        )
    }

    /// The cell's further classes, and its elements.
    fn white_cell(&self, at: Position, letter: &str) -> (String, String) {
        let (row, column) = at;
        let beside = [
            (row, column.wrapping_sub(1)),
            Direction::Across.advance(at, 1),
        ];
        let down_only = (beside.iter()).all(|&next| self.puzzle.grid.letter(next).is_none());
        let keyword = self.puzzle.keyword.iter().position(|&cell| cell == at);
        let starter = self.document.starters().contains(&at);

        let mut inside = square("#fff");
        if let Some(index) = keyword {
            inside += &keyword_box(index);
        }
        if let Some(number) = self.numbers.get(&at) {
            let (x, y, size) = if keyword.is_some() {
                (-15.8, -8.8, 8.5)
            } else {
                (-17.5, -9.8, 9.5)
            };
            inside += &format!(
                r#"<text class="number" x="{x}" y="{y}" font-size="{size}">{number}</text>"#
            );
        }
        let shown = starter || self.letters == Letters::Shown;
        let letter = self.script.display(if shown { letter } else { "" });
        inside += &letter_text(&letter, down_only);

        let classes = [
            (down_only, " down-only"),
            (keyword.is_some(), " keyword"),
            (starter, " starter"),
        ];
        let class = classes.iter().filter(|(on, _)| *on).map(|(_, name)| *name);
        (class.collect(), inside)
    }

    /// Every side that has a drawn cell on one hand only.
    fn frame(&self) -> String {
        let mut path = String::new();
        for (row, column) in self.drawn() {
            let (x, y) = (column * CELL, row * CELL);
            let sides = [
                ((row.wrapping_sub(1), column), x, y, 'h'),
                ((row + 1, column), x, y + CELL, 'h'),
                ((row, column.wrapping_sub(1)), x, y, 'v'),
                ((row, column + 1), x + CELL, y, 'v'),
            ];
            for (neighbour, x, y, stroke) in sides {
                if !self.is_drawn(neighbour) {
                    path += &format!("M{x} {y}{stroke}{CELL}");
                }
            }
        }
        path
    }
}

/// The cells without letters that are open to the edge. Any other would pass for a white cell if it
/// were left blank.
fn surroundings(grid: &Grid) -> HashSet<Position> {
    let (bottom, right) = (grid.rows() - 1, grid.columns() - 1);
    let on_edge =
        |&(row, column): &Position| row == 0 || column == 0 || row == bottom || column == right;
    let mut stack: Vec<Position> = grid.positions().filter(on_edge).collect();
    let mut reached = HashSet::new();
    while let Some(at @ (row, column)) = stack.pop() {
        if row <= bottom && column <= right && grid.letter(at).is_none() && reached.insert(at) {
            stack.extend([(row.wrapping_sub(1), column), (row, column.wrapping_sub(1))]);
            stack.extend(Direction::BOTH.map(|direction| direction.advance(at, 1)));
        }
    }
    reached
}

fn square(fill: &str) -> String {
    format!(
        r#"<rect class="square" x="-20" y="-20" width="40" height="40" fill="{fill}" stroke="{INK}"/>"#
    )
}

fn keyword_box(index: usize) -> String {
    format!(
        r#"<rect class="box" x="-17" y="-17" width="34" height="34" fill="none" stroke="{INK}" stroke-width=".8"/><text class="label" x="15.5" y="15" font-size="9" font-weight="bold" text-anchor="end">{}</text>"#,
        keyword_label(index)
    )
}

fn letter_text(letter: &str, down_only: bool) -> String {
    let turn = if down_only && letter == "ー" {
        r#" transform="rotate(90)""#
    } else {
        ""
    };
    format!(
        r#"<text class="letter" y="8.5" font-size="22" text-anchor="middle"{turn}>{}</text>"#,
        Escaped(letter)
    )
}
