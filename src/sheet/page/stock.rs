//! The paper.

use super::items::leading;
use crate::format::Paper;
use crate::sheet::grid::font_family;
use crate::text::Language;

/// The paper, and the upright leaf that one copy takes on it. Lengths are in millimetres.
#[derive(Clone, Copy)]
pub struct Stock {
    paper: Paper,
    pub copies: usize,
    width: f64,
    height: f64,
    margin: f64,
}

impl Stock {
    /// Two copies lie side by side on a page that is turned.
    pub fn new(paper: Paper, two_per_page: bool) -> Self {
        let (short, long) = paper.size();
        let (copies, width, height) = if two_per_page {
            (2, long / 2.0, short)
        } else {
            (1, short, long)
        };
        Self {
            paper,
            copies,
            width,
            // Browsers round the page, and a leaf that exceeded it would spill onto a blank one.
            height: height - 0.6,
            margin: width / 14.0,
        }
    }

    /// Width and height inside the margins.
    pub fn inside(self) -> [f64; 2] {
        [self.width, self.height].map(|length| length - 2.0 * self.margin)
    }

    /// A fitted leaf keeps its own margins, which leaves a browser no room for its headers.
    pub fn page_rule(self, fitted: bool) -> String {
        let size = match self.paper {
            Paper::A4 => "A4",
            Paper::Letter => "letter",
            Paper::JisB5 => "JIS-B5",
            Paper::A5 => "A5",
        };
        let turn = if self.copies == 2 {
            "landscape"
        } else {
            "portrait"
        };
        let margin = if fitted { 0.0 } else { self.margin };
        format!("@page {{ size: {size} {turn}; margin: {margin:.2}mm 0 }}")
    }

    pub fn style(self, language: Language) -> String {
        let Self {
            width,
            height,
            margin,
            ..
        } = self;
        format!(
            ".sheet {{ --width: {width:.2}mm; --height: {height:.2}mm; --margin: {margin:.2}mm; font-family: {}; line-height: {} }}\n",
            font_family(language),
            leading(language),
        )
    }
}
