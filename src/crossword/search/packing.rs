//! Packs as many words as it can, best of all every one, onto a board.
//!
//! The grid is always in one piece. A move forces in a missing word, erases what is in its way or cut
//! off by that, and puts the missing words back wherever they fit. A word gains weight for as long as
//! it is missing, until it is worth what it displaces: hard words end up in the middle, and easy ones
//! find room around them.

use std::rc::Rc;

use super::board::Board;
use super::dictionary::{column, columns_before};
use super::keyword;
use super::layout::Layout;
use super::pattern::{SIDE, Slot, Spot, bits, cells, widened};
use super::random::Random;
use crate::crossword::model::{Cell, Draft, FITTED_BONUS, Model};

/// The mean of the random part of a place's cost, whose other part is the cells in its way.
const BLUR: f32 = 1.0;
/// What each crossing takes off the cost of a free place. Shared cells make the grid smaller.
const CROSSING: f32 = 4.0;
/// The chance that a move erases the words in a random window rather than force one in, and the window's longest side.
const SHAKE: f32 = 0.6;
const WINDOW: usize = 3;
/// What a missing word gains with each move, and what a placed word keeps of its gain.
const GAIN: f32 = 0.01;
const KEPT: f32 = 0.999;
/// The least weight of a word that must be used. That of a plain word is 1.
const REQUIRED: f32 = 20.0;
const TEMPERATURE: f32 = 0.6;
/// The missing words that one move tries to put back, and how often it goes through them.
const RETURNS: usize = 16;
const PASSES: usize = 3;
/// How far their order is shuffled, against going by weight alone.
const SHUFFLE: f32 = 1.5;

/// A length and a number.
type Word = (usize, usize);

pub struct Packing {
    /// Wide enough for more words than fit the largest box.
    layout: Layout<8>,
    /// Every word, with the weight that it has gained.
    words: Vec<(Word, f32)>,
}

impl Packing {
    /// Whether the model asks for nothing but its words, on the cells that are open. Patterns, filler
    /// and cells that must be white take the general search.
    pub fn suits(model: &Model) -> bool {
        let demanded = |cell: &Cell| matches!(cell, Cell::White | Cell::Letter(_));
        model.pairs_allowed
            && !model.symmetric
            && !model.cells.iter().any(demanded)
            && model.cells.contains(&Cell::Free)
            && !model.has_filler
    }

    pub fn new(model: &Model) -> Self {
        let layout = Layout::new(model);
        let numbered = |length: usize| {
            layout.unused[length]
                .words()
                .map(move |number| ((length, number), 0.0))
        };
        let words = bits(layout.dictionary.lengths).flat_map(numbered).collect();
        Self { layout, words }
    }

    /// The bonuses of the words in place.
    pub fn objective(&self) -> i32 {
        self.layout.counts.bonus
    }

    /// `None` while a required word or a letter of the keyword is missing.
    pub fn draft(&mut self, model: &Model) -> Option<Draft> {
        let keyword = keyword::cells(&mut self.layout, &model.keyword);
        self.layout.draft(model, &keyword)
    }

    /// Moves the words to the place on a new board that holds the most of them, and drops the others.
    pub fn resize(&mut self, model: &Model) {
        let (from, size, board) = (self.size(), model.size(), Board::new(model));
        let layout = &mut self.layout;
        let old: Vec<(Slot, usize)> = layout
            .covered
            .all_slots()
            .map(|slot| (slot, layout.word(slot)))
            .collect();
        let moved = |slot: Slot, (down, right): (isize, isize)| {
            let ((lines, cells), (across, along)) = if slot.line < SIDE {
                (size, (down, right))
            } else {
                ((size.1, size.0), (right, down))
            };
            let (line, start) = (
                (slot.line % SIDE).checked_add_signed(across)?,
                slot.start.checked_add_signed(along)?,
            );
            let inside =
                (1..=lines).contains(&line) && start >= 1 && start + slot.length <= cells + 1;
            let slot = Slot {
                line: slot.line & SIDE | line,
                start,
                ..slot
            };
            (inside && board.holds(slot)).then_some(slot)
        };
        let shifts = |old: usize, new: usize| {
            (new as isize - old as isize).min(0)..=(new as isize - old as isize).max(0)
        };
        let shifts = shifts(from.0, size.0)
            .flat_map(|down| shifts(from.1, size.1).map(move |right| (down, right)));
        let held = |&shift: &(isize, isize)| {
            old.iter()
                .filter_map(|&(slot, _)| moved(slot, shift))
                .count()
        };
        let shift = shifts.max_by_key(held).unwrap_or_default();
        let kept = old
            .iter()
            .filter_map(|&(slot, word)| Some((moved(slot, shift)?, word)));
        let kept = Vec::from_iter(kept);
        layout.clear();
        layout.board = Rc::new(board);
        for (slot, word) in kept {
            layout.add(slot);
            layout.put(slot, word);
        }
        self.layout.erase_fragments(None);
        self.erase_islands();
        self.layout.commit();
    }

    /// Makes one move, and returns the nanoseconds that it took.
    pub fn step(&mut self, random: &mut Random) -> u64 {
        self.layout.work = 200 + 7 * self.words.len() as u64;
        let (mark, before) = (self.layout.mark(), self.weight());
        match self.missing(random).first() {
            Some(&word) if !random.chance(SHAKE) => self.force(word, random),
            _ => self.shake(random),
        }
        self.erase_islands();
        let mut missing = self.missing(random);
        for _ in 0..PASSES {
            let count = missing.len();
            missing.retain(|&word| {
                let place = self.best_place(word, false, random);
                place.map(|slot| self.write(slot, word)).is_none()
            });
            if missing.len() == count {
                break;
            }
        }
        if self.weight() >= before - TEMPERATURE * random.exponential() {
            self.layout.commit();
        } else {
            self.layout.undo(mark);
        }
        for ((length, number), gained) in &mut self.words {
            let missing = self.layout.unused[*length].has(*number);
            *gained = if missing {
                *gained + GAIN
            } else {
                *gained * KEPT
            };
        }
        self.layout.work
    }

    fn size(&self) -> (usize, usize) {
        (self.layout.board.rows, self.layout.board.columns)
    }

    fn is_missing(&self, (length, number): Word) -> bool {
        self.layout.unused[length].has(number)
    }

    fn weight_of(&self, &((length, number), gained): &(Word, f32)) -> f32 {
        let dictionary = &self.layout.dictionary;
        let tier = dictionary.tiers[dictionary.tier(length, number)];
        gained
            + if tier.required {
                REQUIRED
            } else {
                (tier.bonus / FITTED_BONUS) as f32
            }
    }

    fn weight(&self) -> f32 {
        let placed = self
            .words
            .iter()
            .filter(|&&(word, _)| !self.is_missing(word));
        placed.map(|word| self.weight_of(word)).sum()
    }

    /// Some of the missing words, roughly the heaviest first.
    fn missing(&self, random: &mut Random) -> Vec<Word> {
        let missing = self
            .words
            .iter()
            .filter(|&&(word, _)| self.is_missing(word));
        let shuffled = |word: &(Word, f32)| {
            (
                self.weight_of(word) * (1.0 + SHUFFLE * random.exponential()),
                word.0,
            )
        };
        let mut missing: Vec<_> = missing.map(shuffled).collect();
        missing.sort_by(|one, other| other.0.total_cmp(&one.0));
        missing
            .into_iter()
            .take(RETURNS)
            .map(|(_, word)| word)
            .collect()
    }

    fn shake(&mut self, random: &mut Random) {
        let mut span = |side| {
            let first = random.below(side);
            first..side.min(first + 1 + random.below(WINDOW))
        };
        let (rows, columns) = (span(self.size().0), span(self.size().1));
        for spot in rows.flat_map(|row| columns.clone().map(move |column| Spot::of((row, column))))
        {
            if self.layout.white.has(spot) {
                self.layout.erase(spot);
            }
        }
        self.layout.erase_fragments(None);
    }

    fn write(&mut self, slot: Slot, (_, number): Word) {
        self.layout.add(slot);
        self.layout.put(slot, number);
    }

    fn force(&mut self, word: Word, random: &mut Random) {
        let Some(slot) = self.best_place(word, true, random) else {
            return;
        };
        loop {
            let mut clashes = (slot.line - 1..).zip(self.clashes(slot, word));
            match clashes.find_map(|(line, cells)| {
                Some(Spot {
                    line,
                    at: bits(cells).next()?,
                })
            }) {
                Some(spot) => _ = self.layout.erase(spot),
                None if self.layout.erase_fragments(Some(slot)) => {}
                None => return self.write(slot, word),
            }
        }
    }

    /// Erases all but the largest region.
    fn erase_islands(&mut self) {
        self.layout.work += 300;
        let mainland = self
            .layout
            .white
            .each_region()
            .max_by_key(cells)
            .unwrap_or([0; SIDE]);
        for (line, kept) in mainland.into_iter().enumerate() {
            while let Some(at) = bits(self.layout.white.line(line) & !kept).next() {
                self.layout.erase(Spot { line, at });
            }
        }
    }

    /// A slot where the word crosses another and nothing, or if `forcing` little, is in its way.
    fn best_place(
        &mut self,
        word @ (length, number): Word,
        forcing: bool,
        random: &mut Random,
    ) -> Option<Slot> {
        let (layout, (rows, columns)) = (&self.layout, self.size());
        if layout.counts.white == 0 {
            let Spot { line, at: start } = random.pick(&layout.board.spots);
            let slot = Slot {
                line,
                start,
                length,
            };
            return (start + length < SIDE && layout.board.holds(slot)).then_some(slot);
        }
        // By glyph, the offsets that have it. Glyphs share entries, which only lets a few more through.
        let mut offsets = [0_u32; 64];
        for offset in 0..length {
            offsets[layout
                .dictionary
                .glyph(columns_before(length) + offset, number) as usize
                % 64] |= 1 << offset;
        }
        let (mut best, mut work) = (None, 100);
        for line in (1..=rows).chain(SIDE + 1..=SIDE + columns) {
            for at in bits(layout.covered.line(line) & !layout.white.flanked(line)) {
                let anchor = Spot { line, at }.turned();
                let cells = if anchor.line < SIDE { columns } else { rows };
                work += 2;
                for offset in bits(offsets[layout.glyph(Spot { line, at }) as usize % 64]) {
                    work += 5;
                    if offset >= anchor.at || anchor.at - offset + length > cells + 1 {
                        continue;
                    }
                    let slot = Slot {
                        line: anchor.line,
                        start: anchor.at - offset,
                        length,
                    };
                    if !(if forcing {
                        layout.board.holds(slot)
                    } else {
                        layout.is_open(slot)
                    }) {
                        continue;
                    }
                    work += 18;
                    let clashes: u32 = self.clashes(slot, word).map(u32::count_ones).iter().sum();
                    let crossings = (slot.mask() & layout.white.line(slot.line)).count_ones();
                    let cost = clashes as f32
                        - if forcing {
                            0.0
                        } else {
                            CROSSING * crossings as f32
                        }
                        - BLUR * random.exponential();
                    if (forcing || clashes == 0) && best.is_none_or(|(least, _)| cost < least) {
                        best = Some((cost, slot));
                    }
                }
            }
        }
        self.layout.work += work;
        best.map(|(_, slot)| slot)
    }

    /// The white cells in the way of a word: in the line before its own, in its own, and in the line after.
    fn clashes(&self, slot: Slot, (_, number): Word) -> [u32; 3] {
        let layout = &self.layout;
        let (white, covered) = (layout.white.line(slot.line), layout.covered.line(slot.line));
        let agrees = |&at: &usize| {
            layout.glyph(slot.spot(at).turned())
                == layout.dictionary.glyph(column(slot, at), number)
        };
        let crossings = bits(slot.mask() & white & !covered)
            .filter(agrees)
            .fold(0, |mask, at| mask | 1 << at);
        let beside = |line| slot.mask() & !white & layout.white.line(line);
        [
            beside(slot.line - 1),
            widened(slot.mask()) & white & !crossings,
            beside(slot.line + 1),
        ]
    }
}
