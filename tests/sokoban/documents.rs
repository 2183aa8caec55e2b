use masume::format::{AnyDocument, ExportError, OpenError, Paper, SokobanDocument, SokobanLevel};
use masume::sheet::Sheet;
use masume::sokoban::{Level, Solution};
use masume::text::Language;

use crate::{level, too_big};

const SAVED: &str = include_str!("../fixtures/sokoban-v1.masume.json");
const LINK: &str = include_str!("../fixtures/sokoban-v1.link.txt");

fn sokoban(document: AnyDocument) -> SokobanDocument {
    let AnyDocument::Sokoban(document) = document else {
        panic!("another kind");
    };
    document
}

fn saved() -> SokobanDocument {
    sokoban(AnyDocument::open(SAVED.as_bytes()).unwrap())
}

#[test]
fn the_first_version_of_a_file_and_of_a_link_open_whole() {
    let document = saved();
    assert_eq!(
        document.levels[0].level,
        level("######/#    #/#.@$ #/######")
    );
    assert_eq!(document.to_lurd(), "urrdLL\nurDldR\n");
    assert_eq!((&*document.title, document.per_page), ("倉庫 <1>", 2));
    let again = AnyDocument::Sokoban(document.clone());
    assert_eq!(
        AnyDocument::open(again.to_json().as_bytes()).unwrap(),
        again
    );

    for link in [LINK.trim(), &again.to_link("https://example.org/").unwrap()] {
        let linked = sokoban(AnyDocument::from_link(link).unwrap().unwrap());
        assert_eq!(
            (&linked.levels, &linked.title),
            (&document.levels, &document.title)
        );
        assert!(!linked.sheet.answer_key);
    }
}

#[test]
fn a_damaged_level_or_solution_is_refused() {
    for (from, to, cause) in [("urrdLL", "urrdL", "level 1"), ("#.@$ #", "#.@$  ", "gap")] {
        let opened = AnyDocument::open(SAVED.replace(from, to).as_bytes());
        assert!(matches!(opened, Err(OpenError::Damaged { detail }) if detail.contains(cause)));
    }
}

#[test]
fn an_empty_set_has_no_sheet_and_no_link() {
    let empty = AnyDocument::Sokoban(SokobanDocument::new(Language::En));
    assert!(Sheet::new(&empty, None).is_none());
    assert_eq!(empty.to_link(""), Err(ExportError::NoGrid));
}

#[test]
fn solutions_are_on_pages_of_their_own() {
    let mut document = saved();
    let big = Level::from_rows(&too_big()).unwrap();
    document.levels.push(SokobanLevel {
        level: big,
        solution: None,
    });
    let Sheet { pages, .. } = Sheet::new(&AnyDocument::Sokoban(document), None).unwrap();
    let has = |text: &str| Vec::from_iter(pages.iter().map(|page| page.contains(text)));
    assert_eq!(has("A←2"), [false, false, true]);
    assert_eq!(has("A↓, A→"), [false, false, true]);
    assert_eq!(has("解答は見つかっていません"), [false, false, true]);
    assert_eq!(has("倉庫 &lt;1&gt;"), [true; 3]);
}

#[test]
fn every_paper_holds_its_levels() {
    let entry = SokobanLevel {
        level: level("######/#    #/#.@$ #/######"),
        solution: Some(Solution("urrdLL".into())),
    };
    for paper in [Paper::A4, Paper::Letter, Paper::JisB5, Paper::A5] {
        for (per_page, two_per_page) in [(1, false), (2, true), (6, false), (6, true)] {
            let mut document = SokobanDocument {
                per_page,
                levels: vec![entry.clone(); 7],
                ..saved()
            };
            (document.sheet.paper, document.sheet.two_per_page) = (paper, two_per_page);
            let sheet = Sheet::new(&AnyDocument::Sokoban(document), None).unwrap();
            assert_eq!(sheet.warnings, [], "{paper:?} {per_page} {two_per_page}");
        }
    }
}
