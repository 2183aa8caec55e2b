//! CSV, and what is pasted from a spreadsheet.

use masume::text::{ListError, ReadOptions, Role, read_text};

use super::{PETS, TOWNS, check};
use crate::summary;

#[test]
fn csv_and_its_quotes() {
    check(&[
        (
            "cat,A small pet\ndog,\"It barks, loudly\"\npolar bear,White and big",
            PETS,
            "",
        ),
        (
            "sep=;\ncat;A small pet\ndog;It barks, loudly\npolar bear;White and big",
            PETS,
            "",
        ),
        (
            ",,,\n,cat,,A small pet\n,,,\n,dog,,\"It barks, loudly\"\n,polar bear,,White and big\n,,,",
            PETS,
            "",
        ),
        (
            "| Word | Clue |\n|---|---|\n| cat | A small pet |",
            "CAT=A small pet",
            "header@1 no-word@2",
        ),
        (
            "cat\t\"1. Small\r\n- and: furry\"\r\n小樽\tA port",
            "CAT=1. Small\n- and: furry|?小樽=A port",
            "needs-reading@3",
        ),
        (
            "cat,\"Says \"\"meow\"\"\"\ndog,Barks",
            "CAT=Says \"meow\"|DOG=Barks",
            "",
        ),
        (
            "cat\t\"Meow\" says it\ndog\tBarks",
            "CAT=\"Meow\" says it|DOG=Barks",
            "",
        ),
        (
            "cat\t\"Meow\ndog\tBarks\nfox\tIs red",
            "CAT=\"Meow|DOG=Barks|FOX=Is red",
            "",
        ),
        (
            "cat,Small,soft,furry\ndog,It barks\nfox,It is red",
            "CAT=Small,soft,furry|DOG=It barks|FOX=It is red",
            "",
        ),
        (
            "Word,Clue\ncat\ndog\nfox,Red",
            "CAT|DOG|FOX=Red",
            "header@1",
        ),
    ]);
}

#[test]
fn columns_in_any_order() {
    check(&[
        (
            "Clue,Answer\nA small pet,cat\nIt barks, loudly,dog\nWhite and big,polar bear",
            PETS,
            "header@1",
        ),
        (
            "A small pet\tcat\nIt barks, loudly\tdog\nWhite and big\tpolar bear",
            PETS,
            "clue-first",
        ),
        (
            "運河の町,おたる\n雪まつりの街、道都,さっぽろ\nスキーで有名,ニセコ",
            TOWNS,
            "clue-first",
        ),
        (
            "1,cat,A small pet\n2,dog,\"It barks, loudly\"\n3,polar bear,White and big",
            PETS,
            "",
        ),
        (
            "No.\tAnimal\tHint\n1\tcat\tA pet\n2\tdog\tBarks\n3\t\t",
            "CAT=A pet|DOG=Barks",
            "header@1",
        ),
        (
            "No.　答え　ヒント\n1.　ねこ　ペット\n2.　いぬ　番をする",
            "ねこ=ペット|いぬ=番をする",
            "header@1",
        ),
        (
            "HINWEIS;LÖSUNG\nMiaut;Katze\nBellt;Hund",
            "KATZE=Miaut|HUND=Bellt",
            "header@1",
        ),
        (
            "No.  Clue         Answer\n1    A small pet  cat\n2    It barks     dog",
            "CAT=A small pet|DOG=It barks",
            "header@1",
        ),
        ("Définition;Mot\nMiaule;chat", "CHAT=Miaule", "header@1"),
        (
            "Name;Begriff;Erklärung\nAnna;Hund;Bellt",
            "HUND=Bellt",
            "unused-column header@1",
        ),
        (
            "Vocabulary word,Clue text\ncat,A pet",
            "CAT=A pet",
            "header@1",
        ),
        (
            "観光地名,紹介文\nおたる,運河の町",
            "おたる=運河の町",
            "header@1",
        ),
        (
            "cat\tA pet\tanimal\ndog\tBarks\t",
            "CAT=A pet|DOG=Barks",
            "unused-column",
        ),
        ("1,cat,pet\n2,dog,hound,new", "CAT=pet|DOG=hound,new", ""),
        (
            "cat\tpet\tnoun\ndog\thound\tnoun\tnew",
            "CAT=pet|DOG=hound",
            "unused-column unused-column",
        ),
        (
            "小樽\tおたる\t港町\n札幌\tさっぽろ\t道都\t要確認",
            "おたる=港町|さつぽろ=道都",
            "unused-column",
        ),
        ("Pista,Palabra\nMaúlla,gato", "GATO=Maúlla", "header@1"),
        (
            "問題,答え（ひらがな）,備考\n運河の町,おたる,要確認",
            "おたる=運河の町",
            "unused-column header@1",
        ),
        (
            "英単語,読み,意味\napple,アップル,りんご",
            "APPLE=りんご",
            "unused-column header@1",
        ),
        (
            "English,日本語\ncat,ねこ\ndog,いぬ",
            "CAT=ねこ|DOG=いぬ",
            "header@1",
        ),
        (
            "Word\tClue\t\tWord\tClue\ncat\tA pet\t\tfox\tRed\ndog\tBarks",
            "CAT=A pet|FOX=Red|DOG=Barks",
            "header@1",
        ),
        (
            "Word,Clue\ncat,A pet\nWord,Clue\ndog,Barks",
            "CAT=A pet|DOG=Barks",
            "header@1 header@3",
        ),
        (
            "cat\tnoun\tA small pet\ndog\tnoun\tIt barks",
            "CAT=A small pet|DOG=It barks",
            "unused-column",
        ),
        (
            "pet,cat,It purrs\npet,dog,It barks\nwild,fox,It is red",
            "CAT=It purrs|DOG=It barks|FOX=It is red",
            "unused-column",
        ),
        (
            "1945\tEnd of the war\n1969\tFirst on the Moon",
            "1945=End of the war|1969=First on the Moon",
            "",
        ),
        ("seven\t7\ntwelve\t12", "SEVEN=7|TWELVE=12", ""),
        (
            "cat\tA pet\n\tIt barks\nfox\tIs red",
            "CAT=A pet|FOX=Is red",
            "no-word@2",
        ),
    ]);
}

#[test]
fn the_user_overrides_the_inference() {
    let with = |text, header, columns: &[Role]| {
        let options = ReadOptions {
            header,
            columns: columns.to_vec(),
            ..ReadOptions::default()
        };
        read_text(text, &options).map(|list| summary(&list))
    };
    let pairs = "cat,chat\ndog,chien";
    assert_eq!(
        with(pairs, None, &[Role::Clue, Role::Word]).unwrap(),
        "CHAT=cat|CHIEN=dog"
    );
    assert_eq!(
        with(pairs, None, &[Role::Word; 2]).unwrap(),
        "CAT|CHAT|DOG|CHIEN"
    );
    assert_eq!(
        with(pairs, None, &[Role::Word, Role::Ignore]).unwrap(),
        "CAT|DOG"
    );
    assert_eq!(with(pairs, Some(true), &[]).unwrap(), "DOG=chien");
    assert_eq!(
        with("Word\ncat\ndog", Some(false), &[]).unwrap(),
        "WORD|CAT|DOG"
    );
    assert_eq!(
        with(pairs, None, &[Role::Clue]),
        Err(ListError::NoWordColumn)
    );
}

#[test]
fn duplicates_keep_every_clue() {
    check(&[
        ("おたる\nオタル\nｵﾀﾙ", "おたる", "duplicate@2 duplicate@3"),
        (
            "びょういん\t医者がいる\nびよういん\t髪を切る",
            "びよういん=医者がいる / 髪を切る",
            "duplicate@2",
        ),
        (
            "cat\t\nCAT\tA pet\ndog\tBarks\nCat\tA pet\nfox\t",
            "CAT=A pet|DOG=Barks|FOX",
            "duplicate@2 duplicate@4",
        ),
    ]);
}
