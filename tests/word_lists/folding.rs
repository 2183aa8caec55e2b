use masume::text::Language::{De, En, Es, Fr, Ja};
use masume::text::{Folding, Language, Script, Word, fold};

use crate::read;

#[test]
fn kana() {
    for (text, folded) in [
        ("さっぽろ", "さつぽろ"),
        ("ｶﾞｯｺｳ", "がつこう"),
        ("か゛らす", "がらす"),
        ("ハ\u{309A}ンタ\u{3099}", "ぱんだ"),
        ("ヴァイオリン", "ゔあいおりん"),
        ("ラ－メン", "らーめん"),
        ("ｺｰﾋ-", "こーひー"),
        ("ス―パ〜", "すーぱー"),
        ("いすゞ", "いすず"),
        ("こ・ゝろ", "こころ"),
        ("ニュー・ヨーク！", "にゆーよーく"),
        ("Ｔシャツ", "Tしやつ"),
        ("ー", "ー"),
        ("Xーray", "XRAY"),
    ] {
        for language in [Ja, Fr] {
            assert_eq!(fold(text, language.into()), folded);
        }
    }
}

#[test]
fn latin_by_language() {
    for (language, text, plain, accented) in [
        (En, "o’clock café", "OCLOCKCAFE", "OCLOCKCAFÉ"),
        (En, "CO₂ #1_?™", "CO21", "CO21"),
        (En, "Hawaiʻi Łódź", "HAWAIILODZ", "HAWAIIŁÓDŹ"),
        (De, "Straße Öl Tu\u{308}r", "STRASSEOELTUER", "STRAẞEÖLTÜR"),
        (Fr, "Noël cœur ça", "NOELCOEURCA", "NOËLCOEURÇA"),
        (Es, "niño pingüino", "NIÑOPINGUINO", "NIÑOPINGÜINO"),
        (En, "niño", "NINO", "NIÑO"),
        (En, "йод हिंदी", "ЙОДहिंदी", "ЙОДहिंदी"),
    ] {
        assert_eq!(fold(text, language.into()), plain);
        assert_eq!(
            fold(
                text,
                Folding {
                    language,
                    keep_accents: true
                }
            ),
            accented
        );
    }
}

#[test]
fn enumerations() {
    let of = |spelling, language: Language| {
        Word::new(spelling, "", "", language.into()).enumeration(language.into())
    };
    assert_eq!(of("ice cream", En).unwrap(), "3,5");
    assert_eq!(of("X-ray (photo)", En).unwrap(), "1-3");
    assert_eq!(of("o’clock", En).unwrap(), "6");
    assert_eq!(of("grüne Soße", De).unwrap(), "6,5");
    assert_eq!(of("アイス クリーム", Ja), None);
}

#[test]
fn a_list_keeps_its_script_and_its_clues() {
    let words = read("ｶﾞｯｺｳ\t①㈱ｶﾞ\n小樽（オタル）\t港\nねこ\t動物").words;
    assert_eq!(words[0].clue, "①㈱ｶﾞ");
    assert_eq!(Script::of(&words).display(&words[0].answer), "ガツコウ");
    assert_eq!(Script::of(&words[1..]), Script::Hiragana);
    assert_eq!(Language::of(&words), Ja);
}
