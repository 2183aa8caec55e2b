//! The boards that a grid may stand on: one or, when the size follows from the words, hundreds.
//!
//! The engines work on one board at a time. There, fitting every word is a matter of the words'
//! bonuses alone, and the board's cells are taken off afterwards.

use std::rc::Rc;

use super::families::Families;
use super::grid::{Grid, Position, Size};
use super::model::{Candidate, Draft, FITTED_BONUS, Model};
use super::options::{FITTED_WORD, Options, Problem, SIDES};
use super::refusal::Refusal;

/// Cells for ten letters of the list. Most lists fit in as many, and few in under half.
const LIKELY_CELLS: usize = 20;

pub struct Boards {
    options: Options,
    words: Model,
    /// In rising order of the cells taken.
    sizes: Vec<Size>,
    families: Families,
}

impl Boards {
    pub fn new(problem: &Problem) -> Result<Self, Refusal> {
        let options = problem.options.clone();
        let largest = options.size().unwrap_or((*SIDES.end(), *SIDES.end()));
        let words = Model::of_words(problem, largest)?;
        let mut boards = Self {
            families: Families::new(&words),
            sizes: Vec::new(),
            options,
            words,
        };
        if !boards.words.scored && boards.families.ceiling(*SIDES.end()) == 0 {
            return Err(Refusal::EmptyList);
        }
        let sizes = SIDES.flat_map(|rows| SIDES.map(move |columns| (rows, columns)));
        boards.sizes = sizes.filter(|&size| boards.is_needed(size)).collect();
        if boards.sizes.is_empty() {
            // Whatever is wrong with every board is wrong with this one.
            boards.words.on_board(&boards.options, largest)?;
        }
        let goal = boards.options.goal;
        (boards.sizes).sort_by_key(|&size| (goal.cells_taken(size), size.0 * size.1));
        Ok(boards)
    }

    /// Enough of them to hold a best grid.
    pub fn sizes(&self) -> &[Size] {
        &self.sizes
    }

    /// For one of [`Self::sizes`].
    pub fn model(&self, size: Size) -> Rc<Model> {
        let model = self.words.on_board(&self.options, size);
        Rc::new(model.expect("the size was tried when it was listed"))
    }

    /// As [`Self::model`], less the words that can be in no grid that beats `objective`.
    pub fn model_to_beat(&self, size: Size, objective: Option<i32>) -> Rc<Model> {
        let mut model = self.model(size);
        if let Some(floor) = self.floor(size, objective).filter(|_| !model.scored) {
            let useful = |word: &&Candidate| word.required || self.families.worth(word) > floor;
            Rc::make_mut(&mut model).words = model.words.iter().filter(useful).cloned().collect();
        }
        model
    }

    pub fn cells(&self, size: Size) -> usize {
        self.options.goal.cells_taken(size)
    }

    /// The squarest of the smallest boards with this many cells, if there is one.
    pub fn square(&self, cells: usize) -> Option<Size> {
        let enough = self.sizes.iter().filter(|size| size.0 * size.1 >= cells);
        (enough.copied()).min_by_key(|&(rows, columns)| (rows.max(columns), rows * columns))
    }

    pub fn largest(&self) -> Size {
        self.sizes[self.sizes.len() - 1]
    }

    /// A board that probably holds every word.
    pub fn likely(&self) -> Size {
        let counted = self.words.words.iter().filter(|word| word.bonus > 0);
        let lengths = counted.map(|word| word.letters.len());
        let (letters, longest) = lengths.fold((0, 0), |(sum, most), n| (sum + n, most.max(n)));
        let cells = (letters * LIKELY_CELLS / 10).max(longest * longest);
        self.square(cells).unwrap_or(self.largest())
    }

    /// What a model's objective must exceed on this board, for its grid to beat `objective`.
    pub fn floor(&self, size: Size, objective: Option<i32>) -> Option<i32> {
        let words = |objective: i32| (objective + self.cells(size) as i32).div_euclid(FITTED_WORD);
        objective.map(|best| {
            if self.words.scored {
                best
            } else {
                FITTED_BONUS * words(best)
            }
        })
    }

    /// The objective of a grid of this size, for which its model's is `earned`.
    pub fn objective(&self, size: Size, earned: i32) -> i32 {
        earned / FITTED_BONUS * FITTED_WORD - self.cells(size) as i32
    }

    /// Whether counting the words leaves any hope of beating `objective` on this board.
    pub fn may_beat(&self, size: Size, objective: Option<i32>) -> bool {
        let ceiling = self.families.ceiling(size.0.max(size.1));
        self.words.scored || Some(ceiling) > self.floor(size, objective)
    }

    /// Whether counting leaves any hope of a grid with more words, where all are to fit.
    pub fn lacks_words(&self, objective: Option<i32>) -> bool {
        let earned = objective.map(|best| FITTED_BONUS * (best.div_euclid(FITTED_WORD) + 1));
        !self.words.scored && Some(self.families.ceiling(*SIDES.end())) > earned
    }

    /// Whether the words, end to end, could span this board. If not, its grids fit a smaller one.
    pub fn is_within_reach(&self, (rows, columns): Size) -> bool {
        let options = &self.options;
        let words = self.words.words.iter().take(rows + columns);
        let spanned: usize = words.map(|word| word.letters.len() - 1).sum();
        // Under symmetry the margin before a pin has its like after the grid, and a lone word has a
        // black line on each side.
        let margins = (options.pinned.first()).map_or(0, |pin| 2 * (pin.start.0 + pin.start.1));
        options.size().is_some()
            || options.shape.is_some()
            || rows + columns <= spanned + margins + 4
    }

    /// Whether every grid of the `inner` board, with black squares added, is a grid of the `outer`.
    pub fn nests(&self, inner: Size, outer: Size) -> bool {
        let step = 1 + usize::from(self.options.symmetric);
        let fits =
            |inner: usize, outer: usize| inner <= outer && (outer - inner).is_multiple_of(step);
        inner == outer
            || self.crops()
                && self.words.pairs_allowed
                && fits(inner.0, outer.0)
                && fits(inner.1, outer.1)
    }

    /// A draft as a grid and the cells of its keyword, less any empty rows and columns that may go.
    pub fn grid(&self, model: &Model, draft: &Draft) -> (Grid, Vec<Position>) {
        let grid = model.grid(draft);
        if !self.crops() {
            return (grid, draft.keyword.clone());
        }
        let span = |axis: fn(Position) -> usize| {
            let used = || {
                grid.positions()
                    .filter(|&at| grid.letter(at).is_some())
                    .map(axis)
            };
            let first = used().min().filter(|_| self.floats()).unwrap_or(0);
            match used().max().unwrap_or(0) + 1 - first {
                // A word that stands alone gets a black line beside it or, for symmetry, two.
                1 => (first.saturating_sub(1), 2 + usize::from(model.symmetric)),
                length => (first, length),
            }
        };
        let ((top, rows), (left, columns)) = (span(|at| at.0), span(|at| at.1));
        let cell = |(row, column)| grid.cell((top + row, left + column));
        let keyword = (draft.keyword.iter()).map(|&(row, column)| (row - top, column - left));
        (Grid::from_fn(rows, columns, cell), keyword.collect())
    }

    /// Whether a grid may be moved and transposed.
    fn floats(&self) -> bool {
        self.crops() && self.options.pinned.is_empty()
    }

    /// Whether a grid stays valid without the empty lines at its bottom and right.
    fn crops(&self) -> bool {
        let options = &self.options;
        let centred = options.symmetric && !options.pinned.is_empty();
        options.size().is_none() && options.shape.is_none() && !centred
    }

    fn is_needed(&self, size @ (rows, columns): Size) -> bool {
        let options = &self.options;
        options.admits(size)
            && !(self.floats() && rows > columns)
            && (self.floats() || self.words.on_board(options, size).is_ok())
    }
}
