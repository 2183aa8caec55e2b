//! The candidate sheet: which digits each cell may still hold.
//!
//! A filled cell keeps its digit as its one candidate, and no peer of it has that digit.

use serde::{Deserialize, Serialize};

use super::cells::Cells;
use super::{Cell, Digit, Grid, Move, Size, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Candidate {
    #[cfg_attr(feature = "wasm", tsify(type = "number"))]
    pub cell: Cell,
    #[cfg_attr(feature = "wasm", tsify(type = "number"))]
    pub digit: Digit,
}

/// One digit in each of these cells.
pub(super) fn spread(digit: Digit, cells: Cells) -> impl Iterator<Item = Candidate> + Clone {
    cells.iter().map(move |cell| Candidate { cell, digit })
}

/// Why a sheet cannot be completed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "cause", rename_all = "kebab-case")]
pub enum Contradiction {
    NoDigit { cell: u8 },
    NoPlace { unit: Unit, digit: u8 },
}

/// Candidates of which exactly one is true: a cell's digits, or a digit's places in `unit`.
#[derive(Clone, Debug)]
pub(super) struct Choice {
    pub options: Vec<Candidate>,
    pub unit: Option<Unit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Candidates {
    pub(super) size: Size,
    /// For each digit, from 1.
    pub(super) places: [Cells; 9],
    /// The cells not yet filled.
    pub(super) open: Cells,
}

impl Candidates {
    /// Givens that clash leave a cell with no candidate.
    pub fn new(givens: &Grid) -> Self {
        let mut by_digit = [Cells::NONE; 9];
        for Candidate { cell, digit } in givens.filled() {
            by_digit[usize::from(digit - 1)] |= Cells::of(cell);
        }
        Self::of_givens(givens.size(), by_digit)
    }

    /// From the cells in which each digit is given.
    pub(super) fn of_givens(size: Size, mut places: [Cells; 9]) -> Self {
        let open = (places.iter()).fold(size.everywhere(), |open, &given| open - given);
        for given in &mut places[..size.side().into()] {
            *given = (given.iter()).fold(open | *given, |left, cell| left - size.peers(cell));
        }
        Self { size, places, open }
    }

    pub fn has(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.places[usize::from(digit - 1)].contains(cell)
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.open.contains(cell)
    }

    pub fn is_full(&self) -> bool {
        self.open.is_empty()
    }

    /// The candidates of one cell.
    pub fn at(&self, cell: Cell) -> impl Iterator<Item = Candidate> + Clone {
        let digits = (self.places.iter().enumerate()).fold(0, |digits, (index, places)| {
            digits | u16::from(places.contains(cell)) << index
        });
        bits(digits).map(move |index| Candidate {
            cell,
            digit: index + 1,
        })
    }

    /// The filled cells.
    pub fn grid(&self) -> Grid {
        let mut grid = Grid::empty(self.size);
        for (digit, &places) in self.size.digits().zip(&self.places) {
            for cell in (places - self.open).iter() {
                grid.set(cell, Some(digit));
            }
        }
        grid
    }

    pub fn apply(&mut self, Move { place, remove }: &Move) {
        remove.iter().for_each(|&candidate| self.remove(candidate));
        place.iter().for_each(|&candidate| self.place(candidate));
    }

    pub(super) fn place(&mut self, Candidate { cell, digit }: Candidate) {
        let here = Cells::of(cell);
        self.places.iter_mut().for_each(|places| *places -= here);
        let places = &mut self.places[usize::from(digit - 1)];
        *places = (*places | here) - self.size.peers(cell);
        self.open -= here;
    }

    pub(super) fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.places[usize::from(digit - 1)] -= Cells::of(cell);
    }

    /// The open cells that may hold `digit`.
    pub(super) fn spots(&self, digit: Digit) -> Cells {
        self.places[usize::from(digit - 1)] & self.open
    }

    /// The candidates in the open cells among `cells`.
    pub(super) fn within(&self, cells: Cells) -> impl Iterator<Item = Candidate> + Clone {
        (self.size.digits()).flat_map(move |digit| spread(digit, self.spots(digit) & cells))
    }

    /// The candidates that cannot be true if this one is.
    pub(super) fn rivals(&self, candidate: Candidate) -> impl Iterator<Item = Candidate> {
        let Candidate { cell, digit } = candidate;
        let in_cell = self.at(cell).filter(move |&other| other != candidate);
        in_cell.chain(spread(digit, self.spots(digit) & self.size.peers(cell)))
    }

    /// The open cells with exactly `N` candidates.
    pub(super) fn holding<const N: usize>(&self) -> Cells {
        let (mut at_least, mut more) = ([Cells::NONE; N], Cells::NONE);
        for places in self.places {
            more |= at_least[N - 1] & places;
            for count in (1..N).rev() {
                at_least[count] |= at_least[count - 1] & places;
            }
            at_least[0] |= places;
        }
        (at_least[N - 1] - more) & self.open
    }

    pub(super) fn count(&self) -> usize {
        self.places.iter().map(|places| places.len()).sum()
    }

    pub fn contradiction(&self) -> Option<Contradiction> {
        let empty = (self.places.iter()).fold(self.size.everywhere(), |empty, &some| empty - some);
        if let Some(cell) = empty.first() {
            return Some(Contradiction::NoDigit { cell });
        }
        (self.size.digits().zip(self.places)).find_map(|(digit, places)| {
            let &(unit, _) = (self.size.units().iter()).find(|(_, span)| !span.meets(places))?;
            Some(Contradiction::NoPlace { unit, digit })
        })
    }

    /// Every choice that has the fewest options, cells first. Nothing if the sheet is full.
    pub(super) fn narrowest_choices(&self) -> Vec<Choice> {
        let of_width = |width| {
            let cells = (self.open.iter())
                .filter(|&cell| self.at(cell).count() == width)
                .map(|cell| Choice {
                    options: self.at(cell).collect(),
                    unit: None,
                });
            let mut choices: Vec<Choice> = cells.collect();
            for digit in self.size.digits() {
                let mut seen = Vec::new();
                for &(unit, span) in self.size.units() {
                    let spots = self.spots(digit) & span;
                    if spots.len() == width && !seen.contains(&spots) {
                        seen.push(spots);
                        choices.push(Choice {
                            options: spread(digit, spots).collect(),
                            unit: Some(unit),
                        });
                    }
                }
            }
            choices
        };
        let mut by_width = (2..=self.size.side().into()).map(of_width);
        (by_width.find(|choices| !choices.is_empty())).unwrap_or_default()
    }
}

/// The positions of the bits that are set.
pub(super) fn bits(mut set: u16) -> impl Iterator<Item = u8> + Clone {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as u8);
        set &= set.wrapping_sub(1);
        lowest
    })
}
