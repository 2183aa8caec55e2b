//! What the author should know before a puzzle goes out.

use serde::Serialize;

use crate::crossword::Direction;
use crate::format::{Clue, Document};
use crate::text::{Folding, fold, is_kana, is_kanji, letters};

/// The page words each again from its tag.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Warning {
    #[error(
        "the sheet does not fit one page; choose larger paper, one copy a page or shorter clues"
    )]
    Overflows,
    #[error("{number} {direction:?} ({spelling}) has no clue")]
    MissingClue {
        number: usize,
        direction: Direction,
        spelling: String,
    },
    #[error("the clue of {number} {direction:?} gives away its answer, {spelling}")]
    GivesAway {
        number: usize,
        direction: Direction,
        spelling: String,
    },
    #[error("the QR code is left out, since it needs the address where the maker is hosted")]
    NoAddress,
    #[error(
        "the QR code is left out, since the puzzle has too much text for one; shorten the clues"
    )]
    TooMuchForQr,
}

/// The clues that are missing or that hold their answers.
pub fn review_clues(document: &Document) -> Vec<Warning> {
    let review = |entry: Clue| {
        let (number, direction, spelling) = (entry.number, entry.direction, entry.spelling.clone());
        if entry.clue.trim().is_empty() {
            Some(Warning::MissingClue {
                number,
                direction,
                spelling,
            })
        } else {
            gives_away(&entry, document.folding()).then_some(Warning::GivesAway {
                number,
                direction,
                spelling,
            })
        }
    };
    let clues = document.clues().into_iter().filter(|_| !document.skeleton);
    clues.filter_map(review).collect()
}

fn gives_away(entry: &Clue, folding: Folding) -> bool {
    let Clue {
        clue,
        answer,
        spelling,
        ..
    } = entry;
    if !answer.contains(is_kana) {
        return holds_word(clue, answer, folding);
    }
    let written = spelling.contains(is_kanji) && clue.contains(spelling.as_str());
    // Two hiragana turn up inside other words all the time, so they count only when they stand
    // alone. A change of script marks the edge of a word as well as a space does.
    let katakana = |c| is_kana(c) && c >= 'ァ';
    let mut runs = clue.split(|c| !is_kana(c));
    written
        || runs.any(|run| match letters(answer).count() {
            ..=2 => (run.split(|c| !katakana(c)).chain([run]))
                .any(|word| fold(word, folding) == *answer),
            _ => fold(run, folding).contains(answer.as_str()),
        })
}

/// Whether whole words of `clue` spell `answer` or its plural: "ice creams" does, "season" is not SEA.
fn holds_word(clue: &str, answer: &str, folding: Folding) -> bool {
    let words = clue.split(|c: char| !c.is_alphanumeric() || is_kana(c) || is_kanji(c));
    let words: Vec<String> = words
        .map(|word| fold(word, folding))
        .filter(|word| !word.is_empty())
        .collect();
    (0..words.len()).any(|first| {
        let mut joined = String::new();
        for word in &words[first..] {
            joined += word;
            if joined.len() >= answer.len() {
                break;
            }
        }
        matches!(joined.strip_prefix(answer), Some("" | "S" | "ES"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::crossword::Grid;
    use crate::format::Puzzle;
    use crate::text::{Language, Word};

    fn is_flagged(spelling: &str, clue: &str) -> bool {
        let word = Word::new(spelling, "", clue, Folding::default());
        let mut document = Document::new(Language::En);
        document.puzzle = Some(Puzzle {
            grid: Grid::from_lines(&[&word.answer]).unwrap(),
            keyword: vec![],
            starters: vec![],
            optimal: false,
        });
        document.words = vec![word];
        matches!(review_clues(&document)[..], [Warning::GivesAway { .. }])
    }

    #[test]
    fn a_clue_that_holds_its_answer_is_flagged() {
        for (spelling, clue) in [
            ("sea", "The Sea's edge"),
            ("ice cream", "Ice-creams melt"),
            ("cafe", "A café"),
            ("dog", "英語でdogという動物"),
            ("小樽（おたる）", "小樽運河で有名"),
            ("さっぽろ", "サッポロビールの街"),
            ("いか", "函館はイカが名物"),
            ("いか", "「いか」の刺身"),
        ] {
            assert!(is_flagged(spelling, clue), "{clue}");
        }
    }

    #[test]
    fn chance_letters_are_not_flagged() {
        for (spelling, clue) in [
            ("sea", "Salty in every season"),
            ("ear", "You hear with it"),
            ("いか", "足が10本ではないかな"),
            ("いか", "スイカとは別のもの"),
            ("小樽（おたる）", "○○○運河で有名"),
        ] {
            assert!(!is_flagged(spelling, clue), "{clue}");
        }
    }
}
