use masume::sudoku::{Fault, Grid, Misread, Size, read, solve};

use crate::{INKALA, SOLUTION, grid};

fn grids(text: &str) -> Vec<String> {
    let all = read(text).into_iter();
    all.map(|entry| {
        entry
            .unwrap_or_else(|error| panic!("{error:?} in\n{text}"))
            .grid
            .to_string()
    })
    .collect()
}

/// Each row's cells joined by `between`, with `blank` for an empty one.
fn rows(puzzle: &str, blank: &str, between: &str) -> Vec<String> {
    let cells: Vec<String> = puzzle
        .chars()
        .map(|c| c.to_string().replace('.', blank))
        .collect();
    cells
        .chunks(cells.len().isqrt())
        .map(|row| row.join(between))
        .collect()
}

fn ruled(rule: &str, bar: &str, edge: &str) -> String {
    let row = |row: &String| {
        format!(
            "{edge}{}{bar}{}{bar}{}{edge}\n",
            &row[..3],
            &row[3..6],
            &row[6..]
        )
    };
    let bands: Vec<String> = rows(INKALA, ".", "")
        .chunks(3)
        .map(|band| band.iter().map(row).collect())
        .collect();
    bands.join(&format!("{rule}\n"))
}

fn with(changes: &[(u8, Option<u8>)], puzzle: &str) -> Grid {
    let mut puzzle = grid(puzzle);
    changes
        .iter()
        .for_each(|&(cell, digit)| puzzle.set(cell, digit));
    puzzle
}

#[test]
fn every_layout_gives_the_same_puzzle() {
    let nine = rows(INKALA, ".", "").join("\n");
    let pasted = rows(INKALA, "", "\t");
    let wide = |c: char| {
        char::from_u32(c as u32 + 0xfee0)
            .filter(|_| c > ' ')
            .unwrap_or(c)
    };
    let texts = [
        INKALA.to_owned(),
        INKALA.replace('.', "0"),
        INKALA.replace('.', "_"),
        INKALA.replace('.', "-"),
        format!("\u{feff}{}\r\n", nine.replace('\n', "\r\n")),
        nine.chars().map(wide).collect(),
        rows(INKALA, "・", "\u{3000}").join("\r"),
        rows(INKALA, "0", "").join(" "),
        format!("{}\n{}", &INKALA[..72], &INKALA[72..]),
        ruled("---+---+---", "|", ""),
        ruled("", " ", ""),
        ruled("---------", "", ""),
        format!(
            "*-----------*\n{}*-----------*",
            ruled("|---+---+---|", "|", "|")
        ),
        ruled("---!---!---", "!", "").replace('.', "X"),
        format!(
            "┌───┬───┬───┐\n{}└───┴───┴───┘",
            ruled("├───┼───┼───┤", "│", "│")
        ),
        format!("#AArto Inkala\n#D2010-08-22\n#C123456789\n{nine}\n"),
        format!(
            "[Puzzle]\n{nine}\n[State]\n{}",
            rows(SOLUTION, ".", "").join("\n")
        ),
        format!("Grid 01\n{nine}"),
        format!("2024/04/01\n\n{nine}"),
        format!("0000183b305c {}  10.6", INKALA.replace('.', "0")),
        format!("123456789012 {INKALA} 1.2"),
        format!("quizzes,solutions\n{INKALA},{SOLUTION}"),
        pasted.join("\n"),
        pasted
            .iter()
            .map(|row| row.trim_end())
            .collect::<Vec<_>>()
            .join("\n"),
        format!(
            "今週の問題\t\t\n\t\t\t\t\t\t\t\t\t\n\t{}\n\t\t\n",
            pasted.join("\n\t")
        ),
        format!("A,B,C,D,E,F,G,H,I\n{}", rows(INKALA, "", ",").join("\n")),
        format!("\"{}\"", rows(INKALA, "", "\";\"").join("\"\n\"")),
        format!("| {} |", rows(INKALA, " ", " | ").join(" |\n| ")),
        format!("[[{}]]", rows(INKALA, "0", ", ").join("],\n [")),
    ];
    for text in texts {
        assert_eq!(grids(&text), [INKALA], "{text}");
    }
}

#[test]
fn an_empty_row_of_a_spreadsheet_keeps_its_place() {
    for empty in [0, 4, 8] {
        let changes: Vec<_> = (9 * empty..9 * empty + 9)
            .map(|cell| (cell, None))
            .collect();
        let puzzle = with(&changes, INKALA).to_string();
        assert_eq!(
            grids(&(rows(&puzzle, "", "\t").join("\n") + "\n")),
            [puzzle.as_str()]
        );
        assert_eq!(grids(&rows(&puzzle, "-", "").join("\n")), [puzzle]);
    }
}

#[test]
fn a_file_holds_many_puzzles_of_any_size() {
    let (four, six) = ("1..4.4.22..3.3.1", "1.3.5..5.1.32.4.6..6.2.43.5.1..1.3.5");
    assert_eq!(
        grids(&format!("{INKALA}\n{SOLUTION}\n{six}\n{four}")),
        [INKALA, SOLUTION, six, four]
    );
    assert_eq!(grids(&rows(six, "", "\t").join("\n")), [six]);
    let blocks = [INKALA, SOLUTION].map(|puzzle| rows(puzzle, "0", " ").join("\n"));
    assert_eq!(grids(&blocks.join("\n\n")), [INKALA, SOLUTION]);
}

#[test]
fn what_cannot_be_read_is_named() {
    let only = |text: &str| match &read(text)[..] {
        [Err(misread)] => misread.clone(),
        other => panic!("{other:?}"),
    };
    assert_eq!(only("no puzzle here"), Misread::Nothing);
    assert!(matches!(
        only(&INKALA[1..]),
        Misread::CellCount { count: 80, .. }
    ));
    assert!(matches!(
        only(&format!("0000183b305c {INKALA}1 1.2")),
        Misread::CellCount { count: 82, .. }
    ));
    let mut nine = rows(INKALA, ".", "");
    assert!(matches!(
        only(&nine[..4].join("\n")),
        Misread::CellCount { count: 36, .. }
    ));
    // The total is right, and the rows are not.
    nine[2].pop();
    nine[3].push('.');
    let Misread::CellCount { rows, odd, .. } = only(&nine.join("\n")) else {
        panic!()
    };
    assert_eq!((rows, odd), (nine.clone(), Some(2)));
    nine[2].push('O');
    assert_eq!(
        only(&nine.join("\n")),
        Misread::Stray {
            line: 3,
            found: "O".into()
        }
    );
}

#[test]
fn each_fault_shows_its_cells() {
    assert_eq!(
        solve(&with(&[(0, Some(5))], INKALA)),
        Err(Fault::Clash { cells: vec![0, 2] })
    );

    let wrong = with(&[(0, Some(2))], INKALA);
    let Err(Fault::NoSolution { cells }) = solve(&wrong) else {
        panic!()
    };
    let mut core = Grid::empty(Size::Nine);
    cells
        .iter()
        .for_each(|&cell| core.set(cell, wrong.get(cell)));
    assert!(cells.contains(&0) && matches!(solve(&core), Err(Fault::NoSolution { .. })));

    let swappable = [0, 1, 8, 9].map(|cell| (cell, None));
    let several = with(&swappable, "1234341221434321");
    assert_eq!(
        solve(&several),
        Err(Fault::Several {
            cells: vec![0, 1, 8, 9]
        })
    );
}

#[test]
fn grids_that_stall_a_plain_search_are_judged() {
    for size in Size::ALL {
        assert!(matches!(
            solve(&Grid::empty(size)),
            Err(Fault::Several { .. })
        ));
    }
    // Three digits with two cells between them, in a grid that is otherwise wide open.
    let cornered =
        ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
    assert!(matches!(
        solve(&grid(cornered)),
        Err(Fault::NoSolution { .. })
    ));
}

#[test]
fn the_odd_row_is_among_those_shown() {
    let mut rows = vec!["1".repeat(20); 30];
    rows[15].pop();
    let [Err(Misread::CellCount { rows, odd, .. })] = &read(&rows.join("\n"))[..] else {
        panic!()
    };
    assert_eq!(rows[odd.unwrap()].len(), 19);
}

/// Padding each row out to the grid's column would take 40 GB.
#[test]
fn a_grid_far_to_the_right_costs_no_more() {
    let text = format!(
        "{}1\t2\t3\t4\n{}",
        "\t".repeat(200_000),
        "\t\n".repeat(199_999)
    );
    assert_eq!(
        read(&text)[0].as_ref().unwrap().grid,
        grid("1234............")
    );
}
