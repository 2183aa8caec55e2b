//! What a set of Sudoku puzzles puts on its sheet: pages of puzzles, then pages of answers.

mod board;
mod glyphs;
mod scene;
mod worked;

pub use self::board::sudoku_svg;
pub use self::scene::Scene;
use super::page::{Booklet, Content, Cover};
use super::{CELL, Escaped};
use crate::format::{SudokuDocument, SudokuLayout, SudokuPuzzle};
use crate::sudoku::{End, grade, solve};
use crate::text::Language;

/// In SVG units: the square that each grid is scaled to, the caption over it, and the gap around.
const SLOT: usize = 9 * CELL;
const CAPTION: usize = 30;
const GAP: usize = 32;
/// The longer side of a table of puzzles, and of answers, in the cells by which the page sizes it.
/// With so many it can fill A4 and shrink to half of A5.
const EXTENTS: [f64; 2] = [14.0, 20.0];

struct Words {
    title: &'static str,
    task: &'static str,
    chart: &'static str,
    legend: &'static str,
    /// A fork, a contradiction, the solution.
    ends: [&'static str; 3],
}

impl Words {
    fn of(language: Language) -> Self {
        match language {
            Language::Ja => Self {
                title: "ナンプレ",
                task: "どの行・列・太線の枠にも、同じ数字が入らないようにマスをうめてください。",
                chart: "解き方",
                legend: "図は、このページの最初の手順に入る時点の候補です。◇は問題の数字、◆は確定した数字です。",
                ends: ["分岐", "矛盾", "解"],
            },
            _ => Self {
                title: "Sudoku",
                task: "Fill the grid so that each row, column and box holds every digit once.",
                chart: "How it is solved",
                legend: "The candidates at this page’s first step. ◇ marks a given, and ◆ a deduced digit.",
                ends: ["fork", "contradiction", "solution"],
            },
        }
    }

    fn end(&self, end: End) -> &'static str {
        match end {
            End::Fork => self.ends[0],
            End::Contradiction(_) => self.ends[1],
            End::Solved => self.ends[2],
        }
    }
}

impl SudokuDocument {
    /// What a set with no title is called.
    pub fn untitled(language: Language) -> &'static str {
        Words::of(language).title
    }

    /// A puzzle's level, and its credit.
    pub fn caption(&self, SudokuPuzzle { givens, credit, .. }: &SudokuPuzzle) -> String {
        let level = self.voice(givens.size()).level(grade(givens).1);
        match credit.trim() {
            "" => level.to_owned(),
            credit => format!("{level} · {credit}"),
        }
    }
}

/// `None` without a puzzle.
pub(super) fn contents(document: &SudokuDocument) -> Option<(Cover<'_>, Vec<Content>)> {
    let contents = match document.layout {
        SudokuLayout::Worked => worked::contents(document)?,
        _ => handout(document)?,
    };
    let cover = Cover {
        title: match document.title.trim() {
            "" => SudokuDocument::untitled(document.language),
            title => title,
        },
        author: &document.author,
        language: document.language,
        options: &document.sheet,
    };
    Some((cover, contents))
}

/// `None` for another layout.
pub(super) fn booklet(document: &SudokuDocument) -> Option<Booklet> {
    let needed = |puzzles: usize| {
        let keys = if document.sheet.answer_key {
            puzzles
        } else {
            0
        };
        puzzles.div_ceil(document.per_page.max(1)) + keys.div_ceil(keys_per_page(document))
    };
    let count = document.puzzles.len();
    let pages = needed(count).next_multiple_of(4);
    let more = (count + 1..=SudokuDocument::MAX_PUZZLES).take_while(|&more| needed(more) <= pages);
    (document.layout == SudokuLayout::Booklet).then(|| Booklet {
        pages,
        room: more.count(),
    })
}

fn keys_per_page(document: &SudokuDocument) -> usize {
    match (document.sheet.large_print, document.layout) {
        (true, _) => 4,
        (false, SudokuLayout::Booklet) => 6,
        (false, _) => 12,
    }
}

fn handout(document: &SudokuDocument) -> Option<Vec<Content>> {
    let numbered: Vec<(usize, &SudokuPuzzle)> = (1..).zip(&document.puzzles).collect();
    numbered.first()?;
    let pages = |most: usize, is_key: bool| {
        let slots = most.clamp(1, numbered.len());
        (numbered.chunks(slots)).map(move |puzzles| boards(document, puzzles, slots, is_key))
    };
    let all = pages(document.per_page, false).chain(pages(keys_per_page(document), true));
    let mut contents: Vec<Content> = all.collect::<Option<_>>()?;
    contents[0].task = Words::of(document.language).task;
    if document.layout == SudokuLayout::Booklet {
        (1..)
            .zip(&mut contents)
            .for_each(|(page, content)| content.note = format!("– {page} –"));
    }
    Some(contents)
}

/// Grids in a table of `slots` places, so that a last page that is not full has the same scale.
fn boards(
    document: &SudokuDocument,
    puzzles: &[(usize, &SudokuPuzzle)],
    slots: usize,
    is_key: bool,
) -> Option<Content> {
    let columns = match slots {
        ..=2 => 1,
        3..=6 => 2,
        _ => 3,
    };
    let pitch = [SLOT + GAP, CAPTION + SLOT + GAP];
    let mut shapes = String::new();
    for (slot, &(number, puzzle)) in puzzles.iter().enumerate() {
        let givens = &puzzle.givens;
        let filled = if is_key { solve(givens).ok()? } else { *givens };
        let number = if document.puzzles.len() > 1 {
            number.to_string()
        } else {
            String::new()
        };
        shapes += &format!(
            r#"<g transform="translate({} {})"><text y="-9" font-size="20" font-weight="bold">{number}</text><text x="{SLOT}" y="-9" font-size="14" text-anchor="end">{}</text><g transform="scale({})">{}</g></g>"#,
            slot % columns * pitch[0] + 3,
            slot / columns * pitch[1] + CAPTION,
            Escaped(&document.caption(puzzle)),
            SLOT as f64 / board::length(givens.size()) as f64,
            board::shapes(givens, &filled),
        );
    }
    let [width, height] =
        [columns * pitch[0], slots.div_ceil(columns) * pitch[1]].map(|all| all - GAP + 6);
    let scale = EXTENTS[usize::from(is_key)] / width.max(height) as f64;
    Some(Content {
        is_key,
        svg: format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{shapes}</svg>"#
        ),
        extent: [width, height].map(|length| length as f64 * scale),
        ..Content::default()
    })
}
