//! The objective, as a cost to bound: what a grid loses against one that is all white and holds
//! every word with a bonus.

use std::collections::BTreeMap;

use varisat::Lit;

use super::formula::{Formula, constant};
use super::pattern::Pattern;
use super::words::Words;
use crate::crossword::grid::Position;
use crate::crossword::model::{Cell, Model};

/// A generalised totalizer's node: for each sum that its terms can make, a literal that making it
/// forces. Sums above the first bound count as that bound.
type Sums = BTreeMap<i64, Lit>;

/// What a grid loses when `literal` holds.
struct Term {
    cost: i64,
    literal: Lit,
    position: Position,
}

pub struct Objective {
    /// The objective when no term costs anything.
    ceiling: i64,
    total: Sums,
}

impl Objective {
    /// Can be bounded by `floor` and by any higher one.
    pub fn new(
        formula: &mut Formula,
        model: &Model,
        pattern: &Pattern,
        words: &Words,
        floor: i32,
    ) -> Self {
        let term = |cost: i32, literal, cell| Term {
            cost: cost.into(),
            literal,
            position: model.position(cell),
        };
        let unit = i32::from(model.scored);
        let black: Vec<Term> = (0..model.cells.len())
            .filter(|&cell| model.cells[cell] != Cell::Outside)
            .map(|cell| term(unit, !pattern.white[cell], cell))
            .collect();
        let pairs: Vec<Term> = (pattern.black_pairs.iter())
            .map(|&(cell, both)| term(unit * model.penalty, both, cell))
            .collect();
        let missed: Vec<Term> = (model.words.iter().enumerate())
            .filter(|(_, word)| word.bonus > 0)
            .map(|(index, word)| term(word.bonus, !formula.or(&words.places_of(index)), 0))
            .collect();

        let mut ceiling: i64 = black.iter().chain(&missed).map(|term| term.cost).sum();
        let mut kinds = [black, pairs, missed];
        for terms in &mut kinds {
            let certain = terms.iter().filter(|term| term.literal == constant(true));
            ceiling -= certain.map(|term| term.cost).sum::<i64>();
            terms.retain(|term| term.cost > 0 && term.literal.var() != constant(true).var());
        }
        let cap = (ceiling - i64::from(floor)).max(1);
        let total = kinds.iter_mut().fold(Sums::new(), |sums, terms| {
            let kind = totalize(formula, terms, cap);
            add(formula, sums, kind, cap)
        });
        Self { ceiling, total }
    }

    /// Demands an objective above `floor`.
    pub fn exceed(&mut self, formula: &mut Formula, floor: i32) {
        let too_costly = self.ceiling - i64::from(floor);
        if too_costly <= 0 {
            formula.require_any(&[]);
        }
        for reached in self.total.split_off(&too_costly).into_values() {
            formula.forbid_all(&[reached]);
        }
    }
}

/// Halves the board by rows and by columns in turn. The partial sums are then of compact patches,
/// about which the solver learns far more than about strips.
fn totalize(formula: &mut Formula, terms: &mut [Term], cap: i64) -> Sums {
    if terms.len() <= 1 {
        return terms.iter().map(|term| (term.cost, term.literal)).collect();
    }
    terms.sort_by_key(|term| term.position);
    for term in terms.iter_mut() {
        term.position = (term.position.1, term.position.0);
    }
    let (left, right) = terms.split_at_mut(terms.len() / 2);
    let (left, right) = (totalize(formula, left, cap), totalize(formula, right, cap));
    add(formula, left, right, cap)
}

fn add(formula: &mut Formula, mut left: Sums, mut right: Sums, cap: i64) -> Sums {
    if left.is_empty() || right.is_empty() {
        left.append(&mut right);
        return left;
    }
    left.insert(0, constant(true));
    right.insert(0, constant(true));
    let mut sums = Sums::new();
    for (a, &first) in &left {
        if formula.ended() {
            break;
        }
        for (b, &second) in right.iter().filter(|&(b, _)| a + b > 0) {
            let sum = sums.entry((a + b).min(cap));
            let sum = *sum.or_insert_with(|| formula.variable());
            formula.imply(&[first, second], &[sum]);
        }
    }
    sums
}
