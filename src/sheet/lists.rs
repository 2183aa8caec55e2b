//! What is listed beside the grid: clues, answers, or a skeleton's words.

use super::page::{Line, List};
use super::{Letters, Wording};
use crate::format::{Clue, Document};

pub fn lists(document: &Document, letters: Letters) -> Vec<List> {
    let wording = Wording::of(document.language);
    if document.skeleton {
        return skeleton(document, letters, wording);
    }
    let clues = document.clues();
    let line = |entry: &Clue| Line {
        number: Some(entry.number),
        blank: letters == Letters::Hidden && entry.clue.trim().is_empty(),
        text: match (letters, entry.enumeration.as_str()) {
            (Letters::Shown, _) => as_written(entry),
            (Letters::Hidden, "") => entry.clue.trim().to_owned(),
            (Letters::Hidden, lengths) => format!("{}\u{a0}({lengths})", entry.clue.trim()),
        },
    };
    let list = |direction| List {
        heading: wording.heading(direction).to_owned(),
        lines: (clues
            .iter()
            .filter(|entry| entry.direction == direction)
            .map(line))
        .collect(),
    };
    let lists = document.directions().map(list).into_iter();
    lists.filter(|list| !list.lines.is_empty()).collect()
}

fn skeleton(document: &Document, letters: Letters, wording: &Wording) -> Vec<List> {
    let (clues, script) = (document.clues(), document.script());
    let line = |answer: String| {
        let entry = clues
            .iter()
            .find(|entry| script.display(&entry.answer) == answer);
        Line {
            number: None,
            text: entry
                .filter(|_| letters == Letters::Shown)
                .map_or(answer, as_written),
            blank: false,
        }
    };
    let list = |(length, answers): (usize, Vec<String>)| List {
        heading: format!("{length}{}", wording.letters),
        lines: answers.into_iter().map(line).collect(),
    };
    document.skeleton_lists().into_iter().map(list).collect()
}

/// The author's spelling, with the reading of its kanji.
pub fn as_written(
    Clue {
        spelling, reading, ..
    }: &Clue,
) -> String {
    if reading.is_empty() || spelling.contains(reading.as_str()) {
        spelling.clone()
    } else {
        format!("{spelling}（{reading}）")
    }
}
