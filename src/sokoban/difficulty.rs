//! Difficulty, by the fewest pushes that solve a level.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase", rename = "SokobanDifficulty")]
pub enum Difficulty {
    /// Up to 11 pushes
    Easy,
    /// 12 to 17 pushes
    #[default]
    Medium,
    /// 18 pushes or more
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn pushes(self) -> RangeInclusive<usize> {
        match self {
            Self::Easy => 0..=11,
            Self::Medium => 12..=17,
            Self::Hard => 18..=usize::MAX,
        }
    }

    pub fn of(pushes: usize) -> Self {
        let mut all = Self::ALL.into_iter();
        (all.find(|band| band.pushes().contains(&pushes))).expect("the bands leave no gap")
    }
}
