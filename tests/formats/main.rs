//! Saved documents, links and other programs' files, through the library and `masume render`.

mod command;
mod documents;
mod exchange;
#[path = "../support/link.rs"]
mod link;
mod links;
#[path = "../support/run.rs"]
mod run;

use masume::format::{AnyDocument, Document, OpenError};

const SAVED: &str = include_str!("../fixtures/crossword-v1.masume.json");
const LINK: &str = include_str!("../fixtures/crossword-v1.link.txt");
const PHRASES: &str = include_str!("../fixtures/phrases.xd");

fn crossword(document: AnyDocument) -> Document {
    match document {
        AnyDocument::Crossword(document) => document,
        other => panic!("not a crossword: {other:?}"),
    }
}

fn open(file: impl AsRef<[u8]>) -> Result<Document, OpenError> {
    AnyDocument::open(file.as_ref()).map(crossword)
}

fn is_damaged<T>(result: Result<T, OpenError>) -> bool {
    matches!(result, Err(OpenError::Damaged { .. }))
}

/// What a solver meets: the grid, the keyword's cells, and each answer with its clue.
fn playable(document: &Document) -> impl PartialEq + std::fmt::Debug {
    let puzzle = document.puzzle.clone().unwrap();
    let clues = document.clues().into_iter();
    let mut clues: Vec<_> = clues.map(|c| (c.answer, c.clue, c.enumeration)).collect();
    clues.sort();
    (
        puzzle.grid,
        puzzle.keyword,
        clues,
        document.script(),
        document.title.clone(),
    )
}
