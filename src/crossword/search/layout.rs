//! The search's state: white cells, the word in each slot, and running counts, with undo.
//!
//! Between moves every run of two or more white cells holds a word, crossings agree, no word is used
//! twice and no cell stands alone. Connectivity and the author's demands may be unmet: they are
//! counted instead, so that the search can pass through grids that break them.

use std::rc::Rc;

use super::board::Board;
use super::dictionary::{Dictionary, Glyph, column};
use super::odds::Odds;
use super::pattern::{LINES, Pattern, SIDE, Slot, Spot, bits, cells, widened};
use super::word_set::WordSet;
use crate::crossword::model::{Cell, Draft, Letter, Model};

/// What keeping a word in its place is worth, in a repair: about two white cells.
const FAVOUR: i32 = 8;
/// Large parts of a sparse grid hardly ever join again, so they count for more, which wears them down.
const ISLAND: i32 = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub white: i32,
    pub pairs: i32,
    pub bonus: i32,
    /// Required words not placed.
    pub missing_words: i32,
    /// Cells that must be white and are not.
    pub missing_cells: i32,
    /// White cells opposite a black one, where symmetry is asked for.
    pub unmatched: i32,
    /// The logarithm of how many ways the slots could be filled. See [`Odds`].
    pub room: i32,
}

/// A point to which [`Layout::undo`] can return, until the next commit.
#[derive(Clone, Copy)]
pub struct Mark {
    changes: usize,
    counts: Counts,
}

#[derive(Clone, Copy)]
enum Change {
    Flip(Spot),
    Cover(Slot),
    Uncover(Slot),
    Put(Slot, usize),
    Take(Slot, usize),
}

#[derive(Clone)]
pub struct Layout<const N: usize> {
    pub board: Rc<Board>,
    pub dictionary: Rc<Dictionary<N>>,
    pub odds: Rc<Odds>,
    pub white: Pattern,
    /// For each line, the cells of the words along it. Unlike in `white`, rows and columns differ.
    pub covered: Pattern,
    pub counts: Counts,
    /// By length.
    pub unused: [WordSet<N>; SIDE],
    /// By length: the words, less the slots.
    pub spare: [usize; SIDE],
    /// By slot.
    words: [u16; LINES * SIDE],
    /// By spot: the glyph of the word along that line. On a lettered cell, always the fixed one.
    glyphs: [Glyph; LINES * SIDE],
    /// By slot: the length and number of a word that had better stay. Usually empty.
    favoured: Vec<Option<(usize, usize)>>,
    journal: Vec<Change>,
    /// In nanoseconds, roughly.
    pub work: u64,
}

impl<const N: usize> Layout<N> {
    /// An empty board.
    pub fn new(model: &Model) -> Self {
        let (board, dictionary) = (Board::new(model), Dictionary::new(model));
        let mut glyphs = [0; LINES * SIDE];
        let mut missing_cells = 0;
        for (index, &cell) in model.cells.iter().enumerate() {
            missing_cells += i32::from(matches!(cell, Cell::White | Cell::Letter(_)));
            if let Cell::Letter(letter) = cell {
                let spot = Spot::of(model.position(index));
                let glyph = dictionary.rank(letter).unwrap_or_default();
                (glyphs[spot.index()], glyphs[spot.turned().index()]) = (glyph, glyph);
            }
        }
        Self {
            white: Pattern::EMPTY,
            covered: Pattern::EMPTY,
            counts: Counts {
                pairs: board.pairs,
                missing_words: model.words.iter().filter(|word| word.required).count() as i32,
                missing_cells,
                ..Counts::default()
            },
            unused: dictionary.at_least[0],
            spare: dictionary.at_least[0].map(|words| words.count()),
            odds: Rc::new(Odds::new(&dictionary)),
            words: [0; LINES * SIDE],
            glyphs,
            favoured: Vec::new(),
            journal: Vec::new(),
            work: 0,
            board: Rc::new(board),
            dictionary: Rc::new(dictionary),
        }
    }

    pub fn word(&self, slot: Slot) -> usize {
        self.words[slot.index()] as usize
    }

    pub fn glyph(&self, spot: Spot) -> Glyph {
        self.glyphs[spot.index()]
    }

    /// The letter in a cell, if it is white.
    pub fn letter(&self, spot: Spot) -> Option<Letter> {
        let along = [spot, spot.turned()]
            .into_iter()
            .find(|&spot| self.covered.has(spot))?;
        Some(self.dictionary.letters[self.glyph(along) as usize])
    }

    /// The words of `tier` or higher that agree with the fixed letters in a slot.
    pub fn allowed(&self, slot: Slot, tier: usize) -> WordSet<N> {
        let words = self.dictionary.at_least[tier][slot.length % SIDE];
        bits(self.board.lettered.line(slot.line) & slot.mask()).fold(words, |words, at| {
            words
                & self
                    .dictionary
                    .with(column(slot, at), self.glyph(slot.spot(at)))
        })
    }

    pub fn available(&self, slot: Slot, tier: usize) -> WordSet<N> {
        self.allowed(slot, tier) & self.unused[slot.length % SIDE]
    }

    pub fn tier(&self, slot: Slot) -> usize {
        self.dictionary.tier(slot.length, self.word(slot))
    }

    pub fn flip(&mut self, spot: Spot) {
        let (board, counts) = (&self.board, &mut self.counts);
        let sign = if self.white.has(spot) { -1 } else { 1 };
        counts.white += sign;
        counts.pairs -= sign * (board.inside.neighbours(spot) - self.white.neighbours(spot)) as i32;
        counts.missing_cells -= sign * i32::from(board.demanded.has(spot));
        if board.symmetric {
            let opposite = board.opposite(spot);
            if opposite != spot && board.inside.has(opposite) {
                counts.unmatched += if self.white.has(opposite) {
                    -sign
                } else {
                    sign
                };
            }
        }
        self.record(Change::Flip(spot));
        self.work += 10;
    }

    /// Opens a slot for a word. There must be a spare word of its length.
    pub fn cover(&mut self, slot: Slot) {
        self.counts.room += self.room(slot);
        self.record(Change::Cover(slot));
    }

    pub fn uncover(&mut self, slot: Slot) {
        self.record(Change::Uncover(slot));
        self.counts.room -= self.room(slot);
    }

    /// What opening this slot would add to the room.
    fn room(&mut self, slot: Slot) -> i32 {
        self.work += 20;
        let beside = self.covered_beside(slot);
        bits(beside).fold(
            self.odds.choice(self.spare[slot.length % SIDE]),
            |room, at| {
                let spot = slot.spot(at).turned();
                room + self
                    .odds
                    .agreement(column(slot, at), column(self.covered.run(spot), spot.at))
            },
        )
    }

    /// The cells of a slot that a word in the other direction uses.
    fn covered_beside(&self, slot: Slot) -> u32 {
        slot.spots().fold(0, |mask, spot| {
            mask | u32::from(self.covered.has(spot.turned())) << spot.at
        })
    }

    /// Writes a word along a slot. Words come and go apart from their slots, so that a move can be
    /// judged by its room before any word is sought.
    pub fn put(&mut self, slot: Slot, word: usize) {
        self.count_word(slot, word, 1);
        self.record(Change::Put(slot, word));
    }

    pub fn take(&mut self, slot: Slot) {
        self.count_word(slot, self.word(slot), -1);
        self.record(Change::Take(slot, self.word(slot)));
    }

    /// The cells of a line that a new word along it may use without changing any other slot.
    pub fn usable(&self, line: usize) -> u32 {
        let clear = self.white.line(line) | !self.white.flanked(line);
        clear & self.board.open.line(line) & !widened(self.covered.line(line))
    }

    /// Whether a slot could be added without changing any other.
    pub fn is_open(&self, slot: Slot) -> bool {
        let ends = widened(slot.mask()) & !slot.mask();
        slot.mask() & !self.usable(slot.line) | self.white.line(slot.line) & ends == 0
    }

    /// Whitens and opens a slot.
    pub fn add(&mut self, slot: Slot) {
        for at in bits(slot.mask() & !self.white.line(slot.line)) {
            self.flip(slot.spot(at));
        }
        self.cover(slot);
    }

    /// Takes away a word through a white cell, along `spot` if there is one, with the cells that no
    /// other word uses. Returns its slot.
    pub fn erase(&mut self, spot: Spot) -> Slot {
        let slot = self.covered.run(if self.covered.has(spot) {
            spot
        } else {
            spot.turned()
        });
        self.take(slot);
        self.uncover(slot);
        for at in bits(slot.mask() & !self.covered_beside(slot)) {
            self.flip(slot.spot(at));
        }
        slot
    }

    /// How broken the grid is: its regions, and one more for every [`ISLAND`] cells outside the largest.
    pub fn regions(&mut self) -> i32 {
        self.work += 12 * self.board.rows as u64;
        let sizes = self.white.each_region().map(|region| cells(&region));
        let (count, largest) = sizes.fold((0, 0), |(count, largest), size| {
            (count + 1, size.max(largest))
        });
        count + (self.counts.white - largest) / ISLAND
    }

    pub fn mark(&self) -> Mark {
        Mark {
            changes: self.journal.len(),
            counts: self.counts,
        }
    }

    pub fn undo(&mut self, mark: Mark) {
        for index in (mark.changes..self.journal.len()).rev() {
            self.apply(match self.journal[index] {
                Change::Cover(slot) => Change::Uncover(slot),
                Change::Uncover(slot) => Change::Cover(slot),
                Change::Put(slot, word) => Change::Take(slot, word),
                Change::Take(slot, word) => Change::Put(slot, word),
                flip @ Change::Flip(_) => flip,
            });
        }
        self.journal.truncate(mark.changes);
        self.counts = mark.counts;
    }

    pub fn commit(&mut self) {
        self.journal.clear();
    }

    /// The grid as it stands, unless a word, a cell or a letter of the keyword is missing.
    pub fn draft(&self, model: &Model, keyword: &[Option<Spot>]) -> Option<Draft> {
        let met = self.counts.missing_words == 0 && self.counts.missing_cells == 0;
        let keyword = keyword.iter().map(|spot| spot.map(Spot::position));
        let letter = |index| self.letter(Spot::of(model.position(index)));
        Some(Draft {
            keyword: met.then(|| keyword.collect::<Option<_>>())??,
            letters: (0..model.cells.len()).map(letter).collect(),
        })
    }

    /// Two words that stood side by side across an erased one now spell a fragment, so one of them
    /// goes too, unless `coming` is about to cross them both. Returns whether any went.
    pub fn erase_fragments(&mut self, coming: Option<Slot>) -> bool {
        let fragment = |layout: &Self, line| {
            let spared = coming
                .filter(|slot| slot.line == line)
                .map_or(0, Slot::mask);
            let at =
                bits(layout.white.in_slots(line) & !layout.covered.line(line) & !spared).next()?;
            Some(Spot { line, at })
        };
        let before = self.counts;
        self.work += 40;
        while let Some(spot) = (0..LINES).find_map(|line| fragment(self, line)) {
            self.erase(spot);
        }
        self.counts != before
    }

    pub fn clear(&mut self) {
        for slot in self.covered.clone().all_slots() {
            self.erase(slot.spot(slot.start));
        }
    }

    /// Replaces the state by a grid, less any words that the dictionary lacks.
    pub fn load(&mut self, model: &Model, letters: &[Option<Letter>]) {
        self.clear();
        let mut white = Pattern::EMPTY;
        for index in (0..letters.len()).filter(|&index| letters[index].is_some()) {
            white.flip(Spot::of(model.position(index)));
        }
        // The dictionary has no columns for a slot longer than its longest word.
        let lengths = self.dictionary.lengths;
        for slot in white
            .all_slots()
            .filter(|slot| lengths >> slot.length & 1 != 0)
        {
            let words = slot
                .spots()
                .try_fold(self.available(slot, 0), |words, spot| {
                    let glyph = self
                        .dictionary
                        .rank(letters[model.index(spot.position())]?)?;
                    Some(words & self.dictionary.with(column(slot, spot.at), glyph))
                });
            if let Some(word) = words.and_then(|words| words.first()) {
                self.add(slot);
                self.put(slot, word);
            }
        }
        self.erase_fragments(None);
        self.commit();
    }

    /// From now on, each word that is in the grid earns a bonus for standing where it does.
    pub fn favour(&mut self) {
        self.favoured = vec![None; LINES * SIDE];
        for slot in self.covered.all_slots() {
            self.favoured[slot.index()] = Some((slot.length, self.word(slot)));
            self.counts.bonus += FAVOUR;
        }
    }

    #[inline(always)]
    fn record(&mut self, change: Change) {
        self.journal.push(change);
        self.apply(change);
    }

    #[inline(always)]
    fn apply(&mut self, change: Change) {
        match change {
            Change::Flip(spot) => self.white.flip(spot),
            Change::Cover(slot) => {
                self.covered.0[slot.line % LINES] |= slot.mask();
                self.spare[slot.length % SIDE] -= 1;
            }
            Change::Uncover(slot) => {
                self.covered.0[slot.line % LINES] &= !slot.mask();
                self.spare[slot.length % SIDE] += 1;
            }
            Change::Take(slot, word) => self.unused[slot.length % SIDE].toggle(word),
            Change::Put(slot, word) => {
                self.unused[slot.length % SIDE].toggle(word);
                self.words[slot.index()] = word as u16;
                for spot in slot.spots() {
                    self.glyphs[spot.index()] = self.dictionary.glyph(column(slot, spot.at), word);
                }
            }
        }
    }

    fn count_word(&mut self, slot: Slot, word: usize, sign: i32) {
        let tier = self.dictionary.tiers[self.dictionary.tier(slot.length, word)];
        let favoured = self.favoured.get(slot.index()) == Some(&Some((slot.length, word)));
        self.counts.bonus += sign * (tier.bonus + FAVOUR * i32::from(favoured));
        self.counts.missing_words -= sign * i32::from(tier.required);
        self.work += 20;
    }
}
