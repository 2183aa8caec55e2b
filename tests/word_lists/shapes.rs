use masume::text::{ListError, MAX_FILE_BYTES, MAX_WORDS, ReadOptions, Role, read_text};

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
fn a_first_word_is_not_taken_for_a_heading() {
    check(&[
        ("WORD\nNAME\nANSWER", "WORD|NAME|ANSWER", "maybe-heading@1"),
        (
            "answer\napple\nberry",
            "ANSWER|APPLE|BERRY",
            "maybe-heading@1",
        ),
        ("puzzle\nlist\nacross\ndown", "PUZZLE|LIST|ACROSS|DOWN", ""),
        (
            "たんご\nさんば\nわるつ",
            "たんご|さんば|わるつ",
            "maybe-heading@1",
        ),
        (
            "polar bear\n\nseal\nwalrus\nfox",
            "POLARBEAR|SEAL|WALRUS|FOX",
            "maybe-heading@1",
        ),
        (
            "shopping list\nbag\ncart",
            "SHOPPINGLIST|BAG|CART",
            "maybe-heading@1",
        ),
        (
            "word\tA unit of language\ncat\tA pet",
            "WORD=A unit of language|CAT=A pet",
            "maybe-heading@1",
        ),
        (
            "hot,cold\nquestion,answer\nup,down",
            "HOT=cold|QUESTION=answer|UP=down",
            "",
        ),
        ("w1\tClue 1\nw2\tClue 2", "W1=Clue 1|W2=Clue 2", ""),
        (
            "word1,clue1\nword2,clue2",
            "WORD1=clue1|WORD2=clue2",
            "maybe-heading@1",
        ),
        ("name, clue, cat", "NAME|CLUE|CAT", "all-words"),
        ("Word\ncat\ndog", "CAT|DOG", "header@1"),
        ("単語\nねこ\nいぬ", "ねこ|いぬ", "header@1"),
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
fn readings() {
    check(&[
        (
            "小樽\tおたる\t運河の町\n札幌\tサッポロ\t雪まつりの街、道都\nニセコ\t\tスキーで有名",
            TOWNS,
            "",
        ),
        (
            "おたる,小樽,運河の町\nさっぽろ,札幌,雪まつりの街、道都\nにせこ,ニセコ,スキーで有名",
            TOWNS,
            "",
        ),
        (
            "小樽　おたる　運河の町\n札幌　さっぽろ　雪まつりの街、道都\nニセコ　スキーで有名",
            TOWNS,
            "",
        ),
        (
            "小樽（おたる）：運河の町\n札幌 (さっぽろ)：雪まつりの街、道都\nニセコ：スキーで有名",
            TOWNS,
            "",
        ),
        (
            "ヒント,フリガナ,市町村名\n運河の町,ｵﾀﾙ,小樽\n雪まつりの街、道都,ｻｯﾎﾟﾛ,札幌\nスキーで有名,-,ニセコ",
            TOWNS,
            "header@1",
        ),
        (
            "答え,漢字,ヒント\nおたる,小樽,運河の町\nさっぽろ,札幌,雪まつりの街、道都\nニセコ,,スキーで有名",
            TOWNS,
            "header@1",
        ),
        (
            "よみ,ヒント\nおたる,運河の町\nさっぽろ,雪まつりの街、道都\nニセコ,スキーで有名",
            TOWNS,
            "header@1",
        ),
        (
            "小樽,おたる\n札幌,さっぽろ\n青ヶ島,あおがしま",
            "おたる|さつぽろ|あおがしま",
            "",
        ),
        ("小樽、おたる\n札幌、さっぽろ", "おたる|さつぽろ", ""),
        (
            "食(た)べ物(もの)\nお茶（ちゃ）\nお金《おかね》",
            "たべもの|おちや|おかね",
            "",
        ),
        ("りんご,果物\nねこ,動物", "りんご=果物|ねこ=動物", ""),
        (
            "学校\tみんなでべんきょうするところ",
            "?学校=みんなでべんきょうするところ",
            "needs-reading@1",
        ),
        (
            "小樽\nニセコ\n札幌",
            "?小樽|にせこ|?札幌",
            "needs-reading@1 needs-reading@3",
        ),
    ]);
    for text in ["小樽（おたる）", "小樽\tおたる", "おたる\t小樽\t運河の町"] {
        assert_eq!(read(text).words[0].spelling, "小樽", "{text}");
    }
}

#[test]
fn titles_and_notes() {
    check(&[
        (
            "Pets,\nMade by Ann,\n,\nWord,Clue\ncat,A pet",
            "CAT=A pet",
            "aside@1 aside@2 header@4",
        ),
        (
            "Our report\n2024 edition\n\n\"Word\"\n\"cat\"\n\"dog\"",
            "CAT|DOG",
            "aside@1 aside@2 header@4",
        ),
        (
            "```text\n1. **cat**: A pet\n2. **dog**: Barks\n```",
            "CAT=A pet|DOG=Barks",
            "aside@1 aside@4",
        ),
        (
            "No.,Word,Clue\n1,,A pet\n2,,Barks",
            "",
            "header@1 no-word@2 no-word@3",
        ),
        (
            "Exported,2024-05-01\nWord,Clue\ncat,A pet",
            "CAT=A pet",
            "aside@1 header@2",
        ),
        (
            "Animals\n\ncat\tA pet\ndog\tBarks",
            "CAT=A pet|DOG=Barks",
            "aside@1",
        ),
        (
            "Animals\ncat\tA pet\ndog\tBarks",
            "ANIMALS|CAT=A pet|DOG=Barks",
            "maybe-heading@1",
        ),
        (
            "Unit 3: Animals\n\ncat: A pet\ndog: Barks",
            "CAT=A pet|DOG=Barks",
            "aside@1",
        ),
        (
            "Unit 3: Animals\ncat - A pet\ndog - Barks",
            "CAT=A pet|DOG=Barks",
            "aside@1",
        ),
        (
            "Animals of the world\n\ncat\ndog\nsea lion",
            "CAT|DOG|SEALION",
            "aside@1",
        ),
        (
            "北海道の地名クイズ\nおたる\nふらの",
            "おたる|ふらの",
            "aside@1",
        ),
        (
            "北海道の地名\nおたる　運河の町\nふらの　花の町",
            "おたる=運河の町|ふらの=花の町",
            "aside@1",
        ),
        ("Animals\n1. cat\n2. dog\n3. fox", "CAT|DOG|FOX", "aside@1"),
        (
            "Across\n1. cat: A pet\n4. dog: Barks\n\nDown\n2. fox: Red",
            "CAT=A pet|DOG=Barks|FOX=Red",
            "aside@1 aside@5",
        ),
        (
            "【動物】\nねこ\nいぬ\n【果物】\nもも\nなし",
            "ねこ|いぬ|もも|なし",
            "aside@1 aside@4",
        ),
        (
            "答え,ヒント\nねこ,ペット\nいぬ,番犬\n※提出は金曜日,",
            "ねこ=ペット|いぬ=番犬",
            "header@1 aside@4",
        ),
        (
            "Word,Clue\ncat,A pet\ndog,Barks\n,\nSource: our own list,",
            "CAT=A pet|DOG=Barks",
            "header@1 aside@5",
        ),
        (
            "cat\tA pet\ndog\tBarks\nfox\tRed\n\nwalrus",
            "CAT=A pet|DOG=Barks|FOX=Red|WALRUS",
            "",
        ),
        (
            "Hi Tom,\n\nHere are the words for Friday:\n\n- cat\n- dog\n- fox\n- owl\n- emu\n\nThanks,\nAnn",
            "CAT|DOG|FOX|OWL|EMU",
            "aside@1 aside@3 aside@11 aside@12",
        ),
    ]);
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
