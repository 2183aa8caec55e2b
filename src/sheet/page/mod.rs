//! The printed sheet: a page with the puzzle, and a page with its answers.
//!
//! Rust chooses the sizes and shares the clues among columns; CSS only breaks the lines. The sheet
//! therefore fits its page with no script, and is the same from the maker and the command line.
//! What cannot fit at a readable size runs on over further pages, and is never cut off.

mod content;
mod furniture;
mod items;
mod layout;
mod leaf;
mod measure;
mod qr;
mod stock;

use serde::Serialize;

pub use self::content::{Content, Cover, Line, List, Strip};
use self::layout::Plan;
use self::leaf::Leaf;
pub use self::qr::Qr;
use self::stock::Stock;
use super::{Escaped, Warning, Wording};

const STYLE: &str = include_str!("sheet.css");

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Sheet {
    /// One `.sheet` element, which holds a `.page` for each page.
    pub markup: String,
    pub style: String,
    /// Apart from `style`, since `@page` has no effect inside a shadow root.
    pub page_rule: String,
    pub title: String,
    pub warnings: Vec<Warning>,
}

impl Sheet {
    /// A page for each of `contents`. The first gets the QR code.
    pub(super) fn compose(
        cover: Cover,
        contents: Vec<Content>,
        mut qr: Option<Qr>,
        mut warnings: Vec<Warning>,
    ) -> Self {
        let (options, wording) = (cover.options, Wording::of(cover.language));
        let wanted = contents
            .into_iter()
            .filter(|content| options.answer_key || !content.is_key);
        let leaves: Vec<Leaf> = wanted
            .map(|content| Leaf::new(cover, content, qr.take()))
            .collect();

        let mut stock = Stock::new(options.paper, options.two_per_page);
        let plans: Option<Vec<Plan>> = leaves.iter().map(|leaf| leaf.plan(stock)).collect();
        if plans.is_none() {
            warnings.insert(0, Warning::Overflows);
            stock = Stock::new(options.paper, false);
        }
        let mut style = format!("{STYLE}{}", stock.style(cover.language));
        let mut pages = String::new();
        for (index, leaf) in leaves.iter().enumerate() {
            let (markup, rule) =
                leaf.render(stock, plans.as_ref().map(|plans| &plans[index]), index);
            pages += &format!(
                r#"<section class="page">{}</section>"#,
                markup.repeat(stock.copies)
            );
            style += &rule;
        }
        let class = if plans.is_some() { "fitted" } else { "running" };
        Self {
            markup: format!(
                r#"<div class="sheet {class}" lang="{}">{pages}</div>"#,
                wording.tag
            ),
            style,
            page_rule: stock.page_rule(plans.is_some()),
            title: cover.title.to_owned(),
            warnings,
        }
    }

    /// A file that stands alone.
    pub fn html(&self) -> String {
        let Self {
            markup,
            style,
            page_rule,
            title,
            ..
        } = self;
        format!(
            r#"<!doctype html>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<title>{}</title>
<style>
{page_rule}
body {{ margin: 0 }}
{style}</style>
{markup}
"#,
            Escaped(title)
        )
    }
}
