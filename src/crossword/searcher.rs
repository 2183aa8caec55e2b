//! The search as a worker runs it: in slices, with only checked grids going in and out.

use std::rc::Rc;

use super::check::{Checker, Solution};
use super::grid::{Grid, Position};
use super::model::{Draft, Model};
use super::options::{Goal, Problem};
use super::outlook::Outlook;
use super::packer::Packer;
use super::refusal::Refusal;
use super::search::Search;

/// On a board of the given size, or on whichever holds every word.
enum Method {
    Search(Search),
    Packer(Box<Packer>),
}

pub struct Searcher {
    model: Rc<Model>,
    checker: Checker,
    method: Method,
    best: Option<Solution>,
}

impl Searcher {
    pub fn new(problem: &Problem, seed: u64) -> Result<Self, Refusal> {
        let (model, method) = if problem.options.goal == Goal::Densest {
            let model = Rc::new(Model::new(problem)?);
            (Rc::clone(&model), Method::Search(Search::new(model, seed)))
        } else {
            let packer = Packer::new(problem, seed)?;
            (packer.model(), Method::Packer(Box::new(packer)))
        };
        Ok(Self {
            method,
            model,
            checker: Checker::new(problem),
            best: None,
        })
    }

    /// Does about this much work. Returns a grid if it beats all those found or adopted before.
    pub fn step(&mut self, work: u64) -> Option<&Solution> {
        let (grid, keyword) = match &mut self.method {
            Method::Search(search) => search
                .run(work)
                .map(|draft| (self.model.grid(&draft), draft.keyword))?,
            Method::Packer(packer) => packer.run(work)?,
        };
        let solution = self.check(grid, keyword)?;
        self.record(solution)
    }

    /// Goes on from a grid found elsewhere, if it meets the problem and beats the best.
    pub fn adopt(&mut self, solution: Solution) -> Option<&Solution> {
        let solution = self.checker.check(solution.grid, solution.keyword).ok()?;
        if Some(solution.objective) > self.objective() {
            match &mut self.method {
                Method::Search(search) => search.adopt(&self.model.letters_of(&solution.grid)),
                Method::Packer(packer) => packer.adopt(&solution.grid),
            }
        }
        self.record(solution)
    }

    pub fn best(&self) -> Option<&Solution> {
        self.best.as_ref()
    }

    pub fn work(&self) -> u64 {
        match &self.method {
            Method::Search(search) => search.work(),
            Method::Packer(packer) => packer.work(),
        }
    }

    /// Whether more work is unlikely to help.
    pub fn settled(&self) -> bool {
        match &self.method {
            Method::Search(search) => search.settled(),
            Method::Packer(packer) => packer.settled(),
        }
    }

    pub(super) fn objective(&self) -> Option<i32> {
        self.best().map(|best| best.objective)
    }

    pub(super) fn model(&self) -> Rc<Model> {
        Rc::clone(&self.model)
    }

    pub(super) fn outlook(&self) -> Outlook {
        match self.method {
            Method::Search(_) => Outlook::of(&self.model),
            Method::Packer(_) => Outlook::SEARCH_ONLY,
        }
    }

    pub(super) fn adopt_draft(&mut self, draft: &Draft) -> Option<&Solution> {
        let solution = self.check(self.model.grid(draft), draft.keyword.clone())?;
        self.adopt(solution)
    }

    /// An invalid draft is an engine's fault: tests stop on it, and users never see it.
    fn check(&self, grid: Grid, keyword: Vec<Position>) -> Option<Solution> {
        let checked = self.checker.check(grid, keyword);
        debug_assert!(checked.is_ok(), "{checked:?}");
        checked.ok()
    }

    fn record(&mut self, solution: Solution) -> Option<&Solution> {
        (Some(solution.objective) > self.objective()).then(|| &*self.best.insert(solution))
    }
}
