use std::collections::HashSet;

use masume::sudoku::{Level, Maker, Recipe, Rules, Size, Symmetry, explain};

use crate::{made, naive};

#[test]
fn every_recipe_gives_puzzles_with_one_solution_that_need_exactly_their_level() {
    for size in Size::ALL {
        for &level in size.levels() {
            for symmetry in [Symmetry::None, Symmetry::Rotational, Symmetry::Mirror] {
                let count = if size == Size::Six { 2 } else { 12 };
                for puzzle in made(size, level, symmetry, count) {
                    let text = puzzle.to_string();
                    let rules = if level == Level::Expert {
                        Rules::All
                    } else {
                        Rules::Seven
                    };
                    let explained = explain(&puzzle, rules).unwrap();
                    assert_eq!(naive::solutions(&text), [explained.solution.to_string()]);
                    assert_eq!(
                        (explained.level, explained.assumptions),
                        (Some(level), 0),
                        "{text}"
                    );

                    let pattern: Vec<bool> = text.chars().map(|c| c == '.').collect();
                    let palindrome = |cells: &[bool]| cells.iter().eq(cells.iter().rev());
                    match symmetry {
                        Symmetry::None => {}
                        Symmetry::Rotational => assert!(palindrome(&pattern)),
                        Symmetry::Mirror => {
                            assert!(pattern.chunks(size.side().into()).all(palindrome))
                        }
                    }
                }
            }
        }
    }
}

#[test]
fn a_set_of_small_puzzles_has_no_repeat() {
    let puzzles = made(Size::Four, Level::Easy, Symmetry::Rotational, 500);
    assert_eq!(puzzles.iter().collect::<HashSet<_>>().len(), 500);
}

#[test]
fn a_level_that_a_size_lacks_is_refused() {
    let recipe = Recipe {
        size: Size::Four,
        level: Level::Medium,
        symmetry: Symmetry::None,
    };
    assert!(Maker::new(recipe, 0).is_err());
}
