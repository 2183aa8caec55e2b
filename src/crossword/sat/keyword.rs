//! The keyword: a marked cell for each of its letters, and no two marks in one word.

use varisat::Lit;

use super::formula::{Assignment, Formula, constant};
use super::pattern::Pattern;
use super::words::Words;
use crate::crossword::grid::Position;
use crate::crossword::model::Model;

/// By letter of the keyword and by cell: that cell stands for that letter.
pub struct Keyword(Vec<Vec<Lit>>);

impl Keyword {
    pub fn new(formula: &mut Formula, model: &Model, pattern: &Pattern, words: &Words) -> Self {
        let mut marks = Vec::new();
        for &letter in &model.keyword {
            let choices = formula.variables(model.cells.len());
            formula.require_any(&choices);
            for (cell, &mark) in choices.iter().enumerate() {
                formula.imply(&[mark], &[pattern.white[cell]]);
                formula.imply(&[mark], &[words.letters[cell][letter as usize]]);
            }
            marks.push(choices);
        }
        if !marks.is_empty() {
            spread(formula, pattern, &marks);
        }
        Self(marks)
    }

    pub fn read(&self, model: &Model, assignment: &Assignment) -> Vec<Position> {
        let cell = |marks: &Vec<Lit>| marks.iter().position(|&mark| assignment.holds(mark));
        let cells = self.0.iter().filter_map(cell);
        cells.map(|cell| model.position(cell)).collect()
    }
}

fn spread(formula: &mut Formula, pattern: &Pattern, marks: &[Vec<Lit>]) {
    let mut marked = Vec::new();
    for cell in 0..pattern.white.len() {
        let here: Vec<Lit> = marks.iter().map(|choices| choices[cell]).collect();
        formula.at_most_one(&here);
        marked.push(formula.or(&here));
    }
    for line in &pattern.lines {
        // Whether the run of white cells so far holds a mark.
        let mut seen = constant(false);
        for &cell in &line.cells {
            formula.forbid_all(&[seen, marked[cell]]);
            let carried = formula.and(&[seen, pattern.white[cell]]);
            seen = formula.or(&[carried, marked[cell]]);
        }
    }
}
