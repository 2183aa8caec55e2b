//! The candidate sheet as SVG, and its one-digit views.
//!
//! Each cell is three by three, with a place for every digit. A filled cell keeps its digit in that
//! place, and has ◇ if it is given or ◆ if it was deduced: in the centre, or to the left of a 5.

use serde::Deserialize;

use super::board::{corner, length, rules};
use super::glyphs::Glyphs;
use crate::sheet::CELL;
use crate::sudoku::{
    Candidate, Candidates, Cell, Contradiction, Digit, Grid, Move, Notation, Size, Step, Technique,
};

/// Room for the names of the rows and columns, and for the frame's stroke.
const LABELS: usize = 15;
const MARGIN: usize = 2;
const THIRD: f64 = CELL as f64 / 3.0;

const FILLED: &str = "#f1ede4";
const UNIT: &str = "#e3ecf8";
const EVIDENCE: &str = "#1d4f91";
const PLACED: &str = "#2c6a48";
const REMOVED: &str = "#b23c25";
const WRONG: &str = "#f8d3c9";

/// A moment in a solution.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Scene {
    #[cfg_attr(feature = "wasm", tsify(type = "string"))]
    pub givens: Grid,
    /// All that has been done so far.
    pub moves: Vec<Move>,
    /// The step that comes next, whose evidence is shown.
    pub step: Option<Step>,
    pub notation: Notation,
}

/// A scene, ready to draw.
pub struct SceneView<'a> {
    scene: &'a Scene,
    size: Size,
    pub sheet: Candidates,
}

/// The digits and diamonds of a drawing, over the shapes that single some of them out.
#[derive(Default)]
struct Marks {
    behind: String,
    glyphs: Glyphs,
}

impl Scene {
    pub fn view(&self) -> SceneView<'_> {
        let mut sheet = Candidates::new(&self.givens);
        self.moves.iter().for_each(|made| sheet.apply(made));
        SceneView {
            scene: self,
            size: self.givens.size(),
            sheet,
        }
    }
}

impl SceneView<'_> {
    /// Every candidate, or those of one digit alone.
    pub fn candidates_svg(&self, only: Option<Digit>) -> String {
        let size = self.size;
        let mut marks = Marks::default();
        for cell in size.cells() {
            for candidate in self.sheet.at(cell) {
                let (x, y) = self.spot(candidate);
                if only.is_none_or(|digit| digit == candidate.digit) {
                    self.digit(&mut marks, candidate, (x, y), 10.0);
                }
                if !self.sheet.is_open(cell) {
                    let digit = if candidate.digit == 5 { 4 } else { 5 };
                    self.diamond(&mut marks, cell, self.spot(Candidate { cell, digit }), 8.0);
                }
            }
        }
        let Marks { behind, glyphs } = marks;
        let (start, side) = (LABELS, length(size) + LABELS + MARGIN);
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-{start} -{start} {side} {side}" text-anchor="middle">{}{}{}{}{behind}{glyphs}</svg>"#,
            self.ground(),
            rules(size, 0.35, 1.4),
            self.labels(),
            self.chain(),
        )
    }

    /// One digit's view at a cell's resolution, which stays legible when small.
    pub fn digit_svg(&self, digit: Digit) -> String {
        let mut marks = Marks::default();
        for cell in self.size.cells() {
            let (candidate, centre) = (
                Candidate { cell, digit },
                self.spot(Candidate { cell, digit: 5 }),
            );
            match (self.sheet.has(candidate), self.sheet.is_open(cell)) {
                (true, _) => self.digit(&mut marks, candidate, centre, 32.0),
                (false, false) => self.diamond(&mut marks, cell, centre, 18.0),
                (false, true) => {}
            }
        }
        let Marks { behind, glyphs } = marks;
        let side = length(self.size) + 2 * MARGIN;
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-{MARGIN} -{MARGIN} {side} {side}" text-anchor="middle">{}{}{behind}{glyphs}</svg>"#,
            self.ground(),
            rules(self.size, 0.8, 3.5),
        )
    }

    /// The centre of a candidate's place in its cell.
    fn spot(&self, Candidate { cell, digit }: Candidate) -> (f64, f64) {
        let (x, y) = corner(self.size, cell);
        let offset = |third: u8| CELL as f64 / 2.0 + (f64::from(third) - 1.0) * THIRD * 0.92;
        (
            x as f64 + offset((digit - 1) % 3),
            y as f64 + offset((digit - 1) / 3),
        )
    }

    /// The cells' shades: filled, in the step's units or pattern, or in contradiction.
    fn ground(&self) -> String {
        let size = self.size;
        let shade = |class: &str, fill: &str, cells: Vec<Cell>| {
            let square = |cell| {
                let (x, y) = corner(size, cell);
                format!("M{x} {y}h{CELL}v{CELL}h-{CELL}z")
            };
            let outline: String = cells.into_iter().map(square).collect();
            format!(r#"<path class="{class}" fill="{fill}" d="{outline}"/>"#)
        };
        let seen = self.scene.step.iter().flat_map(|step| {
            let in_units = step.units.iter().flat_map(|&unit| size.cells_in(unit));
            in_units.chain(step.evidence.iter().map(|candidate| candidate.cell))
        });
        let wrong = match self.sheet.contradiction() {
            None => Vec::new(),
            Some(Contradiction::NoDigit { cell }) => vec![cell],
            Some(Contradiction::NoPlace { unit, .. }) => size.cells_in(unit).collect(),
        };
        let filled = size.cells().filter(|&cell| !self.sheet.is_open(cell));
        shade("paper", "#fff", size.cells().collect())
            + &shade("filled", FILLED, filled.collect())
            + &shade("seen", UNIT, seen.collect())
            + &shade("wrong", WRONG, wrong)
    }

    /// Colour is never the only sign: what goes is struck out, and what is placed is boxed.
    fn digit(&self, marks: &mut Marks, candidate: Candidate, (x, y): (f64, f64), em: f64) {
        let (step, r) = (self.scene.step.as_ref(), em * 0.57);
        let (left, top, side) = (x - r, y - r, 2.0 * r);
        let (class, ink, behind) = match step {
            Some(step) if step.effect.place == Some(candidate) => (
                "placed",
                "#fff",
                format!(
                    r#"<rect x="{left:.1}" y="{top:.1}" width="{side:.1}" height="{side:.1}" fill="{PLACED}"/>"#
                ),
            ),
            Some(step) if step.effect.remove.contains(&candidate) => (
                "removed",
                REMOVED,
                format!(
                    r#"<circle cx="{x:.1}" cy="{y:.1}" r="{r:.1}" fill="{WRONG}"/><path d="M{:.1} {:.1}l{em} -{em}" stroke="{REMOVED}" stroke-width="{:.1}"/>"#,
                    x - em / 2.0,
                    y + em / 2.0,
                    em / 14.0
                ),
            ),
            Some(step) if step.evidence.contains(&candidate) => (
                "evidence",
                "#fff",
                format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{r:.1}" fill="{EVIDENCE}"/>"#),
            ),
            _ if self.sheet.is_open(candidate.cell) => ("candidate", "#555", String::new()),
            _ => ("digit", "#000", String::new()),
        };
        let (em, weight) = if class == "digit" {
            (em * 1.25, "bold")
        } else {
            (em, "normal")
        };
        let look =
            format!(r#"class="{class}" font-size="{em}" font-weight="{weight}" fill="{ink}""#);
        marks.behind += &behind;
        marks.glyphs.add(&look, (x, y + em * 0.36), candidate.digit);
    }

    fn diamond(&self, marks: &mut Marks, cell: Cell, (x, y): (f64, f64), em: f64) {
        let mark = if self.scene.givens.get(cell).is_some() {
            '◇'
        } else {
            '◆'
        };
        let look = format!(r##"class="mark" font-size="{em}" fill="#555""##);
        marks.glyphs.add(&look, (x, y + em * 0.36), mark);
    }

    fn labels(&self) -> String {
        let (row, column) = match self.scene.notation {
            Notation::Mgrw => ('G', 'R'),
            Notation::Rc => ('r', 'c'),
        };
        let label = |index: usize| {
            let (middle, number) = (index * CELL + CELL / 2, index + 1);
            format!(
                r#"<text x="{middle}" y="-5">{column}{number}</text><text x="-8" y="{}">{row}{number}</text>"#,
                middle + 3
            )
        };
        let labels: String = (0..self.size.side().into()).map(label).collect();
        format!(r##"<g class="labels" font-size="7.5" fill="#555">{labels}</g>"##)
    }

    /// Strong links are solid, and weak ones dashed.
    fn chain(&self) -> String {
        let chain = self
            .scene
            .step
            .iter()
            .filter(|step| step.technique == Technique::Chain);
        let links =
            chain.flat_map(|step| step.evidence.windows(2).zip(["none", "2 2"].iter().cycle()));
        let line = |(link, dashes): (&[Candidate], _)| {
            let [(x1, y1), (x2, y2)] = [link[0], link[1]].map(|end| self.spot(end));
            format!(
                r#"<path class="link" d="M{x1:.1} {y1:.1}L{x2:.1} {y2:.1}" stroke="{EVIDENCE}" stroke-width="0.8" stroke-dasharray="{dashes}"/>"#
            )
        };
        links.map(line).collect()
    }
}
