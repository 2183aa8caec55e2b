//! What fills the columns, each item with its markup and its size. Sizes follow `sheet.css`.

use super::content::{Line, List};
use super::measure::Measured;
use super::qr::Qr;
use crate::sheet::Escaped;
use crate::text::Language;

/// In ems: a heading with its rule, and the space above one that does not start a column.
const HEADING: f64 = 2.3;
const ABOVE_HEADING: f64 = 0.9;
/// In ems: the space under a line, and the width of its number.
const UNDER_LINE: f64 = 0.35;
const NUMBER: f64 = 2.2;
/// In ems: the room to write a missing clue by hand.
const BLANK_WIDTH: f64 = 16.0;
/// In ems: the space above the QR code, and its caption.
const AROUND_QR: f64 = 2.0;

pub struct Item {
    pub html: String,
    shape: Shape,
}

enum Shape {
    Heading {
        width: f64,
    },
    Line {
        text: Measured,
        indent: f64,
        leading: f64,
        blank: bool,
    },
    Qr(Qr),
}

/// The height of a line of text, in ems.
pub fn leading(language: Language) -> f64 {
    if language == Language::Ja { 1.45 } else { 1.3 }
}

impl Item {
    /// A list's heading and its lines.
    pub fn all_of(list: &List, language: Language) -> Vec<Self> {
        let heading = Self {
            html: format!("<h2>{}</h2>", Escaped(&list.heading)),
            shape: Shape::Heading {
                width: Measured::new(&list.heading, language).width() * 1.2,
            },
        };
        let lines = list.lines.iter().map(|line| Self::line(line, language));
        [heading].into_iter().chain(lines).collect()
    }

    fn line(
        Line {
            number,
            text,
            blank,
        }: &Line,
        language: Language,
    ) -> Self {
        let label = number.map_or(String::new(), |number| format!("<b>{number}</b>"));
        let class = if *blank { "line blank" } else { "line" };
        Self {
            html: format!(
                r#"<p class="{class}">{label}<span>{}</span></p>"#,
                Escaped(text)
            ),
            shape: Shape::Line {
                text: Measured::new(text, language),
                indent: number.map_or(0.0, |_| NUMBER),
                leading: leading(language),
                blank: *blank,
            },
        }
    }

    pub fn qr(qr: Qr, caption: &str) -> Self {
        Self {
            html: format!(r#"<p class="qr">{}<small>{caption}</small></p>"#, qr.svg),
            shape: Shape::Qr(qr),
        }
    }

    /// In millimetres, if it is the QR code.
    pub fn qr_side(&self, em: f64) -> Option<f64> {
        match &self.shape {
            Shape::Qr(qr) => Some(qr.side(em)),
            _ => None,
        }
    }

    pub fn is_heading(&self) -> bool {
        matches!(self.shape, Shape::Heading { .. })
    }

    /// The width in millimetres that it would like, and the least that it can do with.
    pub fn widths(&self, em: f64) -> (f64, f64) {
        /// In ems: the narrowest column in which wrapped text reads well.
        const READABLE: f64 = 12.0;
        let wanted = match &self.shape {
            Shape::Heading { width } => return (width * em, width * em),
            Shape::Qr(qr) => return (qr.side(em), qr.side(em)),
            Shape::Line { blank: true, .. } => return (BLANK_WIDTH * em, BLANK_WIDTH * em),
            Shape::Line { text, indent, .. } => indent + text.width(),
        };
        (wanted * em, wanted.min(READABLE) * em)
    }

    /// In millimetres, in a column of `width` millimetres.
    pub fn height(&self, em: f64, width: f64) -> f64 {
        match &self.shape {
            Shape::Heading { .. } => HEADING * em,
            Shape::Qr(qr) => qr.side(em) + AROUND_QR * em,
            Shape::Line {
                text,
                indent,
                leading,
                ..
            } => (text.lines(width / em - indent).max(1.0) * leading + UNDER_LINE) * em,
        }
    }

    /// What it adds to its height when it does not start a column.
    pub fn space_above(&self, em: f64) -> f64 {
        if self.is_heading() {
            ABOVE_HEADING * em
        } else {
            0.0
        }
    }
}
