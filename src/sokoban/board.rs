//! The model's canvas: the 8 by 8 cells inside a solid border, of which some may be hidden.

use serde::{Deserialize, Serialize};

use super::{Level, Malformed, Solution, Tile, solve, xsb};

/// Why painted cells cannot be filled in. The page words it again from the tag.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "cause", rename_all = "kebab-case")]
pub enum PaintError {
    #[error(
        "give 8 rows of 8 cells, or 10 of 10 with a border of walls; use # $ . @ - and ? to fill in"
    )]
    Unreadable,
    #[error("a level has four boxes, four goals and one player; remove the extra ones")]
    TooManyPieces,
    #[error("too few cells are left for four boxes, four goals and the player")]
    NoRoom,
    #[error("a box in a corner can never be pushed; move it, or a wall beside it")]
    Cornered,
    #[error("no new solvable level was found around the painted cells; paint fewer")]
    NotFound,
}

/// Cells row by row; `None` is hidden. It is stored as one string of XSB, with `?` for hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Board(pub(super) [Option<Tile>; Self::CELLS]);

impl Board {
    pub const SIDE: usize = 8;
    pub const CELLS: usize = Self::SIDE * Self::SIDE;
    /// The symbol of a hidden cell.
    pub const HIDDEN: char = '?';
    pub const BLANK: Self = Self([None; Self::CELLS]);
    /// The tiles that it can hold, in the model's order.
    pub const TILES: [Tile; 5] = [Tile::Wall, Tile::Floor, Tile::Box, Tile::Goal, Tile::Player];
    /// How many of each piece a finished board has.
    pub const PIECES: [(Tile, usize); 3] = [(Tile::Box, 4), (Tile::Goal, 4), (Tile::Player, 1)];

    /// Reads one board as a person writes it, with or without the border.
    pub fn read(text: &str) -> Result<Self, PaintError> {
        let text = xsb::plain(text);
        // A space is floor, so only those past the last column are surplus.
        let rows = (text.lines().filter(|line| !line.starts_with(';')))
            .map(|line| {
                line.get(..line.trim_end().len().max(Self::SIDE))
                    .unwrap_or(line)
            })
            .filter(|row| row.len() >= Self::SIDE || !row.trim().is_empty());
        Self::from_rows(&rows.collect::<Vec<_>>())
    }

    /// Reads rows of XSB, with or without the border.
    pub fn from_rows(rows: &[&str]) -> Result<Self, PaintError> {
        let is_wall = |row: &str| row == "#".repeat(Self::SIDE + 2);
        let inner: Vec<Option<&str>> = match rows {
            [top, middle @ .., bottom] if is_wall(top) && is_wall(bottom) => (middle.iter())
                .map(|row| row.strip_prefix('#')?.strip_suffix('#'))
                .collect(),
            _ => rows.iter().copied().map(Some).collect(),
        };
        let whole = (inner.into_iter()).map(|row| row.filter(|row| row.len() == Self::SIDE));
        Self::try_from(
            whole
                .collect::<Option<String>>()
                .ok_or(PaintError::Unreadable)?,
        )
    }

    /// Rows of XSB, with the border.
    pub fn lines(&self) -> Vec<String> {
        let (cells, edge) = (String::from(*self), "#".repeat(Self::SIDE + 2));
        let starts = (0..Self::CELLS).step_by(Self::SIDE);
        let rows = starts.map(|start| format!("#{}#", &cells[start..][..Self::SIDE]));
        [edge.clone()]
            .into_iter()
            .chain(rows)
            .chain([edge])
            .collect()
    }

    pub fn level(&self) -> Result<Level, Malformed> {
        Level::from_rows(&self.lines())
    }

    /// `None` also where the pieces make no level.
    pub fn solution(&self) -> Option<Solution> {
        solve(&self.level().ok()?).solution()
    }

    pub fn count(&self, cell: Option<Tile>) -> usize {
        self.0.iter().filter(|&&other| other == cell).count()
    }

    /// Refuses painted cells that plainly lead to no level.
    pub fn check(&self) -> Result<(), PaintError> {
        self.missing_pieces()?;
        let (symbols, columns) = (self.lines().concat().into_bytes(), Self::SIDE + 2);
        let is = |cell: usize, tile: Tile| char::from(symbols[cell]) == tile.symbol();
        let is_held =
            |cell: usize, step| is(cell - step, Tile::Wall) || is(cell + step, Tile::Wall);
        let is_cornered = |cell| is(cell, Tile::Box) && is_held(cell, 1) && is_held(cell, columns);
        if (0..symbols.len()).any(is_cornered) {
            return Err(PaintError::Cornered);
        }
        Ok(())
    }

    /// How many pieces of all kinds are still to be placed.
    pub fn missing_pieces(&self) -> Result<usize, PaintError> {
        let missing = Self::PIECES.map(|(tile, all)| all.checked_sub(self.count(Some(tile))));
        match missing.into_iter().sum() {
            None => Err(PaintError::TooManyPieces),
            Some(missing) if missing > self.count(None) => Err(PaintError::NoRoom),
            Some(missing) => Ok(missing),
        }
    }
}

impl TryFrom<String> for Board {
    type Error = PaintError;

    fn try_from(symbols: String) -> Result<Self, PaintError> {
        let cell = |symbol| match Tile::from_symbol(symbol) {
            Some(tile) if Self::TILES.contains(&tile) => Some(Some(tile)),
            _ => (symbol == Self::HIDDEN).then_some(None),
        };
        let cells: Option<Vec<_>> = symbols.chars().take(Self::CELLS + 1).map(cell).collect();
        let cells = cells.and_then(|cells| cells.try_into().ok());
        cells.map(Self).ok_or(PaintError::Unreadable)
    }
}

impl From<Board> for String {
    fn from(board: Board) -> Self {
        (board.0.iter())
            .map(|cell| cell.map_or(Board::HIDDEN, Tile::symbol))
            .collect()
    }
}
