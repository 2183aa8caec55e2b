//! The worked solution on paper: the puzzle and its chart, each branch step by step, and the answer.

use super::{Scene, Words, boards};
use crate::format::{Paper, SudokuDocument};
use crate::sheet::page::{Content, Line, List};
use crate::sudoku::{Explanation, Step, Voice, explain};

/// The candidate sheet's side in the page's cells, each of which is at least 5 mm.
const SHEET_EXTENT: f64 = 19.0;

pub(super) fn contents(document: &SudokuDocument) -> Option<Vec<Content>> {
    let puzzle = document.puzzles.get(document.current)?;
    let explanation = explain(&puzzle.givens, document.rules).ok()?;
    let voice = document.voice(puzzle.givens.size());
    let numbered = [(document.current + 1, puzzle)];
    let mut contents = vec![Content {
        lists: vec![chart(&explanation, voice)],
        ..boards(document, &numbered, 1, false)?
    }];
    let options = &document.sheet;
    let per_page = match (
        options.two_per_page || options.paper == Paper::A5,
        options.large_print,
    ) {
        (false, false) => 30,
        (true, true) => 2,
        _ => 8,
    };
    for index in 0..explanation.branches.len() {
        contents.extend(branch(&explanation, index, voice, per_page));
    }
    contents.push(boards(document, &numbered, 1, true)?);
    Some(contents)
}

fn line(number: Option<usize>, text: String) -> Line {
    Line {
        number,
        text,
        blank: false,
    }
}

fn chart(explanation: &Explanation, voice: Voice) -> List {
    let words = Words::of(voice.language);
    let branches = (explanation.branches.iter().skip(1))
        .map(|branch| format!("{} → {}", voice.branch(branch), words.end(branch.end)));
    let texts = branches.chain([voice.conclusion(explanation.assumptions)]);
    List {
        heading: words.chart.into(),
        lines: texts.map(|text| line(None, text)).collect(),
    }
}

/// Each page shows the sheet as it stands before that page's steps.
fn branch(explanation: &Explanation, index: usize, voice: Voice, per_page: usize) -> Vec<Content> {
    let own = &explanation.branches[index];
    let lineage = explanation.lineage(index);
    let path = lineage
        .iter()
        .flat_map(|&index| &explanation.branches[index].steps);
    let path: Vec<&Step> = path.collect();
    let first = path.len() - own.steps.len();
    let told = |at: usize| {
        let Some(step) = path.get(at) else {
            return line(None, voice.end(own.end));
        };
        // What filling a cell removes goes without saying.
        let text = match step.effect.place {
            Some(_) => voice.reason(step),
            None => voice.step(step),
        };
        line(
            Some(at + 1),
            format!("[{}] {text}", voice.technique(step.technique)),
        )
    };
    let places: Vec<usize> = (first..=path.len()).collect();
    let even = places.len().div_ceil(places.len().div_ceil(per_page));
    let page = |places: &[usize]| {
        let scene = Scene {
            givens: explanation.puzzle,
            moves: path[..places[0]]
                .iter()
                .map(|step| step.effect.clone())
                .collect(),
            step: path.get(places[0]).map(|&step| step.clone()),
            notation: voice.notation,
        };
        Content {
            svg: scene.view().candidates_svg(None),
            extent: [SHEET_EXTENT; 2],
            lists: vec![List {
                heading: voice.branch(own),
                lines: places.iter().map(|&at| told(at)).collect(),
            }],
            note: Words::of(voice.language).legend.into(),
            ..Content::default()
        }
    };
    places.chunks(even).map(page).collect()
}
