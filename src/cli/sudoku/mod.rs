//! `masume sudoku`: explain puzzles, and make them.

mod output;
mod solve;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, Write};

use anyhow::{Result, ensure};
use masume::format::{SudokuDocument, SudokuLayout};
use masume::sudoku::{Level, Maker, Recipe, Size, Symmetry};
use masume::text::Language;

use self::output::Format;
pub use self::output::write;
use crate::presentation::Presentation;

const MAX_COUNT: i64 = 1_000_000;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Solve puzzles by elimination, and explain each step
    Solve(solve::Args),
    /// Make puzzles that have one solution and need no guess
    Make(Make),
}

#[derive(clap::Args)]
struct Make {
    /// The hardest reasoning that each puzzle needs
    #[arg(long, visible_alias = "difficulty", value_enum, default_value_t)]
    level: Level,
    /// How many
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=MAX_COUNT))]
    count: u32,
    /// Rows and columns
    #[arg(long, value_enum, default_value_t)]
    size: Size,
    /// Of the pattern of givens
    #[arg(long, value_enum, default_value_t)]
    symmetry: Symmetry,
    /// The same seed gives the same puzzles [default: a new one]
    #[arg(long)]
    seed: Option<u64>,
    /// What to write; html with --booklet
    #[arg(long, value_enum, default_value_t, requires_if("link", "address"))]
    #[arg(default_value_if("booklet", "true", "html"))]
    format: Format,
    /// The language of the sheet
    #[arg(long, default_value = "en")]
    language: Language,
    /// Puzzles on a page: 1, 2, 4 or 6 [default: 4, or 1 in a booklet]
    #[arg(long, value_parser = per_page)]
    per_page: Option<usize>,
    /// Half-size pages, in order for printing on both sides and folding
    #[arg(long)]
    booklet: bool,
    #[command(flatten)]
    presentation: Presentation,
}

pub fn run(Args { command }: Args) -> Result<()> {
    match command {
        Command::Solve(args) => solve::run(args),
        Command::Make(args) => make(args),
    }
}

fn make(args: Make) -> Result<()> {
    let Make {
        size,
        level,
        symmetry,
        ..
    } = args;
    let recipe = Recipe {
        size,
        level,
        symmetry,
    };
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let mut puzzles = Maker::new(recipe, seed)?.take(args.count as usize);
    if args.format == Format::Line {
        let mut out = BufWriter::new(io::stdout().lock());
        puzzles.try_for_each(|puzzle| writeln!(out, "{puzzle}"))?;
        return Ok(out.flush()?);
    }
    let most = SudokuDocument::MAX_PUZZLES;
    ensure!(
        args.count as usize <= most,
        "a set holds at most {most} puzzles; --format line takes more"
    );
    let mut document = SudokuDocument::new(args.language);
    if args.booklet {
        (document.layout, document.per_page) = (SudokuLayout::Booklet, 1);
    }
    document.per_page = args.per_page.unwrap_or(document.per_page);
    (document.recipe, document.puzzles) = (recipe, puzzles.map(Into::into).collect());
    write(document, args.format, &args.presentation)
}

fn per_page(text: &str) -> Result<usize> {
    let count = text.parse()?;
    ensure!(
        SudokuDocument::PER_PAGE.contains(&count),
        "choose 1, 2, 4 or 6"
    );
    Ok(count)
}
