//! Word lists as people bring them.

#[path = "../support/archive.rs"]
mod archive;
mod command;
mod files;
mod folding;
mod properties;
mod readings;
#[path = "../support/run.rs"]
mod run;
mod shapes;
mod terms;

use masume::text::{ReadOptions, WordList, read_text};

fn read(text: &str) -> WordList {
    read_text(text, &ReadOptions::default()).unwrap()
}

/// `ANSWER=clue|ANSWER`; a word that needs a reading is `?spelling`.
fn summary(list: &WordList) -> String {
    let entries = list.words.iter().map(|word| {
        let answer = match word.answer.as_str() {
            "" => format!("?{}", word.spelling),
            answer => answer.to_owned(),
        };
        match word.clue.as_str() {
            "" => answer,
            clue => format!("{answer}={clue}"),
        }
    });
    entries.collect::<Vec<_>>().join("|")
}

/// `kind@line` for each notice.
fn notices(list: &WordList) -> String {
    let notices = list.notices.iter().map(|notice| {
        let kind = serde_json::to_value(notice).unwrap()["kind"].clone();
        let line = notice.line().map(|line| format!("@{line}"));
        format!("{}{}", kind.as_str().unwrap(), line.unwrap_or_default())
    });
    notices.collect::<Vec<_>>().join(" ")
}
