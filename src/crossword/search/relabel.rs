//! Finds a word for a new slot, changing the words that it crosses if need be.
//!
//! Most words near the tips of a grid could be swapped for others. Looking two crossings deep finds
//! room for many slots that the letters now in place would rule out.

use super::dictionary::column;
use super::layout::Layout;
use super::pattern::{LINES, SIDE, Slot, Spot, bits};
use super::random::Random;
use super::word_set::WordSet;

/// How many crossings away a word may change. One is much worse, and three no better.
const DEPTH: u32 = 2;

pub struct Relabeller<const N: usize> {
    /// By spot: what the word along it could have there, if the stamp is current.
    options: Vec<(u32, u64)>,
    stamp: u32,
    /// Slots given a word in the present chain, which must keep it.
    locked: Vec<Slot>,
}

impl<const N: usize> Relabeller<N> {
    pub fn new() -> Self {
        Self {
            options: vec![(0, 0); LINES * SIDE],
            stamp: 1,
            locked: Vec::new(),
        }
    }

    /// To be called when the layout has changed by other means.
    pub fn forget(&mut self) {
        self.stamp = self.stamp.wrapping_add(1);
    }

    /// Puts a word of `tier` or higher in a slot whose white cells all belong to crossing words, and
    /// whitens the rest. Changes nothing if it fails.
    pub fn place(
        &mut self,
        layout: &mut Layout<N>,
        slot: Slot,
        tier: usize,
        random: &mut Random,
    ) -> bool {
        let crossed = slot.mask() & layout.white.line(slot.line);
        let mut words = layout.available(slot, tier);
        layout.work += 8;
        if words.is_empty() {
            return false;
        }
        for at in bits(crossed) {
            let spot = slot.spot(at).turned();
            if self.options[spot.index()].0 != self.stamp {
                self.options[spot.index()] = (self.stamp, self.other_glyphs(layout, spot, DEPTH));
            }
            words = words & fitting(layout, slot, at, self.options[spot.index()].1);
            if words.is_empty() {
                return false;
            }
        }
        let mark = layout.mark();
        layout.add(slot);
        let placed = self.assign(layout, slot, words, DEPTH, random);
        self.locked.clear();
        if placed {
            self.forget()
        } else {
            layout.undo(mark)
        }
        placed
    }

    /// The glyphs that other words in the slot along `spot` would put there.
    fn other_glyphs(&self, layout: &mut Layout<N>, spot: Spot, depth: u32) -> u64 {
        let slot = layout.covered.run(spot);
        if depth == 0 || self.locked.contains(&slot) {
            return 0;
        }
        let words = layout.available(slot, layout.tier(slot));
        let words = self.narrow(
            layout,
            slot,
            spot.at,
            words | WordSet::only(layout.word(slot)),
            depth,
        );
        layout.work += 3 + words.count().min(32) as u64;
        layout.dictionary.glyphs(column(slot, spot.at), &words)
    }

    /// Those of `words` that the slot's crossings, but for the one at `except`, could be made to suit.
    fn narrow(
        &self,
        layout: &mut Layout<N>,
        slot: Slot,
        except: usize,
        mut words: WordSet<N>,
        depth: u32,
    ) -> WordSet<N> {
        layout.work += 10;
        for at in bits(layout.white.crossings(slot) & !(1 << except)) {
            if (words & !WordSet::only(layout.word(slot))).is_empty() {
                break;
            }
            let glyphs = if depth > 1 {
                self.other_glyphs(layout, slot.spot(at).turned(), depth - 1)
            } else {
                0
            };
            words = words & fitting(layout, slot, at, glyphs);
        }
        words
    }

    fn assign(
        &mut self,
        layout: &mut Layout<N>,
        slot: Slot,
        words: WordSet<N>,
        depth: u32,
        random: &mut Random,
    ) -> bool {
        let crossings = layout.white.crossings(slot);
        // The fewer neighbours change, the likelier the chain is to close.
        let least_change = bits(crossings).fold(words, |words, at| {
            let agreeing = words & fitting(layout, slot, at, 0);
            if agreeing.is_empty() { words } else { agreeing }
        });
        let Some(word) = least_change.any(random) else {
            return false;
        };
        layout.put(slot, word);
        layout.work += 15;
        self.locked.push(slot);
        bits(crossings).all(|at| {
            let (spot, glyph) = (slot.spot(at).turned(), layout.glyph(slot.spot(at)));
            if layout.glyph(spot) == glyph {
                return true;
            }
            let other = layout.covered.run(spot);
            if depth == 0 || self.locked.contains(&other) {
                return false;
            }
            let words = layout.available(other, layout.tier(other))
                & layout.dictionary.with(column(other, spot.at), glyph);
            let words = self.narrow(layout, other, spot.at, words, depth);
            layout.take(other);
            self.assign(layout, other, words, depth - 1, random)
        })
    }
}

/// The words for `slot` that have, at `at`, the crossing word's glyph or one of `others`.
fn fitting<const N: usize>(
    layout: &mut Layout<N>,
    slot: Slot,
    at: usize,
    others: u64,
) -> WordSet<N> {
    layout.work += (3 + u64::from(others.count_ones())) * (N as u64).div_ceil(2);
    let (column, glyph) = (column(slot, at), layout.glyph(slot.spot(at).turned()));
    layout.dictionary.with(column, glyph) | layout.dictionary.with_any(column, others)
}
