//! The seven rules.

use crate::sudoku::candidates::spread;
use crate::sudoku::cells::Cells;
use crate::sudoku::{Candidate, Candidates, Step, Technique, Unit};

type Units = &'static [(Unit, Cells)];

/// Each open cell that has one candidate.
pub fn naked_singles(sheet: &Candidates) -> impl Iterator<Item = Candidate> {
    sheet.within(sheet.holding::<1>())
}

/// Each digit that has one place in one of `units`.
pub fn hidden_singles(sheet: &Candidates, units: Units) -> impl Iterator<Item = (Candidate, Unit)> {
    sheet.size.digits().flat_map(move |digit| {
        let spots = sheet.spots(digit);
        units.iter().filter_map(move |&(unit, span)| {
            (spots & span)
                .only()
                .map(|cell| (Candidate { cell, digit }, unit))
        })
    })
}

/// Rule 1.
pub fn naked_single(sheet: &Candidates) -> Option<Step> {
    let single = naked_singles(sheet).next()?;
    Some(Step::placing(Technique::NakedSingle, sheet, single, None))
}

/// Rule 2.
pub fn hidden_single_in_box(sheet: &Candidates) -> Option<Step> {
    hidden_single(Technique::HiddenSingleInBox, sheet, sheet.size.boxes())
}

/// Rule 3.
pub fn hidden_single_in_line(sheet: &Candidates) -> Option<Step> {
    hidden_single(Technique::HiddenSingleInLine, sheet, sheet.size.lines())
}

/// Rule 4.
pub fn pointing(sheet: &Candidates) -> Option<Step> {
    intersection(Technique::Pointing, sheet, sheet.size.boxes())
}

/// Rule 5.
pub fn claiming(sheet: &Candidates) -> Option<Step> {
    intersection(Technique::Claiming, sheet, sheet.size.lines())
}

/// Rule 6.
pub fn naked_pair_in_box(sheet: &Candidates) -> Option<Step> {
    naked_pair(Technique::NakedPairInBox, sheet, sheet.size.boxes())
}

/// Rule 7.
pub fn naked_pair_in_line(sheet: &Candidates) -> Option<Step> {
    naked_pair(Technique::NakedPairInLine, sheet, sheet.size.lines())
}

fn hidden_single(technique: Technique, sheet: &Candidates, units: Units) -> Option<Step> {
    let (single, unit) = hidden_singles(sheet, units).next()?;
    Some(Step::placing(technique, sheet, single, Some(unit)))
}

/// A digit whose places in one of `bases` all lie in a second unit leaves the rest of that unit.
fn intersection(technique: Technique, sheet: &Candidates, bases: Units) -> Option<Step> {
    sheet.size.digits().find_map(|digit| {
        bases.iter().find_map(|&(base, span)| {
            let spots = sheet.spots(digit) & span;
            let mut covers = sheet.size.units_of(spots.first()?).into_iter();
            let cover = covers
                .find(|&cover| cover != base && (spots - sheet.size.span(cover)).is_empty())?;
            let outside = (sheet.spots(digit) & sheet.size.span(cover)) - span;
            let (remove, evidence) = (spread(digit, outside), spread(digit, spots));
            Step::removing(technique, remove, evidence, [base, cover])
        })
    })
}

fn naked_pair(technique: Technique, sheet: &Candidates, units: Units) -> Option<Step> {
    let (twos, side) = (sheet.holding::<2>(), sheet.size.side());
    for low in 1..side {
        for high in low + 1..=side {
            let alike = twos & sheet.spots(low) & sheet.spots(high);
            if alike.is_empty() || alike.only().is_some() {
                continue;
            }
            for &(unit, span) in units {
                let pair = alike & span;
                let rest = (sheet.spots(low) | sheet.spots(high)) & (span - pair);
                if pair.is_pair() && !rest.is_empty() {
                    let remove = (sheet.within(rest)).filter(|c| [low, high].contains(&c.digit));
                    return Step::removing(technique, remove, sheet.within(pair), [unit]);
                }
            }
        }
    }
    None
}
