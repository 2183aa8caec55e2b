//! The fill: a word in every slot, and one letter in every cell.
//!
//! A letter variable of a black cell means nothing. Leaving it free saves propagation.

use std::collections::BTreeMap;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use varisat::Lit;

use super::formula::{Assignment, Formula, LITERAL_BYTES, VARIABLE_BYTES, constant};
use super::pattern::{Pattern, Span, lines};
use crate::crossword::model::{Candidate, Cell, Letter, Model};
use crate::crossword::options::SIDES;

/// About how many bytes the fill takes, which is most of the formula.
pub fn size(model: &Model) -> u64 {
    let mut words_of_length = [0; *SIDES.end() + 1];
    for word in model.words.iter() {
        words_of_length[word.letters.len()] += 1;
    }
    // A variable, three binary clauses, one for each letter, and a place in the long ones.
    let placement = |length: u64| VARIABLE_BYTES + (7 + 3 * length) * LITERAL_BYTES;
    let slot = |span: Span| words_of_length[span.cells.len()] * placement(span.cells.len() as u64);
    let lines = lines(model);
    let slots = lines.iter().flat_map(|line| line.spans(model)).map(slot);
    let letters = model.cells.len() as u64 * model.alphabet.size() as u64;
    slots.sum::<u64>() + letters * placement(1)
}

pub struct Words {
    /// By cell and letter.
    pub letters: Vec<Vec<Lit>>,
    /// By word, then by direction and first cell.
    pub placements: Vec<BTreeMap<(usize, usize), Lit>>,
}

impl Words {
    pub fn new(formula: &mut Formula, model: &Model, pattern: &Pattern, seed: u64) -> Self {
        let letters_of = |&cell| cell_letters(formula, cell, model.alphabet.size());
        let mut words = Self {
            letters: model.cells.iter().map(letters_of).collect(),
            placements: vec![BTreeMap::new(); model.words.len()],
        };
        let by_length = by_length(&model.words, seed);
        for line in &pattern.lines {
            // By cell and letter: the placements in this line that put it there.
            let mut supports = vec![Vec::new(); model.cells.len()];
            for &cell in &line.cells {
                supports[cell] = vec![Vec::new(); model.alphabet.size()];
            }
            for span in line.spans(model) {
                if formula.ended() {
                    return words;
                }
                let candidates = &by_length[span.cells.len()];
                words.fill_slot(formula, model, pattern, &span, candidates, &mut supports);
            }
            // Implied by the rest, but these let propagation rule letters out.
            for &cell in &line.cells {
                let in_word = pattern.in_word[cell][line.direction];
                for (&letter, support) in words.letters[cell].iter().zip(&supports[cell]) {
                    formula.imply(&[letter, in_word], support);
                }
            }
        }
        for (index, word) in model.words.iter().enumerate() {
            let placements = words.places_of(index);
            formula.at_most_one(&placements);
            if word.required {
                formula.require_any(&placements);
            }
        }
        words
    }

    pub fn places_of(&self, word: usize) -> Vec<Lit> {
        self.placements[word].values().copied().collect()
    }

    fn fill_slot(
        &mut self,
        formula: &mut Formula,
        model: &Model,
        pattern: &Pattern,
        span: &Span,
        candidates: &[usize],
        supports: &mut [Vec<Vec<Lit>>],
    ) {
        if candidates.is_empty() {
            return formula.forbid_all(&pattern.outline(span));
        }
        let slot = formula.and(&pattern.outline(span));
        let mut fills = Vec::new();
        for &word in candidates {
            let letters = model.words[word].letters.iter();
            let cells = || (span.cells.iter().copied()).zip(letters.clone().map(|&l| l as usize));
            if cells().any(|(cell, letter)| self.letters[cell][letter] == constant(false)) {
                continue;
            }
            let placement = formula.variable();
            formula.imply(&[placement], &[slot]);
            for (cell, letter) in cells() {
                formula.imply(&[placement], &[self.letters[cell][letter]]);
                supports[cell][letter].push(placement);
            }
            self.placements[word].insert((span.direction, span.cells[0]), placement);
            fills.push(placement);
        }
        formula.imply(&[slot], &fills);
    }

    /// The letters of some white `cells`, as in a draft.
    pub fn read(&self, cells: &[usize], assignment: &Assignment) -> Vec<Option<Letter>> {
        let mut letters = vec![None; self.letters.len()];
        for &cell in cells {
            let letter = self.letters[cell]
                .iter()
                .position(|&letter| assignment.holds(letter));
            letters[cell] = letter.map(|letter| letter as Letter);
        }
        letters
    }
}

fn cell_letters(formula: &mut Formula, cell: Cell, alphabet: usize) -> Vec<Lit> {
    let mut letters = vec![constant(false); alphabet];
    match cell {
        Cell::Black | Cell::Outside => {}
        Cell::Letter(letter) => letters[letter as usize] = constant(true),
        Cell::Free | Cell::White => {
            letters = formula.variables(alphabet);
            formula.at_most_one(&letters);
        }
    }
    letters
}

/// The indices of the words of each length, in an order that the seed picks.
fn by_length(words: &[Candidate], seed: u64) -> Vec<Vec<usize>> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut order: Vec<(u64, usize)> = (0..words.len()).map(|w| (random.next_u64(), w)).collect();
    order.sort_unstable();
    let mut by_length = vec![Vec::new(); SIDES.end() + 1];
    for (_, word) in order {
        by_length[words[word].letters.len()].push(word);
    }
    by_length
}
