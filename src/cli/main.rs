//! The command line. Results go to standard output; progress, notices and refusals to standard error.

mod crossword;
mod crossword_run;
mod edit;
mod listing;
mod output;
mod play;
mod presentation;
mod render;
mod sokoban;
mod source;
mod streams;
mod sudoku;
mod terms;
mod theme;
mod words;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

const EXAMPLES: &str = "\
Results go to standard output. For a PDF, print the html format from a browser.

  masume crossword words.csv --size 9 --format html > sheet.html
  masume sudoku make --level hard --count 6 --format html > sudoku.html
  masume sokoban make --format play > sokoban.html";

/// Makes crosswords, Sudoku and Sokoban levels.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

/// Each has a module of its own, with its `Args` and `run`.
#[derive(Subcommand)]
enum Command {
    /// Make a crossword from a word list
    Crossword(Box<crossword::Args>),
    /// Change a saved crossword
    Edit(edit::Args),
    /// Show how a word list is understood
    Words(words::Args),
    /// Find the key terms of a Japanese or English text, with its sentences as clues
    Terms(terms::Args),
    /// List the lexicon's words on a theme, with clues
    Theme(theme::Args),
    /// Make and solve Sokoban levels
    Sokoban(sokoban::Args),
    /// Explain and make Sudoku puzzles
    Sudoku(Box<sudoku::Args>),
    /// Write a saved puzzle in any format
    Render(render::Args),
}

fn run(Cli { command }: Cli) -> anyhow::Result<()> {
    match command {
        Command::Crossword(args) => crossword::run(*args),
        Command::Edit(args) => edit::run(args),
        Command::Words(args) => words::run(args),
        Command::Terms(args) => terms::run(args),
        Command::Theme(args) => theme::run(args),
        Command::Sokoban(args) => sokoban::run(args),
        Command::Sudoku(args) => sudoku::run(*args),
        Command::Render(args) => render::run(args),
    }
}

fn main() -> ExitCode {
    let Err(error) = run(Cli::parse()) else {
        return ExitCode::SUCCESS;
    };
    // A reader such as `head` has all that it wants.
    let is_closed = |error: &io::Error| error.kind() == ErrorKind::BrokenPipe;
    if error.downcast_ref().is_some_and(is_closed) {
        return ExitCode::SUCCESS;
    }
    // A refusal may quote the file.
    for line in format!("masume: {error:#}").lines() {
        eprintln!("{}", streams::printable(line));
    }
    ExitCode::FAILURE
}
