//! The search as a worker runs it: in slices, with only checked grids going in and out.

use std::rc::Rc;

use super::check::{Checker, Solution};
use super::model::{Draft, Model};
use super::options::Problem;
use super::outlook::Outlook;
use super::refusal::Refusal;
use super::search::Search;

pub struct Searcher {
    model: Rc<Model>,
    checker: Checker,
    search: Search,
    best: Option<Solution>,
}

impl Searcher {
    pub fn new(problem: &Problem, seed: u64) -> Result<Self, Refusal> {
        let model = Rc::new(Model::new(problem)?);
        Ok(Self {
            search: Search::new(Rc::clone(&model), seed),
            model,
            checker: Checker::new(problem),
            best: None,
        })
    }

    /// Does about this much work. Returns a grid if it beats all those found or adopted before.
    pub fn step(&mut self, work: u64) -> Option<&Solution> {
        let draft = self.search.run(work)?;
        let solution = self.check(&draft)?;
        self.record(solution)
    }

    /// Goes on from a grid found elsewhere, if it meets the problem and beats the best.
    pub fn adopt(&mut self, solution: Solution) -> Option<&Solution> {
        let solution = self.checker.check(solution.grid, solution.keyword).ok()?;
        if Some(solution.objective) > self.objective() {
            self.search.adopt(&self.model.letters_of(&solution.grid));
        }
        self.record(solution)
    }

    pub fn best(&self) -> Option<&Solution> {
        self.best.as_ref()
    }

    pub fn work(&self) -> u64 {
        self.search.work()
    }

    /// Whether more work is unlikely to help.
    pub fn settled(&self) -> bool {
        self.search.settled()
    }

    pub(super) fn objective(&self) -> Option<i32> {
        self.best().map(|best| best.objective)
    }

    pub(super) fn model(&self) -> Rc<Model> {
        Rc::clone(&self.model)
    }

    pub(super) fn outlook(&self) -> Outlook {
        Outlook::of(&self.model)
    }

    pub(super) fn adopt_draft(&mut self, draft: &Draft) -> Option<&Solution> {
        let solution = self.check(draft)?;
        self.adopt(solution)
    }

    /// An invalid draft is an engine's fault: tests stop on it, and users never see it.
    fn check(&self, draft: &Draft) -> Option<Solution> {
        let grid = self.model.grid(draft);
        let checked = self.checker.check(grid, draft.keyword.clone());
        debug_assert!(checked.is_ok(), "{checked:?}: {:?}", self.model.grid(draft));
        checked.ok()
    }

    fn record(&mut self, solution: Solution) -> Option<&Solution> {
        (Some(solution.objective) > self.objective()).then(|| &*self.best.insert(solution))
    }
}
