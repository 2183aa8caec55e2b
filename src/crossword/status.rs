//! What became of each word of the list.

use std::collections::{HashMap, HashSet};

use serde::Serialize;

use super::grid::Grid;
use super::options::{Options, SIDES};
use crate::text::{Word, letters};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    #[error("used")]
    Used,
    /// Nothing is wrong with it, but it is not in the grid, or there is no grid yet.
    #[error("unused")]
    Unused,
    #[error("excluded")]
    Excluded,
    #[error("too long")]
    TooLong,
    #[error("too short")]
    TooShort,
    /// It shares no letter with any other word that fits.
    #[error("cannot cross")]
    CannotCross,
    /// An earlier word has the same answer.
    #[error("duplicate")]
    Duplicate,
    #[error("needs a reading")]
    NeedsReading,
}

/// One status for each of `words`. With `filler`, any word may find something to cross.
pub fn statuses(
    words: &[Word],
    options: &Options,
    grid: Option<&Grid>,
    filler: bool,
) -> Vec<Status> {
    let placements = grid.map(Grid::placements).unwrap_or_default();
    let used: HashSet<&String> = placements.iter().map(|placed| &placed.answer).collect();
    let excluded: HashSet<&String> = options.excluded.iter().collect();
    let longest = (options.size()).map_or(*SIDES.end(), |(rows, columns)| rows.max(columns));
    let mut seen = HashSet::new();
    let status = |word @ Word { answer, .. }: &'_ Word| match letters(answer).count() {
        0 if word.needs_reading() => Status::NeedsReading,
        0 => Status::TooShort,
        _ if !seen.insert(answer.clone()) => Status::Duplicate,
        _ if used.contains(answer) => Status::Used,
        _ if excluded.contains(answer) => Status::Excluded,
        length if length < options.min_length.max(2) => Status::TooShort,
        length if length > longest => Status::TooLong,
        _ => Status::Unused,
    };
    let mut statuses: Vec<Status> = words.iter().map(status).collect();
    if !filler {
        mark_uncrossable(words, &mut statuses);
    }
    statuses
}

fn mark_uncrossable(words: &[Word], statuses: &mut [Status]) {
    // For each letter, the only word that has it, or `None` once two do.
    let mut owners: HashMap<&str, Option<usize>> = HashMap::new();
    for (index, word) in words.iter().enumerate() {
        if matches!(statuses[index], Status::Used | Status::Unused) {
            for letter in letters(&word.answer) {
                let owner = owners.entry(letter).or_insert(Some(index));
                *owner = owner.filter(|&owner| owner == index);
            }
        }
    }
    for (word, status) in words.iter().zip(statuses) {
        if *status == Status::Unused && letters(&word.answer).all(|name| owners[name].is_some()) {
            *status = Status::CannotCross;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Status::*;
    use super::*;
    use crate::text::Folding;

    fn statuses_at_4x4(list: &str, grid: Option<&Grid>, filler: bool) -> Vec<Status> {
        let word = |spelling| Word::new(spelling, "", "", Folding::default());
        let words: Vec<_> = list.split(' ').map(word).collect();
        let options = Options {
            rows: 4,
            columns: 4,
            excluded: vec!["たきかわ".into()],
            ..Options::default()
        };
        statuses(&words, &options, grid, filler)
    }

    #[test]
    fn every_word_has_a_status() {
        let grid = Grid::from_lines(&["おたる#", "#い##", "#き##", "####"]).unwrap();
        let list = "おたる たいき つべつ はまとんべつ オタル 函館 つ たきかわ るもい";
        assert_eq!(
            statuses_at_4x4(list, Some(&grid), false),
            [
                Used,
                Used,
                CannotCross,
                TooLong,
                Duplicate,
                NeedsReading,
                TooShort,
                Excluded,
                Unused
            ]
        );
    }

    #[test]
    fn a_word_inside_another_is_not_used() {
        let grid = Grid::from_lines(&["SEAT", "####"]).unwrap();
        assert_eq!(
            statuses_at_4x4("sea seat", Some(&grid), false),
            [Unused, Used]
        );
    }

    #[test]
    fn filler_may_cross_any_word() {
        assert_eq!(statuses_at_4x4("cat dog", None, false), [CannotCross; 2]);
        assert_eq!(statuses_at_4x4("cat dog", None, true), [Unused; 2]);
    }
}
