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
    /// The opening tag of the `.sheet` element that holds `pages`.
    pub root: String,
    /// Each is a `.page` element.
    pub pages: Vec<String>,
    /// Whether each is one side of paper. If not, they run on, and only the printer knows how far.
    pub fitted: bool,
    pub booklet: Option<Booklet>,
    pub style: String,
    /// Apart from `style`, since `@page` has no effect inside a shadow root.
    pub page_rule: String,
    pub title: String,
    pub warnings: Vec<Warning>,
}

/// What a sheet comes to once it is folded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Booklet {
    /// Four to a sheet of paper, blank ones included.
    pub pages: usize,
    /// How many more puzzles those pages would hold.
    pub room: usize,
}

impl Sheet {
    /// A page for each of `contents`, or half of one in a `booklet`. The first gets the QR code.
    pub(super) fn compose(
        cover: Cover,
        contents: Vec<Content>,
        mut qr: Option<Qr>,
        booklet: Option<Booklet>,
        mut warnings: Vec<Warning>,
    ) -> Self {
        let (options, wording) = (cover.options, Wording::of(cover.language));
        let wanted = contents
            .into_iter()
            .filter(|content| options.answer_key || !content.is_key);
        let leaves: Vec<Leaf> = wanted
            .map(|content| Leaf::new(cover, content, qr.take()))
            .collect();

        let mut stock = Stock::new(options.paper, options.two_per_page || booklet.is_some());
        let plans: Option<Vec<Plan>> = leaves.iter().map(|leaf| leaf.plan(stock)).collect();
        let fitted = plans.is_some();
        if !fitted {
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
        let booklet = booklet.filter(|_| fitted);
        let sides = match booklet {
            Some(Booklet { pages, .. }) => impose(&markups, pages),
            None => markups
                .iter()
                .map(|markup| markup.repeat(stock.copies))
                .collect(),
        };
        let page = |side: &String| format!(r#"<section class="page">{side}</section>"#);
        let class = if fitted { "fitted" } else { "running" };
        Self {
            root: format!(r#"<div class="sheet {class}" lang="{}">"#, wording.tag),
            pages: sides.iter().map(page).collect(),
            fitted,
            booklet,
            style,
            page_rule: stock.page_rule(fitted),
            title: cover.title.to_owned(),
            warnings,
        }
    }

    /// A file that stands alone.
    pub fn html(&self) -> String {
        let Self {
            root,
            pages,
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
{root}{}</div>
"#,
            Escaped(title),
            pages.concat()
        )
    }
}

/// Pairs the leaves so that the sides, printed back to back and folded together, read in order.
/// Blank ones make up `count`.
fn impose(leaves: &[String], count: usize) -> Vec<String> {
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
