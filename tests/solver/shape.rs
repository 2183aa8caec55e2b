//! The preset shapes.

use std::collections::HashSet;

use masume::crossword::{Engine, Refusal, SIDES, Shape, generate};

use crate::{effort, problem};

fn cells(shape: Shape, rows: usize, columns: usize) -> HashSet<(usize, usize)> {
    let mut cells: HashSet<_> = (0..rows * columns)
        .map(|i| (i / columns, i % columns))
        .collect();
    for outside in shape.outside((rows, columns)) {
        assert!(cells.remove(&outside));
    }
    cells
}

#[test]
fn every_shape_at_every_size_is_one_piece_with_room_for_words() {
    use Shape::*;
    for shape in [Heart, Diamond, Circle, Island, Photo] {
        let sides = || Shape::SMALLEST_SIDE..=*SIDES.end();
        for (rows, columns) in sides().flat_map(|rows| sides().map(move |columns| (rows, columns)))
        {
            let case = format!("{shape:?} {rows}x{columns}");
            let mut left = cells(shape, rows, columns);
            assert!(2 * left.len() >= rows * columns, "{case}");
            assert!(left.len() < rows * columns, "{case}");
            let mut stack = vec![*left.iter().min().unwrap()];
            while let Some((r, c)) = stack.pop() {
                if left.remove(&(r, c)) {
                    stack.extend([
                        (r + 1, c),
                        (r, c + 1),
                        (r.wrapping_sub(1), c),
                        (r, c.wrapping_sub(1)),
                    ]);
                }
            }
            assert!(left.is_empty(), "{case}");
        }
    }
}

#[test]
fn a_heart_looks_like_one() {
    let cells = cells(Shape::Heart, 9, 9);
    let cell = |r, c| if cells.contains(&(r, c)) { 'o' } else { '.' };
    let lines: Vec<String> = (0..9)
        .map(|r| (0..9).map(|c| cell(r, c)).collect())
        .collect();
    let expected = [
        ".ooo.ooo.",
        "ooooooooo",
        "ooooooooo",
        "ooooooooo",
        "ooooooooo",
        ".ooooooo.",
        "..ooooo..",
        "...ooo...",
        "....o....",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn a_board_too_small_for_a_shape_is_refused() {
    let mut problem = problem("CAT TOE", 4, 9);
    problem.options.shape = Some(Shape::Heart);
    let outcome = generate(&problem, effort(Engine::Auto, None), &mut ());
    assert_eq!(outcome, Err(Refusal::TooSmallForShape { side: 5 }));
}
