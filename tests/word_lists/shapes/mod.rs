//! Each kind of list, with the words and notices that it gives.

mod asides;
mod furigana;
mod plain;
mod tables;
mod typed;

use crate::{notices, read, summary};

const PETS: &str = "CAT=A small pet|DOG=It barks, loudly|POLARBEAR=White and big";
const TOWNS: &str = "おたる=運河の町|さつぽろ=雪まつりの街、道都|にせこ=スキーで有名";

/// Each case is a text, its words and its notices.
#[track_caller]
fn check(cases: &[(&str, &str, &str)]) {
    let wrong = cases.iter().filter_map(|&(text, words, told)| {
        let list = read(text);
        let found = (summary(&list), notices(&list));
        (found != (words.into(), told.into())).then(|| format!("{text:?}\n   gave {found:?}"))
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}
