//! Why no crossword was made. Each message names the cause and the way out; the page words them
//! again from the tag, in the user's language.

use serde::{Deserialize, Serialize};

use super::grid::Position;
use super::options::{MAX_PENALTY, SIDES};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "cause", rename_all = "kebab-case")]
pub enum Refusal {
    #[error("the list has no word to use; add some words of two letters or more")]
    EmptyList,
    #[error(
        "{rows}x{columns} is out of range; choose {} to {} rows and columns",
        SIDES.start(),
        SIDES.end()
    )]
    SizeOutOfRange { rows: usize, columns: usize },
    #[error("the penalty is out of range; choose 0 to {MAX_PENALTY}")]
    PenaltyOutOfRange,
    #[error("no word fits: the shortest has {shortest} letters; choose a larger size")]
    NoWordFits { shortest: usize },
    #[error("every word is shorter than {minimum} letters; lower the minimum length")]
    AllTooShort { minimum: usize },
    #[error("no two words that fit share a letter, so nothing can cross; add more words")]
    NothingCrosses,
    #[error("{word} must be used, but is excluded or not in the list; add it or drop the demand")]
    RequiredNotListed { word: String },
    #[error("{word} must be used, but has {length} letters; choose a size of {length} or more")]
    RequiredTooLong { word: String, length: usize },
    #[error("{word} must be used, but is shorter than {minimum} letters; drop the demand")]
    RequiredTooShort { word: String, minimum: usize },
    #[error("too few words have the keyword's {letter}; add one that has, or change the keyword")]
    KeywordLetter { letter: String },
    #[error("no word has the fixed letter {letter}; add one that has, or free the cell")]
    FixedLetter { letter: String },
    #[error(
        "row {}, column {} is off the board, or what is fixed there clashes with a pin or a rule; free the cell",
        position.0 + 1,
        position.1 + 1
    )]
    FixedCell { position: Position },
    #[error("a shape needs {side} rows and columns or more; choose a larger size")]
    TooSmallForShape { side: usize },
    #[error("it is proved that no grid meets these demands; relax one, or choose another size")]
    Impossible,
    #[error("no grid was found in the time given; allow more time, or relax a demand")]
    NotFound,
}
