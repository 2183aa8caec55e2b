//! Other ways to put a grid's words into its own black squares.

use varisat::Lit;

use super::formula::Formula;
use super::pattern::Pattern;
use super::words::Words;
use super::{Monitor, Verdict};
use crate::crossword::model::{Letter, Model};

/// Cells are named by their indices in the model.
pub struct Rivals<'a> {
    formula: Formula<'a>,
    /// By cell: a white cell holds its own letter.
    kept: Vec<Option<Lit>>,
}

impl<'a> Rivals<'a> {
    /// `model` fixes the colour of every cell, and `letters` is one fill of it.
    pub fn new(model: &Model, letters: &[Option<Letter>], monitor: &'a mut dyn Monitor) -> Self {
        let mut formula = Formula::new(monitor);
        let pattern = Pattern::new(&mut formula, model);
        let words = Words::new(&mut formula, model, &pattern, 0);
        let kept: Vec<_> = (letters.iter().zip(&words.letters))
            .map(|(&own, letters)| Some(letters[own? as usize]))
            .collect();
        formula.forbid_all(&kept.iter().flatten().copied().collect::<Vec<_>>());
        Self { formula, kept }
    }

    /// The cells in which some other fill differs, though it keeps the letters of the `given` cells.
    pub fn find(&mut self, given: &[usize]) -> Result<Vec<usize>, Verdict> {
        let assumptions: Vec<Lit> = given.iter().filter_map(|&cell| self.kept[cell]).collect();
        let assignment = self.formula.solve(&assumptions)?;
        let differs = |&cell: &usize| self.kept[cell].is_some_and(|kept| !assignment.holds(kept));
        Ok((0..self.kept.len()).filter(differs).collect())
    }

    /// After a proof that there is no rival: whether that proof relies on the letter of `cell`.
    pub fn relied_on(&self, cell: usize) -> bool {
        self.kept[cell].is_some_and(|kept| self.formula.core().contains(&kept))
    }
}
