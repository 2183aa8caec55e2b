//! Patterns of cells that have two candidates.

use crate::sudoku::candidates::spread;
use crate::sudoku::cells::Cells;
use crate::sudoku::{Candidates, Cell, Step, Technique};

/// A pivot XY that sees XZ and YZ: one of those two is Z.
pub fn xy_wing(sheet: &Candidates) -> Option<Step> {
    wing(Technique::XyWing, sheet, sheet.holding::<2>())
}

/// A pivot XYZ that sees XZ and YZ: one of all three is Z.
pub fn xyz_wing(sheet: &Candidates) -> Option<Step> {
    wing(Technique::XyzWing, sheet, sheet.holding::<3>())
}

fn wing(technique: Technique, sheet: &Candidates, pivots: Cells) -> Option<Step> {
    let (size, twos) = (sheet.size, sheet.holding::<2>());
    pivots.iter().find_map(|pivot| {
        size.digits().find_map(|z| {
            let pincers = twos & sheet.spots(z) & size.peers(pivot);
            let mut others = sheet.at(pivot).filter(|other| other.digit != z);
            let (x, y, None) = (others.next()?, others.next()?, others.next()) else {
                return None;
            };
            let [with_x, with_y] = [x, y].map(|other| pincers & sheet.spots(other.digit));
            let mut pairs = with_x
                .iter()
                .flat_map(|a| with_y.iter().map(move |b| (a, b)));
            pairs.find_map(|(a, b)| {
                let mut seen = sheet.spots(z) & size.peers(a) & size.peers(b);
                if sheet.spots(z).contains(pivot) {
                    seen &= size.peers(pivot);
                }
                let evidence = [pivot, a, b].into_iter().flat_map(|cell| sheet.at(cell));
                Step::removing(technique, spread(z, seen), evidence, [])
            })
        })
    })
}

/// If four corners in two boxes held only the same two digits, those could be swapped for a second
/// solution. So when three do, the fourth holds neither.
pub fn unique_rectangle(sheet: &Candidates) -> Option<Step> {
    let (size, twos) = (sheet.size, sheet.holding::<2>());
    let box_of = |cell: Cell| size.units_of(cell)[0];
    twos.iter().find_map(|corner| {
        let shared = |member: &_| sheet.at(corner).any(|own| own.digit == *member);
        let alike = (sheet.at(corner)).fold(twos & size.peers(corner), |alike, own| {
            alike & sheet.spots(own.digit)
        });
        let [_, row, column] = size.units_of(corner).map(|unit| alike & size.span(unit));
        let mut sides = row.iter().flat_map(|a| column.iter().map(move |b| (a, b)));
        sides.find_map(|(beside, below)| {
            if box_of(beside) != box_of(corner) && box_of(below) != box_of(corner) {
                return None;
            }
            let fourth = beside + below - corner;
            let remove = sheet.at(fourth).filter(|member| shared(&member.digit));
            let evidence = [corner, beside, below]
                .into_iter()
                .flat_map(|cell| sheet.at(cell));
            // The argument needs both digits to be possible in the fourth corner.
            let evidence = evidence.chain(remove.clone());
            (remove.clone().count() == 2 && sheet.at(fourth).count() > 2)
                .then(|| Step::removing(Technique::UniqueRectangle, remove, evidence, []))?
        })
    })
}
