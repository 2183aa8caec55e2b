//! SAT with an iterative bound: find a grid, demand a better one, and repeat until UNSAT.
//!
//! `docs/sat.md` describes the encoding.

mod blocks;
mod connectivity;
mod formula;
mod keyword;
mod meter;
mod objective;
mod pattern;
mod rivals;
mod words;

pub use self::rivals::Rivals;

use self::formula::Formula;
use self::keyword::Keyword;
use self::objective::Objective;
use self::pattern::Pattern;
use self::words::Words;
use super::model::{Draft, Model};

/// What a SAT run reports to.
pub trait Monitor {
    /// Hears of work as it is done. `false` interrupts the run.
    fn spend(&mut self, work: u64) -> bool;

    /// The objective to beat. It never falls.
    fn floor(&self) -> Option<i32> {
        None
    }

    /// Hears of a valid grid, and raises the floor to it if it is higher.
    fn found(&mut self, _draft: &Draft) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// UNSAT: no grid is above the floor or, with no floor, there is no grid.
    Proved,
    /// The monitor stopped it, or it must start again now that there is a floor.
    Interrupted,
    /// The formula outgrew its memory.
    TooLarge,
}

/// The work of building the encoding, or `None` if it would not fit in memory.
pub fn encoding_work(model: &Model) -> Option<u64> {
    formula::work_of(words::size(model))
}

pub fn solve(model: &Model, seed: u64, monitor: &mut dyn Monitor) -> Verdict {
    if encoding_work(model).is_none() {
        return Verdict::TooLarge;
    }
    let mut formula = Formula::new(monitor);
    let pattern = Pattern::new(&mut formula, model);
    let words = Words::new(&mut formula, model, &pattern, seed);
    let keyword = Keyword::new(&mut formula, model, &pattern, &words);
    connectivity::require_crossings(&mut formula, model, &pattern);
    blocks::tabulate(&mut formula, model, &pattern, &words);
    let floor = formula.monitor().floor();
    let mut objective =
        floor.map(|floor| Objective::new(&mut formula, model, &pattern, &words, floor));
    loop {
        let floor = formula.monitor().floor();
        match (&mut objective, floor) {
            (Some(objective), Some(floor)) => objective.exceed(&mut formula, floor),
            (None, Some(_)) => return Verdict::Interrupted,
            (_, None) => {}
        }
        let assignment = match formula.solve(&[]) {
            Ok(assignment) => assignment,
            Err(verdict) => return verdict,
        };
        let regions = connectivity::regions(model, &pattern, &assignment);
        if regions.len() > 1 {
            connectivity::cut(&mut formula, &pattern, &regions);
        }
        // Without demands any region is a grid by itself, so a large board has one from the start.
        let largest = regions.iter().max_by_key(|region| region.cells.len());
        if let Some(region) = largest.filter(|_| regions.len() == 1 || !model.has_demands()) {
            let draft = Draft {
                letters: words.read(&region.cells, &assignment),
                keyword: keyword.read(model, &assignment),
            };
            formula.monitor().found(&draft);
        }
    }
}
