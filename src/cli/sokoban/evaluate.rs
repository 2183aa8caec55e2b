//! `masume sokoban evaluate`: the paper's measures, on raw samples.

use std::path::{Path, PathBuf};
use std::{fs, thread};

use anyhow::{Context, Result, ensure};
use masume::sokoban::Board;
use masume::sokoban::model::measures::{Corpus, mean_walls, median, pattern_divergence};
use masume::sokoban::model::{Draft, Network, Order};

use super::progress;
use crate::streams::print;

/// The mean walls of confident-first order are plain from this many times fewer samples.
const FEWER_CONFIDENT: usize = 10;

#[derive(clap::Args)]
pub struct Args {
    /// A folder of the .txt files that the model was trained on, such as Boxoban's medium/train
    train: PathBuf,
    /// A folder of held-out levels, such as medium/valid
    valid: PathBuf,
    /// How many raw samples
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    count: u32,
    /// Another seed gives other samples
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

pub fn run(
    Args {
        train,
        valid,
        count,
        seed,
    }: Args,
) -> Result<()> {
    let (train, valid, count) = (read_folder(&train)?, read_folder(&valid)?, count as usize);
    let network = Network::default();
    let sample = |order, index| Draft::raw(&network, Board::BLANK, order, seed, index);
    let drafts = in_parallel(count, |index| sample(Order::Random, index));
    let boards: Vec<Board> = drafts.iter().map(|draft| draft.board).collect();
    let confident = in_parallel(count.div_ceil(FEWER_CONFIDENT), |index| {
        sample(Order::ConfidentFirst, index).board
    });

    let solved = pushes(&boards);
    let is_repaired =
        |draft: &Draft| draft.board.solution().is_none() && draft.repaired().is_some();
    let repairs = in_parallel(count, |index| is_repaired(&drafts[index]));
    let repaired = repairs.into_iter().filter(|&repaired| repaired).count();

    // Real levels, as many as the samples, show what a perfect model would score.
    let (held_out, trained_on) = (
        &valid[..count.min(valid.len())],
        &train[..count.min(train.len())],
    );
    let corpus = Corpus::new(&train);
    let middle = |values| median(values).map_or("-".into(), |median| median.to_string());
    let nearest = |boards: &[Board]| {
        middle(in_parallel(boards.len(), |index| {
            corpus.distance(&boards[index])
        }))
    };
    let walls = |boards| format!("{:.1}", mean_walls(boards));
    let divergence = |boards| format!("{:.4}", pattern_divergence([boards, &valid]));
    let real_pushes = pushes(held_out);
    let mut table = String::new();
    let mut row = |name: &str, model: &str, real: &str| {
        table += &format!("{name:<46}{model:>8}{real:>9}\n");
    };

    row(&format!("{count} raw samples"), "model", "Boxoban");
    row(
        "Solvable",
        &share(solved.len(), count),
        &share(real_pushes.len(), held_out.len()),
    );
    row(
        "Of the rest, repaired by one wall",
        &share(repaired, count - solved.len()),
        "",
    );
    row("Mean walls, random order", &walls(&boards), &walls(&valid));
    row("Mean walls, confident first", &walls(&confident), "");
    row(
        "3x3 pattern divergence, in bits",
        &divergence(&boards),
        &divergence(trained_on),
    );
    row(
        "Median cells from the nearest training level",
        &nearest(&boards),
        &nearest(held_out),
    );
    row("Median pushes", &middle(solved), &middle(real_pushes));
    print(table)
}

/// The fewest pushes of each board that is solvable.
fn pushes(boards: &[Board]) -> Vec<usize> {
    let solutions = in_parallel(boards.len(), |index| boards[index].solution());
    solutions
        .iter()
        .flatten()
        .map(|moves| moves.pushes())
        .collect()
}

fn share(part: usize, whole: usize) -> String {
    match whole {
        0 => "-".into(),
        _ => format!("{:.1}%", 100.0 * part as f64 / whole as f64),
    }
}

/// The results in order, whatever the number of cores.
fn in_parallel<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let (portion, bar, work) = (count.div_ceil(cores), &progress(count), &work);
    thread::scope(|scope| {
        let start = |core| {
            let indices = (core * portion..count)
                .take(portion)
                .inspect(|_| bar.inc(1));
            scope.spawn(move || indices.map(work).collect::<Vec<T>>())
        };
        let threads: Vec<_> = (0..cores).map(start).collect();
        let results = threads.into_iter().map(|thread| thread.join());
        results
            .flat_map(|done| done.expect("the work does not panic"))
            .collect()
    })
}

fn read_folder(folder: &Path) -> Result<Vec<Board>> {
    let context = |path: &Path| format!("cannot read {}", path.display());
    let entries = fs::read_dir(folder).with_context(|| context(folder))?;
    let mut paths = entries
        .map(|entry| Ok(entry?.path()))
        .collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
    paths.sort();
    let mut boards = Vec::new();
    for path in paths {
        let text = fs::read_to_string(&path).with_context(|| context(&path))?;
        let rows: Vec<&str> = text.lines().filter(|line| line.starts_with('#')).collect();
        for level in rows.chunks(Board::SIDE + 2) {
            let board = Board::from_rows(level).ok();
            boards.push(board.with_context(|| format!("{} is not Boxoban's", path.display()))?);
        }
    }
    ensure!(
        !boards.is_empty(),
        "{} holds no .txt file of levels",
        folder.display()
    );
    Ok(boards)
}
