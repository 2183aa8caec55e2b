//! A level as SVG, with presentation attributes alone. Embeds keep it, and so rely on this shape:
//!
//! ```text
//! svg.masume-level
//!   path.floor, path.wall, path.hidden, path.outline
//!   g.goal
//!   g.box        row by row; also .done on a goal
//!   g.player
//! ```
//!
//! Cell (0, 0) has its corner at the origin. A piece is drawn in that cell and moved by its `transform`.

use crate::format::keyword_label;
use crate::sheet::CELL;
use crate::sokoban::{Board, Level, MAX_SIDE, Tile};

/// Room around the cells for the outline's stroke.
const MARGIN: usize = 2;
/// Stands for floor beyond the walls, which is not drawn.
const OUTSIDE: char = '~';

const GOAL: &str = r##"<rect x="2" y="2" width="36" height="36" rx="3" fill="#fbe3dc"/><circle cx="20" cy="20" r="8" fill="#fff" stroke="#b23c25" stroke-width="4"/>"##;
const BOX: &str =
    r##"<rect x="5" y="5" width="30" height="30" rx="3" stroke="#3d2c12" stroke-width="2"/>"##;
const BRACES: &str = r##"<path d="M11 11h18v18H11zl18 18m0-18L11 29" fill="none" stroke="#3d2c12" stroke-width="1.5" stroke-linejoin="round"/>"##;
const PLAYER: &str = r##"<path d="M9 35c0-9 4-14 11-14s11 5 11 14z" fill="#27466e"/><circle cx="20" cy="13" r="7" fill="#fff" stroke="#27466e" stroke-width="3"/>"##;

pub fn level_svg(level: &Level) -> String {
    Drawing::of_level(level).svg()
}

/// Any rows of tiles, such as those being painted, where `?` is a hidden cell.
pub fn tiles_svg(rows: &[String]) -> String {
    let rows = rows.iter().take(MAX_SIDE);
    Drawing(
        rows.map(|row| row.chars().take(MAX_SIDE).collect())
            .collect(),
    )
    .svg()
}

/// Rows of symbols.
pub(super) struct Drawing(Vec<Vec<char>>);

impl Drawing {
    pub fn of_level(level: &Level) -> Self {
        let symbols = level.tiles().iter().zip(level.inside());
        let symbols: Vec<char> = symbols
            .map(|(&tile, inside)| match tile {
                Tile::Floor if !inside => OUTSIDE,
                _ => tile.symbol(),
            })
            .collect();
        Self(symbols.chunks(level.columns()).map(Vec::from).collect())
    }

    /// Without the walls that touch no floor, which on paper would only use ink.
    pub fn hollowed(&self) -> Self {
        let wall = Tile::Wall.symbol();
        let touches_floor = |row: usize, column: usize| {
            let around = |index: usize| index.saturating_sub(1)..=index + 1;
            let rows = around(row).filter_map(|row| self.0.get(row));
            let mut near = rows.flat_map(|row| around(column).filter_map(|at| row.get(at)));
            near.any(|symbol| ![wall, OUTSIDE].contains(symbol))
        };
        let mut rows = self.0.clone();
        for (x, y, _) in self.cells() {
            if !touches_floor(y / CELL, x / CELL) {
                rows[y / CELL][x / CELL] = OUTSIDE;
            }
        }
        Self(rows)
    }

    fn svg(&self) -> String {
        let columns = self.0.iter().map(Vec::len).max().unwrap_or(0);
        let [width, height] = [columns, self.0.len()].map(|cells| cells * CELL + 2 * MARGIN);
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" class="masume-level" width="{width}" height="{height}" viewBox="-{MARGIN} -{MARGIN} {width} {height}">{}</svg>"#,
            self.shapes(false)
        )
    }

    /// With `lettered`, boxes bear the letters by which a solution names them.
    pub fn shapes(&self, lettered: bool) -> String {
        let squares = |test: fn(char) -> bool| -> String {
            let square = |(x, y, _)| format!("M{x} {y}h{CELL}v{CELL}h-{CELL}z");
            self.cells()
                .filter(|cell| test(cell.2))
                .map(square)
                .collect()
        };
        let mut shapes = format!(
            r##"<path class="floor" d="{}" fill="#fff" stroke="#cfcac0"/><path class="wall" d="{}" fill="#bdb7ab"/><path class="hidden" d="{}" fill="#e8eef6" stroke="#b4c2d6"/><path class="outline" d="{}" fill="none" stroke="#22201c" stroke-width="2.4" stroke-linecap="square"/>"##,
            squares(|symbol| Tile::from_symbol(symbol).is_some_and(|tile| tile != Tile::Wall)),
            squares(|symbol| symbol == Tile::Wall.symbol()),
            squares(|symbol| symbol == Board::HIDDEN),
            self.outline(),
        );
        for (place, _) in self.pieces(Tile::has_goal) {
            shapes += &format!(r#"<g class="goal" {place}>{GOAL}</g>"#);
        }
        for (index, (place, tile)) in self.pieces(Tile::has_box).enumerate() {
            let (class, fill) = match tile {
                Tile::BoxOnGoal => ("box done", "#5fa87d"),
                _ => ("box", "#f0c987"),
            };
            let face = if lettered { &letter(index) } else { BRACES };
            shapes += &format!(r#"<g class="{class}" fill="{fill}" {place}>{BOX}{face}</g>"#);
        }
        for (place, _) in self.pieces(Tile::has_player) {
            shapes += &format!(r#"<g class="player" {place}>{PLAYER}</g>"#);
        }
        shapes
    }

    /// Each cell's corner and symbol.
    fn cells(&self) -> impl Iterator<Item = (usize, usize, char)> {
        self.0.iter().enumerate().flat_map(|(row, symbols)| {
            let symbols = symbols.iter().enumerate();
            symbols.map(move |(column, &symbol)| (column * CELL, row * CELL, symbol))
        })
    }

    /// The tiles that pass a test, each with the attribute that puts it in its place.
    fn pieces(&self, test: fn(Tile) -> bool) -> impl Iterator<Item = (String, Tile)> {
        self.cells().filter_map(move |(x, y, symbol)| {
            let tile = Tile::from_symbol(symbol).filter(|&tile| test(tile))?;
            Some((format!(r#"transform="translate({x} {y})""#), tile))
        })
    }

    /// Every side that has a wall on one hand only.
    fn outline(&self) -> String {
        let is_wall = |x: usize, y: usize| {
            let symbol = self.0.get(y / CELL).and_then(|row| row.get(x / CELL));
            symbol == Some(&Tile::Wall.symbol())
        };
        let mut path = String::new();
        for (x, y, _) in self.cells().filter(|&(x, y, _)| is_wall(x, y)) {
            let sides = [
                (is_wall(x, y.wrapping_sub(CELL)), x, y, 'h'),
                (is_wall(x, y + CELL), x, y + CELL, 'h'),
                (is_wall(x.wrapping_sub(CELL), y), x, y, 'v'),
                (is_wall(x + CELL, y), x + CELL, y, 'v'),
            ];
            for (_, x, y, stroke) in sides.into_iter().filter(|side| !side.0) {
                path += &format!("M{x} {y}{stroke}{CELL}");
            }
        }
        path
    }
}

fn letter(index: usize) -> String {
    format!(
        r##"<text x="20" y="28" font-size="22" font-weight="bold" text-anchor="middle" fill="#000">{}</text>"##,
        keyword_label(index)
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_walls_that_touch_the_floor_are_printed() {
        let level = Level::from_rows(&["######", "######", "#@$.##", "######"]).unwrap();
        let Drawing(rows) = Drawing::of_level(&level).hollowed();
        let rows: Vec<String> = rows.iter().map(String::from_iter).collect();
        assert_eq!(rows, ["~~~~~~", "#####~", "#@$.#~", "#####~"]);
    }
}
