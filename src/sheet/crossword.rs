//! What a crossword puts on its sheet.

use super::grid::extent;
use super::lists::{as_written, lists};
use super::page::{Content, Cover, Strip};
use super::{Letters, SMALL_KANA_NOTE, Wording, grid_svg};
use crate::format::{Document, Puzzle, keyword_label};
use crate::text::is_kana;

impl Document {
    /// The author's title, or else the name of the kind of puzzle.
    pub fn shown_title(&self) -> &str {
        let wording = Wording::of(self.language);
        match (self.title.trim(), self.skeleton) {
            ("", false) => wording.crossword,
            ("", true) => wording.skeleton,
            (title, _) => title,
        }
    }
}

/// The cover and the leaves: the puzzle, then its answers. `None` without a grid.
pub(super) fn contents(document: &Document) -> Option<(Cover<'_>, Vec<Content>)> {
    let puzzle = document.puzzle.as_ref()?;
    let grid = &puzzle.grid;
    let content = |letters| {
        Some(Content {
            is_key: letters == Letters::Shown,
            svg: grid_svg(document, letters)?,
            extent: extent(grid),
            lists: lists(document, letters),
            strip: strip(document, puzzle, letters),
            ..Content::default()
        })
    };
    let has_kana = grid.positions().any(|at| grid.cell(at).contains(is_kana));
    let task = Wording::of(document.language).skeleton_help;
    let problem = Content {
        task: if document.skeleton { task } else { "" },
        note: if has_kana {
            format!("※{SMALL_KANA_NOTE}")
        } else {
            String::new()
        },
        bank: bank(document),
        ..content(Letters::Hidden)?
    };
    let cover = Cover {
        title: document.shown_title(),
        author: &document.author,
        language: document.language,
        options: &document.sheet,
    };
    Some((cover, vec![problem, content(Letters::Shown)?]))
}

fn strip(document: &Document, puzzle: &Puzzle, letters: Letters) -> Option<Strip> {
    let (wording, script) = (Wording::of(document.language), document.script());
    let shown = letters == Letters::Shown;
    let boxes = puzzle.keyword.iter().enumerate().map(|(index, &at)| {
        let letter = if shown { puzzle.grid.cell(at) } else { "" };
        (keyword_label(index), script.display(letter))
    });
    (!puzzle.keyword.is_empty()).then(|| Strip {
        heading: wording.keyword,
        help: if shown { "" } else { wording.keyword_help },
        boxes: boxes.collect(),
    })
}

/// The words as the author wrote them, in alphabetical order. A skeleton lists them already.
fn bank(document: &Document) -> Vec<String> {
    if document.skeleton || !document.sheet.word_bank {
        return Vec::new();
    }
    let mut clues = document.clues();
    clues.sort_by(|a, b| a.answer.cmp(&b.answer));
    clues.iter().map(as_written).collect()
}
