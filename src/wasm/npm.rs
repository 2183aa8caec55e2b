//! The steps of `masume crossword` before and after solving, for the npm package.

use std::fmt::Display;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Thrown, from_js};
use crate::crossword::{
    self, Checker, Diagnosis, Engine, Grid, Outcome, Position, Problem, Refusal,
};
use crate::format::{Document, Puzzle, Report, Revision, RevisionError, Settings};
use crate::text::{
    Folding, Language, Lexicon, ListError, MAX_WORDS, ReadOptions, Word, WordList,
    merge_duplicates, read_text,
};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Request {
    words: Words,
    language: Option<Language>,
    #[serde(default)]
    keep_accents: bool,
    #[serde(default)]
    engine: Engine,
    settings: Settings,
}

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "words must be a text, or an array of strings or of { word, reading, clue }"
)]
enum Words {
    Text(String),
    Listed(Vec<Listed>),
}

#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields)]
enum Listed {
    Bare(String),
    Full {
        word: String,
        reading: Option<String>,
        clue: Option<String>,
    },
}

/// A request that has been understood.
#[derive(Serialize, Tsify)]
pub struct Order {
    document: Document,
    filler: Vec<Word>,
    problem: Problem,
    engine: Engine,
    notices: Vec<String>,
}

/// What the caller can put right, in the command line's words.
#[derive(Serialize, Tsify)]
pub struct Rejection {
    code: String,
    message: String,
    #[tsify(optional)]
    diagnosis: Option<Diagnosis>,
}

fn reject(code: &str, message: impl Display) -> Thrown {
    Thrown::data(Rejection {
        code: code.to_owned(),
        message: message.to_string(),
        diagnosis: None,
    })
}

fn invalid(message: impl Display) -> Thrown {
    reject("invalid-option", message)
}

/// The tag of an error that serialises with a `cause`.
fn cause(error: &impl Serialize) -> String {
    let tagged = serde_json::to_value(error).unwrap_or_default();
    tagged["cause"].as_str().unwrap_or_default().to_owned()
}

impl Words {
    fn read(self, folding: Folding) -> Result<WordList, ListError> {
        let word = |listed| match listed {
            Listed::Bare(word) => Word::new(&word, "", "", folding),
            Listed::Full {
                word,
                reading,
                clue,
            } => {
                let [reading, clue] = [reading, clue].map(Option::unwrap_or_default);
                Word::new(&word, &reading, &clue, folding)
            }
        };
        match self {
            Self::Text(text) => read_text(
                &text,
                &ReadOptions {
                    folding,
                    ..ReadOptions::default()
                },
            ),
            Self::Listed(listed) if listed.len() > MAX_WORDS => Err(ListError::TooManyWords),
            Self::Listed(listed) => Ok(WordList {
                words: merge_duplicates(listed.into_iter().map(word).collect()),
                ..WordList::default()
            }),
        }
    }
}

/// `request` is JSON, since a JavaScript object would not be searched for misspelled options.
/// `lexicon` is the file of the filler's language. Throws a `Rejection`.
#[wasm_bindgen(js_name = orderCrossword)]
pub fn order_crossword(request: &str, lexicon: Option<String>) -> Result<Ts<Order>, Thrown> {
    // By way of a value, so that no message points to a line of text that the caller never saw.
    let request = serde_json::from_str(request).and_then(serde_json::from_value);
    let Request {
        words,
        language,
        keep_accents,
        engine,
        settings,
    } = request.map_err(invalid)?;
    // Japanese and English fold alike, so the choice between them can wait for the words.
    let mut folding = Folding {
        language: language.unwrap_or(Language::En),
        keep_accents,
    };
    let list = (words.read(folding)).map_err(|error| reject(&cause(&error), error))?;
    folding.language = language.unwrap_or_else(|| Language::of(&list.words));

    let mut document = settings.document(list.words, folding).map_err(invalid)?;
    let filler = match (document.filler, lexicon) {
        (None, _) => Vec::new(),
        (_, Some(tsv)) => document.draw_on(&Lexicon::parse(&tsv).map_err(invalid)?),
        (_, None) => return Err(invalid("there is filler for ja and en only")),
    };
    let order = Order {
        problem: document.problem(&filler),
        notices: list.notices.iter().map(ToString::to_string).collect(),
        document,
        filler,
        engine,
    };
    Ok(order.into_ts()?)
}

#[wasm_bindgen(js_name = reportCrossword, unchecked_return_type = "Report")]
pub fn report_crossword(
    document: Ts<Document>,
    outcome: Ts<Outcome>,
    filler: Vec<Ts<Word>>,
) -> Result<Option<Ts<Report>>, Thrown> {
    let mut document = document.to_rust()?;
    document.complete(outcome.to_rust()?, &from_js(&filler)?);
    Ok(Report::new(&document)
        .map(|report| report.into_ts())
        .transpose()?)
}

/// What a change needs of an earlier result.
#[derive(Deserialize)]
struct Earlier {
    grid: Vec<String>,
    keyword: Vec<Position>,
}

/// The document with the grid of `earlier`, which is JSON, and its filler.
fn reopen(
    document: Ts<Document>,
    filler: &[Ts<Word>],
    earlier: &str,
) -> Result<(Document, Vec<Word>), Thrown> {
    let (mut document, filler) = (document.to_rust()?, from_js(filler)?);
    let Earlier { grid, keyword } = serde_json::from_str(earlier).map_err(invalid)?;
    let grid = Grid::from_lines(&grid).map_err(invalid)?;
    let checked = Checker::new(&document.problem(&filler)).check(grid, keyword);
    let solution = checked
        .map_err(|fault| invalid(format!("the puzzle does not meet the options: {fault}")))?;
    document.set_puzzle(Puzzle::new(solution, false), &filler);
    Ok((document, filler))
}

fn reject_revision(error: RevisionError) -> Thrown {
    match error {
        RevisionError::Refused(refusal) => reject(&cause(&refusal), refusal),
        error => invalid(error),
    }
}

/// `revision` is JSON. Throws a `Rejection`.
#[wasm_bindgen(js_name = reviseCrossword, unchecked_return_type = "Report")]
pub fn revise_crossword(
    document: Ts<Document>,
    filler: Vec<Ts<Word>>,
    earlier: &str,
    revision: &str,
    seed: f64,
) -> Result<Option<Ts<Report>>, Thrown> {
    let (mut document, filler) = reopen(document, &filler, earlier)?;
    let revision: Revision = serde_json::from_str(revision)
        .and_then(serde_json::from_value)
        .map_err(invalid)?;
    document
        .revise(&revision, &filler, seed as u64)
        .map_err(reject_revision)?;
    Ok(Report::new(&document)
        .map(|report| report.into_ts())
        .transpose()?)
}

/// Throws a `Rejection`.
#[wasm_bindgen(js_name = listReplacements)]
pub fn list_replacements(
    document: Ts<Document>,
    filler: Vec<Ts<Word>>,
    earlier: &str,
    word: &str,
) -> Result<Vec<String>, Thrown> {
    let (document, filler) = reopen(document, &filler, earlier)?;
    let found = document
        .replacements(word, &filler)
        .map_err(reject_revision)?;
    Ok(found.into_iter().map(|found| found.answer).collect())
}

/// Spends no more than `work` on finding out why.
#[wasm_bindgen(js_name = explainRefusal)]
pub fn explain_refusal(
    refusal: Ts<Refusal>,
    problem: Ts<Problem>,
    work: f64,
) -> Result<Ts<Rejection>, Thrown> {
    let explanation = crossword::explain(refusal.to_rust()?, &problem.to_rust()?, work as u64);
    let rejection = Rejection {
        code: cause(&explanation.refusal),
        message: explanation.to_string(),
        diagnosis: explanation.diagnosis,
    };
    Ok(rejection.into_ts()?)
}
