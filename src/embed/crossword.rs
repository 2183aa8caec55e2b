//! All that the player needs of a crossword, so that it neither numbers, folds nor draws one.

use std::collections::HashSet;

use serde::Serialize;

use super::fold_table::fold_table;
use super::{Embed, Playable, VERSION, written};
use crate::crossword::{Direction, Position};
use crate::format::{Clue, Document, keyword_label};
use crate::sheet::{Letters, SMALL_KANA_NOTE, Wording, grid_svg};
use crate::text::{is_kana, letters};

/// Cells are indices, row by row. Kana are in the script in which they are shown.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PlayableCrossword {
    /// The empty grid, as the sheet draws it.
    pub svg: String,
    pub columns: usize,
    /// Each cell's letter; empty where the cell is not white.
    pub solution: Vec<String>,
    /// In the order in which the clues are listed.
    pub entries: Vec<PlayableEntry>,
    pub keyword: Vec<KeywordBox>,
    /// Whether the bank stands in place of the clues.
    pub skeleton: bool,
    /// The cells whose letters are given.
    pub starters: Vec<usize>,
    /// The answers by length, each as its letters, if the solver is given them.
    pub bank: Vec<Vec<String>>,
    /// Each character that is typed as one thing and written as another, with what is written.
    pub fold: Vec<(char, String)>,
    /// Goes into the markup, as the attributes that hide Check and Reveal.
    #[serde(skip)]
    pub(super) prize: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PlayableEntry {
    pub number: usize,
    pub direction: Direction,
    pub cells: Vec<usize>,
    pub clue: String,
    pub enumeration: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct KeywordBox {
    pub label: String,
    pub cell: usize,
}

pub(super) fn embed(document: &Document) -> Option<Embed> {
    let crossword = PlayableCrossword::new(document)?;
    let (sheet, wording) = (&document.sheet, Wording::of(document.language));
    let when = |applies: bool, line| if applies { line } else { "" };
    let has_kana = crossword.solution.concat().contains(is_kana);
    Some(Embed {
        version: VERSION,
        title: document.title.clone(),
        header: written(&[
            &sheet.subtitle,
            &sheet.instructions,
            when(document.skeleton, wording.skeleton_help),
        ]),
        footer: written(&[
            when(!crossword.keyword.is_empty(), wording.keyword_help),
            when(has_kana, SMALL_KANA_NOTE),
            &document.author,
        ]),
        puzzle: Playable::Crossword(crossword),
        language: document.language,
        untitled: if document.skeleton {
            wording.skeleton
        } else {
            wording.crossword
        },
    })
}

impl PlayableCrossword {
    fn new(document: &Document) -> Option<Self> {
        let puzzle = document.puzzle.as_ref()?;
        let (grid, script, clues) = (&puzzle.grid, document.script(), document.clues());
        let index = |&(row, column): &Position| row * grid.columns() + column;
        let shown = |at| script.display(grid.letter(at).unwrap_or_default());
        let solution: Vec<String> = grid.positions().map(shown).collect();

        let mut bank: Vec<Vec<String>> = Vec::new();
        if document.skeleton || document.sheet.word_bank {
            let spell = |clue: &Clue| letters(&clue.answer).map(|l| script.display(l)).collect();
            bank.extend(clues.iter().map(spell));
            // The order of the entries would give their places away.
            bank.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        }
        // An imported grid may have a letter in no word, which the cursor could never reach.
        let reachable: HashSet<&Position> = clues.iter().flat_map(|clue| &clue.cells).collect();
        let stranded = |at: &Position| grid.letter(*at).is_some() && !reachable.contains(at);
        let given = |at: &Position| document.starters().contains(at) || stranded(at);
        let starters = grid
            .positions()
            .filter(given)
            .map(|at| index(&at))
            .collect();

        let entry = |clue: Clue| PlayableEntry {
            number: clue.number,
            direction: clue.direction,
            cells: clue.cells.iter().map(index).collect(),
            clue: if document.skeleton {
                String::new()
            } else {
                clue.clue
            },
            enumeration: clue.enumeration,
        };
        let keyword_box = |(order, at)| KeywordBox {
            label: keyword_label(order),
            cell: index(at),
        };
        Some(Self {
            svg: grid_svg(document, Letters::Hidden)?,
            columns: grid.columns(),
            entries: clues.into_iter().map(entry).collect(),
            keyword: puzzle.keyword.iter().enumerate().map(keyword_box).collect(),
            skeleton: document.skeleton,
            prize: document.sheet.prize,
            starters,
            bank,
            fold: fold_table(&solution.concat(), document.folding(), script),
            solution,
        })
    }
}
