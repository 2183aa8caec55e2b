//! Words without clues: one a line, or in a run.

use masume::text::{ListError, MAX_FILE_BYTES, MAX_WORDS, ReadOptions, read_text};

use super::check;

#[test]
fn a_word_a_line() {
    check(&[
        ("", "", ""),
        (
            "polar bear\nsea lion\nwalrus",
            "POLARBEAR|SEALION|WALRUS",
            "",
        ),
        ("cat\rdog\r\rfox\r", "CAT|DOG|FOX", ""),
        ("cat\u{B}dog\u{2028}fox", "CAT|DOG|FOX", ""),
        (
            "\u{FEFF}\u{200B}cat\u{A0}\n\tsea\u{A0}lion\n \u{3000}\n",
            "CAT|SEALION",
            "",
        ),
        (
            "\"cat\"\n\"Washington, D.C.\"\n\"dog\"",
            "CAT|WASHINGTONDC|DOG",
            "",
        ),
        (
            "アイス クリーム\nやまだ たろう\nねこ",
            "あいすくりーむ|やまだたろう|ねこ",
            "",
        ),
        ("cat,\ndog,\nfox", "CAT|DOG|FOX", ""),
        (
            "cat\n\ndog\n\nStatue of Liberty",
            "CAT|DOG|STATUEOFLIBERTY",
            "",
        ),
        (
            "7 Up\n3. Oktober\nE. coli\n24 hours",
            "7UP|3OKTOBER|ECOLI|24HOURS",
            "",
        ),
        ("cat\n🍎\n-----\ndog", "CAT|DOG", "no-word@2 no-word@3"),
        ("кот\nΓάτα\n고양이", "КОТ|ΓΆΤΑ|고양이", ""),
    ]);
}

#[test]
fn words_in_a_run() {
    check(&[
        (
            "りんご、みかん、ぶどう、メロン",
            "りんご|みかん|ぶどう|めろん",
            "all-words",
        ),
        (
            "りんご、みかん\nぶどう、メロン",
            "りんご|みかん|ぶどう|めろん",
            "all-words",
        ),
        (
            "りんご　みかん　ぶどう",
            "りんご|みかん|ぶどう",
            "all-words",
        ),
        ("りんご みかん ぶどう", "りんご|みかん|ぶどう", "all-words"),
        (
            "りんご，みかん、ぶどう,メロン",
            "りんご|みかん|ぶどう|めろん",
            "all-words",
        ),
        (
            "りんご・みかん・ぶどう・メロン",
            "りんご|みかん|ぶどう|めろん",
            "all-words",
        ),
        (
            "小樽（おたる）、函館、ニセコ",
            "おたる|?函館|にせこ",
            "all-words needs-reading@1",
        ),
        ("cat, dog", "CAT|DOG", "all-words"),
        (
            "cat, polar bear, sea lion",
            "CAT|POLARBEAR|SEALION",
            "all-words",
        ),
        (
            "cat, polar bear, sea lion, dog.",
            "CAT|POLARBEAR|SEALION|DOG",
            "all-words",
        ),
        (
            "cat,dog,fox,\nowl,emu\nbat",
            "CAT|DOG|FOX|OWL|EMU|BAT",
            "all-words",
        ),
        (
            "cat, dog, fox\nowl, emu, bat",
            "CAT|DOG|FOX|OWL|EMU|BAT",
            "all-words",
        ),
        ("cat; dog; fox", "CAT|DOG|FOX", "all-words"),
        ("cat\tdog\tfox\towl", "CAT|DOG|FOX|OWL", "all-words"),
        ("cat dog fox owl emu", "CAT|DOG|FOX|OWL|EMU", "all-words"),
        ("1. cat, 2. dog, 3. fox", "CAT|DOG|FOX", "all-words"),
        (
            "Spelling words:\ncat, dog, fox",
            "CAT|DOG|FOX",
            "all-words aside@1",
        ),
        ("cat, a small pet", "CAT=a small pet", ""),
        ("cat,feline\ndog,canine", "CAT=feline|DOG=canine", ""),
    ]);
}

#[test]
fn limits() {
    let error = |text: String| read_text(&text, &ReadOptions::default()).err();
    assert_eq!(error("ab\n".repeat(MAX_WORDS)), None);
    assert_eq!(
        error("ab\n".repeat(MAX_WORDS + 1)),
        Some(ListError::TooManyWords)
    );
    assert_eq!(
        error("ab, ".repeat(MAX_WORDS + 1)),
        Some(ListError::TooManyWords)
    );
    assert_eq!(
        error(",".repeat(5_000_000) + "a"),
        Some(ListError::TooManyCells)
    );
    assert_eq!(
        error(" ".repeat(MAX_FILE_BYTES + 1)),
        Some(ListError::TooLarge)
    );
}
