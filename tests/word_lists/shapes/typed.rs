//! Words with clues, as people type them.

use super::{PETS, TOWNS, check};
use crate::read;

#[test]
fn any_separator_and_any_marker() {
    let pets = [
        ("cat", "A small pet"),
        ("dog", "It barks, loudly"),
        ("polar bear", "White and big"),
    ];
    let towns = [
        ("おたる", "運河の町"),
        ("サッポロ", "雪まつりの街、道都"),
        ("ニセコ", "スキーで有名"),
    ];
    let separators = [
        "\t",
        "\t\t",
        ",",
        ", ",
        ";",
        "; ",
        ":",
        ": ",
        " : ",
        "：",
        " - ",
        " – ",
        "\u{A0}— ",
        " = ",
        "　",
        "　　",
        "　：　",
        "    ",
        " | ",
        " → ",
        "……",
        "，",
        " / ",
    ];
    let markers = [
        ["", "", ""],
        ["1. ", "2. ", "3. "],
        ["1)", "2)", "5)"],
        ["1.\t", "2.\t", "3.\t"],
        ["1\t", "2\t", "3\t"],
        ["1 ", "2 ", "3 "],
        ["（１）", "（２）", "（３）"],
        ["１．", "２．", "３．"],
        ["①", "②", "③"],
        ["a) ", "b) ", "c) "],
        ["Q1: ", "Q2: ", "Q3: "],
        ["- ", "- ", "- "],
        ["•\t", "•\t", "•\t"],
        ["・", "・", "・"],
    ];
    let mut texts = Vec::new();
    for (list, expected) in [(pets, PETS), (towns, TOWNS)] {
        for (separator, markers) in separators.iter().flat_map(|s| markers.map(|m| (s, m))) {
            let lines = list.iter().zip(markers);
            let lines =
                lines.map(|((word, clue), marker)| format!("{marker}{word}{separator}{clue}\n"));
            texts.push((lines.collect::<String>(), expected));
        }
    }
    check(
        &texts
            .iter()
            .map(|(text, words)| (text.as_str(), *words, ""))
            .collect::<Vec<_>>(),
    );
}

#[test]
fn typed_lines() {
    check(&[
        (
            "cat: A small pet\ndog - It barks, loudly\npolar bear\tWhite and big",
            PETS,
            "",
        ),
        (
            "おたる 運河の町\nさっぽろ 雪まつりの街、道都\nニセコ スキーで有名",
            TOWNS,
            "",
        ),
        (
            "おたる、運河の町\nさっぽろ、雪まつりの街、道都\nニセコ、スキーで有名",
            TOWNS,
            "",
        ),
        (
            "cat\nA small pet\n\ndog\nIt barks, loudly\n\npolar bear\nWhite and big",
            PETS,
            "",
        ),
        (
            "1. cat\n   A small pet\n2. dog\n   It barks, loudly\n3. polar bear\n   White and big",
            PETS,
            "",
        ),
        (
            "1. cat: A small\n   pet\n2. dog: It barks, loudly\n3. polar bear: White and big",
            PETS,
            "continued@2",
        ),
        (
            "cat (A small pet)\ndog (It barks, loudly)\npolar bear (White and big)",
            PETS,
            "",
        ),
        (
            "cat, \"A small pet\"\ndog, \"It barks, loudly\"\npolar bear, White and big",
            PETS,
            "",
        ),
        (
            "ねこ　にゃあと　なく\nいぬ　わんと　ほえる",
            "ねこ=にゃあと　なく|いぬ=わんと　ほえる",
            "",
        ),
        (
            "CAT A small pet\nDOG It barks, loudly\nPOLAR BEAR White and big",
            PETS,
            "",
        ),
        (
            "cat  A small pet\ndog  It barks, loudly\npolar bear  White and big",
            PETS,
            "",
        ),
        (
            "DNA test\npolar  bear\nSTATUE OF LIBERTY",
            "DNATEST|POLARBEAR|STATUEOFLIBERTY",
            "",
        ),
        (
            "Capital of France? Paris\nWhat purrs, and when? cat",
            "PARIS=Capital of France?|CAT=What purrs, and when?",
            "clue-first",
        ),
        (
            "cat a small pet\ndog it barks loudly",
            "CATASMALLPET|DOGITBARKSLOUDLY",
            "long-answers",
        ),
        (
            "apple りんご\npolar bear シロクマ",
            "APPLE=りんご|POLARBEAR=シロクマ",
            "",
        ),
        ("apple（りんご）\ndog（犬）", "APPLE=りんご|DOG=犬", ""),
        (
            "noon: 12:00, or so\nratio: As in 1:2: see",
            "NOON=12:00, or so|RATIO=As in 1:2: see",
            "",
        ),
        (
            "cat: A pet\ndog\nfox:\nowl: A bird",
            "CAT=A pet|DOG|FOX|OWL=A bird",
            "",
        ),
        (
            "Ohio\nWashington, D.C.\nUtah",
            "OHIO|WASHINGTON=D.C.|UTAH",
            "split@2",
        ),
        (
            "colour (UK)\nice cream (3,5)",
            "COLOUR|ICECREAM",
            "remark@1 remark@2",
        ),
    ]);
}

#[test]
fn bold_is_taken_off_however_it_is_wrapped() {
    for text in ["****cat****: A pet", "\"**cat**\", A small pet"] {
        assert_eq!(read(text).words[0].spelling, "cat", "{text}");
    }
}
