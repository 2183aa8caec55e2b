//! The reshaping move: change the colour of a few nearby cells, then refill the slots that changed.
//!
//! Unlike rebuilding it can lay words side by side, which long lists need. Nearly every proposal
//! fails, so the tests run from cheapest to dearest.

use super::energy::{Bar, Weights};
use super::fill::{Filler, Limits};
use super::layout::Layout;
use super::odds::Odds;
use super::pattern::{SIDE, Slot, Spot, bits, widened};
use super::random::Random;

/// The chance that an edit paints a whole slot and, failing that, that it erases one. The rest flip one cell.
const PAINT: f32 = 0.1;
const ERASE: f32 = 0.2;
/// The chance of a further edit, within `STRIDE` cells of the last.
const FURTHER: f32 = 0.6;
const STRIDE: usize = 1;
/// The most room that a move may lose. Beyond that a fill hardly ever exists.
const STEEPEST: f32 = 8.0;
/// The chance that a new slot asks for a word of a random tier, not that of the word it replaces.
const RETIER: f32 = 0.3;
/// Trying harder than this fills few more patterns, and trying less loses many.
const REFILL: Limits = Limits {
    reach: 12,
    failures: 12,
    widest: 40,
};
/// The chance of whitening at once all the cells that must be white, as pinned words and given patterns need.
const COMPLETE: f32 = 0.002;
const COMPLETION: Limits = Limits {
    reach: 32,
    failures: 100,
    widest: usize::MAX,
};

pub struct Reshaper<const N: usize> {
    weights: Weights,
    filler: Filler<N>,
    /// Lengths to paint, each as often as it should be drawn.
    lengths: Vec<usize>,
    removed: Vec<Slot>,
    /// With the least tier that each must hold.
    added: Vec<(Slot, usize)>,
    /// The lines that the move has changed.
    touched: u64,
    /// The change in white cells less white pairs, which by Euler's formula is that in regions less loops.
    euler: i32,
    blackened: bool,
}

impl<const N: usize> Reshaper<N> {
    pub fn new(weights: Weights, layout: &Layout<N>) -> Self {
        // Short words and plentiful ones are the likeliest to fit.
        let draws = |length: usize| (SIDE * SIDE * layout.spare[length]).isqrt() / length;
        let lengths = bits(layout.dictionary.lengths)
            .flat_map(|length| vec![length; draws(length)])
            .collect();
        Self {
            weights,
            filler: Filler::new(),
            lengths,
            removed: Vec::new(),
            added: Vec::new(),
            touched: 0,
            euler: 0,
            blackened: false,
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
        (self.touched, self.euler, self.blackened) = (0, 0, false);
        layout.work += 50;
        if layout.counts.missing_cells > 0 && (bar.regions == 0 || random.chance(COMPLETE)) {
            return self.complete(layout, random);
        }
        let room = layout.counts.room;
        self.edit_around(layout, centre, random);
        self.blacken_lone_cells(layout);
        // A move rarely opens more than one loop.
        let fewest_regions = (bar.regions + self.euler - i32::from(self.blackened)).max(1);
        let clears = |worth, regions| (bar.margin(worth, regions) >= 0.0).then_some(regions);
        clears(self.weights.worth(layout.counts), fewest_regions)?;

        self.redraw_slots(layout, random)?;
        if (room - layout.counts.room) as f32 > STEEPEST * Odds::UNIT {
            return None;
        }
        let reward =
            |&(_, tier): &(Slot, usize)| self.weights.reward(layout.dictionary.tiers[tier]);
        let worth = self.weights.worth(layout.counts) + self.added.iter().map(reward).sum::<f32>();
        clears(worth, fewest_regions)?;
        let regions = clears(worth, layout.regions())?;
        self.filler
            .fill(layout, &self.added, REFILL, random)
            .then_some(regions)
    }

    fn complete(&mut self, layout: &mut Layout<N>, random: &mut Random) -> Option<i32> {
        for line in 1..=layout.board.rows {
            self.set(layout, line, layout.board.demanded.line(line), u32::MAX);
        }
        self.blacken_lone_cells(layout);
        self.redraw_slots(layout, random)?;
        self.added.iter_mut().for_each(|(_, tier)| *tier = 0);
        self.filler
            .fill(layout, &self.added, COMPLETION, random)
            .then(|| layout.regions())
    }

    fn edit_around(&mut self, layout: &mut Layout<N>, mut spot: Spot, random: &mut Random) {
        self.edit(layout, spot, random);
        while random.chance(FURTHER) {
            let mut step = |from: usize| (from + random.below(2 * STRIDE + 1)).wrapping_sub(STRIDE);
            let next = Spot {
                line: step(spot.line),
                at: step(spot.at),
            };
            if next.line / SIDE == spot.line / SIDE && next.at < SIDE && layout.board.open.has(next)
            {
                spot = random.pick(&[next, next.turned()]);
                self.edit(layout, spot, random);
            }
        }
    }

    fn edit(&mut self, layout: &mut Layout<N>, spot: Spot, random: &mut Random) {
        if random.chance(PAINT) {
            let (length, cells) = (
                random.pick(&self.lengths),
                layout.board.cells_along(spot.line),
            );
            if length <= cells {
                let start = spot
                    .at
                    .saturating_sub(random.below(length))
                    .clamp(1, cells + 1 - length);
                let mask = Slot {
                    line: spot.line,
                    start,
                    length,
                }
                .mask();
                self.set(layout, spot.line, widened(mask), mask);
            }
        } else if layout.white.has(spot) && random.chance(ERASE) {
            let along = layout.white.run(spot);
            let slot = if along.length > 1 {
                along
            } else {
                layout.white.run(spot.turned())
            };
            self.set(
                layout,
                slot.line,
                slot.mask() & !layout.white.crossings(slot),
                0,
            );
        } else {
            self.set(
                layout,
                spot.line,
                1 << spot.at,
                !layout.white.line(spot.line),
            );
        }
    }

    fn blacken_lone_cells(&mut self, layout: &mut Layout<N>) {
        for line in bits(widened(self.touched as u32)) {
            let white = &layout.white;
            for at in bits(white.line(line) & !white.in_slots(line) & !white.flanked(line)) {
                self.colour(layout, Spot { line, at }, false);
            }
        }
    }

    /// Gives the open cells of `mask`, and their symmetric twins, the colours in `white`.
    fn set(&mut self, layout: &mut Layout<N>, line: usize, mask: u32, white: u32) {
        for at in bits((layout.white.line(line) ^ white) & mask & layout.board.open.line(line)) {
            let (spot, colour) = (Spot { line, at }, white >> at & 1 != 0);
            self.colour(layout, spot, colour);
            if layout.board.symmetric && layout.board.open.has(layout.board.opposite(spot)) {
                self.colour(layout, layout.board.opposite(spot), colour);
            }
        }
    }

    fn colour(&mut self, layout: &mut Layout<N>, spot: Spot, white: bool) {
        if layout.white.has(spot) != white {
            self.euler += (1 - layout.white.neighbours(spot) as i32) * if white { 1 } else { -1 };
            self.blackened |= !white;
            self.touched |= 1 << spot.line | 1 << spot.turned().line;
            layout.flip(spot);
        }
    }

    /// Brings the slots in line with the cells, leaving the new ones empty. `None` if no slot changed
    /// or a length runs out of words.
    fn redraw_slots(&mut self, layout: &mut Layout<N>, random: &mut Random) -> Option<()> {
        self.removed.clear();
        self.added.clear();
        layout.work += 40;
        for line in bits(self.touched) {
            let near = widened(layout.covered.line(line) ^ layout.white.in_slots(line));
            self.removed.extend(layout.covered.slots(line, near));
            self.added
                .extend(layout.white.slots(line, near).map(|slot| (slot, 0)));
        }
        let mut spare = layout.spare;
        self.removed
            .iter()
            .for_each(|slot| spare[slot.length % SIDE] += 1);
        for (slot, tier) in &mut self.added {
            spare[slot.length % SIDE] = spare[slot.length % SIDE].checked_sub(1)?;
            let tiers = layout.dictionary.tiers.len();
            if tiers > 1 {
                let replaced = self
                    .removed
                    .iter()
                    .find(|old| old.line == slot.line && old.mask() & slot.mask() != 0);
                *tier = match replaced {
                    _ if random.chance(RETIER) => random.below(tiers),
                    Some(&old) => layout.tier(old),
                    None => 0,
                };
            }
        }
        for &slot in &self.removed {
            layout.take(slot);
            layout.uncover(slot);
        }
        self.added.iter().for_each(|&(slot, _)| layout.cover(slot));
        (self.removed.len() + self.added.len() > 0).then_some(())
    }
}
