//! Alternating chains.
//!
//! Two candidates are strongly linked when one must be true: the last two in a cell, or a digit's
//! last two in a unit. They are weakly linked when they are rivals. If the first candidate of a
//! chain is false, the second is true, the third false, and so on to the last, which is true. So
//! one end is true, and whatever is a rival of both ends can go.

use crate::sudoku::candidates::spread;
use crate::sudoku::cells::Cells;
use crate::sudoku::{Candidate, Candidates, Step, Technique};

/// A chain of at most `LINKS` strong links.
pub fn chain<const LINKS: usize>(sheet: &Candidates) -> Option<Step> {
    let (links, mut trail) = (StrongLinks::new(sheet), Vec::with_capacity(256));
    (sheet.size.digits())
        .flat_map(|digit| spread(digit, links.ends[usize::from(digit - 1)]))
        .find_map(|start| links.follow(start, LINKS, &mut trail))
}

struct StrongLinks<'a> {
    sheet: &'a Candidates,
    twos: Cells,
    /// For each digit, the cells in which it has a strong link.
    ends: [Cells; 9],
}

/// A candidate that is false if the chain's first is, and the strong link that led to it.
#[derive(Clone, Copy)]
struct Visit {
    off: Candidate,
    /// The earlier visit's index, and its true partner.
    from: Option<(usize, Candidate)>,
    links: usize,
}

impl<'a> StrongLinks<'a> {
    fn new(sheet: &'a Candidates) -> Self {
        let twos = sheet.holding::<2>();
        let ends = sheet.places.map(|places| {
            let in_units = sheet.size.units().iter().map(|&(_, span)| places & span);
            (in_units.filter(|spots| spots.is_pair())).fold(places & twos, |all, pair| all | pair)
        });
        Self { sheet, twos, ends }
    }

    /// The candidates that are true if this one is false.
    fn partners(&self, off: Candidate) -> impl Iterator<Item = Candidate> {
        let (sheet, Candidate { cell, digit }) = (self.sheet, off);
        let pairs = (sheet.size.units_of(cell).into_iter())
            .map(|unit| sheet.spots(digit) & sheet.size.span(unit))
            .filter(|spots| spots.is_pair());
        let elsewhere = pairs.fold(Cells::NONE, |all, pair| all | pair) - Cells::of(cell);
        let in_cell = (self.twos.contains(cell))
            .then(|| sheet.at(cell).find(|&other| other != off))
            .flatten();
        in_cell.into_iter().chain(spread(digit, elsewhere))
    }

    /// Breadth first, so that the chain from `start` is the shortest.
    fn follow(&self, start: Candidate, most: usize, trail: &mut Vec<Visit>) -> Option<Step> {
        let (sheet, mut unvisited) = (self.sheet, self.ends);
        unvisited[usize::from(start.digit - 1)] -= Cells::of(start.cell);
        trail.clear();
        trail.push(Visit {
            off: start,
            from: None,
            links: 1,
        });
        let mut index = 0;
        while let Some(&Visit { off, links, .. }) = trail.get(index) {
            for on in self.partners(off).filter(|&on| on != start) {
                if may_share_rival(sheet, start, on) {
                    let remove = sheet
                        .rivals(start)
                        .filter(|&rival| are_rivals(sheet, rival, on));
                    let evidence = || path(trail, index, on);
                    let mut remove = remove.peekable();
                    if remove.peek().is_some() {
                        return Step::removing(Technique::Chain, remove, evidence(), []);
                    }
                }
                if links == most {
                    continue;
                }
                for next in sheet.rivals(on) {
                    let left = &mut unvisited[usize::from(next.digit - 1)];
                    if left.contains(next.cell) {
                        *left -= Cells::of(next.cell);
                        trail.push(Visit {
                            off: next,
                            from: Some((index, on)),
                            links: links + 1,
                        });
                    }
                }
            }
            index += 1;
        }
        None
    }
}

fn are_rivals(sheet: &Candidates, a: Candidate, b: Candidate) -> bool {
    match a.digit == b.digit {
        true => sheet.size.peers(a.cell).contains(b.cell),
        false => a.cell == b.cell,
    }
}

/// A quick test that most pairs fail.
fn may_share_rival(sheet: &Candidates, a: Candidate, b: Candidate) -> bool {
    let peers = sheet.size.peers(a.cell);
    match a.digit == b.digit {
        true => sheet.spots(a.digit).meets(peers & sheet.size.peers(b.cell)),
        false => a.cell == b.cell || peers.contains(b.cell),
    }
}

/// The chain that ends with the visit at `index` and its partner `last`.
fn path(trail: &[Visit], index: usize, last: Candidate) -> Vec<Candidate> {
    let links = std::iter::successors(Some((index, last)), |&(index, _)| trail[index].from);
    let mut path: Vec<Candidate> = links
        .flat_map(|(index, on)| [on, trail[index].off])
        .collect();
    path.reverse();
    path
}
