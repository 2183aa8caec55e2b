//! Subsets and fish, which are one argument: if n things have only n options between them, nothing
//! else can take those options.
//!
//! | Pattern       | Things              | Options   |
//! |---------------|---------------------|-----------|
//! | naked subset  | a unit's cells      | digits    |
//! | hidden subset | a unit's digits     | cells     |
//! | fish          | one digit's rows    | columns   |

use crate::sudoku::candidates::{bits, spread};
use crate::sudoku::cells::Cells;
use crate::sudoku::{Candidate, Candidates, Step, Technique, Unit};

pub fn hidden_pair(sheet: &Candidates) -> Option<Step> {
    subset(Technique::HiddenPair, sheet, 2, |cell, digit| (digit, cell))
}

pub fn hidden_triple(sheet: &Candidates) -> Option<Step> {
    subset(Technique::HiddenTriple, sheet, 3, |cell, digit| {
        (digit, cell)
    })
}

pub fn naked_triple(sheet: &Candidates) -> Option<Step> {
    subset(Technique::NakedTriple, sheet, 3, |cell, digit| {
        (cell, digit)
    })
}

pub fn x_wing(sheet: &Candidates) -> Option<Step> {
    fish(Technique::XWing, sheet, 2)
}

pub fn swordfish(sheet: &Candidates) -> Option<Step> {
    fish(Technique::Swordfish, sheet, 3)
}

/// `orient` says which of a cell's rank and a digit's is the thing, and which the option.
fn subset(
    technique: Technique,
    sheet: &Candidates,
    count: u32,
    orient: impl Fn(u8, u8) -> (u8, u8),
) -> Option<Step> {
    sheet.size.units().iter().find_map(|&(unit, span)| {
        let open = span & sheet.open;
        // With fewer open cells, the rest of the unit would be a smaller subset.
        if open.len() < 2 * count as usize {
            return None;
        }
        let members = open.iter().zip(0..).flat_map(|(cell, rank)| {
            let orient = &orient;
            (sheet.at(cell)).map(move |member| (member, orient(rank, member.digit - 1)))
        });
        Lock::find(members.clone(), count)?.step(technique, members, [unit])
    })
}

fn fish(technique: Technique, sheet: &Candidates, count: u32) -> Option<Step> {
    let by_digit = |digit, spots: Cells, by_rows: bool| {
        let members = spread(digit, spots).map(move |member| {
            let (row, column) = sheet.size.position(member.cell);
            (
                member,
                if by_rows {
                    (row, column)
                } else {
                    (column, row)
                },
            )
        });
        let lock = Lock::find(members.clone(), count)?;
        let [base, cover]: [fn(u8) -> Unit; 2] = match by_rows {
            true => [Unit::Row, Unit::Column],
            false => [Unit::Column, Unit::Row],
        };
        let units = (bits(lock.things).map(base)).chain(bits(lock.options).map(cover));
        lock.step(technique, members, units)
    };
    sheet.size.digits().find_map(|digit| {
        let spots = sheet.spots(digit);
        by_digit(digit, spots, true).or_else(|| by_digit(digit, spots, false))
    })
}

/// A candidate, with the thing and the option that it joins.
type Member = (Candidate, (u8, u8));

/// Things and their options, as bits.
#[derive(Clone, Copy, Default)]
struct Lock {
    things: u16,
    options: u16,
}

impl Lock {
    /// `count` things with `count` options, at least one of which another thing has too.
    fn find(members: impl Iterator<Item = Member>, count: u32) -> Option<Self> {
        let mut options = [0; 9];
        members.for_each(|(_, (thing, option))| options[usize::from(thing)] |= 1 << option);
        Self::default().grow(&options, 0, count)
    }

    fn grow(self, options: &[u16; 9], from: usize, count: u32) -> Option<Self> {
        if self.things.count_ones() == count {
            let mut others = (0..9).filter(|thing| self.things >> thing & 1 == 0);
            let useful = others.any(|thing| options[thing] & self.options != 0);
            return (useful && self.options.count_ones() == count).then_some(self);
        }
        (from..9)
            .filter(|&thing| options[thing] != 0)
            .find_map(|thing| {
                let larger = Self {
                    things: self.things | 1 << thing,
                    options: self.options | options[thing],
                };
                (larger.options.count_ones() <= count)
                    .then(|| larger.grow(options, thing + 1, count))?
            })
    }

    fn step(
        self,
        technique: Technique,
        members: impl Iterator<Item = Member>,
        units: impl IntoIterator<Item = Unit>,
    ) -> Option<Step> {
        let (evidence, remove): (Vec<Member>, Vec<Member>) = members
            .filter(|(_, (_, option))| self.options >> option & 1 == 1)
            .partition(|(_, (thing, _))| self.things >> thing & 1 == 1);
        let bare = |members: Vec<Member>| members.into_iter().map(|(candidate, _)| candidate);
        Step::removing(technique, bare(remove), bare(evidence), units)
    }
}
