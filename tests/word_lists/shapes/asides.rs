//! Titles, headings and notes among the words.

use super::check;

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
