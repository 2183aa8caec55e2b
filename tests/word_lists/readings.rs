use masume::text::{Folding, Language, Lexicon, Readings, fold};

#[test]
fn readings_of_words_and_compounds() {
    let readings = Readings::built_in();
    assert_eq!(readings.suggest("市場"), ["しじょう", "いちば"]);
    assert_eq!(readings.suggest("小樽運河")[0], "おたるうんが");
    assert_eq!(readings.suggest("京都府")[0], "きょうとふ");
    assert_eq!(readings.suggest("ニセコ町"), ["にせこまち", "にせこちょう"]);
    assert_eq!(readings.suggest("雪まつり (札幌)")[0], "ゆきまつり");
    assert!(readings.suggest("𠮷鼈鼈").is_empty());
}

/// `cargo test --test word_lists first_reading -- --nocapture` prints the shares.
#[test]
fn the_first_reading_is_usually_right() {
    let (readings, lexicon) = (
        Readings::built_in(),
        Lexicon::built_in(Language::Ja).unwrap(),
    );
    let in_kanji = lexicon
        .words(None, false)
        .filter(|word| !word.reading.is_empty());
    let ranks: Vec<_> = in_kanji
        .map(|word| {
            readings
                .suggest(&word.spelling)
                .iter()
                .position(|reading| fold(reading, Folding::default()) == word.answer)
        })
        .collect();
    let first = ranks.iter().filter(|&&rank| rank == Some(0)).count();
    let offered = ranks.iter().flatten().count();
    println!("of {} words: first {first}, offered {offered}", ranks.len());
    assert!(first * 100 >= ranks.len() * 85);
}

#[test]
fn places_that_the_table_lacks_are_read_by_rule() {
    let readings = Readings::built_in();
    for (place, reading) in [
        ("鶴ヶ城", "つるがじょう"),
        ("鈴虫寺", "すずむしでら"),
        ("哲学の道", "てつがくのみち"),
        ("高千穂峡", "たかちほきょう"),
        ("軍艦島", "ぐんかんじま"),
        ("華厳の滝", "けごんのたき"),
        ("知恩院", "ちおんいん"),
    ] {
        assert_eq!(readings.suggest(place)[0], reading);
        assert!(!readings.lists(place), "{place}");
    }
    assert!(readings.suggest("渡月橋").contains(&"とげつきょう".into()));
}
