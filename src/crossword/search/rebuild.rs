//! The ruin-and-recreate move: erase the words around a random cell, then greedily add words until
//! none fits.

use super::energy::Weights;
use super::layout::Layout;
use super::pattern::{LINES, SIDE, Slot, Spot, bits, widened};
use super::random::Random;
use super::regions::Regions;
use super::relabel::Relabeller;

/// The most lines, and cells along them, that one ruin touches.
const RUIN: (usize, usize) = (4, 5);
/// How much of a slot's gain counts toward its priority. Counting all of it wastes the long words.
const GREED: f32 = 0.5;
/// Priority for each pair of regions that a slot joins.
const JOIN: f32 = 6.0;
/// The mean of the random part of a priority.
const NOISE: f32 = 2.5;

/// A slot that could be added.
#[derive(Clone, Copy)]
struct Opening {
    priority: f32,
    slot: Slot,
    tier: usize,
}

pub struct Rebuilder<const N: usize> {
    weights: Weights,
    relabeller: Relabeller<N>,
    regions: Regions,
    erased: Vec<Slot>,
    openings: Vec<Opening>,
}

impl<const N: usize> Rebuilder<N> {
    pub fn new(weights: Weights) -> Self {
        Self {
            weights,
            relabeller: Relabeller::new(),
            regions: Regions::new(),
            erased: Vec::new(),
            openings: Vec::new(),
        }
    }

    /// Makes a move and returns the number of regions that it leaves.
    pub fn propose(&mut self, layout: &mut Layout<N>, random: &mut Random) -> i32 {
        let corner = random.pick(&layout.board.spots);
        self.ruin(layout, corner, random);
        self.relabeller.forget();
        self.regions.survey(&layout.white, layout.board.rows);
        layout.work += 60 + 25 * layout.board.rows as u64;

        let mut near = [0; LINES];
        near[corner.line] = 1 << corner.at;
        for &slot in &self.erased {
            for line in slot.line - 1..=slot.line + 1 {
                near[line] |= widened(slot.mask());
            }
            for Spot { line, at } in bits(widened(slot.mask())).map(|at| slot.spot(at).turned()) {
                near[line] |= widened(1 << at);
            }
        }
        for line in (0..LINES).filter(|&line| near[line] != 0) {
            self.scan(layout, line, near[line], random);
        }
        self.recreate(layout, random);
        self.regions.count
    }

    fn ruin(&mut self, layout: &mut Layout<N>, centre: Spot, random: &mut Random) {
        self.erased.clear();
        let (lines, cells) = (1 + random.below(RUIN.0), 1 + random.below(RUIN.1));
        let window = ((((1_u64 << cells) - 1) << centre.at) >> random.below(cells)) as u32;
        let first = centre.line.saturating_sub(random.below(lines));
        for line in (first..first + lines).filter(|line| line / SIDE == centre.line / SIDE) {
            for at in bits(layout.white.line(line) & window) {
                let spot = Spot { line, at };
                self.erase(layout, spot);
                self.erase(layout, spot.turned());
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

    /// Erases the word along `spot`, if there is one, with its symmetric twin.
    fn erase(&mut self, layout: &mut Layout<N>, spot: Spot) {
        let twin = layout.board.symmetric.then(|| layout.board.opposite(spot));
        for spot in [Some(spot), twin].into_iter().flatten() {
            if layout.covered.has(spot) {
                let slot = layout.covered.run(spot);
                layout.erase(slot);
                self.erased.push(slot);
            }
        }
    }

    fn recreate(&mut self, layout: &mut Layout<N>, random: &mut Random) {
        while let Some(best) = (0..self.openings.len()).reduce(|best, next| {
            if self.openings[next].priority > self.openings[best].priority {
                next
            } else {
                best
            }
        }) {
            layout.work += 5 + self.openings.len() as u64 / 2;
            let Opening { slot, tier, .. } = self.openings.swap_remove(best);
            let (mark, crossed) = (layout.mark(), slot.mask() & layout.white.line(slot.line));
            if !self.relabeller.place(layout, slot, tier, random) {
                continue;
            }
            let mut twin = None;
            if layout.board.symmetric && layout.counts.unmatched > 0 {
                let slot = layout.board.opposite_slot(slot);
                twin = Some((slot, slot.mask() & layout.white.line(slot.line)));
                if !(is_open(layout, slot) && self.relabeller.place(layout, slot, 0, random)) {
                    layout.undo(mark);
                    self.relabeller.forget();
                    continue;
                }
            }
            if self.regions.count == 0 {
                self.openings.clear();
            }
            self.regions.add(slot, crossed);
            if let Some((slot, crossed)) = twin {
                self.regions.add(slot, crossed);
            }
            layout.work += 4 * self.openings.len() as u64;
            // Those that cross the new word are found again below, at their new priority.
            self.openings
                .retain(|opening| !meet(opening.slot, slot) && is_open(layout, opening.slot));
            for Spot { line, at } in bits(slot.mask() & !crossed).map(|at| slot.spot(at).turned()) {
                self.scan(layout, line, 1 << at, random);
            }
        }
    }

    /// Lists the slots of a line that could be added and have a cell in `near`.
    fn scan(&mut self, layout: &mut Layout<N>, line: usize, near: u32, random: &mut Random) {
        let (white, usable) = (layout.white.line(line), usable(layout, line));
        let (board, weights) = (&layout.board, self.weights);
        // A word must cross another, unless it is the first or covers a cell that must be white.
        let anchors = usable
            & if self.regions.count == 0 {
                usable
            } else {
                white | board.demanded.line(line)
            };
        layout.work += 4;
        if anchors == 0 {
            return;
        }
        let inside = board.inside.line(line);
        let black = |line| board.inside.line(line) & !layout.white.line(line);
        let (above, below) = (black(line - 1), black(line + 1));
        let pairs = black(line) & black(line) >> 1 & inside;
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
                let fresh = slot.mask() & !white;
                let broken = (fresh & above).count_ones()
                    + (fresh & below).count_ones()
                    + ((fresh | fresh >> 1) & pairs).count_ones();
                let gain = fresh.count_ones() as f32
                    + weights.pair * broken as f32
                    + weights.missing_cell()
                        * (fresh & board.demanded.line(line)).count_ones() as f32;
                let joins = self.regions.at(line, slot.mask() & white).count_ones() as f32;
                for (tier, &worth) in layout.dictionary.tiers.iter().enumerate() {
                    if (layout.unused[slot.length] & layout.dictionary.at_least[tier][slot.length])
                        .is_empty()
                    {
                        break;
                    }
                    layout.work += 12;
                    let priority = GREED * (gain + weights.reward(worth)) / weights.scale
                        + JOIN * joins
                        + NOISE * random.exponential();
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

/// The cells of a line that a new word along it may use without changing any other slot.
fn usable<const N: usize>(layout: &Layout<N>, line: usize) -> u32 {
    let white = layout.white.line(line);
    (white | !layout.white.flanked(line))
        & layout.board.open.line(line)
        & !widened(layout.covered.line(line))
}

fn is_open<const N: usize>(layout: &Layout<N>, slot: Slot) -> bool {
    let ends = widened(slot.mask()) & !slot.mask();
    slot.mask() & !usable(layout, slot.line) == 0 && layout.white.line(slot.line) & ends == 0
}

fn meet(one: Slot, other: Slot) -> bool {
    let passes = |slot: Slot, line: usize| slot.mask() >> (line % SIDE) & 1 != 0;
    one.line / SIDE != other.line / SIDE && passes(one, other.line) && passes(other, one.line)
}
