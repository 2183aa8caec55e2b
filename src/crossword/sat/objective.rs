//! The objective, as a cost to bound: what a grid loses against one that is all white and holds
//! every word with a bonus.

use std::collections::BTreeMap;

use varisat::Lit;

use super::formula::{Formula, constant};
use super::pattern::Pattern;
use super::words::Words;
use crate::crossword::model::{Cell, Model};

/// A generalised totalizer's node: for each sum that its terms can make, a literal that making it
/// forces. Sums above the first bound count as that bound.
type Sums = BTreeMap<i64, Lit>;

pub struct Objective {
    /// The objective when no term costs anything.
    ceiling: i64,
    /// Black squares, black pairs and missed bonuses, each with neighbours side by side.
    kinds: [Vec<(i64, Lit)>; 3],
    /// Built at the first bound, which limits its size.
    total: Option<Sums>,
}

impl Objective {
    pub fn new(formula: &mut Formula, model: &Model, pattern: &Pattern, words: &Words) -> Self {
        let cells = model.cells.iter().zip(&pattern.white);
        let in_shape = cells.filter(|&(&cell, _)| cell != Cell::Outside);
        let black: Vec<_> = in_shape.map(|(_, &white)| (1, !white)).collect();
        let pair = |&pair| (i64::from(model.penalty), pair);
        let pairs: Vec<_> = pattern.black_pairs.iter().map(pair).collect();
        let missed: Vec<_> = (model.words.iter().zip(&words.placements))
            .filter(|(word, _)| word.bonus > 0)
            .map(|(word, placements)| (i64::from(word.bonus), !formula.or(placements)))
            .collect();

        let mut ceiling = black.iter().chain(&missed).map(|term| term.0).sum();
        let mut kinds = [black, pairs, missed];
        for terms in &mut kinds {
            let certain = terms.iter().filter(|term| term.1 == constant(true));
            ceiling -= certain.map(|term| term.0).sum::<i64>();
            terms.retain(|&(cost, literal)| cost > 0 && literal.var() != constant(true).var());
        }
        Self {
            ceiling,
            kinds,
            total: None,
        }
    }

    /// Demands an objective above `floor`, which never falls from one call to the next.
    pub fn exceed(&mut self, formula: &mut Formula, floor: i32) {
        let too_costly = self.ceiling - i64::from(floor);
        if too_costly <= 0 {
            return formula.require_any(&[]);
        }
        let total = self.total.get_or_insert_with(|| {
            self.kinds.iter().fold(Sums::new(), |sums, terms| {
                let kind = totalize(formula, terms, too_costly);
                add(formula, sums, kind, too_costly)
            })
        });
        for reached in total.split_off(&too_costly).into_values() {
            formula.forbid_all(&[reached]);
        }
    }
}

fn totalize(formula: &mut Formula, terms: &[(i64, Lit)], cap: i64) -> Sums {
    if terms.len() <= 1 {
        return terms.iter().copied().collect();
    }
    let (left, right) = terms.split_at(terms.len() / 2);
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
