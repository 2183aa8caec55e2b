//! The sentences of a text whose lines may have been wrapped by a mail program or a PDF.

use unicode_segmentation::UnicodeSegmentation;

use crate::text::kana::is_japanese;
use crate::text::list::unify_line_ends;

/// A narrower line ends where its writer meant it to, as a heading does. Japanese is twice as wide.
const WRAPPED_WIDTH: usize = 44;
/// A longer sentence is cut after a comma or a space, in characters.
const LONGEST: usize = 240;
/// How far ahead a sentence's end is looked for, in bytes: more than [`LONGEST`] characters. The
/// library takes quadratic time over a run of spaces or brackets after a full stop.
const WINDOW: usize = 1024;
const ABBREVIATIONS: [&str; 9] = [
    "Mt.", "St.", "Mr.", "Mrs.", "Ms.", "Dr.", "Prof.", "No.", "Ft.",
];

pub fn split(text: &str) -> Vec<String> {
    let mut sentences: Vec<String> = Vec::new();
    for paragraph in unwrap(text).lines() {
        let mut continues = false;
        for part in parts(paragraph) {
            match sentences.last_mut().filter(|_| continues) {
                Some(last) => last.push_str(part),
                None => sentences.push(
                    part.trim_start_matches(['•', '・', '●', '■', '-', '*', '#'])
                        .to_owned(),
                ),
            }
            let last_word = part.split_whitespace().next_back().unwrap_or_default();
            let is_initial = last_word.len() == 2
                && last_word.starts_with(char::is_uppercase)
                && last_word.ends_with('.');
            continues = is_initial || ABBREVIATIONS.contains(&last_word);
        }
    }
    sentences
        .iter()
        .flat_map(|sentence| cut(sentence.trim()))
        .collect()
}

fn parts(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let end = (0..=WINDOW.min(rest.len())).rfind(|&end| rest.is_char_boundary(end))?;
        let part = rest[..end].split_sentence_bounds().next()?;
        rest = &rest[part.len()..];
        Some(part)
    })
}

pub fn is_complete(sentence: &str) -> bool {
    let sentence = sentence.trim_end_matches(['"', '”', '」', '）', ')']);
    sentence.ends_with(['.', '。', '．', '!', '！', '?', '？'])
}

fn unwrap(text: &str) -> String {
    let mut joined = String::new();
    for line in unify_line_ends(text).lines().map(str::trim) {
        let width: usize = line.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum();
        joined.push_str(line);
        if width < WRAPPED_WIDTH || is_complete(line) {
            joined.push('\n');
        } else if !line.ends_with(|c| is_japanese(c) || c == '、') {
            joined.push(' ');
        }
    }
    joined
}

fn cut(mut sentence: &str) -> Vec<String> {
    let mut parts = Vec::new();
    while let Some((limit, _)) = sentence.char_indices().nth(LONGEST) {
        let head = &sentence[..limit];
        let after = |marks: [char; 2]| {
            head.rmatch_indices(marks)
                .next()
                .map(|(at, mark)| at + mark.len())
        };
        let end = after([',', '、']).or(after([' ', '　'])).unwrap_or(limit);
        parts.push(sentence[..end].trim().to_owned());
        sentence = &sentence[end..];
    }
    parts.push(sentence.trim().to_owned());
    parts
}
