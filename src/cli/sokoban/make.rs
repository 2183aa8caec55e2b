//! `masume sokoban make`.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use indicatif::ProgressIterator;
use masume::format::{SokobanDocument, SokobanLevel};
use masume::sokoban::model::{Draft, Generator, Made, Network, Order};
use masume::sokoban::{Board, Difficulty, xsb};

use super::output::{Format, Set};
use super::{progress, read_text};
use crate::streams::print;

#[derive(clap::Args)]
pub struct Args {
    /// How many levels
    #[arg(long, default_value_t = 6, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    count: u32,
    /// By the fewest pushes that solve a level [default: any]
    #[arg(long, visible_alias = "level")]
    difficulty: Option<Difficulty>,
    /// The same seed gives the same levels [default: a new one each time]
    #[arg(long)]
    seed: Option<u32>,
    /// Cells that every level keeps: 8 rows of 8, with ? for the model to fill in
    #[arg(long, value_name = "FILE")]
    paint: Option<PathBuf>,
    /// The model's samples as they come, solvable or not, for measuring it
    #[arg(long, conflicts_with = "difficulty")]
    raw: bool,
    /// What to write
    #[arg(long, default_value = "xsb", requires_if("link", "address"))]
    format: Format,
    #[command(flatten)]
    set: Set,
}

pub fn run(args: Args) -> Result<()> {
    let painted = match &args.paint {
        Some(path) => Board::read(&read_text(path)?)?,
        None => Board::BLANK,
    };
    let seed = args
        .seed
        .unwrap_or_else(|| RandomState::new().hash_one(()) as u32);
    let (network, count) = (Network::default(), args.count as usize);
    let indices = (0..count).progress_with(progress(count));
    if args.raw {
        ensure!(
            args.format == Format::Xsb,
            "raw samples need not be levels, so they are written only as xsb"
        );
        let drafts = indices.map(|index| Draft::raw(&network, painted, Order::Random, seed, index));
        return print(xsb::write(drafts.map(|draft| draft.board.lines())));
    }
    args.format.admit(count)?;

    let mut generator = Generator::new(&network, painted, seed)?;
    let mut document = SokobanDocument {
        painted,
        ..args.set.document()
    };
    let mut misses = 0;
    for _ in indices {
        let Made {
            level, solution, ..
        } = generator.make(args.difficulty)?;
        let found = Difficulty::of(solution.pushes());
        misses += usize::from(args.difficulty.is_some_and(|wanted| wanted != found));
        document.levels.push(SokobanLevel {
            level,
            solution: Some(solution),
        });
    }
    if misses > 0 {
        eprintln!(
            "{misses} of the levels are of another difficulty: the nearest that the painted cells gave"
        );
    }
    document.difficulty = args.difficulty.unwrap_or_default();
    args.set.write(document, args.format)
}
