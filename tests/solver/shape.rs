//! The preset shapes.

use std::collections::HashSet;

use masume::crossword::{SIDES, Shape};

fn cells(shape: Shape, rows: usize, columns: usize) -> HashSet<(usize, usize)> {
    let mut cells: HashSet<_> = (0..rows * columns)
        .map(|i| (i / columns, i % columns))
        .collect();
    for outside in shape.outside(rows, columns) {
        assert!(cells.remove(&outside.position));
    }
    cells
}

#[test]
fn every_shape_at_every_size_is_one_piece_with_room_for_words() {
    use Shape::*;
    for shape in [Heart, Diamond, Circle, Island, Photo] {
        for (rows, columns) in SIDES.flat_map(|rows| SIDES.map(move |columns| (rows, columns))) {
            let case = format!("{shape:?} {rows}x{columns}");
            let mut left = cells(shape, rows, columns);
            assert!(2 * left.len() >= rows * columns, "{case}");
            assert_eq!(
                left.len() < rows * columns,
                rows.min(columns) >= 5,
                "{case}"
            );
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
