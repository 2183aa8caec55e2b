//! Preset shapes of the board, drawn to any size.

use serde::{Deserialize, Serialize};

use super::grid::{Position, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    Heart,
    Diamond,
    Circle,
    /// A ragged coast, with a bay
    Island,
    /// A frame with room for a photo in the middle
    Photo,
}

/// The discs that make up the island, as the centre's x and y and the radius.
const ISLAND: [(f64, f64, f64); 4] = [
    (0.0, 0.05, 0.62),
    (0.5, -0.5, 0.55),
    (-0.55, 0.5, 0.52),
    (0.45, 0.45, 0.42),
];

impl Shape {
    /// Below this side a shape would be unrecognisable, and leave too little room for words.
    pub const SMALLEST_SIDE: usize = 5;

    /// The cells that are not part of the shape. What is left is in one piece.
    pub fn outside(self, (rows, columns): Size) -> impl Iterator<Item = Position> {
        let centre = |index: usize, side: usize| (2 * index + 1) as f64 / side as f64 - 1.0;
        // A point that ends exactly on the border would miss every cell.
        let half_cell = 1.0 / rows.min(columns) as f64;
        (0..rows)
            .flat_map(move |row| (0..columns).map(move |column| (row, column)))
            .filter(move |&(r, c)| !self.holds(centre(c, columns), centre(r, rows), half_cell))
    }

    /// The board runs from -1 to 1 both ways, and `y` grows downwards.
    fn holds(self, x: f64, y: f64, slack: f64) -> bool {
        let in_disc = |x: f64, (left, top, radius): (f64, f64, f64)| {
            (x - left) * (x - left) + (y - top) * (y - top) <= radius * radius
        };
        match self {
            Self::Heart if y < -0.45 => in_disc(x.abs(), (0.5, -0.45, 0.55)),
            Self::Heart => x.abs() + y <= 1.0 + slack / 2.0,
            Self::Diamond => x.abs() + y.abs() <= 1.0 + slack / 2.0,
            Self::Circle => in_disc(x, (0.0, 0.0, 1.0)),
            Self::Island => ISLAND.into_iter().any(|disc| in_disc(x, disc)),
            Self::Photo => x.abs().max(y.abs()) > 0.37,
        }
    }
}
