//! The techniques. Each finds one step, and relies on the easier ones having found none.
//!
//! All but the unique rectangle hold in any grid, and what they can deduce only grows as candidates
//! go. Where they stall therefore does not depend on their order.

mod chains;
mod seven;
mod subsets;
mod wings;

pub(super) use seven::{hidden_singles, naked_singles};

use super::{Candidates, Rules, Step};

type Finder = fn(&Candidates) -> Option<Step>;

/// In order of [`grade`](super::grade()).
const FINDERS: [Finder; 19] = [
    seven::hidden_single_in_box,
    seven::hidden_single_in_line,
    seven::naked_single,
    seven::pointing,
    seven::claiming,
    seven::naked_pair_in_box,
    seven::naked_pair_in_line,
    subsets::x_wing,
    subsets::hidden_pair,
    subsets::naked_triple,
    subsets::swordfish,
    subsets::hidden_triple,
    chains::chain::<2>,
    wings::xy_wing,
    wings::xyz_wing,
    wings::unique_rectangle,
    chains::chain::<3>,
    chains::chain::<4>,
    chains::chain::<5>,
];
/// Where each group starts in `FINDERS`.
const INTERSECTIONS: usize = 3;
const PAIRS: usize = 5;
const FURTHER: usize = 7;
const RECTANGLE: usize = 15;

/// Which techniques may be used, as a bit for each of `FINDERS`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Repertoire(u32);

impl Repertoire {
    pub const ALL: Self = Self::between(0, FINDERS.len());
    /// Rules 4 and 5.
    pub const INTERSECTIONS: Self = Self::between(INTERSECTIONS, PAIRS);
    /// Rules 6 and 7.
    pub const PAIRS: Self = Self::between(PAIRS, FURTHER);
    /// What an expert puzzle may need beyond the seven rules: no chain of more than three links.
    pub const EXPERT: Self = Self::between(FURTHER, RECTANGLE + 2).without_rectangle();

    pub fn of(rules: Rules) -> Self {
        match rules {
            Rules::Seven => Self::between(0, FURTHER),
            Rules::All => Self::ALL,
        }
    }

    /// The rectangle takes it for granted that there is one solution, so it cannot help to prove so.
    pub const fn without_rectangle(self) -> Self {
        Self(self.0 & !(1 << RECTANGLE))
    }

    /// The easiest step, if there is any.
    pub fn next_step(self, sheet: &Candidates) -> Option<Step> {
        let allowed = |&(index, _): &(usize, &Finder)| self.0 >> index & 1 == 1;
        (FINDERS.iter().enumerate().filter(allowed)).find_map(|(_, find)| find(sheet))
    }

    /// Takes steps until the sheet is full, contradicts itself or stalls.
    pub fn advance(self, sheet: &mut Candidates) -> Vec<Step> {
        let mut steps = Vec::new();
        while !sheet.is_full()
            && sheet.contradiction().is_none()
            && let Some(step) = self.next_step(sheet)
        {
            sheet.apply(&step.effect);
            steps.push(step);
        }
        steps
    }

    const fn between(start: usize, end: usize) -> Self {
        Self((1 << end) - (1 << start))
    }
}
