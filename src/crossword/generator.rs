//! Joins the two engines: the search finds good grids, and SAT proves the best one optimal.
//!
//! On one thread the result depends only on the problem, the seed and the work spent, natively and
//! in wasm alike. One unit of work is about a microsecond of native time.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::boards::Boards;
use super::check::Solution;
use super::model::{Draft, Model};
use super::options::Problem;
use super::outlook::Outlook;
use super::refusal::Refusal;
use super::refutations::Refutations;
use super::sat::{self, Monitor, Verdict};
use super::searcher::Searcher;

/// The search's work between two calls to the host.
const SLICE: u64 = 2_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Engine {
    /// The search, and SAT where a proof is within reach.
    #[default]
    Auto,
    /// SAT alone, until it has a proof. The search stands in where the encoding would not fit in
    /// memory.
    Sat,
    /// The search alone, which proves nothing.
    Search,
}

/// How to solve a problem, and for how long. A proof always ends the run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Effort {
    pub engine: Engine,
    pub seed: u64,
    /// The most work to spend.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub work: Option<u64>,
    /// Go on to the limit of work, or until the host stops the run, even when that is unlikely to help.
    pub keep_going: bool,
}

/// What a run needs from the outside world. `()` is a host that only waits.
pub trait Host {
    /// Hears of each grid that beats all before it.
    fn improved(&mut self, _solution: &Solution) {}

    /// Asked every few milliseconds, with the work done so far. `false` stops the run.
    fn proceed(&mut self, _work: u64) -> bool {
        true
    }

    /// A grid from elsewhere, such as another thread, that beats the run's best `objective`.
    fn better_than(&mut self, _objective: Option<i32>) -> Option<Solution> {
        None
    }
}

impl Host for () {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Outcome {
    pub solution: Solution,
    /// SAT has proved that no grid has a higher objective.
    pub optimal: bool,
    pub work: u64,
}

/// Divides a run among at most `workers` threads, which should share their best grids.
pub fn plan(problem: &Problem, effort: Effort, workers: u32) -> Result<Vec<Effort>, Refusal> {
    let outlook = Outlook::of(&Boards::new(problem)?);
    let first = match effort.engine {
        Engine::Sat if outlook.encodable() => return Ok(vec![effort]),
        Engine::Auto if outlook.may_use_sat() => Engine::Auto,
        _ => Engine::Search,
    };
    let job = |index: u32| Effort {
        engine: if index == 0 { first } else { Engine::Search },
        // In the high half, so that runs with neighbouring seeds share no job.
        seed: effort.seed ^ (u64::from(index) << 32),
        ..effort
    };
    Ok((0..workers.max(1)).map(job).collect())
}

/// Makes the best crossword that `effort` allows, on this thread.
///
/// [`Refusal::Impossible`] is a proof; [`Refusal::NotFound`] only says that the run ended first.
pub fn generate(
    problem: &Problem,
    effort: Effort,
    host: &mut dyn Host,
) -> Result<Outcome, Refusal> {
    let searcher = Searcher::new(problem, effort.seed)?;
    let boards = searcher.boards();
    let mut run = Run {
        outlook: Outlook::of(&boards),
        model: boards.model(boards.likely()),
        boards,
        searcher,
        effort,
        host,
        sat_work: 0,
        stopped: false,
    };
    let proved = run.solve();
    match run.searcher.best() {
        Some(solution) => Ok(Outcome {
            solution: solution.clone(),
            optimal: proved,
            work: run.work(),
        }),
        None if proved => Err(Refusal::Impossible),
        None => Err(Refusal::NotFound),
    }
}

struct Run<'a> {
    searcher: Searcher,
    boards: Rc<Boards>,
    /// The board that SAT is on.
    model: Rc<Model>,
    outlook: Outlook,
    effort: Effort,
    host: &'a mut dyn Host,
    sat_work: u64,
    stopped: bool,
}

impl Run<'_> {
    /// Returns whether it ended in a proof.
    fn solve(&mut self) -> bool {
        let mut refutations = Refutations::default();
        self.consult_host();
        loop {
            let Some(size) = refutations.next(&self.boards, self.searcher.objective()) else {
                return self.effort.engine != Engine::Search;
            };
            if self.stopped {
                return false;
            }
            if !self.sat_is_due() {
                self.search_until_sat_is_due();
                continue;
            }
            self.model = self.boards.model_to_beat(size, self.searcher.objective());
            match sat::solve(&Rc::clone(&self.model), self.effort.seed, self) {
                Verdict::Proved => refutations.add(size, self.floor()),
                Verdict::TooLarge => self.effort.engine = Engine::Search,
                Verdict::Interrupted => {}
            }
        }
    }

    fn work(&self) -> u64 {
        self.searcher.work() + self.sat_work
    }

    fn consult_host(&mut self) {
        if let Some(solution) = self.host.better_than(self.searcher.objective()) {
            self.searcher.adopt(solution);
        }
        let spent = self.effort.work.is_some_and(|limit| self.work() >= limit);
        self.stopped |= !self.host.proceed(self.work()) || spent;
    }

    /// Gives the search its share of the thread, and ends the run once neither engine is worth more.
    fn search_until_sat_is_due(&mut self) {
        while !self.stopped && !self.sat_is_due() {
            if !self.effort.keep_going && self.searcher.settled() {
                self.stopped = true;
                return;
            }
            if let Some(solution) = self.searcher.step(SLICE) {
                self.host.improved(solution);
            }
            self.consult_host();
        }
    }

    fn sat_is_due(&self) -> bool {
        let found = self.searcher.best().is_some();
        let lacking = self.boards.lacks_words(self.searcher.objective());
        let outlook = if lacking {
            self.outlook.with_words_left_out()
        } else {
            self.outlook
        };
        match self.effort.engine {
            Engine::Sat => true,
            Engine::Search => false,
            Engine::Auto if self.searcher.settled() && !self.effort.keep_going => {
                self.sat_work < outlook.patience(found)
            }
            Engine::Auto => self.searcher.work() >= outlook.search_due(found, self.sat_work),
        }
    }
}

/// varisat cannot be resumed after a stop, so the search takes its turns from inside it.
impl Monitor for Run<'_> {
    fn spend(&mut self, work: u64) -> bool {
        let floor = self.floor();
        self.sat_work += work;
        self.consult_host();
        self.search_until_sat_is_due();
        // Starting again under a higher floor is quicker than finding a grid that is already known.
        !self.stopped && self.floor() == floor
    }

    fn floor(&self) -> Option<i32> {
        self.boards
            .floor(self.model.size(), self.searcher.objective())
    }

    fn found(&mut self, draft: &Draft) {
        if let Some(solution) = self.searcher.adopt_draft(&self.model, draft) {
            self.host.improved(solution);
        }
    }
}
