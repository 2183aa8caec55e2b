//! Blocks of two by three white cells, and every way to fill one.
//!
//! Five words run through a block, and a short list has few sets of five that agree. Left to itself
//! the solver finds that out anew at each place on the board, which takes most of a proof. So the
//! sets are listed once, and a block anywhere must hold one of them.

use std::collections::BTreeMap;

use varisat::Lit;

use super::formula::Formula;
use super::pattern::Pattern;
use super::words::Words;
use crate::crossword::model::{Letter, Model};

/// Two words run along a block, and three across it.
const LENGTH: usize = 3;
const WIDTH: usize = 2;

/// With more fills than this for each word of the list, the table slows the solver down.
const FILLS_PER_WORD: usize = 8;
/// The most fills times cells, which bounds the table's memory.
const MAX_TABLE: usize = 50_000;
/// The most sets of words to try, and how many of them make a unit of work.
const MAX_STEPS: u64 = 400_000;
const STEPS_PER_WORK: u64 = 6;

/// A word through a block.
#[derive(Clone, Copy)]
struct Strand {
    word: usize,
    /// The number of its letters that come before the block.
    offset: usize,
}

/// The strands along the block, then those across it.
type Fill = Vec<Strand>;

/// Adds the table, if the list has few enough fills. The formula means the same without it.
pub fn tabulate(formula: &mut Formula, model: &Model, pattern: &Pattern, words: &Words) {
    let limit = (FILLS_PER_WORD * model.words.len()).min(MAX_TABLE / model.cells.len());
    let mut lister = Lister::new(model, limit);
    let complete = lister.list().is_some();
    formula.spend(lister.steps / STEPS_PER_WORK);
    if !complete {
        return;
    }
    let (rows, columns) = pattern.lines.split_at(model.rows);
    for (along, across) in [(rows, columns), (columns, rows)] {
        for (top, long_lines) in along.windows(WIDTH).enumerate() {
            for (left, short_lines) in across.windows(LENGTH).enumerate() {
                let cells = long_lines
                    .iter()
                    .flat_map(|line| &line.cells[left..left + LENGTH]);
                let block: Vec<Lit> = cells.map(|&cell| pattern.white[cell]).collect();
                let entries = (long_lines.iter().map(|line| (line, left)))
                    .chain(short_lines.iter().map(|line| (line, top)));
                let mut choices = Vec::new();
                for fill in &lister.fills {
                    let placements = entries.clone().zip(fill).map(|((line, entry), strand)| {
                        let start = line.cells[entry.checked_sub(strand.offset)?];
                        words.placements[strand.word].get(&(line.direction, start))
                    });
                    if let Some(placements) = placements.collect::<Option<Vec<_>>>() {
                        let choice = formula.variable();
                        for &placement in placements {
                            formula.imply(&[choice], &[placement]);
                        }
                        choices.push(choice);
                    }
                }
                formula.imply(&block, &choices);
            }
        }
    }
}

/// What a strand says of a cell on its line.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Letter(Letter),
    /// Just before or after the word, so not white.
    End,
    Unknown,
}

/// Its methods return `None` once a limit is passed.
struct Lister<'a> {
    model: &'a Model,
    /// Where each run of two or three letters occurs.
    runs: BTreeMap<&'a [Letter], Vec<Strand>>,
    fills: Vec<Fill>,
    limit: usize,
    steps: u64,
}

impl<'a> Lister<'a> {
    fn new(model: &'a Model, limit: usize) -> Self {
        let mut runs = BTreeMap::<_, Vec<_>>::new();
        for (word, candidate) in model.words.iter().enumerate() {
            for length in [WIDTH, LENGTH] {
                for (offset, run) in candidate.letters.windows(length).enumerate() {
                    runs.entry(run).or_default().push(Strand { word, offset });
                }
            }
        }
        Self {
            model,
            runs,
            fills: Vec::new(),
            limit,
            steps: 0,
        }
    }

    fn list(&mut self) -> Option<()> {
        let long = self.runs.iter().filter(|(run, _)| run.len() == LENGTH);
        let long: Vec<Strand> = long.flat_map(|(_, strands)| strands.clone()).collect();
        if (long.len() as u64).pow(2) > MAX_STEPS {
            return None;
        }
        for &upper in &long {
            for &lower in &long {
                self.extend(&mut vec![upper], lower)?;
            }
        }
        Some(())
    }

    /// Lists the fills that begin with `chosen` and `next`.
    fn extend(&mut self, chosen: &mut Fill, next: Strand) -> Option<()> {
        self.steps += 1;
        if self.steps > MAX_STEPS || self.fills.len() > self.limit {
            return None;
        }
        if chosen.iter().any(|strand| strand.word == next.word) {
            return Some(());
        }
        chosen.push(next);
        let (along, across) = chosen.split_at(WIDTH);
        let column = across.len();
        let parallel = if column == 0 { along } else { across };
        let sound = self.can_be_crossed(parallel);
        if sound && column == LENGTH {
            self.fills.push(chosen.clone());
        } else if sound {
            let letter = |s: &Strand| self.letters(s)[s.offset + column];
            let pair: Vec<Letter> = along.iter().map(letter).collect();
            for strand in self.runs.get(&pair[..]).cloned().unwrap_or_default() {
                self.extend(chosen, strand)?;
            }
        }
        chosen.pop();
        Some(())
    }

    /// Whether, wherever these parallel strands put letters side by side, another word has them.
    fn can_be_crossed(&self, strands: &[Strand]) -> bool {
        let reach = strands.iter().map(|s| self.letters(s).len() as isize).max();
        let reach = reach.unwrap_or_default();
        // The block itself comes first, as most strands already fail there.
        (0..reach).chain(-reach..0).all(|distance| {
            let marks: Vec<Mark> = strands.iter().map(|s| self.mark(s, distance)).collect();
            let letter = |mark: &Mark| match *mark {
                Mark::Letter(letter) => Some(letter),
                _ => None,
            };
            // Three strands make at most one run of two letters or more.
            let first = marks
                .windows(2)
                .position(|pair| pair.iter().all(|m| letter(m).is_some()));
            let Some(first) = first else { return true };
            let run: Vec<Letter> = marks[first..].iter().map_while(letter).collect();
            let starts = first > 0 && marks[first - 1] == Mark::End;
            let ends = marks.get(first + run.len()) == Some(&Mark::End);
            self.runs.get(&run[..]).into_iter().flatten().any(|other| {
                strands.iter().all(|strand| strand.word != other.word)
                    && (!starts || other.offset == 0)
                    && (!ends || other.offset + run.len() == self.letters(other).len())
            })
        })
    }

    /// At `distance` from where the strand enters the block.
    fn mark(&self, strand: &Strand, distance: isize) -> Mark {
        let (letters, index) = (self.letters(strand), strand.offset as isize + distance);
        match usize::try_from(index)
            .ok()
            .and_then(|index| letters.get(index))
        {
            Some(&letter) => Mark::Letter(letter),
            None if index == -1 || index == letters.len() as isize => Mark::End,
            None => Mark::Unknown,
        }
    }

    fn letters(&self, strand: &Strand) -> &[Letter] {
        &self.model.words[strand.word].letters
    }
}
