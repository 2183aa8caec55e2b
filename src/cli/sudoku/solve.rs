//! `masume sudoku solve`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use masume::format::{SudokuDocument, SudokuLayout, SudokuReport};
use masume::sudoku::{
    Cell, Explanation, Grid, MAX_TEXT_BYTES, Misread, Notation, Reading, Rules, Size, Voice,
    explain, read, solve,
};
use masume::text::{self, Language};
use serde_json::json;

use super::output;
use crate::presentation::Presentation;
use crate::streams::load_typed;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// Every step in words
    #[default]
    Text,
    /// A line for each puzzle, with its solution, grade and steps
    Json,
    /// A line for each solution
    Line,
    /// The worked solution of one puzzle, to print from a browser
    Html,
    /// The puzzles as a file that the maker opens
    Document,
}

#[derive(clap::Args)]
pub struct Args {
    /// Puzzles on one line each, in rows or from a spreadsheet; - for standard input; or the
    /// 81 cells themselves
    file: PathBuf,
    /// What may be used before assuming
    #[arg(long, value_enum, default_value_t)]
    rules: Rules,
    /// What to write
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// The language of the steps: ja, or else English
    #[arg(long, default_value = "en")]
    language: Language,
    /// How cells are named [default: mgrw in Japanese, else rc]
    #[arg(long)]
    notation: Option<Notation>,
    #[command(flatten)]
    presentation: Presentation,
}

/// Why one entry of the file is no puzzle.
struct Refusal {
    cause: serde_json::Value,
    message: String,
    /// The cells, as they were read.
    picture: String,
}

pub fn run(args: Args) -> Result<()> {
    let mut document = SudokuDocument::new(args.language);
    (document.rules, document.notation) = (args.rules, args.notation.unwrap_or(document.notation));
    let (entries, mut refused) = (entries(&args.file)?, 0);
    let (total, mut out) = (entries.len(), io::stdout().lock());
    for entry in entries {
        let (givens, solution) = match judge(entry, &document) {
            Ok(solved) => solved,
            Err(Refusal {
                cause,
                message,
                picture,
            }) => {
                eprint!("{message}\n{picture}");
                refused += 1;
                // Lines of output stay in step with the puzzles.
                match args.format {
                    _ if total == 1 => {}
                    Format::Json => {
                        writeln!(out, "{}", json!({"error": cause, "message": message}))?
                    }
                    Format::Line => writeln!(out)?,
                    _ => {}
                }
                continue;
            }
        };
        let voice = document.voice(givens.size());
        let explained =
            || explain(&givens, args.rules).map_err(|fault| anyhow!(voice.fault(&fault)));
        match args.format {
            Format::Line => writeln!(out, "{solution}")?,
            Format::Text => tell(&mut out, &explained()?, voice)?,
            Format::Json => {
                let report = SudokuReport::new(explained()?, voice);
                writeln!(out, "{}", serde_json::to_string(&report)?)?;
            }
            Format::Html | Format::Document => document.puzzles.push(givens.into()),
        }
    }
    match (refused, total) {
        (0, _) => {}
        (_, 1) => bail!("the puzzle was refused"),
        _ => bail!("{refused} of {total} puzzles were refused"),
    }
    match args.format {
        Format::Html => {
            ensure!(
                total == 1,
                "a worked solution is of one puzzle, and this has {total}"
            );
            document.layout = SudokuLayout::Worked;
            output::write(document, output::Format::Html, &args.presentation)
        }
        Format::Document => {
            let most = SudokuDocument::MAX_PUZZLES;
            ensure!(
                total <= most,
                "a set holds at most {most} puzzles, and this has {total}"
            );
            output::write(document, output::Format::Document, &args.presentation)
        }
        _ => Ok(()),
    }
}

fn entries(file: &Path) -> Result<Vec<Result<Reading, Misread>>> {
    let typed = read(&file.to_string_lossy());
    if matches!(typed[..], [Ok(_)]) && !file.exists() {
        return Ok(typed);
    }
    let bytes = load_typed(file, MAX_TEXT_BYTES)?;
    if bytes.len() > MAX_TEXT_BYTES {
        return Ok(vec![Err(Misread::TooLarge)]);
    }
    // Digits that are not ASCII are Japanese.
    Ok(read(&text::decode(&bytes, None, Some(Language::Ja))?.0))
}

/// The givens and their solution.
fn judge(
    entry: Result<Reading, Misread>,
    document: &SudokuDocument,
) -> Result<(Grid, Grid), Refusal> {
    let Reading { line, grid } = entry.map_err(|misread| Refusal {
        cause: json!(misread),
        message: document.voice(Size::Nine).misread(&misread),
        picture: match &misread {
            Misread::CellCount { rows, odd, .. } => (rows.iter().enumerate())
                .map(|(index, row)| {
                    format!("  {row}{}\n", if *odd == Some(index) { "  <" } else { "" })
                })
                .collect(),
            _ => String::new(),
        },
    })?;
    let solution = solve(&grid).map_err(|fault| Refusal {
        cause: json!(fault),
        message: document.voice(grid.size()).fault_at(line, &fault),
        picture: picture(&grid, fault.cells()),
    })?;
    Ok((grid, solution))
}

fn tell(out: &mut impl Write, explanation: &Explanation, voice: Voice) -> io::Result<()> {
    write!(out, "{}", picture(&explanation.puzzle, &[]))?;
    for branch in &explanation.branches {
        writeln!(out, "\n{}", voice.branch(branch))?;
        for step in &branch.steps {
            writeln!(
                out,
                "  [{}] {}",
                voice.technique(step.technique),
                voice.step(step)
            )?;
        }
        writeln!(out, "  {}", voice.end(branch.end))?;
    }
    writeln!(out, "\n{}", picture(&explanation.solution, &[]))?;
    let (level, conclusion) = (
        voice.level(explanation.level),
        voice.conclusion(explanation.assumptions),
    );
    writeln!(out, "{level} ({:.1})\n{conclusion}\n", explanation.grade)
}

/// The grid with rules and bars, and brackets around the `marked` cells.
fn picture(grid: &Grid, marked: &[Cell]) -> String {
    let (size, (height, width)) = (grid.size(), grid.size().box_shape());
    let rule = vec!["---".repeat(width.into()); height.into()].join("+");
    let mut text = String::new();
    for (cell, letter) in size.cells().zip(grid.to_string().chars()) {
        let (row, column) = size.position(cell);
        if column == 0 && row > 0 && row.is_multiple_of(height) {
            text += &format!("{rule}\n");
        } else if column > 0 && column.is_multiple_of(width) {
            text.push('|');
        }
        text.extend(if marked.contains(&cell) {
            ['[', letter, ']']
        } else {
            [' ', letter, ' ']
        });
        if column + 1 == size.side() {
            text = text.trim_end().to_owned() + "\n";
        }
    }
    text
}
