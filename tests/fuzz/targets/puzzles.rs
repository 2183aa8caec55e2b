//! Sudoku and Sokoban as text.

use masume::sheet::level_svg;
use masume::sokoban::{self, Board, Level, Tile, xsb};
use masume::sudoku::{self, Notation, Reading, Size, Voice};
use masume::text::Language;

use super::{Target, owned};

pub const SUDOKU: Target = Target {
    name: "sudoku",
    seeds: || {
        owned(&[
            "3b305c ..53.....8......2..7..1.5..4....53...1..7...6..32...8..6.5....9..4....3......97.. 10.6",
            "[Puzzle]\n..5|3..|...\n8..|...|.2.\n.7.|.1.|5..\n---+---+---\n4..|..5|3..\n.1.|.7.|..6\n\
             ..3|2..|.8.\n---------\n.6.|5..|..9\n..4|...|.3.\n...|..9|7..\n[State]\n",
            "今週の問題\n\t\t\t\t\n\t\t\t3\t4\n\t3\t4\t1\t2\n\t2\t1\t4\t3\n\t4\t3\t\t1\n",
            "2024/04/01\n# Small\n1.3.5..5.1.32.4.6..6.2.43.5.1..1.3.5\n| 1 | | | 4 |\n0,4,0,2\n２ ・ ・ ３\n.3.1",
        ])
    },
    check: |input| {
        let (text, mut accepted) = (String::from_utf8_lossy(input), false);
        let voice = |size| Voice {
            size,
            language: Language::En,
            notation: Notation::Rc,
        };
        for entry in sudoku::read(&text) {
            let Ok(Reading { line, grid }) = entry else {
                assert!(!voice(Size::Nine).misread(&entry.unwrap_err()).is_empty());
                continue;
            };
            accepted = true;
            assert_eq!(
                sudoku::read(&grid.to_string()),
                [Ok(Reading { line: 1, grid })]
            );
            match sudoku::solve(&grid) {
                Ok(solution) => {
                    assert!(grid.filled().all(|given| solution.holds(given)));
                    assert_eq!(sudoku::solve(&solution), Ok(solution));
                }
                Err(fault) => assert!(voice(grid.size()).fault_at(line, &fault).contains('r')),
            }
        }
        accepted
    },
};

pub const XSB: Target = Target {
    name: "xsb",
    seeds: || {
        let painted = format!("#-$.@???\n{}", "????????\n".repeat(7));
        owned(&[
            "; 1\n  ####\n###  #\n#@$ .#\n######\nTitle: One\nComment:\n### good ###\nComment-End:\n",
            "2-4#|3#2-#|#pb-.#|#-*--#|6#\n\n\t#####\n\t#+$ #\n\t#   #\n\t#####",
            &painted,
        ])
    },
    check: |input| {
        let text = String::from_utf8_lossy(input);
        let levels = |text: &str| -> Vec<Level> {
            let read = xsb::read(text).flatten();
            read.map(|(_, level)| level).collect()
        };
        let found = levels(&text);
        assert_eq!(levels(&xsb::write(found.iter().map(Level::lines))), found);
        for level in &found {
            assert_eq!(Level::from_rows(&level.lines()).as_ref(), Ok(level));
            assert!(!level_svg(level).contains("NaN"));
            // With more boxes, the search would take most of the time.
            if level.cells(Tile::has_box).count() <= 3 {
                let solution = sokoban::solve(level).solution();
                assert!(solution.is_none_or(|moves| moves.replay(level).is_some()));
            }
        }
        let painted = Board::read(&text).inspect(|board| {
            assert_eq!(Board::read(&board.lines().join("\n")), Ok(*board));
        });
        !found.is_empty() || painted.is_ok_and(|board| board.check().is_ok())
    },
};
