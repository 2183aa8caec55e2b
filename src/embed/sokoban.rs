//! What the player needs of a set of Sokoban levels.

use serde::Serialize;

use super::{Embed, Playable, VERSION, written};
use crate::format::{SokobanDocument, SokobanLevel};
use crate::sheet::level_svg;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PlayableSokoban {
    pub levels: Vec<PlayableLevel>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PlayableLevel {
    /// XSB.
    pub rows: Vec<String>,
    /// LURD with the fewest pushes, or empty if none is known.
    pub solution: String,
    pub svg: String,
}

pub(super) fn embed(document: &SokobanDocument) -> Option<Embed> {
    let playable = |SokobanLevel { level, solution }: &SokobanLevel| PlayableLevel {
        rows: level.lines(),
        solution: solution.clone().map_or(String::new(), |moves| moves.0),
        svg: level_svg(level),
    };
    let levels: Vec<_> = document.levels.iter().map(playable).collect();
    (!levels.is_empty()).then(|| Embed {
        version: VERSION,
        title: document.title.clone(),
        header: written(&[&document.sheet.subtitle, &document.sheet.instructions]),
        footer: written(&[&document.author]),
        puzzle: Playable::Sokoban(PlayableSokoban { levels }),
        language: document.language,
        untitled: SokobanDocument::untitled(document.language),
    })
}
