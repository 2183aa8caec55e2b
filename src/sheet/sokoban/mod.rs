//! What a set of Sokoban levels puts on its sheet: pages of levels, then pages of solutions.

mod drawing;
mod wording;

use self::drawing::Drawing;
pub use self::drawing::{level_svg, tiles_svg};
use self::wording::Wording;
use super::CELL;
use super::grid::font_family;
use super::page::{Content, Cover, Line, List};
use crate::format::{Paper, SokobanDocument, SokobanLevel, keyword_label};
use crate::sokoban::Run;
use crate::text::Language;

/// In cells: the square that each level is scaled to fit, the caption over it, and the gap around.
const SLOT: f64 = 10.0;
const CAPTION: f64 = 1.0;
const GAP: f64 = 0.8;
/// Nobody writes in these cells, so in a table they may be this much smaller than a crossword's.
const SHRINK: f64 = 0.7;

impl SokobanDocument {
    /// What a set with no title is called.
    pub fn untitled(language: Language) -> &'static str {
        Wording::of(language).title
    }
}

/// `None` without a level.
pub(super) fn contents(document: &SokobanDocument) -> Option<(Cover<'_>, Vec<Content>)> {
    let (options, wording) = (&document.sheet, Wording::of(document.language));
    let numbered: Vec<(usize, &SokobanLevel)> = (1..).zip(&document.levels).collect();
    // Three rows need the whole of a large page.
    let cramped = options.large_print || options.two_per_page || options.paper == Paper::A5;
    let most = if cramped {
        4
    } else {
        SokobanDocument::MAX_PER_PAGE
    };
    let per_page = document.per_page.clamp(1, most).min(numbered.len());
    if per_page == 0 {
        return None;
    }
    let puzzles = numbered.chunks(per_page).map(|levels| Content {
        task: wording.task,
        ..page(document, levels, per_page, false)
    });
    let per_key = most.min(numbered.len());
    let keys = numbered.chunks(per_key).map(|levels| Content {
        lists: vec![List {
            heading: wording.solutions.into(),
            lines: levels
                .iter()
                .map(|&(number, level)| solution(number, level, &wording))
                .collect(),
        }],
        note: wording.legend.into(),
        ..page(document, levels, per_key, true)
    });
    let cover = Cover {
        title: match document.title.trim() {
            "" => wording.title,
            title => title,
        },
        author: &document.author,
        language: document.language,
        options,
    };
    Some((cover, puzzles.chain(keys).collect()))
}

/// Levels in a table of `slots` places, so that a last page that is not full has the same scale.
fn page(
    document: &SokobanDocument,
    levels: &[(usize, &SokobanLevel)],
    slots: usize,
    is_key: bool,
) -> Content {
    let columns = match (slots, is_key) {
        (_, true) if slots > 4 => 3,
        (..=1, _) | (2, false) => 1,
        _ => 2,
    };
    let pitch = [SLOT + GAP, CAPTION + SLOT + GAP];
    let extent = [
        columns as f64 * pitch[0] - GAP / 2.0,
        slots.div_ceil(columns) as f64 * pitch[1] - GAP / 2.0,
    ];
    let (units, wording) = (
        |cells: f64| (cells * CELL as f64).round(),
        Wording::of(document.language),
    );
    let mut shapes = String::new();
    for (slot, &(number, entry)) in levels.iter().enumerate() {
        let x = units((slot % columns) as f64 * pitch[0] + GAP / 4.0);
        let y = units((slot / columns) as f64 * pitch[1] + CAPTION);
        let scale = SLOT / entry.level.rows().max(entry.level.columns()) as f64;
        let pushes =
            (entry.pushes()).map_or(String::new(), |count| format!("{}{count}", wording.pushes));
        shapes += &format!(
            r#"<g transform="translate({x} {y})"><text y="-10" font-size="28" font-weight="bold">{number}</text><text x="{}" y="-10" font-size="20" text-anchor="end">{pushes}</text><g transform="scale({scale:.4})">{}</g></g>"#,
            units(SLOT),
            Drawing::of_level(&entry.level).hollowed().shapes(is_key),
        );
    }
    let [width, height] = extent.map(units);
    Content {
        is_key,
        svg: format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-family="{}">{shapes}</svg>"#,
            font_family(document.language)
        ),
        extent: extent.map(|cells| if slots > 1 { SHRINK * cells } else { cells }),
        ..Content::default()
    }
}

/// Only the pushes, as in `A→2 B↑`: the walks between them are easy to see.
fn solution(number: usize, entry: &SokobanLevel, wording: &Wording) -> Line {
    let written = |run: Run| {
        let arrow = ['←', '↑', '→', '↓'][run.direction as usize];
        let count = if run.pushes > 1 {
            run.pushes.to_string()
        } else {
            String::new()
        };
        format!("{}{arrow}{count}", keyword_label(run.piece))
    };
    let runs = entry
        .solution
        .as_ref()
        .and_then(|moves| moves.replay(&entry.level));
    let text = runs.map(|runs| runs.into_iter().map(written).collect::<Vec<_>>().join(", "));
    Line {
        number: Some(number),
        text: text.unwrap_or_else(|| wording.unknown.into()),
        blank: false,
    }
}
