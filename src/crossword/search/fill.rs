//! Fills empty slots exactly, changing the words around them if need be: backtracking with arc
//! consistency, over the slots nearest to the empty ones.

use std::cmp::Reverse;

use super::dictionary::column;
use super::layout::Layout;
use super::pattern::{LINES, SIDE, Slot, bits};
use super::random::Random;
use super::word_set::WordSet;

/// A crossing, seen from one of its slots.
#[derive(Clone, Copy)]
struct Arc {
    to: usize,
    from_column: usize,
    to_column: usize,
}

/// A slot whose word is being chosen.
#[derive(Clone, Copy)]
struct Node {
    slot: Slot,
    tier: usize,
    old: Option<usize>,
    arcs: (usize, usize),
}

/// How hard to try.
#[derive(Clone, Copy, Default)]
pub struct Limits {
    /// Filled slots that may change.
    pub reach: usize,
    /// Dead ends to back out of.
    pub failures: usize,
    /// The largest domain to draw conclusions from. Large ones cost much and rule out little.
    pub widest: usize,
}

pub struct Filler<const N: usize> {
    nodes: Vec<Node>,
    arcs: Vec<Arc>,
    /// By slot: its node plus one, or zero.
    node_at: [u16; LINES * SIDE],
    /// By length: the words that the nodes held.
    released: [WordSet<N>; SIDE],
    /// Nodes whose domain has shrunk since it was last read.
    changed: Vec<usize>,
    /// A frame of one domain a node for each decision in force.
    domains: Vec<WordSet<N>>,
    /// What is left of them.
    limits: Limits,
}

impl<const N: usize> Filler<N> {
    pub fn new() -> Self {
        Self {
            nodes: Vec::new(),
            arcs: Vec::new(),
            node_at: [0; LINES * SIDE],
            released: [WordSet::EMPTY; SIDE],
            changed: Vec::new(),
            domains: Vec::new(),
            limits: Limits::default(),
        }
    }

    /// Gives each of the `empty` slots a word of at least its tier. Changes nothing if it fails.
    pub fn fill(
        &mut self,
        layout: &mut Layout<N>,
        empty: &[(Slot, usize)],
        limits: Limits,
        random: &mut Random,
    ) -> bool {
        self.gather(layout, empty, limits.reach);
        self.limits = limits;
        let count = self.nodes.len();
        self.changed.extend(0..count);
        let filled = self.label(layout, 0, random);
        for node in &self.nodes {
            self.node_at[node.slot.index()] = 0;
            self.released[node.slot.length % SIDE] = WordSet::EMPTY;
        }
        if filled {
            let words = self.domains[self.domains.len() - count..]
                .iter()
                .filter_map(WordSet::first);
            let changed = self
                .nodes
                .iter()
                .zip(words)
                .filter(|&(node, word)| node.old != Some(word));
            for (node, _) in changed.clone().filter(|(node, _)| node.old.is_some()) {
                layout.take(node.slot);
            }
            changed.for_each(|(node, word)| layout.put(node.slot, word));
        }
        filled
    }

    fn open(&mut self, slot: Slot, tier: usize, old: Option<usize>) -> usize {
        let node = self.nodes.len();
        self.nodes.push(Node {
            slot,
            tier,
            old,
            arcs: (0, 0),
        });
        self.node_at[slot.index()] = node as u16 + 1;
        if let Some(word) = old {
            self.released[slot.length % SIDE].toggle(word);
        }
        node
    }

    /// Takes in slots breadth first. Crossings with the slots left out keep their letters.
    fn gather(&mut self, layout: &mut Layout<N>, empty: &[(Slot, usize)], reach: usize) {
        self.nodes.clear();
        self.arcs.clear();
        self.domains.clear();
        for &(slot, tier) in empty {
            self.open(slot, tier, None);
        }
        let most = empty.len() + reach;
        while let Some(&Node { slot, tier, .. }) = self.nodes.get(self.domains.len()) {
            let (first_arc, mut domain) = (self.arcs.len(), layout.allowed(slot, tier));
            for at in bits(layout.white.crossings(slot)) {
                let spot = slot.spot(at).turned();
                let other = layout.white.run(spot);
                let to = match self.node_at[other.index()] {
                    0 if self.nodes.len() >= most => {
                        domain =
                            domain & layout.dictionary.with(column(slot, at), layout.glyph(spot));
                        continue;
                    }
                    0 => self.open(other, layout.tier(other), Some(layout.word(other))),
                    number => number as usize - 1,
                };
                self.arcs.push(Arc {
                    to,
                    from_column: column(slot, at),
                    to_column: column(other, spot.at),
                });
            }
            self.nodes[self.domains.len()].arcs = (first_arc, self.arcs.len());
            self.domains.push(domain);
        }
        for (domain, node) in self.domains.iter_mut().zip(&self.nodes) {
            let length = node.slot.length % SIDE;
            *domain = *domain & (layout.unused[length] | self.released[length]);
        }
        layout.work += self.nodes.len() as u64 * (30 + N as u64);
    }

    /// Makes the frame at `base` arc consistent, reading the smallest changed domain first.
    fn propagate(&mut self, layout: &mut Layout<N>, base: usize) -> bool {
        let (domains, changed) = (&mut self.domains[base..], &mut self.changed);
        // Among equals the outermost goes first, as its words are the most settled.
        while let Some((size, Reverse(index))) = (changed.iter().enumerate())
            .map(|(index, &node)| (domains[node].count(), Reverse(index)))
            .min()
        {
            if size == 0 || size > self.limits.widest {
                changed.clear();
                return size > 0;
            }
            let node = changed.swap_remove(index);
            let (domain, Node { slot, arcs, .. }) = (domains[node], self.nodes[node]);
            layout.work += (15
                + (2 + changed.len() / 2) * N
                + (arcs.1 - arcs.0) * size.min(64) * (2 + N / 4)) as u64;
            let mut narrow = |node: usize, allowed: WordSet<N>| {
                if !(domains[node] & !allowed).is_empty() && !changed.contains(&node) {
                    changed.push(node);
                }
                domains[node] = domains[node] & allowed;
                !domains[node].is_empty()
            };
            for arc in &self.arcs[arcs.0..arcs.1] {
                if !narrow(
                    arc.to,
                    layout
                        .dictionary
                        .partners(&domain, arc.from_column, arc.to_column),
                ) {
                    return false;
                }
            }
            let rival =
                |&other: &usize| other != node && self.nodes[other].slot.length == slot.length;
            if size == 1
                && !(0..self.nodes.len())
                    .filter(rival)
                    .all(|other| narrow(other, !domain))
            {
                return false;
            }
        }
        true
    }

    /// On success the last frame holds one word for each node.
    fn label(&mut self, layout: &mut Layout<N>, base: usize, random: &mut Random) -> bool {
        let count = self.nodes.len();
        while self.propagate(layout, base) {
            let sizes = self.domains[base..].iter().map(WordSet::count).enumerate();
            let Some((node, _)) = sizes
                .filter(|&(_, size)| size > 1)
                .min_by_key(|&(_, size)| size)
            else {
                return true;
            };
            let Node { slot, old, .. } = self.nodes[node];
            let words = layout
                .dictionary
                .most_valued(slot.length, self.domains[base + node]);
            let Some(word) = old
                .filter(|&word| words.has(word))
                .or_else(|| words.any(random))
            else {
                return false;
            };
            layout.work += 20 + (count * N) as u64;
            self.domains.extend_from_within(base..);
            self.domains[base + count + node] = WordSet::only(word);
            self.changed.push(node);
            if self.label(layout, base + count, random) {
                return true;
            }
            if self.limits.failures == 0 {
                return false;
            }
            self.limits.failures -= 1;
            self.domains.truncate(base + count);
            self.domains[base + node].toggle(word);
            self.changed.push(node);
        }
        self.changed.clear();
        false
    }
}
