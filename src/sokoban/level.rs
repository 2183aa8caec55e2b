//! A level at its start.
//!
//! A [`Level`] is always well formed: one player, walled in, with as many boxes as goals and
//! something left to do. No cell that the player can reach is on the edge, so a step from such a
//! cell needs no bounds check.

use serde::{Deserialize, Serialize};

use super::Direction;

/// The most rows, and the most columns.
pub const MAX_SIDE: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Wall,
    Floor,
    Box,
    Goal,
    Player,
    BoxOnGoal,
    PlayerOnGoal,
}

impl Tile {
    /// Reads XSB, with the other spellings that collections use.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Some(match symbol {
            '#' => Self::Wall,
            ' ' | '-' | '_' => Self::Floor,
            '$' | 'b' => Self::Box,
            '.' => Self::Goal,
            '@' | 'p' => Self::Player,
            '*' | 'B' => Self::BoxOnGoal,
            '+' | 'P' => Self::PlayerOnGoal,
            _ => return None,
        })
    }

    pub fn symbol(self) -> char {
        char::from(b"# $.@*+"[self as usize])
    }

    pub fn has_box(self) -> bool {
        matches!(self, Self::Box | Self::BoxOnGoal)
    }

    pub fn has_goal(self) -> bool {
        matches!(self, Self::Goal | Self::BoxOnGoal | Self::PlayerOnGoal)
    }

    pub fn has_player(self) -> bool {
        matches!(self, Self::Player | Self::PlayerOnGoal)
    }
}

/// Why some rows are no level. The page words it again from the tag.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "cause", rename_all = "kebab-case")]
pub enum Flaw {
    #[error("{symbol:?} is no tile; use # $ . @ * + and spaces")]
    UnknownTile { symbol: char },
    #[error("the level is larger than {most} by {most}")]
    TooLarge { most: usize },
    #[error("the level has no player (@)")]
    NoPlayer,
    #[error("the level has a second player")]
    SecondPlayer,
    #[error("the level has no box ($)")]
    NoBox,
    #[error("boxes and goals must be as many, but number {boxes} and {goals}")]
    Unequal { boxes: usize, goals: usize },
    #[error("the outer wall has a gap")]
    Open,
    #[error("every box is on a goal already")]
    AlreadySolved,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[error("line {line}: {flaw}")]
pub struct Malformed {
    /// From 1. A flaw of the whole level is on its first line.
    pub line: usize,
    pub flaw: Flaw,
}

/// Cells are numbered row by row. It is stored as rows of XSB.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Level {
    columns: usize,
    tiles: Vec<Tile>,
}

impl Level {
    /// Reads rows of XSB, less any margin that they share.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, Malformed> {
        let level = Self::lay_out(rows)?;
        level.check()?;
        Ok(level)
    }

    fn lay_out(rows: &[impl AsRef<str>]) -> Result<Self, Malformed> {
        let is_floor = |symbol| Tile::from_symbol(symbol) == Some(Tile::Floor);
        let rows = rows
            .iter()
            .map(|row| row.as_ref().trim_end_matches(is_floor));
        let indents = rows
            .clone()
            .filter_map(|row| row.find(|symbol| !is_floor(symbol)));
        let margin = indents.min().unwrap_or(0);
        let mut read: Vec<Vec<Tile>> = Vec::new();
        for (line, row) in (1..).zip(rows) {
            let symbols = row.chars().skip(margin);
            let tiles = symbols
                .take(MAX_SIDE + 1)
                .map(|symbol| Tile::from_symbol(symbol).ok_or(Flaw::UnknownTile { symbol }));
            let tiles: Result<Vec<Tile>, Flaw> = tiles.collect();
            let tiles = tiles.map_err(|flaw| Malformed { line, flaw })?;
            if line.max(tiles.len()) > MAX_SIDE {
                let flaw = Flaw::TooLarge { most: MAX_SIDE };
                return Err(Malformed { line, flaw });
            }
            read.push(tiles);
        }
        let columns = read.iter().map(Vec::len).fold(1, usize::max);
        for row in &mut read {
            row.resize(columns, Tile::Floor);
        }
        let tiles = read.concat();
        Ok(Self { columns, tiles })
    }

    fn check(&self) -> Result<(), Malformed> {
        let refuse = |cell: usize, flaw| {
            let line = 1 + cell / self.columns;
            Err(Malformed { line, flaw })
        };
        match self.cells(Tile::has_player).collect::<Vec<_>>()[..] {
            [] => return refuse(0, Flaw::NoPlayer),
            [_, second, ..] => return refuse(second, Flaw::SecondPlayer),
            [_] => {}
        }
        if let Err(gap) = self.flood() {
            return refuse(gap, Flaw::Open);
        }
        let [boxes, goals] = [Tile::has_box, Tile::has_goal].map(|is| self.cells(is).count());
        match boxes {
            0 => refuse(0, Flaw::NoBox),
            _ if boxes != goals => refuse(0, Flaw::Unequal { boxes, goals }),
            _ if !self.tiles.contains(&Tile::Box) => refuse(0, Flaw::AlreadySolved),
            _ => Ok(()),
        }
    }

    /// Which cells the player could reach if there were no boxes, or the nearest one on the edge.
    fn flood(&self) -> Result<Vec<bool>, usize> {
        let mut inside = vec![false; self.tiles.len()];
        let mut queue = std::collections::VecDeque::from([self.player()]);
        while let Some(cell) = queue.pop_front() {
            if self.tiles[cell] == Tile::Wall || std::mem::replace(&mut inside[cell], true) {
                continue;
            }
            let (row, column) = self.position(cell);
            if row == 0 || column == 0 || row + 1 == self.rows() || column + 1 == self.columns {
                return Err(cell);
            }
            queue.extend(Direction::ALL.map(|direction| self.step(cell, direction)));
        }
        Ok(inside)
    }

    /// For each cell, whether it is floor within the player's walls.
    pub fn inside(&self) -> Vec<bool> {
        self.flood().expect("a level is walled in")
    }

    pub fn rows(&self) -> usize {
        self.tiles.len() / self.columns
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// A cell's row and column.
    pub fn position(&self, cell: usize) -> (usize, usize) {
        (cell / self.columns, cell % self.columns)
    }

    /// The cells whose tile passes a test, in order.
    pub fn cells(&self, test: fn(Tile) -> bool) -> impl Iterator<Item = usize> {
        (0..self.tiles.len()).filter(move |&cell| test(self.tiles[cell]))
    }

    pub fn player(&self) -> usize {
        (self.cells(Tile::has_player).next()).expect("a level has a player")
    }

    /// The neighbour of a cell that is inside.
    pub fn step(&self, cell: usize, direction: Direction) -> usize {
        match direction {
            Direction::Left => cell - 1,
            Direction::Up => cell - self.columns,
            Direction::Right => cell + 1,
            Direction::Down => cell + self.columns,
        }
    }

    /// Rows of XSB.
    pub fn lines(&self) -> Vec<String> {
        let line = |row: &[Tile]| row.iter().map(|tile| tile.symbol()).collect::<String>();
        (self.tiles.chunks(self.columns))
            .map(|row| line(row).trim_end().to_owned())
            .collect()
    }
}

impl TryFrom<Vec<String>> for Level {
    type Error = Malformed;

    fn try_from(rows: Vec<String>) -> Result<Self, Malformed> {
        Self::from_rows(&rows)
    }
}

impl From<Level> for Vec<String> {
    fn from(level: Level) -> Self {
        level.lines()
    }
}
