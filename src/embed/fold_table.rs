//! The fold as a table, for the alphabets of one grid.
//!
//! The player applies NFKC before it looks a character up, so other forms need no entry.

use std::collections::BTreeSet;

use unicode_normalization::is_nfkc;

use crate::text::{Folding, Script, fold, is_kana};

/// Pages of Unicode whose characters may fold into another page: Latin letters and dashes.
const FEEDING_PAGES: [u32; 5] = [0x00, 0x01, 0x20, 0x22, 0x25];

/// A run of 256 code points, which holds the whole of most alphabets.
fn page(character: char) -> u32 {
    u32::from(character) >> 8
}

/// Covers whole alphabets rather than the letters of `grid`, so that typing gives nothing away.
pub(super) fn fold_table(grid: &str, folding: Folding, script: Script) -> Vec<(char, String)> {
    let written: BTreeSet<u32> = grid.chars().map(page).collect();
    let small = grid.chars().flat_map(char::to_lowercase).map(page);
    let typed: BTreeSet<u32> = small.chain(written.clone()).chain(FEEDING_PAGES).collect();
    let has_kana = grid.contains(is_kana);

    let entry = |character: char| {
        let text = character.to_string();
        let mut folded = fold(&text, folding);
        if folded.is_empty() && has_kana {
            // A dash means ー only after a kana.
            folded = fold(&format!("ん{text}"), folding)
                .chars()
                .skip(1)
                .collect();
        }
        let shown = script.display(&folded);
        let useful = written.contains(&page(shown.chars().next()?)) && shown != text;
        (useful && is_nfkc(&text)).then_some((character, shown))
    };
    let code_points = typed
        .into_iter()
        .flat_map(|page| page << 8..(page + 1) << 8);
    code_points
        .filter_map(char::from_u32)
        .filter_map(entry)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    fn written(grid: &str, language: Language, typed: char) -> Option<String> {
        let table = fold_table(grid, language.into(), Script::Katakana);
        let found = table.into_iter().find(|entry| entry.0 == typed);
        found.map(|entry| entry.1)
    }

    #[test]
    fn follows_the_fold_of_each_language() {
        for (grid, language, typed, letters) in [
            ("サケ", Language::Ja, 'っ', "ツ"),
            ("サケ", Language::Ja, 'ぱ', "パ"),
            ("サケ", Language::Ja, '-', "ー"),
            ("サケ", Language::Ja, '−', "ー"),
            ("SEE", Language::De, 'ä', "AE"),
            ("SEE", Language::De, 'ß', "SS"),
            ("MER", Language::Fr, 'œ', "OE"),
            ("MAR", Language::Es, 'ñ', "Ñ"),
            ("SEA", Language::En, 'ñ', "N"),
            ("МИР", Language::En, 'ж', "Ж"),
        ] {
            assert_eq!(written(grid, language, typed).as_deref(), Some(letters));
        }
    }

    #[test]
    fn leaves_out_other_alphabets_and_what_is_written_as_typed() {
        assert_eq!(written("サケ", Language::Ja, 'a'), None);
        assert_eq!(written("サケ", Language::Ja, 'サ'), None);
        assert_eq!(written("SEA", Language::En, '-'), None);
    }
}
