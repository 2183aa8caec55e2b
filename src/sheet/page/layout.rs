//! Fits the grid and its lists into the body of a page.
//!
//! The body is ruled into equal columns. The grid stands at the top of the last few, or of them all,
//! and the lists run down the rest:
//!
//! ```text
//! ┌────┬─────────┐
//! │ 1  │  grid   │    columns = 3, beside = 1
//! │    ├────┬────┤
//! │    │ 2  │ 3  │
//! └────┴────┴────┘
//! ```
//!
//! Every type size and ruling is tried, each with the largest cell that it leaves room for, and the
//! plan that best balances the two sizes wins. Lengths are in millimetres.

use std::ops::Range;

use super::items::Item;

pub const POINT: f64 = 25.4 / 72.0;
/// In ems, between columns and under the grid.
const GUTTER: f64 = 1.5;
const MAX_COLUMNS: usize = 8;
const KEPT_LINES: usize = 2;

/// The least and the greatest sizes.
#[derive(Clone, Copy)]
pub struct Limits {
    /// In half points.
    pub text: (u32, u32),
    pub cell: (f64, f64),
}

pub struct Plan {
    /// The type size.
    pub em: f64,
    pub cell: f64,
    /// The items in each column.
    pub columns: Vec<Range<usize>>,
    /// How many columns stand beside the grid.
    pub beside: usize,
    merit: f64,
}

pub struct Body<'a> {
    pub width: f64,
    /// The height that is left between head and foot, at a type size.
    pub height: &'a dyn Fn(f64) -> f64,
    /// The grid's width and height, in cells.
    pub extent: [f64; 2],
    pub items: &'a [Item],
    pub limits: Limits,
}

impl Body<'_> {
    /// `None` if nothing within the limits fits.
    pub fn plan(&self) -> Option<Plan> {
        let (least, greatest) = self.limits.text;
        let sizes = (least..=greatest).map(millimetres);
        let plans = sizes.flat_map(|em| self.plans(em));
        plans.max_by(|a, b| a.merit.total_cmp(&b.merit))
    }

    fn plans(&self, em: f64) -> Vec<Plan> {
        let height = (self.height)(em);
        let widths = self.items.iter().map(|item| item.widths(em));
        let (wanted, needed) = widths.fold((0.0_f64, 0.0_f64), |a, b| (a.0.max(b.0), a.1.max(b.1)));
        let width_of = |count: usize| (self.width + GUTTER * em) / count as f64 - GUTTER * em;
        // Many short lines look lost in two wide columns.
        let natural = if width_of(4) >= wanted && self.items.len() > 24 {
            4
        } else {
            2
        };

        let mut plans = Vec::new();
        for count in (1..=MAX_COLUMNS).filter(|&count| width_of(count) >= needed) {
            let width = width_of(count);
            let ruling = Ruling {
                body: self,
                em,
                height,
                width,
                count,
                heights: self
                    .items
                    .iter()
                    .map(|item| item.height(em, width))
                    .collect(),
            };
            let sides = (0..count).filter_map(|beside| ruling.plan(beside));
            plans.extend(sides.chain(ruling.halved()).map(|plan| Plan {
                merit: plan.merit * 0.98_f64.powi(count.abs_diff(natural) as i32),
                ..plan
            }));
        }
        plans
    }
}

/// One type size and one number of columns.
struct Ruling<'a> {
    body: &'a Body<'a>,
    em: f64,
    height: f64,
    /// Of one column.
    width: f64,
    count: usize,
    /// Of each item.
    heights: Vec<f64>,
}

impl Ruling<'_> {
    /// The lists in one flow, starting in the columns beside the grid.
    fn plan(&self, beside: usize) -> Option<Plan> {
        let span = self.body.width - beside as f64 * (self.width + GUTTER * self.em);
        let flow = |cell: f64, height: f64| {
            let under = height - self.grid_height(cell) - GUTTER * self.em;
            let rooms = (0..self.count).map(|column| if column < beside { height } else { under });
            self.flow(0..self.heights.len(), rooms)
        };
        let cell = self.largest_cell(span, |cell| flow(cell, self.height).is_some())?;
        // A grid beside columns must fill its corner.
        if beside > 0 && cell * self.body.extent[0] < 0.9 * span {
            return None;
        }
        let columns = level(self.grid_height(cell), self.height, |height| {
            flow(cell, height)
        })?;
        Some(self.rated(cell, columns, beside, if beside == 0 { 1.0 } else { 0.95 }))
    }

    /// Under the grid, Across in one half and Down in the other: the easiest to read.
    fn halved(&self) -> Option<Plan> {
        let items = self.body.items;
        let headings: Vec<usize> = (0..items.len())
            .filter(|&at| items[at].is_heading())
            .collect();
        let (&[0, middle], 0) = (&headings[..], self.count % 2) else {
            return None;
        };
        let halves = [0..middle, middle..items.len()];
        let flow =
            |half: &Range<usize>, room| self.flow(half.clone(), (0..self.count / 2).map(|_| room));
        let under = |cell| self.height - self.grid_height(cell) - GUTTER * self.em;
        let fits = |cell| halves.iter().all(|half| flow(half, under(cell)).is_some());
        let cell = self.largest_cell(self.body.width, fits)?;
        let [first, second] = halves.map(|half| level(0.0, under(cell), |room| flow(&half, room)));
        Some(self.rated(cell, [first?, second?].concat(), 0, 1.12))
    }

    /// `grace` is what the arrangement is worth apart from its sizes.
    fn rated(&self, cell: f64, columns: Vec<Range<usize>>, beside: usize, grace: f64) -> Plan {
        // Each size counts for more as it nears its limit, and small type most of all.
        let Limits {
            text,
            cell: (least_cell, _),
        } = self.body.limits;
        let strain = least_cell / cell + (millimetres(text.0) / self.em).powi(2);
        Plan {
            em: self.em,
            cell,
            columns,
            beside,
            merit: grace / strain,
        }
    }

    fn grid_height(&self, cell: f64) -> f64 {
        cell * self.body.extent[1]
    }

    fn largest_cell(&self, span: f64, fits: impl Fn(f64) -> bool) -> Option<f64> {
        let (least, greatest) = self.body.limits.cell;
        let [across, down] = self.body.extent;
        let greatest = greatest
            .min(span / across)
            .min((self.height - GUTTER * self.em) / down);
        (least <= greatest && fits(least)).then(|| bisect(least, greatest, fits))
    }

    /// Fills columns of the given heights in turn. `None` if items are left over.
    fn flow(
        &self,
        items: Range<usize>,
        rooms: impl Iterator<Item = f64>,
    ) -> Option<Vec<Range<usize>>> {
        let all = self.body.items;
        let mut next = items.start;
        let columns = rooms.map(|mut room| {
            let start = next;
            while next < items.end {
                let above = if next > start {
                    all[next].space_above(self.em)
                } else {
                    0.0
                };
                room -= above + self.heights[next];
                // A heading stays with its first few lines.
                let lines = (next + 1..items.end)
                    .take_while(|&at| all[next].is_heading() && !all[at].is_heading());
                let kept: f64 = lines.take(KEPT_LINES).map(|at| self.heights[at]).sum();
                if room < kept {
                    break;
                }
                next += 1;
            }
            start..next
        });
        let columns = columns.collect();
        (next == items.end).then_some(columns)
    }
}

fn millimetres(half_points: u32) -> f64 {
    f64::from(half_points) / 2.0 * POINT
}

/// The flow at the least height that holds it, so that its columns end level.
fn level<T>(low: f64, high: f64, flow: impl Fn(f64) -> Option<T>) -> Option<T> {
    flow(bisect(high, low, |height| flow(height).is_some()))
}

/// The value nearest to `hoped` for which `holds` is true, as it must be at `sure`.
fn bisect(mut sure: f64, mut hoped: f64, holds: impl Fn(f64) -> bool) -> f64 {
    if holds(hoped) {
        return hoped;
    }
    for _ in 0..10 {
        let middle = f64::midpoint(sure, hoped);
        *(if holds(middle) { &mut sure } else { &mut hoped }) = middle;
    }
    sure
}
