//! The crossword generator. All but `plan` can take seconds.

use js_sys::Function;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Thrown;
use crate::crossword::{self, Diagnosis, Effort, Grid, Host, Outcome, Problem, Solution};

/// Divides a run among at most `workers` workers. Throws a `Refusal`.
///
/// A job for the engine `search` belongs in a `Searcher`, any other in `generate`.
#[wasm_bindgen]
pub fn plan(
    problem: Ts<Problem>,
    effort: Ts<Effort>,
    workers: u32,
) -> Result<Vec<Ts<Effort>>, Thrown> {
    let jobs = crossword::plan(&problem.to_rust()?, effort.to_rust()?, workers);
    let jobs = jobs.map_err(Thrown::data)?;
    Ok(jobs.iter().map(Tsify::into_ts).collect::<Result<_, _>>()?)
}

/// The search, in slices, so that its worker hears messages in between.
#[wasm_bindgen]
pub struct Searcher(crossword::Searcher);

#[wasm_bindgen]
impl Searcher {
    /// Throws a `Refusal`.
    #[wasm_bindgen(constructor)]
    pub fn new(problem: Ts<Problem>, seed: f64) -> Result<Searcher, Thrown> {
        let searcher = crossword::Searcher::new(&problem.to_rust()?, seed as u64);
        searcher.map(Self).map_err(Thrown::data)
    }

    /// Does about `work` microseconds of work. Returns a grid that beats all found or adopted before.
    pub fn step(&mut self, work: u32) -> Result<Option<Ts<Solution>>, Thrown> {
        Ok(self.0.step(work.into()).map(Tsify::into_ts).transpose()?)
    }

    /// Goes on from a grid found elsewhere, if it meets the problem and beats the best.
    pub fn adopt(&mut self, solution: Ts<Solution>) -> Result<(), Thrown> {
        self.0.adopt(solution.to_rust()?);
        Ok(())
    }

    /// Whether more work is unlikely to help.
    #[wasm_bindgen(getter)]
    pub fn settled(&self) -> bool {
        self.0.settled()
    }

    #[wasm_bindgen(getter)]
    pub fn work(&self) -> f64 {
        self.0.work() as f64
    }
}

/// Blocks until the run ends, calling `proceed` every few milliseconds. Throws a `Refusal`, or
/// whatever a callback throws.
#[wasm_bindgen]
pub fn generate(
    problem: Ts<Problem>,
    effort: Ts<Effort>,
    #[wasm_bindgen(unchecked_param_type = "Solution | undefined")] start: Option<Ts<Solution>>,
    #[wasm_bindgen(unchecked_param_type = "(solution: Solution) => void")] improved: Function,
    #[wasm_bindgen(unchecked_param_type = "(work: number) => boolean")] proceed: Function,
) -> Result<Ts<Outcome>, Thrown> {
    let mut host = Callbacks {
        start: start.map(|start| start.to_rust()).transpose()?,
        improved,
        proceed,
        failure: None,
    };
    let outcome = crossword::generate(&problem.to_rust()?, effort.to_rust()?, &mut host);
    match host.failure {
        Some(failure) => Err(failure),
        None => Ok(outcome.map_err(Thrown::data)?.into_ts()?),
    }
}

struct Callbacks {
    start: Option<Solution>,
    improved: Function,
    proceed: Function,
    /// Stops the run.
    failure: Option<Thrown>,
}

impl Host for Callbacks {
    fn improved(&mut self, solution: &Solution) {
        let call = || {
            let solution = solution.into_ts()?.into();
            (self.improved.call1(&JsValue::UNDEFINED, &solution)).map_err(Thrown)
        };
        if let Err(failure) = call() {
            self.failure = Some(failure);
        }
    }

    fn proceed(&mut self, work: u64) -> bool {
        match (self.proceed).call1(&JsValue::UNDEFINED, &(work as f64).into()) {
            Ok(answer) => answer.is_truthy() && self.failure.is_none(),
            Err(thrown) => {
                self.failure = Some(Thrown(thrown));
                false
            }
        }
    }

    fn better_than(&mut self, _objective: Option<i32>) -> Option<Solution> {
        self.start.take()
    }
}

/// Which must-use words clash, and the smallest size found to hold them all.
#[wasm_bindgen]
pub fn diagnose(problem: Ts<Problem>) -> Result<Ts<Diagnosis>, Thrown> {
    Ok(crossword::diagnose(&problem.to_rust()?, crossword::DIAGNOSIS_WORK).into_ts()?)
}

/// The fewest cells to give away so that the grid's words fit it in one way only.
#[wasm_bindgen(unchecked_return_type = "Position[]")]
pub fn skeleton(grid: Ts<Grid>) -> Result<JsValue, Thrown> {
    let starters = crossword::starters(&grid.to_rust()?);
    serde_wasm_bindgen::to_value(&starters).map_err(|error| Thrown(error.into()))
}
