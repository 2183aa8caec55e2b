//! One copy of the puzzle, or of its answers.

use std::ops::Range;

use super::content::{Content, Cover};
use super::furniture::Furniture;
use super::items::Item;
use super::layout::{Body, Limits, POINT, Plan};
use super::qr::Qr;
use super::stock::Stock;
use crate::sheet::{CELL, Wording};

const ORDINARY: Limits = Limits {
    text: (14, 24),
    cell: (5.0, 16.0),
};
const LARGE_PRINT: Limits = Limits {
    text: (28, 36),
    cell: (8.0, 22.0),
};
/// Nobody writes in the answer key, so it may be smaller.
const KEY: Limits = Limits {
    text: (12, 22),
    cell: (3.0, 12.0),
};

pub struct Leaf<'a> {
    cover: Cover<'a>,
    content: Content,
    title: String,
    items: Vec<Item>,
}

impl<'a> Leaf<'a> {
    pub fn new(cover: Cover<'a>, content: Content, qr: Option<Qr>) -> Self {
        let wording = Wording::of(cover.language);
        let items = content
            .lists
            .iter()
            .flat_map(|list| Item::all_of(list, cover.language));
        let suffix = if content.is_key { wording.answers } else { "" };
        Self {
            title: format!("{}{suffix}", cover.title),
            items: items
                .chain(qr.map(|qr| Item::qr(qr, wording.play_online)))
                .collect(),
            cover,
            content,
        }
    }

    /// `None` if it cannot fit on one page.
    pub fn plan(&self, stock: Stock) -> Option<Plan> {
        let ([width, height], furniture) = (stock.inside(), self.furniture(stock));
        let body = Body {
            width,
            height: &|em| height - furniture.head(em).height - furniture.foot(em).height,
            extent: self.content.extent,
            items: &self.items,
            limits: self.limits(),
        };
        body.plan()
    }

    /// The markup, and the rule that sizes it. With no plan it runs on for as long as it needs.
    pub fn render(&self, stock: Stock, plan: Option<&Plan>, index: usize) -> (String, String) {
        let (furniture, svg) = (self.furniture(stock), &self.content.svg);
        let [across, down] = self.content.extent;
        let (em, cell, body) = match plan {
            Some(Plan {
                em,
                cell,
                columns,
                beside,
                ..
            }) => {
                let (left, under) = columns.split_at(*beside);
                let [left, under] = [left, under].map(|columns| self.columns(columns));
                let body = format!(
                    r#"{left}<div class="main"><figure>{svg}</figure><div class="under">{under}</div></div>"#
                );
                (*em, *cell, body)
            }
            None => {
                let [width, height] = stock.inside();
                let cell = (width / across)
                    .min(0.7 * height / down)
                    .min(self.limits().cell.1);
                let points = if self.cover.options.large_print {
                    14.0
                } else {
                    10.0
                };
                let body = format!("<figure>{svg}</figure>{}", self.column(0..self.items.len()));
                (points * POINT, cell, body)
            }
        };
        let class = if self.content.is_key { "key" } else { "puzzle" };
        let (head, foot) = (furniture.head(em).html, furniture.foot(em).html);
        let (logo_width, logo_height) = furniture.logo_size();
        let qr = (self.items.iter().find_map(|item| item.qr_side(em))).unwrap_or(0.0);
        (
            format!(
                r#"<article class="leaf leaf-{index} {class}">{head}<div class="body">{body}</div>{foot}</article>"#
            ),
            format!(
                ".leaf-{index} {{ font-size: {em:.3}mm; --title: {:.2}mm; --logo-width: {logo_width:.2}mm; --logo-height: {logo_height:.2}mm; --grid-height: {:.2}mm; --columns: {}; --qr: {qr:.2}mm; --number: {:.1}px }}\n",
                furniture.title_size(),
                cell * down,
                plan.map_or(1, |plan| plan.columns.len()),
                // In the drawing's units. Clue numbers keep in step with the type, as far as a cell has room.
                (0.75 * em / cell * CELL as f64).clamp(9.5, 14.0),
            ),
        )
    }

    fn limits(&self) -> Limits {
        match (self.content.is_key, self.cover.options.large_print) {
            (false, false) => ORDINARY,
            (false, true) => LARGE_PRINT,
            (true, false) => KEY,
            (true, true) => Limits {
                text: (KEY.text.0, LARGE_PRINT.text.1),
                cell: (KEY.cell.0, LARGE_PRINT.cell.1),
            },
        }
    }

    fn furniture(&self, stock: Stock) -> Furniture<'_> {
        Furniture {
            cover: self.cover,
            content: &self.content,
            width: stock.inside()[0],
            title: &self.title,
        }
    }

    fn columns(&self, columns: &[Range<usize>]) -> String {
        columns
            .iter()
            .map(|items| self.column(items.clone()))
            .collect()
    }

    fn column(&self, items: Range<usize>) -> String {
        let items: String = self.items[items]
            .iter()
            .map(|item| item.html.as_str())
            .collect();
        format!(r#"<div class="column">{items}</div>"#)
    }
}
