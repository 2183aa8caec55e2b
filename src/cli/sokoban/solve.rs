//! `masume sokoban solve`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use indicatif::ProgressIterator;
use masume::format::SokobanLevel;
use masume::sokoban::{Verdict, solve, xsb};

use super::output::{Format, Set};
use super::{progress, read_text};

#[derive(clap::Args)]
pub struct Args {
    /// A file of XSB levels, or - for standard input
    levels: PathBuf,
    /// What to write
    #[arg(long, default_value = "lurd", requires_if("link", "address"))]
    format: Format,
    #[command(flatten)]
    set: Set,
}

pub fn run(
    Args {
        levels: path,
        format,
        set,
    }: Args,
) -> Result<()> {
    let (mut levels, mut malformed) = (Vec::new(), 0);
    for read in xsb::read(&read_text(&path)?) {
        match read {
            Ok(level) => levels.push(level),
            Err(error) => {
                eprintln!("{error}");
                malformed += 1;
            }
        }
    }
    ensure!(
        malformed == 0,
        "{malformed} malformed, so nothing was solved"
    );
    ensure!(
        !levels.is_empty(),
        "{} holds no level: no line is made of # $ . @ * + and spaces",
        path.display()
    );
    format.admit(levels.len())?;

    let (mut document, bar) = (set.document(), progress(levels.len()));
    let mut unsolvable = 0;
    for (line, level) in levels.into_iter().progress_with(bar.clone()) {
        let verdict = solve(&level);
        let trouble = match verdict {
            Verdict::Solvable(_) => None,
            Verdict::Unsolvable => Some("unsolvable"),
            Verdict::Undecided => {
                Some("undecided: too big for the search, so it may well have a solution")
            }
        };
        if let Some(trouble) = trouble {
            bar.suspend(|| eprintln!("line {line}: {trouble}"));
        }
        unsolvable += usize::from(verdict == Verdict::Unsolvable);
        document.levels.push(SokobanLevel {
            level,
            solution: verdict.solution(),
        });
    }
    ensure!(
        unsolvable == 0 || format.is_data(),
        "{unsolvable} unsolvable; take them out before handing the levels to players"
    );
    set.write(document, format)
}
