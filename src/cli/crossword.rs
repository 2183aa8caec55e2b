//! `masume crossword`: from a word list to a finished puzzle.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use masume::crossword::{Effort, Engine, Goal, Status, explain, plan};
use masume::format::{Document, Report, Settings};
use masume::text::{Lexicon, Word};

use crate::crossword_run::Run;
use crate::output::Output;
use crate::source::Source;
use crate::streams::load;

/// Unless asked for, more threads than this add memory and heat but hardly any quality.
const DEFAULT_THREADS: usize = 8;
/// Far more than the largest board takes.
const MAX_BOARD_BYTES: usize = 1 << 16;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    settings: Settings,
    /// A UTF-8 picture of the board: . free, # black, _ outside, ? any letter, or a letter
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
    #[command(flatten)]
    solver: Solver,
    #[command(flatten)]
    output: Output,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Solver")]
struct Solver {
    /// Run this long, unless a grid is proved best [default: until more time is unlikely to help]
    #[arg(long, value_name = "S", value_parser = parse_seconds)]
    seconds: Option<Duration>,
    /// Do this much work on each thread, about a million to the second. On one thread the same seed
    /// and work give the same grid everywhere
    #[arg(long, value_name = "N")]
    work: Option<u64>,
    /// Another seed gives another grid
    #[arg(long, value_name = "K", default_value_t)]
    seed: u64,
    /// [default: one for each core, up to 8; one with --work]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u32).range(1..=256))]
    threads: Option<u32>,
    #[arg(long, value_enum, default_value_t)]
    engine: Engine,
}

impl Solver {
    fn effort(&self) -> Effort {
        Effort {
            engine: self.engine,
            seed: self.seed,
            work: self.work,
            keep_going: self.seconds.is_some() || self.work.is_some(),
        }
    }

    /// The work that explaining a refusal may take: no more than the run was given.
    fn patience(&self) -> u64 {
        let seconds = self.seconds.map(|limit| limit.as_micros() as u64);
        [seconds, self.work]
            .into_iter()
            .flatten()
            .fold(u64::MAX, u64::min)
    }

    fn threads(&self) -> u32 {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let most = self.work.map_or(DEFAULT_THREADS, |_| 1);
        self.threads.unwrap_or(cores.min(most) as u32)
    }
}

fn parse_seconds(typed: &str) -> Result<Duration> {
    Ok(Duration::try_from_secs_f64(typed.parse()?)?)
}

pub fn run(mut args: Args) -> Result<()> {
    let start = Instant::now();
    if let Some(path) = &args.board {
        args.settings.board = read_board(path)?;
    }
    let (words, folding) = args.source.read()?;
    let mut document = args.settings.document(words, folding)?;
    let filler = draw_filler(&mut document)?;
    let problem = document.problem(&filler);

    let solver = &args.solver;
    let run = Run::new(start, solver.seconds, solver.work)?;
    let outcome = plan(&problem, solver.effort(), solver.threads()).and_then(|jobs| {
        if solver.engine == Engine::Sat && jobs[0].engine != Engine::Sat {
            eprintln!("SAT cannot take this problem, so the search runs in its place");
        }
        run.solve(&problem, &jobs)
    });
    let outcome = outcome.map_err(|refusal| match run.interrupted() {
        true => anyhow!("stopped before any grid was found"),
        false => explain(refusal, &problem, solver.patience()).into(),
    })?;
    document.complete(outcome, &filler);
    if document.options.goal != Goal::Densest {
        name_left_out(&document);
    }
    args.output.write(document)
}

/// Someone who asked for every word hears of each that is missing, whatever the format.
fn name_left_out(document: &Document) {
    let unused = Report::new(document)
        .into_iter()
        .flat_map(|report| report.unused);
    for word in unused.filter(|word| !matches!(word.reason, Status::Duplicate | Status::Excluded)) {
        eprintln!("left out ({}): {:?}", word.reason, word.spelling);
    }
}

fn read_board(path: &Path) -> Result<Vec<String>> {
    let (bytes, name) = (load(path, MAX_BOARD_BYTES)?, path.display());
    ensure!(
        bytes.len() <= MAX_BOARD_BYTES,
        "{name} is too large for a board"
    );
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!malformed, "{name} is not UTF-8; save it as that");
    ensure!(!text.trim().is_empty(), "{name} holds no board");
    Ok(text.lines().map(str::to_owned).collect())
}

/// The filler on offer, if the document asks for any.
pub fn draw_filler(document: &mut Document) -> Result<Vec<Word>> {
    let Some(filler) = document.filler else {
        return Ok(Vec::new());
    };
    let lexicon =
        Lexicon::built_in(filler.language).context("there is filler for ja and en only")?;
    Ok(document.draw_on(&lexicon))
}
