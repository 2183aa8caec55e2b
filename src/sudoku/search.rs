//! Backtracking, for questions that need no explanation.

use super::{Candidate, Candidates};

/// Above this many open cells, branching on cells alone can take minutes to refute a grid.
const SPARSE: usize = 58;

/// Any one solution. `pick` chooses which of so many options to try next.
pub(super) fn complete(
    mut sheet: Candidates,
    pick: &mut impl FnMut(usize) -> usize,
) -> Option<Candidates> {
    while sheet.settle_intersections() {
        if sheet.is_full() {
            return Some(sheet);
        }
        let guess = guess(&sheet, pick)?;
        let mut trial = sheet;
        trial.place(guess);
        if let Some(solution) = complete(trial, pick) {
            return Some(solution);
        }
        sheet.remove(guess);
    }
    None
}

pub(super) fn any_solution(sheet: Candidates) -> Option<Candidates> {
    complete(sheet, &mut |_| 0)
}

fn guess(sheet: &Candidates, pick: &mut impl FnMut(usize) -> usize) -> Option<Candidate> {
    let twos = sheet.holding::<2>();
    if !twos.is_empty() {
        // The cell that sees the most others like it sets off the most.
        let reach = |&cell: &_| (sheet.size.peers(cell) & twos).len();
        return sheet.at(twos.iter().max_by_key(reach)?).nth(pick(2));
    }
    let options: Vec<Candidate> = match sheet.holding::<3>().first() {
        Some(cell) if sheet.open.len() <= SPARSE => sheet.at(cell).collect(),
        _ => sheet.narrowest_choices().into_iter().next()?.options,
    };
    Some(options[pick(options.len())])
}
