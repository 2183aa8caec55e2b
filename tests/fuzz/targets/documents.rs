//! Whatever opens must be safe to draw, to work on, and to write in every form.

use masume::crossword::{Effort, Engine, generate};
use masume::embed::Embed;
use masume::format::{AnyDocument, Document, Exchange, Puzzle, SudokuDocument};
use masume::sheet::{Letters, Sheet, grid_svg, plain_text};
use masume::sudoku::hint;
use masume::text::{Folding, fold};

use super::link::{expanded, packed};
use super::{Target, owned};
use crate::mutate::MARKUP;

const SAVED: &str = include_str!("../../fixtures/crossword-v1.masume.json");
const PHRASES: &str = include_str!("../../fixtures/phrases.xd");
const LINKS: [&str; 3] = [
    include_str!("../../fixtures/crossword-v1.link.txt"),
    include_str!("../../fixtures/sokoban-v1.link.txt"),
    include_str!("../../fixtures/sudoku-v1.link.txt"),
];
const ADDRESS: &str = "https://example.org/";

pub const IPUZ: Target = file("ipuz", || exported(Exchange::Ipuz));
pub const XD: Target = file("xd", || {
    let named = "## Clues\nA1. {/Felis/} ~ CAT\nA1 ^Hint: It purrs.\n## Grid\nCAT\nO..\nW..\n";
    [exported(Exchange::Xd), owned(&[named])].concat()
});
pub const CROSSWORD: Target = file("crossword", || {
    owned(&[SAVED, &open(PHRASES.as_bytes()).to_json()])
});
pub const SETS: Target = file("sets", || {
    let sudoku = include_str!("../../fixtures/sudoku-v1.masume.json");
    let worked = (sudoku.replace("booklet", "worked")).replace(r#""current":0"#, r#""current":1"#);
    let sokoban = include_str!("../../fixtures/sokoban-v1.masume.json");
    owned(&[sudoku, &worked, sokoban])
});

pub const LINK: Target = Target {
    name: "link",
    seeds: || owned(&LINKS),
    check: |input| follow(&String::from_utf8_lossy(input)),
};

/// The JSON beneath a link's compression, which is tried as every kind.
pub const PAYLOAD: Target = Target {
    name: "payload",
    seeds: || {
        let phrases = open(PHRASES.as_bytes()).to_link(ADDRESS).unwrap();
        let links = LINKS.into_iter().chain([phrases.as_str()]);
        links.map(|link| expanded(link).into()).collect()
    },
    check: |input| {
        let mut kinds = ["crossword", "sokoban", "sudoku"].into_iter();
        kinds.any(|kind| follow(&packed(kind, input)))
    },
};

const fn file(name: &'static str, seeds: fn() -> Vec<Vec<u8>>) -> Target {
    let check = |input: &[u8]| AnyDocument::open(input).map(use_every_way).is_ok();
    Target { name, seeds, check }
}

fn follow(link: &str) -> bool {
    AnyDocument::from_link(link).is_some_and(|opened| opened.map(use_every_way).is_ok())
}

fn open(file: &[u8]) -> AnyDocument {
    AnyDocument::open(file).unwrap()
}

fn crossword(document: AnyDocument) -> Document {
    match document {
        AnyDocument::Crossword(document) => document,
        other => panic!("not a crossword: {other:?}"),
    }
}

fn exported(format: Exchange) -> Vec<Vec<u8>> {
    let export = |file: &str| crossword(open(file.as_bytes())).export(format).unwrap();
    [SAVED, PHRASES].map(export).into()
}

fn assert_text_stays_text(markup: &str) {
    assert!(!MARKUP.iter().any(|planted| markup.contains(planted)));
    // XML forbids these, even as references.
    assert!(!markup.contains(|c| matches!(c, '\0'..='\x09' | '\x0b'..='\x1f' | '\u{ffff}')));
}

fn use_every_way(document: AnyDocument) {
    assert_eq!(open(document.to_json().as_bytes()), document);
    let (sheet, embed) = (Sheet::new(&document, Some(ADDRESS)), Embed::new(&document));
    assert_eq!(sheet.is_some(), embed.is_some());
    let Some((sheet, embed)) = sheet.zip(embed) else {
        return;
    };
    assert_text_stays_text(&sheet.html());
    assert!(!sheet.style.contains("NaN"));
    assert_text_stays_text(&embed.standalone(""));

    let Ok(link) = document.to_link(ADDRESS) else {
        return;
    };
    let linked = AnyDocument::from_link(&link).unwrap().unwrap();
    assert_eq!(expanded(&linked.to_link(ADDRESS).unwrap()), expanded(&link));
    match document {
        AnyDocument::Crossword(document) => use_crossword(&document),
        AnyDocument::Sudoku(SudokuDocument { puzzles, rules, .. }) => {
            // A hint can take a long look ahead, which the smaller sizes keep short.
            for puzzle in puzzles.iter().filter(|one| one.givens.size().side() < 9) {
                hint(&puzzle.givens, &puzzle.moves, rules).unwrap();
            }
        }
        AnyDocument::Sokoban(_) => {}
    }
}

fn use_crossword(document: &Document) {
    let Puzzle { grid, keyword, .. } = document.puzzle.as_ref().unwrap();
    let clues = document.clues();
    for clue in &clues {
        let spelled: String = clue.cells.iter().map(|&at| grid.cell(at)).collect();
        assert_eq!(spelled, clue.answer);
    }
    assert_text_stays_text(&grid_svg(document, Letters::Shown).unwrap());
    assert!(!plain_text(document).unwrap().contains('\x1b'));

    drop(document.export(Exchange::Puz));
    // An edited file may hold cells such as ﬁ, which the readers of other formats would fold.
    let folding = Folding {
        keep_accents: true,
        ..Folding::default()
    };
    let mut letters = grid.positions().filter_map(|at| grid.letter(at));
    if letters.all(|letter| letter.len() < 50 && fold(letter, folding) == letter) {
        for format in [Exchange::Ipuz, Exchange::Xd] {
            let again = crossword(open(&document.export(format).unwrap()))
                .puzzle
                .unwrap();
            assert_eq!((&again.grid, &again.keyword), (grid, keyword), "{format:?}");
        }
    }

    // Words and options come from the file too, and go to the solver as they are.
    drop(document.replacements(&clues[0].answer, &document.filler_words));
    let effort = Effort {
        engine: Engine::Search,
        work: Some(1),
        ..Effort::default()
    };
    drop(generate(&document.problem(&[]), effort, &mut ()));
}
