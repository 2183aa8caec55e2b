//! Each reader, with inputs to start from and what must hold of anything that it accepts.

#[path = "../../support/archive.rs"]
mod archive;
mod documents;
#[path = "../../support/link.rs"]
mod link;
mod puzzles;
mod words;

pub struct Target {
    pub name: &'static str,
    pub seeds: fn() -> Vec<Vec<u8>>,
    /// Panics at a fault. Says whether the input was accepted.
    pub check: fn(&[u8]) -> bool,
}

pub const TARGETS: [Target; 12] = [
    words::LIST,
    words::BYTES,
    words::WORKBOOK,
    words::TERMS,
    puzzles::SUDOKU,
    puzzles::XSB,
    documents::IPUZ,
    documents::XD,
    documents::CROSSWORD,
    documents::SETS,
    documents::LINK,
    documents::PAYLOAD,
];

fn owned(seeds: &[impl AsRef<[u8]>]) -> Vec<Vec<u8>> {
    seeds.iter().map(|seed| seed.as_ref().to_vec()).collect()
}
