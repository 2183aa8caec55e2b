//! One deduction, as data.

use serde::{Deserialize, Serialize};

use super::{Candidate, Candidates, Size, Unit};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "SudokuRules"))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Rules {
    /// Singles, locked candidates and naked pairs
    #[default]
    Seven,
    /// Also hidden pairs, triples, fish, wings, unique rectangles and short chains
    All,
}

/// From the easiest to see. The first seven are the numbered rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Technique {
    HiddenSingleInBox,
    HiddenSingleInLine,
    NakedSingle,
    Pointing,
    Claiming,
    NakedPairInBox,
    NakedPairInLine,
    XWing,
    HiddenPair,
    NakedTriple,
    Swordfish,
    HiddenTriple,
    XyWing,
    XyzWing,
    UniqueRectangle,
    Chain,
    Assumption,
}

impl Technique {
    /// Its number among the seven rules.
    pub fn rule(self) -> Option<u8> {
        match self {
            Self::NakedSingle => Some(1),
            Self::HiddenSingleInBox => Some(2),
            Self::HiddenSingleInLine => Some(3),
            Self::Pointing => Some(4),
            Self::Claiming => Some(5),
            Self::NakedPairInBox => Some(6),
            Self::NakedPairInLine => Some(7),
            _ => None,
        }
    }
}

/// What a step, or a person, does to the sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Move {
    /// Filling a cell removes its rivals, whether or not `remove` lists them.
    pub place: Option<Candidate>,
    pub remove: Vec<Candidate>,
}

impl Move {
    /// Whether it names only cells and digits of this size.
    pub fn fits(&self, size: Size) -> bool {
        (self.place.iter().chain(&self.remove))
            .all(|named| named.cell < size.area() && size.digits().contains(&named.digit))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Step {
    pub technique: Technique,
    pub effect: Move,
    /// The candidates that make the pattern. A wing starts with its pivot, a rectangle ends with its
    /// odd corner, a chain is in order, and an assumption lists its options.
    pub evidence: Vec<Candidate>,
    /// The units in which the pattern is seen, then any others that it clears.
    pub units: Vec<Unit>,
}

impl Step {
    /// Fills a cell, and lists all that this removes.
    pub(super) fn placing(
        technique: Technique,
        sheet: &Candidates,
        candidate: Candidate,
        unit: Option<Unit>,
    ) -> Self {
        Self {
            technique,
            effect: Move {
                place: Some(candidate),
                remove: sheet.rivals(candidate).collect(),
            },
            evidence: vec![candidate],
            units: unit.into_iter().collect(),
        }
    }

    /// `None` if there is nothing to remove.
    pub(super) fn removing(
        technique: Technique,
        remove: impl IntoIterator<Item = Candidate>,
        evidence: impl IntoIterator<Item = Candidate>,
        units: impl IntoIterator<Item = Unit>,
    ) -> Option<Self> {
        let remove: Vec<Candidate> = remove.into_iter().collect();
        (!remove.is_empty()).then(|| Self {
            technique,
            effect: Move {
                place: None,
                remove,
            },
            evidence: evidence.into_iter().collect(),
            units: units.into_iter().collect(),
        })
    }
}
