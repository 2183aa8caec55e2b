//! The key terms of a brochure or a lesson, each with a sentence of the text as its clue.
//!
//! Each language finds the mentions of candidate terms in a sentence and weighs them. A term's rank
//! is the sum of its mentions' weights.

mod english;
mod japanese;
mod sentences;

use std::collections::HashMap;
use std::ops::Range;

use serde::Serialize;

use super::fold::Folding;
use super::kana::{is_japanese, is_kanji};
use super::list::{ListError, MAX_FILE_BYTES};
use super::readings::Readings;
use super::spelling;
use super::word::{Word, letters};

const MOST_TERMS: usize = 200;
/// How many terms are recommended: enough for a well-crossed grid, and few enough to read through.
const MOST_RECOMMENDED: usize = 30;
/// What one mention as a noun weighs at least; a lighter term may be no noun at all.
const RECOMMENDED_WEIGHT: f32 = 1.7;
/// A clue shows the other terms of its sentence, so few recommended terms may share one.
const SHARING: usize = 2;
/// A clue needs this many characters beside its blanks.
const LEAST_CONTEXT: usize = 6;
const ANSWER_LENGTHS: Range<usize> = 2..16;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Term {
    /// A term in kanji has no answer, unless the text itself gives its reading.
    pub word: Word,
    /// Readings for the user to choose from, likeliest first.
    pub suggestions: Vec<String>,
    pub mentions: usize,
    /// Whether to tick it at first.
    pub recommended: bool,
}

struct Mention {
    /// What mentions of one term have in common: `glacier` for `Glaciers`.
    key: String,
    /// In the sentence, with any furigana.
    span: Range<usize>,
    weight: f32,
}

#[derive(Default)]
struct Candidate {
    weight: f32,
    /// Each as its sentence and its span, in the order of the text.
    mentions: Vec<(usize, Range<usize>)>,
}

/// Best first. Japanese text needs `readings`; for any other, an empty table will do.
pub fn key_terms(
    text: &str,
    readings: &Readings,
    folding: Folding,
) -> Result<Vec<Term>, ListError> {
    if text.len() > MAX_FILE_BYTES {
        return Err(ListError::TooLarge);
    }
    let japanese = is_mostly_japanese(text);
    let sentences = sentences::split(text);
    let mut candidates: HashMap<String, Candidate> = HashMap::new();
    let common = english::lowercase_words(if japanese { "" } else { text });
    for (index, sentence) in sentences.iter().enumerate() {
        let mentions = match japanese {
            true => japanese::mentions(sentence, readings),
            false => english::mentions(sentence, &common),
        };
        for Mention { key, span, weight } in mentions {
            let candidate = candidates.entry(key).or_default();
            candidate.weight += weight;
            candidate.mentions.push((index, span));
        }
    }
    let mut ranked: Vec<Candidate> = candidates.into_values().collect();
    let first = |candidate: &Candidate| {
        let (sentence, span) = &candidate.mentions[0];
        (*sentence, span.start, span.end)
    };
    ranked.sort_by(|a, b| b.weight.total_cmp(&a.weight).then(first(a).cmp(&first(b))));

    let mut clues = Clues {
        sentences: &sentences,
        uses: vec![0; sentences.len()],
        blank: if japanese { "○○○" } else { "____" },
    };
    let mut terms: Vec<Term> = Vec::new();
    for candidate in &ranked {
        let Some((sentence, spelling, clue)) = clues.best_for(candidate) else {
            continue;
        };
        let word = Word::new(spelling, "", &clue, folding);
        let suggestions = match word.needs_reading() {
            true => readings.suggest(&word.spelling),
            false => Vec::new(),
        };
        let known = Some(&word.answer)
            .filter(|answer| !answer.is_empty())
            .or(suggestions.first());
        let fits = |answer: &String| ANSWER_LENGTHS.contains(&letters(answer).count());
        if !known.map_or_else(|| word.needs_reading(), fits) {
            continue;
        }
        let chosen = || terms.iter().filter(|term| term.recommended);
        let overlaps = |term: &Term| {
            let (own, other) = (
                word.spelling.to_lowercase(),
                term.word.spelling.to_lowercase(),
            );
            own.contains(&other) || other.contains(&own)
        };
        let recommended = known.is_some()
            && candidate.weight >= RECOMMENDED_WEIGHT
            && clues.uses[sentence] < SHARING
            && chosen().count() < MOST_RECOMMENDED
            && !chosen().any(overlaps);
        clues.uses[sentence] += usize::from(recommended);
        terms.push(Term {
            word,
            suggestions,
            mentions: candidate.mentions.len(),
            recommended,
        });
        if terms.len() == MOST_TERMS {
            break;
        }
    }
    Ok(terms)
}

/// A Japanese character says about as much as three Latin letters.
pub fn is_mostly_japanese(text: &str) -> bool {
    let letters = text.chars().filter(|c| c.is_alphabetic());
    4 * letters.clone().filter(|&c| is_japanese(c)).count() > letters.count()
}

struct Clues<'a> {
    sentences: &'a [String],
    /// How many recommended terms each sentence is the clue of.
    uses: Vec<usize>,
    blank: &'static str,
}

impl<'a> Clues<'a> {
    /// The first of the least used sentences that mention the term; the term as written; the clue.
    /// A heading is no clue, unless the term has no full sentence.
    fn best_for(&self, candidate: &Candidate) -> Option<(usize, &'a str, String)> {
        let spelled =
            |(sentence, span): &(usize, Range<usize>)| &self.sentences[*sentence][span.clone()];
        let groups = candidate
            .mentions
            .chunk_by(|a, b| a.0 == b.0)
            .filter(|group| {
                let hidden: usize = group
                    .iter()
                    .map(|mention| spelled(mention).chars().count())
                    .sum();
                self.sentences[group[0].0].chars().count() >= hidden + LEAST_CONTEXT
            });
        let group = groups.min_by_key(|group| {
            let index = group[0].0;
            (
                !sentences::is_complete(&self.sentences[index]),
                self.uses[index],
            )
        })?;
        let (index, mut clue) = (group[0].0, self.sentences[group[0].0].clone());
        for (_, span) in group.iter().rev() {
            clue.replace_range(span.clone(), self.blank);
        }
        // The term may also stand inside a longer word, which would give it away.
        let written = spelled(&group[0]);
        let bare = spelling::parse(written).bare;
        if bare.contains(is_japanese) || bare.len() > 3 {
            clue = clue.replace(&bare, self.blank);
        }
        // Furigana are often given only once.
        let mut all = candidate
            .mentions
            .iter()
            .map(spelled)
            .filter(|_| written.contains(is_kanji));
        let spelling = all
            .find(|other| other.len() > written.len())
            .unwrap_or(written);
        Some((index, spelling, clue))
    }
}
