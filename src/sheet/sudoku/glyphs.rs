//! Single characters at given places, as few SVG elements. A browser lays out each `<text>` on its
//! own, and a candidate sheet with its views has a thousand characters.

use std::fmt::{self, Display};

/// The characters of one look. None of them may need escaping.
#[derive(Default)]
struct Run {
    attributes: String,
    xs: String,
    ys: String,
    text: String,
}

#[derive(Default)]
pub struct Glyphs(Vec<Run>);

impl Glyphs {
    pub fn add(&mut self, attributes: &str, (x, y): (f64, f64), glyph: impl Display) {
        let known = self.0.iter().position(|run| run.attributes == attributes);
        let index = known.unwrap_or_else(|| {
            self.0.push(Run {
                attributes: attributes.to_owned(),
                ..Run::default()
            });
            self.0.len() - 1
        });
        let run = &mut self.0[index];
        run.xs += &format!("{x:.1} ");
        run.ys += &format!("{y:.1} ");
        run.text += &glyph.to_string();
    }
}

impl Display for Glyphs {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|run| {
            let (xs, ys) = (run.xs.trim_end(), run.ys.trim_end());
            write!(
                out,
                r#"<text {} x="{xs}" y="{ys}">{}</text>"#,
                run.attributes, run.text
            )
        })
    }
}
