//! A problem as the engines read it: letters interned, unusable words gone, and pins, corners and
//! symmetry reduced to what each cell may hold.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::grid::{BLACK, Direction, Grid, OUTSIDE, Position, Size};
use super::options::{
    ANY_LETTER, Goal, MAX_PENALTY, Options, PREFERRED_BONUS, Problem, Rules, SIDES, THEME_BONUS,
};
use super::refusal::Refusal;
use super::shape::Shape;
use crate::text::letters;

/// A model's measure of `FITTED_WORD`. Only the search minds its size, which is in white cells.
pub const FITTED_BONUS: i32 = 24;

/// An index into the model's alphabet.
pub type Letter = u32;

/// A word that may be used.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub letters: Vec<Letter>,
    /// Added to the objective when the word is used.
    pub bonus: i32,
    pub required: bool,
}

/// What a cell may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Free,
    White,
    Letter(Letter),
    Black,
    /// Like a black square, but it forms no pair.
    Outside,
}

/// An engine's grid, not yet checked.
#[derive(Clone, Debug)]
pub struct Draft {
    /// Row by row; `None` where the cell is not white.
    pub letters: Vec<Option<Letter>>,
    /// The cell of each letter of the keyword.
    pub keyword: Vec<Position>,
}

#[derive(Clone, Debug)]
pub struct Model {
    pub rows: usize,
    pub columns: usize,
    /// Whether the score is part of the objective. If not, only the words' bonuses are.
    pub scored: bool,
    pub has_filler: bool,
    pub penalty: i32,
    /// Whether black squares may share a side.
    pub pairs_allowed: bool,
    pub symmetric: bool,
    /// Distinct, in the order of the list.
    pub words: Rc<[Candidate]>,
    /// Row by row.
    pub cells: Vec<Cell>,
    pub keyword: Vec<Letter>,
    pub alphabet: Rc<Alphabet>,
}

/// The letters of a model, numbered in order of appearance.
#[derive(Clone, Debug, Default)]
pub struct Alphabet {
    names: Vec<String>,
    numbers: HashMap<String, Letter>,
}

impl Alphabet {
    pub fn size(&self) -> usize {
        self.names.len()
    }

    pub fn name(&self, letter: Letter) -> &str {
        &self.names[letter as usize]
    }

    pub fn find(&self, name: &str) -> Option<Letter> {
        self.numbers.get(name).copied()
    }

    fn intern(&mut self, name: &str) -> Letter {
        self.find(name).unwrap_or_else(|| {
            let letter = self.names.len() as Letter;
            self.names.push(name.to_owned());
            self.numbers.insert(name.to_owned(), letter);
            letter
        })
    }
}

impl Model {
    /// On a board of the options' rows and columns. Refuses whatever can be seen to fail without solving.
    pub fn new(problem: &Problem) -> Result<Self, Refusal> {
        let options = &problem.options;
        let size = (options.rows, options.columns);
        Self::of_words(problem, size)?.on_board(options, size)
    }

    /// With the words that fit this size, but no cells yet: see [`Self::on_board`].
    pub fn of_words(problem: &Problem, (rows, columns): Size) -> Result<Self, Refusal> {
        let options = &problem.options;
        if !SIDES.contains(&rows) || !SIDES.contains(&columns) {
            return Err(Refusal::SizeOutOfRange { rows, columns });
        }
        if options.penalty > MAX_PENALTY {
            return Err(Refusal::PenaltyOutOfRange);
        }
        let mut alphabet = Alphabet::default();
        let words = candidates(problem, rows.max(columns), &mut alphabet)?;
        let scored = options.goal == Goal::Densest;
        // Where every word is to fit, only filler can do anything about black pairs.
        let minds_pairs = scored || has_filler(problem);
        let mut model = Self {
            rows,
            columns,
            scored,
            has_filler: has_filler(problem),
            penalty: i32::from(minds_pairs) * options.penalty as i32,
            pairs_allowed: options.rules == Rules::Relaxed,
            symmetric: options.symmetric,
            words: words.into(),
            cells: Vec::new(),
            keyword: Vec::new(),
            alphabet: Rc::new(alphabet),
        };
        model.read_letters(&options.keyword)?;
        Ok(model)
    }

    /// The same words on a board of this size, for which some may be too long.
    pub fn on_board(&self, options: &Options, (rows, columns): Size) -> Result<Self, Refusal> {
        let side = Shape::SMALLEST_SIDE;
        if options.shape.is_some() && rows.min(columns) < side {
            return Err(Refusal::TooSmallForShape { side });
        }
        let mut model = Self {
            rows,
            columns,
            cells: vec![Cell::Free; rows * columns],
            ..self.clone()
        };
        model.fix_cells(options)?;
        Ok(model)
    }

    pub fn size(&self) -> Size {
        (self.rows, self.columns)
    }

    /// Whether more is asked of a grid than that its words are listed and connected.
    pub fn has_demands(&self) -> bool {
        self.cells.iter().any(|&cell| cell != Cell::Free)
            || self.symmetric
            || !self.pairs_allowed
            || !self.keyword.is_empty()
            || self.words.iter().any(|word| word.required)
    }

    pub fn index(&self, (row, column): Position) -> usize {
        row * self.columns + column
    }

    pub fn position(&self, index: usize) -> Position {
        (index / self.columns, index % self.columns)
    }

    pub fn grid(&self, draft: &Draft) -> Grid {
        Grid::from_fn(self.rows, self.columns, |position| {
            let index = self.index(position);
            match (draft.letters[index], self.cells[index]) {
                (Some(letter), _) => self.alphabet.name(letter),
                (None, Cell::Outside) => OUTSIDE,
                (None, _) => BLACK,
            }
        })
    }

    /// The letters of a grid, as in [`Draft::letters`], as far as they lie on cells that may be white.
    pub fn letters_of(&self, grid: &Grid) -> Vec<Option<Letter>> {
        let letter = |(index, cell): (usize, &Cell)| match cell {
            Cell::Black | Cell::Outside => None,
            _ => self.alphabet.find(grid.letter(self.position(index))?),
        };
        self.cells.iter().enumerate().map(letter).collect()
    }

    /// Reads the keyword, and checks that enough words have its letters and that two words can cross.
    fn read_letters(&mut self, keyword: &str) -> Result<(), Refusal> {
        let mut words_with = vec![0_usize; self.alphabet.size()];
        for word in self.words.iter() {
            for (offset, &letter) in word.letters.iter().enumerate() {
                words_with[letter as usize] +=
                    usize::from(!word.letters[..offset].contains(&letter));
            }
        }
        if words_with.iter().all(|&count| count < 2) {
            return Err(Refusal::NothingCrosses);
        }
        for name in letters(keyword) {
            let letter = (self.alphabet.find(name))
                .filter(|&letter| words_with[letter as usize] > 0)
                .ok_or_else(|| Refusal::KeywordLetter {
                    letter: name.to_owned(),
                })?;
            words_with[letter as usize] -= 1;
            self.keyword.push(letter);
        }
        Ok(())
    }

    fn fix_cells(&mut self, options: &Options) -> Result<(), Refusal> {
        for fixed in options.fixed_on(self.size()) {
            let cell = match fixed.content.as_str() {
                BLACK => Cell::Black,
                OUTSIDE => Cell::Outside,
                ANY_LETTER => Cell::White,
                name => self.fixed_letter(name)?,
            };
            self.fix(fixed.position, cell)?;
        }
        for pin in &options.pinned {
            let (row, column) = pin.start;
            let mut after = pin.start;
            for (position, name) in pin.cells() {
                self.fix(position, self.fixed_letter(name)?)?;
                after = pin.direction.advance(position, 1);
            }
            let before = match pin.direction {
                Direction::Across => (row, column.wrapping_sub(1)),
                Direction::Down => (row.wrapping_sub(1), column),
            };
            self.fix_within_shape(before, Cell::Black)?;
            self.fix_within_shape(after, Cell::Black)?;
        }
        let (bottom, right) = (self.rows - 1, self.columns - 1);
        if !self.pairs_allowed {
            for corner in [(0, 0), (0, right), (bottom, 0), (bottom, right)] {
                self.fix_within_shape(corner, Cell::White)?;
            }
        }
        if self.symmetric {
            for index in 0..self.cells.len() {
                let opposite = self.position(self.cells.len() - 1 - index);
                match self.cells[index] {
                    Cell::Black => self.fix_within_shape(opposite, Cell::Black)?,
                    Cell::White | Cell::Letter(_) => {
                        self.fix_within_shape(opposite, Cell::White)?
                    }
                    Cell::Free | Cell::Outside => {}
                }
            }
        }
        Ok(())
    }

    fn fixed_letter(&self, name: &str) -> Result<Cell, Refusal> {
        let letter = self.alphabet.find(name).map(Cell::Letter);
        letter.ok_or_else(|| Refusal::FixedLetter {
            letter: name.to_owned(),
        })
    }

    fn cell(&self, position @ (row, column): Position) -> Option<Cell> {
        (row < self.rows && column < self.columns).then(|| self.cells[self.index(position)])
    }

    fn fix(&mut self, position: Position, demand: Cell) -> Result<(), Refusal> {
        let merged = match (self.cell(position), demand) {
            (Some(Cell::Free), _) | (Some(Cell::White), Cell::Letter(_)) => demand,
            (Some(letter @ Cell::Letter(_)), Cell::White) => letter,
            (Some(cell), _) if cell == demand => cell,
            _ => return Err(Refusal::FixedCell { position }),
        };
        let index = self.index(position);
        self.cells[index] = merged;
        Ok(())
    }

    fn fix_within_shape(&mut self, position: Position, demand: Cell) -> Result<(), Refusal> {
        match self.cell(position) {
            None | Some(Cell::Outside) => Ok(()),
            Some(_) => self.fix(position, demand),
        }
    }
}

fn has_filler(problem: &Problem) -> bool {
    let excluded: HashSet<&String> = problem.options.excluded.iter().collect();
    problem.filler.iter().any(|word| !excluded.contains(word))
}

/// The words that may be used and that have at most `maximum` letters.
fn candidates(
    problem: &Problem,
    maximum: usize,
    alphabet: &mut Alphabet,
) -> Result<Vec<Candidate>, Refusal> {
    let options = &problem.options;
    let minimum = options.min_length.max(2);
    let pinned = options.pinned.iter().map(|pin| &pin.answer);
    let demanded: Vec<&String> = options.required.iter().chain(pinned).collect();
    let required: HashSet<&String> = demanded.iter().copied().collect();
    let preferred: HashSet<&String> = options.preferred.iter().collect();

    let mut seen: HashSet<&String> = options.excluded.iter().collect();
    let (own_bonus, preferred_bonus) = match options.goal {
        Goal::Densest => (
            i32::from(has_filler(problem)) * THEME_BONUS,
            PREFERRED_BONUS,
        ),
        Goal::FitAll | Goal::FitAllOnPage => (FITTED_BONUS, FITTED_BONUS),
    };
    let own = problem.words.iter().map(|word| (word, own_bonus));
    let filler = problem.filler.iter().map(|word| (word, 0));
    let mut lengths = HashMap::new();
    let mut words = Vec::new();
    for (word, bonus) in own.chain(filler) {
        let names: Vec<&str> = letters(word).collect();
        let reserved = names.iter().any(|&name| name == BLACK || name == OUTSIDE);
        if reserved || !seen.insert(word) {
            continue;
        }
        lengths.insert(word, names.len());
        if (minimum..=maximum).contains(&names.len()) {
            words.push(Candidate {
                letters: names.iter().map(|name| alphabet.intern(name)).collect(),
                bonus: bonus + i32::from(preferred.contains(word)) * preferred_bonus,
                required: required.contains(word),
            });
        }
    }

    let usable = || lengths.values().copied();
    if usable().all(|length| length < 2) {
        return Err(Refusal::EmptyList);
    }
    if words.is_empty() {
        return Err(match usable().filter(|&length| length >= minimum).min() {
            Some(shortest) => Refusal::NoWordFits { shortest },
            None => Refusal::AllTooShort { minimum },
        });
    }
    for word in demanded {
        let (length, word) = (lengths.get(word), word.clone());
        match length {
            None => return Err(Refusal::RequiredNotListed { word }),
            Some(&length) if length > maximum => {
                return Err(Refusal::RequiredTooLong { word, length });
            }
            Some(&length) if length < minimum => {
                return Err(Refusal::RequiredTooShort { word, minimum });
            }
            Some(_) => {}
        }
    }
    Ok(words)
}
