//! Drawing: the grid as SVG, and the printed page.

mod grid;
mod markup;
mod plain;
mod wording;

pub use grid::{CELL, Letters, grid_svg, keyword_label};
pub use markup::Escaped;
pub use plain::plain_text;
pub use wording::{SMALL_KANA_NOTE, Wording};
