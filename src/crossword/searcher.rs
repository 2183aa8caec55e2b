//! The search as a worker runs it: in slices, with only checked grids going in and out.

use std::rc::Rc;

use super::boards::Boards;
use super::check::{Checker, Solution};
use super::grid::{Grid, Position};
use super::model::{Draft, Model};
use super::options::{Goal, Problem};
use super::packer::Packer;
use super::refusal::Refusal;
use super::search::Search;

/// For the best score on the one board, or for every word on the smallest.
enum Method {
    Search(Search, Rc<Model>),
    Packer(Box<Packer>),
}

pub struct Searcher {
    boards: Rc<Boards>,
    checker: Checker,
    method: Method,
    best: Option<Solution>,
}

impl Searcher {
    pub fn new(problem: &Problem, seed: u64) -> Result<Self, Refusal> {
        let boards = Rc::new(Boards::new(problem)?);
        let method = if problem.options.goal == Goal::Densest {
            let model = boards.model(boards.largest());
            Method::Search(Search::new(Rc::clone(&model), seed), model)
        } else {
            Method::Packer(Box::new(Packer::new(Rc::clone(&boards), seed)))
        };
        Ok(Self {
            method,
            boards,
            checker: Checker::new(problem),
            best: None,
        })
    }

    /// Does about this much work. Returns a grid if it beats all those found or adopted before.
    pub fn step(&mut self, work: u64) -> Option<&Solution> {
        let found = match &mut self.method {
            Method::Search(search, model) => self.boards.grid(model, &search.run(work)?),
            Method::Packer(packer) => packer.run(work)?,
        };
        let solution = self.check(found)?;
        self.record(solution)
    }

    /// Goes on from a grid found elsewhere, if it meets the problem and beats the best.
    pub fn adopt(&mut self, solution: Solution) -> Option<&Solution> {
        let solution = self.checker.check(solution.grid, solution.keyword).ok()?;
        if Some(solution.objective) > self.objective() {
            match &mut self.method {
                Method::Search(search, model) => search.adopt(&model.letters_of(&solution.grid)),
                Method::Packer(packer) => packer.adopt(&solution.grid, solution.objective),
            }
        }
        self.record(solution)
    }

    pub fn best(&self) -> Option<&Solution> {
        self.best.as_ref()
    }

    pub fn work(&self) -> u64 {
        match &self.method {
            Method::Search(search, _) => search.work(),
            Method::Packer(packer) => packer.work(),
        }
    }

    /// Whether more work is unlikely to help.
    pub fn settled(&self) -> bool {
        match &self.method {
            Method::Search(search, _) => search.settled(),
            Method::Packer(packer) => packer.settled(),
        }
    }

    pub(super) fn objective(&self) -> Option<i32> {
        self.best().map(|best| best.objective)
    }

    pub(super) fn boards(&self) -> Rc<Boards> {
        Rc::clone(&self.boards)
    }

    pub(super) fn adopt_draft(&mut self, model: &Model, draft: &Draft) -> Option<&Solution> {
        let solution = self.check(self.boards.grid(model, draft))?;
        self.adopt(solution)
    }

    /// An invalid draft is an engine's fault: tests stop on it, and users never see it.
    fn check(&self, (grid, keyword): (Grid, Vec<Position>)) -> Option<Solution> {
        let checked = self.checker.check(grid, keyword);
        debug_assert!(checked.is_ok(), "{checked:?}");
        checked.ok()
    }

    fn record(&mut self, solution: Solution) -> Option<&Solution> {
        (Some(solution.objective) > self.objective()).then(|| &*self.best.insert(solution))
    }
}
