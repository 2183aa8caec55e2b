use masume::format::{AnyDocument, OpenError, Paper, SudokuDocument, SudokuLayout};
use masume::sheet::Sheet;
use masume::sudoku::{Level, Size, Symmetry};
use masume::text::Language;

use crate::{INKALA, grid, made};

const SAVED: &str = include_str!("../fixtures/sudoku-v1.masume.json");
const LINK: &str = include_str!("../fixtures/sudoku-v1.link.txt");

fn set(count: usize) -> SudokuDocument {
    let puzzles = made(Size::Nine, Level::Easy, Symmetry::None, count);
    SudokuDocument {
        puzzles: puzzles.into_iter().map(Into::into).collect(),
        ..SudokuDocument::new(Language::En)
    }
}

/// The markup of each side of paper.
fn pages(document: &SudokuDocument) -> Vec<String> {
    let sheet = Sheet::new(&AnyDocument::Sudoku(document.clone()), None).unwrap();
    assert!(
        sheet.warnings.is_empty(),
        "{:?} {:?}",
        document.layout,
        document.sheet
    );
    sheet.pages
}

#[test]
fn the_first_release_s_file_and_link_open_whole() {
    let opened = AnyDocument::open(SAVED.as_bytes()).unwrap();
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&opened.to_json()), json(SAVED));
    for link in [
        LINK.trim(),
        &opened.to_link("https://example.org/").unwrap(),
    ] {
        let Some(Ok(AnyDocument::Sudoku(linked))) = AnyDocument::from_link(link) else {
            panic!()
        };
        assert_eq!(
            (linked.title.as_str(), linked.puzzles[0].givens),
            ("今週の問題", grid(INKALA))
        );
        assert_eq!(linked.puzzles[0].credit, "Arto Inkala, 2010");
    }
}

#[test]
fn a_file_with_no_proper_puzzle_or_move_is_damaged() {
    for (sound, broken) in [
        ("..53", "5.53"),
        ("..53", "...3"),
        ("..53", ".53"),
        (r#""digit":2"#, r#""digit":0"#),
    ] {
        let opened = AnyDocument::open(SAVED.replacen(sound, broken, 1).as_bytes());
        assert!(matches!(opened, Err(OpenError::Damaged { .. })), "{broken}");
    }
}

#[test]
fn answers_follow_the_puzzles() {
    for (per_page, puzzle_pages) in [(1, 13), (2, 7), (4, 4), (6, 3)] {
        let pages = pages(&SudokuDocument {
            per_page,
            ..set(13)
        });
        let keys: Vec<bool> = pages
            .iter()
            .map(|page| page.contains("– Answers"))
            .collect();
        assert_eq!(keys, [vec![false; puzzle_pages], vec![true; 2]].concat());
        assert_eq!(pages[0].matches(r#"class="given""#).count(), per_page);
    }
}

#[test]
fn a_booklet_reads_in_order_once_folded() {
    let booklet = SudokuDocument {
        layout: SudokuLayout::Booklet,
        per_page: 1,
        ..set(6)
    };
    let numbers = |side: &String| {
        let mut found: Vec<_> = (1..=8)
            .filter_map(|n| Some((side.find(&format!("– {n} –"))?, n)))
            .collect();
        found.sort_unstable();
        found
            .into_iter()
            .map(|(_, number)| number)
            .collect::<Vec<_>>()
    };
    let sides: Vec<_> = pages(&booklet).iter().map(numbers).collect();
    assert_eq!(sides, [vec![1], vec![2, 7], vec![6, 3], vec![4, 5]]);
}

#[test]
fn a_booklet_says_how_many_more_puzzles_it_holds() {
    let booklet = |count| {
        let document = SudokuDocument {
            layout: SudokuLayout::Booklet,
            per_page: 2,
            ..set(count)
        };
        let sheet = Sheet::new(&AnyDocument::Sudoku(document), None).unwrap();
        let booklet = sheet.booklet.unwrap();
        assert_eq!(booklet.pages, 2 * sheet.pages.len());
        (booklet.pages, booklet.room)
    };
    assert_eq!([7, 12, 13].map(booklet), [(8, 5), (8, 0), (12, 5)]);
}

#[test]
fn every_layout_fits_every_paper() {
    for paper in [Paper::A4, Paper::Letter, Paper::JisB5, Paper::A5] {
        let mut document = SudokuDocument {
            per_page: 6,
            ..set(12)
        };
        document.puzzles[0] = SudokuDocument::example(Language::En).puzzles.remove(0);
        document.sheet.paper = paper;
        for layout in [
            SudokuLayout::Pages,
            SudokuLayout::Booklet,
            SudokuLayout::Worked,
        ] {
            document.layout = layout;
            assert!(pages(&document).concat().contains("Arto Inkala, 2010"));
        }
    }
}

#[test]
fn a_credit_stays_text() {
    let mut document = set(1);
    document.puzzles[0].credit = "<script>".into();
    assert!(pages(&document)[0].contains("&lt;script&gt;"));
}
