//! The rebuilding move, or ruin and recreate: erase the words around a cell, then greedily add words
//! until none fits.

use super::energy::{Bar, Weights};
use super::layout::Layout;
use super::pattern::{LINES, SIDE, Slot, Spot, bits, widened};
use super::random::Random;
use super::relabel::Relabeller;

/// The most lines, and cells along them, that one ruin touches.
const RUIN_LINES: usize = 4;
const RUIN_CELLS: usize = 5;
/// The chance that one erased slot may not return. Otherwise most moves restore what they erased.
const TABU: f32 = 0.5;
/// The mean of the random part of a slot's priority, whose other part is what the slot gains.
/// In units of [`Weights::scale`].
const NOISE: f32 = 5.0;

/// A slot that could be added, for a word of at least this tier.
#[derive(Clone, Copy)]
struct Opening {
    priority: f32,
    slot: Slot,
    tier: usize,
}

pub struct Rebuilder<const N: usize> {
    weights: Weights,
    relabeller: Relabeller<N>,
    erased: Vec<Slot>,
    tabu: Option<Slot>,
    openings: Vec<Opening>,
}

impl<const N: usize> Rebuilder<N> {
    pub fn new(weights: Weights) -> Self {
        Self {
            weights,
            relabeller: Relabeller::new(),
            erased: Vec::new(),
            tabu: None,
            openings: Vec::new(),
        }
    }

    /// As [`super::moves::Moves::propose`].
    pub fn propose(
        &mut self,
        layout: &mut Layout<N>,
        centre: Spot,
        bar: Bar,
        random: &mut Random,
    ) -> Option<i32> {
        let before = layout.white.clone();
        layout.work += 100;
        self.ruin(layout, centre, random);
        self.tabu =
            (!self.erased.is_empty() && random.chance(TABU)).then(|| random.pick(&self.erased));
        self.relabeller.forget();

        // Only a slot that touches the ruin can have become possible.
        let (mut near, mut lines) = ([0; LINES], 1_u64 << centre.line);
        near[centre.line] = 1 << centre.at;
        for &slot in &self.erased {
            let cells = widened(slot.mask());
            for along in &mut near[slot.line - 1..=slot.line + 1] {
                *along |= cells;
            }
            lines |= 0b111 << (slot.line - 1);
            for Spot { line, at } in bits(cells).map(|at| slot.spot(at).turned()) {
                near[line] |= widened(1 << at);
                lines |= 1 << line;
            }
        }
        for line in bits(lines) {
            self.scan(layout, line, near[line], random);
        }
        self.recreate(layout, random);

        if layout.white == before {
            return Some(bar.regions);
        }
        (bar.margin(self.weights.worth(layout.counts), 1) >= 0.0).then(|| layout.regions())
    }

    fn ruin(&mut self, layout: &mut Layout<N>, centre: Spot, random: &mut Random) {
        self.erased.clear();
        let (lines, cells) = (1 + random.below(RUIN_LINES), 1 + random.below(RUIN_CELLS));
        let window = ((((1_u64 << cells) - 1) << centre.at) >> random.below(cells)) as u32;
        let first = centre.line.saturating_sub(random.below(lines));
        for line in (first..first + lines).filter(|line| line / SIDE == centre.line / SIDE) {
            while let Some(at) = bits(layout.white.line(line) & window).next() {
                let spot = Spot { line, at };
                self.erase(
                    layout,
                    if layout.covered.has(spot) {
                        spot
                    } else {
                        spot.turned()
                    },
                );
            }
        }
        // Two crossing words that stood side by side now spell a fragment, so one of them goes too.
        let mut next = 0;
        while let Some(&slot) = self.erased.get(next) {
            let left = layout.white.line(slot.line) & slot.mask();
            match bits(left & left >> 1).next() {
                Some(at) => self.erase(layout, slot.spot(at + random.below(2)).turned()),
                None => next += 1,
            }
        }
    }

    /// Erases the word along `spot`, with its symmetric twin.
    fn erase(&mut self, layout: &mut Layout<N>, spot: Spot) {
        self.erased.push(layout.erase(spot));
        if layout.board.symmetric && layout.covered.has(layout.board.opposite(spot)) {
            self.erased.push(layout.erase(layout.board.opposite(spot)));
        }
    }

    fn recreate(&mut self, layout: &mut Layout<N>, random: &mut Random) {
        while let Some(Opening { slot, tier, .. }) = self.take_first() {
            layout.work += 5 + self.openings.len() as u64 / 2;
            let (first, fresh) = (
                layout.counts.white == 0,
                slot.mask() & !layout.white.line(slot.line),
            );
            if !self.place(layout, slot, tier, random) {
                continue;
            }
            layout.work += 4 * self.openings.len() as u64;
            // Those that cross the new word are found again below, at their new priority.
            self.openings.retain(|opening| {
                !first && !meet(opening.slot, slot) && layout.is_open(opening.slot)
            });
            for Spot { line, at } in bits(fresh).map(|at| slot.spot(at).turned()) {
                self.scan(layout, line, 1 << at, random);
            }
        }
    }

    /// Takes the opening with the highest priority.
    fn take_first(&mut self) -> Option<Opening> {
        // Priorities are positive, so they are ordered as their bits are.
        let key = |(index, opening): (usize, &Opening)| {
            u64::from(opening.priority.to_bits()) << 32 | index as u64
        };
        let first = self.openings.iter().enumerate().map(key).max()?;
        Some(self.openings.swap_remove(first as u32 as usize))
    }

    /// Places a word and, where symmetry calls for one, its twin; or neither.
    fn place(
        &mut self,
        layout: &mut Layout<N>,
        slot: Slot,
        tier: usize,
        random: &mut Random,
    ) -> bool {
        let (mark, unmatched) = (layout.mark(), layout.counts.unmatched);
        if !self.relabeller.place(layout, slot, tier, random) {
            return false;
        }
        if layout.counts.unmatched <= unmatched {
            return true;
        }
        let twin = layout.board.opposite_slot(slot);
        let placed = layout.is_open(twin) && self.relabeller.place(layout, twin, 0, random);
        if !placed {
            layout.undo(mark);
            self.relabeller.forget();
        }
        placed
    }

    /// Lists the slots of a line that could be added and have a cell in `near`.
    fn scan(&mut self, layout: &mut Layout<N>, line: usize, near: u32, random: &mut Random) {
        let (white, usable) = (layout.white.line(line), layout.usable(line));
        let (board, weights) = (&layout.board, self.weights);
        // A word must cross another, unless it is the first or covers a cell that must be white.
        let demanded = board.demanded.line(line);
        let anchors = usable
            & if layout.counts.white == 0 {
                usable
            } else {
                white | demanded
            };
        layout.work += 4;
        if anchors == 0 {
            return;
        }
        let black = |line| board.inside.line(line) & !layout.white.line(line);
        let (above, below, pairs) = (
            black(line - 1),
            black(line + 1),
            black(line) & black(line) >> 1,
        );
        for start in bits(usable & usable >> 1 & !(white << 1)) {
            let reach = |cells: u32| (cells >> start).trailing_zeros();
            let (shortest, longest) = (reach(anchors).max(reach(near)) + 1, reach(!usable));
            layout.work += 3;
            if shortest > longest {
                continue;
            }
            let lengths =
                ((2 << longest) - (1 << shortest)) & layout.dictionary.lengths & !(white >> start);
            for slot in bits(lengths).map(|length| Slot {
                line,
                start,
                length,
            }) {
                if Some(slot) == self.tabu {
                    continue;
                }
                let fresh = slot.mask() & !white;
                let count = |cells: u32| cells.count_ones() as f32;
                let broken = count(fresh & above)
                    + count(fresh & below)
                    + count((fresh | fresh >> 1) & pairs);
                let gain = count(fresh)
                    + weights.pair * broken
                    + weights.missing_cell() * count(fresh & demanded);
                for (tier, words) in layout.dictionary.at_least.iter().enumerate() {
                    if (layout.unused[slot.length] & words[slot.length]).is_empty() {
                        break;
                    }
                    layout.work += 10;
                    let noise = NOISE * weights.scale * random.exponential();
                    let priority = gain + weights.reward(layout.dictionary.tiers[tier]) + noise;
                    self.openings.push(Opening {
                        priority,
                        slot,
                        tier,
                    });
                }
            }
        }
    }
}

fn meet(one: Slot, other: Slot) -> bool {
    let passes = |slot: Slot, line: usize| slot.mask() >> (line % SIDE) & 1 != 0;
    (one.line / SIDE != other.line / SIDE) & passes(one, other.line) & passes(other, one.line)
}
