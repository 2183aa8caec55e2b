//! One run of the crossword generator: its threads, clock, progress bar and Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use masume::crossword::{Effort, Host, Outcome, Problem, Refusal, Solution, generate};

/// The status with which a shell reports Ctrl-C.
const INTERRUPTED: i32 = 130;
const BAR_LENGTH: u64 = 1000;

/// What the threads share.
pub struct Run {
    start: Instant,
    seconds: Option<Duration>,
    work: Option<u64>,
    interrupted: Arc<AtomicBool>,
    proved: AtomicBool,
    best: Mutex<Option<Solution>>,
    /// Shown only on a terminal.
    bar: ProgressBar,
}

impl Run {
    /// From here on, the first Ctrl-C ends the run with its best grid, and a second the program.
    pub fn new(start: Instant, seconds: Option<Duration>, work: Option<u64>) -> Result<Self> {
        let interrupted = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&interrupted);
        ctrlc::set_handler(move || {
            if flag.swap(true, Ordering::Relaxed) {
                std::process::exit(INTERRUPTED);
            }
        })?;
        let template = match (seconds, work) {
            (None, None) => "{spinner} {elapsed} {wide_msg}",
            _ => "{bar:24} {elapsed} {wide_msg}",
        };
        let style = ProgressStyle::with_template(template)?;
        Ok(Self {
            start,
            seconds,
            work,
            interrupted,
            proved: AtomicBool::new(false),
            best: Mutex::new(None),
            bar: ProgressBar::new(BAR_LENGTH).with_style(style),
        })
    }

    pub fn interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }

    /// Runs each job on a thread of its own.
    pub fn solve(&self, problem: &Problem, jobs: &[Effort]) -> Result<Outcome, Refusal> {
        self.bar.set_message("no grid yet");
        self.bar.enable_steady_tick(Duration::from_millis(100));
        let results: Vec<_> = thread::scope(|scope| {
            let spawn = |&job| scope.spawn(move || self.solve_one(problem, job));
            let threads: Vec<_> = jobs.iter().map(spawn).collect();
            let results = threads.into_iter().map(|thread| thread.join());
            let resume = |panic| std::panic::resume_unwind(panic);
            results
                .map(|result| result.unwrap_or_else(resume))
                .collect()
        });
        self.bar.finish_and_clear();
        let rank = |result: &Result<Outcome, Refusal>| {
            let objective = result.as_ref().ok().map(|best| best.solution.objective);
            (is_final(result), objective)
        };
        (results.into_iter().max_by_key(rank)).unwrap_or(Err(Refusal::NotFound))
    }

    fn solve_one(mut self: &Self, problem: &Problem, job: Effort) -> Result<Outcome, Refusal> {
        let result = generate(problem, job, &mut self);
        self.proved.fetch_or(is_final(&result), Ordering::Relaxed);
        result
    }

    fn best(&self) -> MutexGuard<'_, Option<Solution>> {
        self.best.lock().expect("no thread panics under this lock")
    }
}

/// Whether no other thread can do better.
fn is_final(result: &Result<Outcome, Refusal>) -> bool {
    match result {
        Ok(outcome) => outcome.optimal,
        Err(refusal) => *refusal != Refusal::NotFound,
    }
}

impl Host for &Run {
    fn improved(&mut self, solution: &Solution) {
        let mut best = self.best();
        if best
            .as_ref()
            .is_none_or(|b| b.objective < solution.objective)
        {
            *best = Some(solution.clone());
            let Solution { grid, tally, .. } = solution;
            self.bar.set_message(format!(
                "{}x{}, score {}: {} words, {} white cells, {} black pairs",
                grid.rows(),
                grid.columns(),
                tally.score,
                tally.words,
                tally.white,
                tally.black_pairs
            ));
        }
    }

    fn proceed(&mut self, work: u64) -> bool {
        let elapsed = self.start.elapsed();
        let of_time = self.seconds.map(|limit| elapsed.div_duration_f64(limit));
        let of_work = self.work.map(|limit| work as f64 / limit as f64);
        let done = of_time.into_iter().chain(of_work).fold(0.0, f64::max);
        let position = (done * BAR_LENGTH as f64) as u64;
        self.bar.set_position(position.max(self.bar.position()));
        let in_time = self.seconds.is_none_or(|limit| elapsed < limit);
        in_time && !self.interrupted() && !self.proved.load(Ordering::Relaxed)
    }

    fn better_than(&mut self, objective: Option<i32>) -> Option<Solution> {
        let better = |best: &&Solution| Some(best.objective) > objective;
        self.best().as_ref().filter(better).cloned()
    }
}
