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
    /// A page for each of `contents`. The first gets the QR code. `folded` makes them a booklet.
    pub(super) fn compose(
        cover: Cover,
        contents: Vec<Content>,
        mut qr: Option<Qr>,
        folded: bool,
        mut warnings: Vec<Warning>,
    ) -> Self {
        let (options, wording) = (cover.options, Wording::of(cover.language));
        let wanted = contents
            .into_iter()
            .filter(|content| options.answer_key || !content.is_key);
        let leaves: Vec<Leaf> = wanted
            .map(|content| Leaf::new(cover, content, qr.take()))
            .collect();

        let mut stock = Stock::new(options.paper, options.two_per_page || folded);
        let plans: Option<Vec<Plan>> = leaves.iter().map(|leaf| leaf.plan(stock)).collect();
        if plans.is_none() {
            warnings.insert(0, Warning::Overflows);
            stock = Stock::new(options.paper, false);
        }
        let mut style = format!("{STYLE}{}", stock.style(cover.language));
        let mut markups = Vec::new();
        for (index, leaf) in leaves.iter().enumerate() {
            let (markup, rule) =
                leaf.render(stock, plans.as_ref().map(|plans| &plans[index]), index);
            markups.push(markup);
            style += &rule;
        }
        let sides = match folded && plans.is_some() {
            true => impose(&markups),
            false => markups
                .iter()
                .map(|markup| markup.repeat(stock.copies))
                .collect(),
        };
        let page = |side: &String| format!(r#"<section class="page">{side}</section>"#);
        let pages: String = sides.iter().map(page).collect();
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

/// Pairs the leaves so that the sides, printed back to back and folded together, read in order.
fn impose(leaves: &[String]) -> Vec<String> {
    let count = leaves.len().next_multiple_of(4);
    let leaf =
        |index: usize| (leaves.get(index)).map_or(r#"<div class="leaf"></div>"#, String::as_str);
    let side = |index: usize| {
        let (early, late) = (leaf(index), leaf(count - 1 - index));
        if index.is_multiple_of(2) {
            [late, early]
        } else {
            [early, late]
        }
        .concat()
    };
    (0..count / 2).map(side).collect()
}
