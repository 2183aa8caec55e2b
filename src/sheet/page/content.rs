//! What a kind of puzzle gives the page. The page knows nothing else about it.

use crate::format::SheetOptions;
use crate::text::Language;

/// What all the leaves of a sheet share.
#[derive(Clone, Copy)]
pub struct Cover<'a> {
    pub title: &'a str,
    pub author: &'a str,
    pub language: Language,
    pub options: &'a SheetOptions,
}

/// One leaf: a drawing, and whichever of the rest is not empty. All but `svg` is plain text.
#[derive(Default)]
pub struct Content {
    /// A leaf of answers has no name line or instructions, and the options may leave it out.
    pub is_key: bool,
    pub svg: String,
    /// The drawing's width and height, in cells.
    pub extent: [f64; 2],
    /// What to do, said after the author's own instructions.
    pub task: &'static str,
    pub lists: Vec<List>,
    pub strip: Option<Strip>,
    pub bank: Vec<String>,
    /// Small print at the foot.
    pub note: String,
}

/// A heading over at least one line.
pub struct List {
    pub heading: String,
    pub lines: Vec<Line>,
}

pub struct Line {
    pub number: Option<usize>,
    pub text: String,
    /// Whether it is left to be written by hand.
    pub blank: bool,
}

/// Boxes into which the solver copies letters.
pub struct Strip {
    pub heading: &'static str,
    pub help: &'static str,
    /// Each box's label, and what is written in it.
    pub boxes: Vec<(String, String)>,
}
