//! Terms in English: names, and the words that stand where nouns do.

use std::collections::HashSet;
use std::sync::LazyLock;

use unicode_segmentation::UnicodeSegmentation;

use super::Mention;

/// What comes before a noun, or before its adjectives.
const LEADS: &str = "a an the of its their his her our your this these those each every some many several \
    with from into in on at by for about through between as like";
/// The other words of grammar, and verbs, adjectives and nouns that belong to any text.
const EMPTY: &str = "and or but nor so yet if than then that which who whom whose what when where why how while \
    because although though since until unless whether not no yes all any both few more most much other others \
    another such same own only just very too also even ever never often always sometimes usually still already \
    again once here there now today soon later away back together almost around over under above below across \
    along after before during without within against among behind beyond near next off out up down to onto upon \
    toward towards per via i you he she it we they me him us them my itself themselves yourself one two three \
    four five six seven eight nine ten hundred hundreds thousand thousands million millions billion first second \
    third last is are was were be been being am do does did done have has had having can could may might must \
    shall should will would cannot make makes made take takes took taken get gets got give gives gave given go \
    goes went gone come comes came see sees saw seen use uses become becomes became keep keeps kept find finds \
    found know knows known say says said let lets put call calls need needs want wants help helps begin begins \
    began offer offers enjoy visit try look looks include includes contain contains hold holds held built grow \
    grows grew fall falls rise rises flow flows turn turns form forms lie lies stand stands run runs live lives \
    move moves happen happens good best better great big small large little tiny huge long short high low new \
    old young different important famous popular beautiful main whole enough well however therefore instead \
    thing things way ways part parts kind kinds type types lot lots time times day days year years people \
    place places example number area something everything everyone mt st mr mrs ms dr";
/// What says that the next word is being defined.
const NAMING: [&str; 3] = ["called", "named", "termed"];
const LONGEST_NAME: usize = 3;

const NAME: f32 = 3.0;
const NOUN: f32 = 1.5;
const UNSURE: f32 = 0.5;
const DEFINED: f32 = 2.0;
/// Long words are rare ones, and so say more about the text.
const PER_LETTER: f32 = 0.1;

fn is_lead(word: &str) -> bool {
    LEADS.split(' ').any(|lead| lead == word)
}

fn is_empty(word: &str) -> bool {
    static WORDS: LazyLock<HashSet<&str>> =
        LazyLock::new(|| LEADS.split(' ').chain(EMPTY.split(' ')).collect());
    WORDS.contains(word) || word.contains(['\'', '’']) || !word.starts_with(char::is_alphabetic)
}

/// A word that is also written in lower case is no name where it starts a sentence.
pub fn lowercase_words(text: &str) -> HashSet<&str> {
    text.unicode_words()
        .filter(|word| word.starts_with(char::is_lowercase))
        .collect()
}

struct Token<'a> {
    start: usize,
    /// Without a possessive ending.
    text: &'a str,
    lower: String,
    /// Whether only a space stands between it and the token before.
    joined: bool,
}

impl Token<'_> {
    fn end(&self) -> usize {
        self.start + self.text.len()
    }

    fn is_content(&self) -> bool {
        !is_empty(&self.lower)
    }

    fn is_capital(&self) -> bool {
        self.text.starts_with(char::is_uppercase)
    }
}

fn tokens(sentence: &str) -> Vec<Token<'_>> {
    let mut end = 0;
    let tokens = sentence.unicode_word_indices().map(|(start, word)| {
        let text = word
            .strip_suffix("'s")
            .or(word.strip_suffix("’s"))
            .unwrap_or(word);
        let joined = start > 0 && sentence[end..start].trim().is_empty();
        end = start + text.len();
        Token {
            start,
            text,
            lower: text.to_lowercase(),
            joined,
        }
    });
    tokens.collect()
}

pub fn mentions(sentence: &str, lowercase: &HashSet<&str>) -> Vec<Mention> {
    let tokens = tokens(sentence);
    let mut mentions = Vec::new();
    let mut index = 0;
    while let Some(token) = tokens.get(index) {
        let in_name = |&(at, next): &(usize, &Token)| {
            let opens_sentence =
                index + at == 0 && (!next.is_content() || lowercase.contains(next.lower.as_str()));
            next.is_capital() && next.text.len() > 1 && (at == 0 || next.joined) && !opens_sentence
        };
        let capitals = tokens[index..]
            .iter()
            .enumerate()
            .take_while(in_name)
            .count();
        // In a heading, every word is capitalised.
        let is_name = (1..=LONGEST_NAME).contains(&capitals)
            && (index > 0 || capitals > 1)
            && tokens[index..index + capitals]
                .iter()
                .any(Token::is_content);
        let length = if is_name { capitals } else { 1 };
        let span = token.start..tokens[index + length - 1].end();
        let weight = if is_name {
            Some(NAME)
        } else {
            weight(&tokens, index)
        };
        let defined = tokens[index.saturating_sub(2)..index]
            .iter()
            .any(|token| NAMING.contains(&token.lower.as_str()));
        mentions.extend(weight.map(|weight| Mention {
            key: singular(&sentence[span.clone()].to_lowercase()),
            weight: weight
                + PER_LETTER * span.len().min(10) as f32
                + if defined { DEFINED } else { 0.0 },
            span,
        }));
        index += length;
    }
    mentions
}

/// A noun ends the run of words that follows an article or a preposition, or is a sentence's subject.
fn weight(tokens: &[Token], index: usize) -> Option<f32> {
    let token = &tokens[index];
    let word = token.lower.as_str();
    let is_verb_or_adverb =
        |word: &str| word.len() > 4 && (word.ends_with("ed") || word.ends_with("ly"));
    if !token.is_content() || word.len() < 3 || is_verb_or_adverb(word) {
        return None;
    }
    let next = tokens.get(index + 1).filter(|next| next.joined);
    let ends_run = next.is_none_or(|next| !next.is_content() || is_verb_or_adverb(&next.lower));
    let previous = index
        .checked_sub(1)
        .map(|before| tokens[before].lower.as_str());
    let led = tokens[index.saturating_sub(3)..index]
        .iter()
        .any(|token| is_lead(&token.lower));
    let is_verb = word.ends_with("ing") && !previous.is_some_and(is_lead)
        || previous
            .is_some_and(|word| ["to", "can", "will", "you", "we", "they", "it"].contains(&word))
        || next
            .is_some_and(|next| ["the", "a", "an", "its", "their"].contains(&next.lower.as_str()));
    // `rain soaks into`: after another word, an s may well be a verb's.
    let may_be_verb =
        word.ends_with('s') && next.is_some() && token.joined && tokens[index - 1].is_content();
    match (is_verb, ends_run && !may_be_verb) {
        (true, _) => None,
        (_, true) if led || !token.joined || previous == Some("and") => Some(NOUN),
        _ => Some(UNSURE),
    }
}

/// Good enough to bring a word and its plural together.
fn singular(word: &str) -> String {
    let stem = word
        .strip_suffix('s')
        .filter(|stem| !stem.ends_with('s'))
        .unwrap_or(word);
    let stem = stem.strip_suffix('e').unwrap_or(stem);
    stem.strip_suffix('y')
        .map_or(stem.to_owned(), |stem| format!("{stem}i"))
}
