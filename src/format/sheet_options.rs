//! How a puzzle is presented, on paper and on screen.

use serde::{Deserialize, Serialize};

use super::Picture;
use crate::crossword::{Direction, Numbering};
use crate::text::Script;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Paper {
    #[default]
    A4,
    Letter,
    /// The Japanese B5, which is larger than ISO's.
    JisB5,
    A5,
}

impl Paper {
    /// Width and height in millimetres, upright.
    pub fn size(self) -> (f64, f64) {
        match self {
            Self::A4 => (210.0, 297.0),
            Self::Letter => (215.9, 279.4),
            Self::JisB5 => (182.0, 257.0),
            Self::A5 => (148.0, 210.0),
        }
    }
}

/// How black squares are inked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Shade {
    #[default]
    Black,
    Grey,
    /// Not drawn, which suits a sparse grid. Those that words enclose are grey.
    Blank,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SheetOptions {
    /// `None` follows the word list.
    pub script: Option<Script>,
    pub numbering: Numbering,
    /// Whose clues come first. `None` follows the language: Down in Japanese, otherwise Across.
    pub first: Option<Direction>,
    pub shade: Shade,
    pub paper: Paper,
    /// Two copies side by side, to be cut apart.
    pub two_per_page: bool,
    pub subtitle: String,
    pub instructions: String,
    pub name_line: bool,
    pub date_line: bool,
    pub logo: Option<Picture>,
    pub word_bank: bool,
    pub large_print: bool,
    /// Whether a page of answers follows the puzzle.
    pub answer_key: bool,
    /// Whether a QR code leads to the playable puzzle.
    pub qr_code: bool,
    /// Whether the answer wins a prize, so that a crossword on screen must not offer it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub prize: bool,
}

impl Default for SheetOptions {
    fn default() -> Self {
        Self {
            script: None,
            numbering: Numbering::default(),
            first: None,
            shade: Shade::default(),
            paper: Paper::default(),
            two_per_page: false,
            subtitle: String::new(),
            instructions: String::new(),
            name_line: false,
            date_line: false,
            logo: None,
            word_bank: false,
            large_print: false,
            answer_key: true,
            qr_code: false,
            prize: false,
        }
    }
}
