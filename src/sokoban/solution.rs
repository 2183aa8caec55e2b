//! Moves, written as LURD: a letter for each step, and a capital where the step pushes a box.

use serde::{Deserialize, Serialize};

use super::{Level, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Up,
    Right,
    Down,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Left, Self::Up, Self::Right, Self::Down];

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub(super) fn letter(self) -> char {
        char::from(b"lurd"[self as usize])
    }
}

/// Pushes of one box in one direction, with no other push between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// The box's place among the boxes at the start, row by row.
    pub piece: usize,
    pub direction: Direction,
    pub pushes: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Solution(pub String);

impl Solution {
    pub fn pushes(&self) -> usize {
        self.0.bytes().filter(u8::is_ascii_uppercase).count()
    }

    /// Plays the moves. `None` unless each is legal and they leave every box on a goal.
    ///
    /// This shares no code with the solver, and so checks it.
    pub fn replay(&self, level: &Level) -> Option<Vec<Run>> {
        let tiles = level.tiles();
        let mut pieces = vec![None; tiles.len()];
        for (piece, cell) in level.cells(Tile::has_box).enumerate() {
            pieces[cell] = Some(piece);
        }
        let (mut player, mut runs) = (level.player(), Vec::<Run>::new());
        for letter in self.0.chars() {
            let is_meant = |way: &Direction| way.letter() == letter.to_ascii_lowercase();
            let direction = Direction::ALL.into_iter().find(is_meant)?;
            player = level.step(player, direction);
            if tiles[player] == Tile::Wall || pieces[player].is_some() != letter.is_uppercase() {
                return None;
            }
            let Some(piece) = pieces[player].take() else {
                continue;
            };
            let beyond = level.step(player, direction);
            if tiles[beyond] == Tile::Wall || pieces[beyond].replace(piece).is_some() {
                return None;
            }
            match runs.last_mut() {
                Some(run) if (run.piece, run.direction) == (piece, direction) => run.pushes += 1,
                _ => runs.push(Run {
                    piece,
                    direction,
                    pushes: 1,
                }),
            }
        }
        let mut goals = level.cells(Tile::has_goal);
        goals.all(|goal| pieces[goal].is_some()).then_some(runs)
    }
}
