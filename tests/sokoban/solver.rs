use std::collections::{BTreeSet, HashSet, VecDeque};

use masume::sokoban::{Direction, Level, Solution, Tile, Verdict, solve};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{level, too_big};

/// Single steps, with pushes costing 1 and walks 0, and nothing pruned.
fn fewest_pushes(level: &Level) -> Option<usize> {
    let goals: BTreeSet<usize> = level.cells(Tile::has_goal).collect();
    let is_wall = |cell: usize| level.tiles()[cell] == Tile::Wall;
    let start: BTreeSet<usize> = level.cells(Tile::has_box).collect();
    let (mut seen, mut queue) = (HashSet::new(), VecDeque::from([(level.player(), start, 0)]));
    while let Some((player, boxes, pushes)) = queue.pop_front() {
        if boxes == goals {
            return Some(pushes);
        }
        if !seen.insert((player, boxes.clone())) {
            continue;
        }
        for direction in Direction::ALL {
            let (to, mut moved) = (level.step(player, direction), boxes.clone());
            if is_wall(to) {
                continue;
            }
            let beyond = level.step(to, direction);
            if !moved.remove(&to) {
                queue.push_front((to, moved, pushes));
            } else if !is_wall(beyond) && moved.insert(beyond) {
                queue.push_back((to, moved, pushes + 1));
            }
        }
    }
    None
}

/// A 5 by 5 room in the corner of a block of walls, whose size picks the width of the bitboards.
fn rooms() -> impl Strategy<Value = Level> {
    let cells = Just((0..25).collect::<Vec<usize>>()).prop_shuffle();
    let sides = prop::sample::select(vec![7, 11, 16, 50]);
    (cells, 0..5_usize, 1..4_usize, 0..4_usize, sides).prop_filter_map(
        "already solved",
        |(cells, walls, boxes, offset, side)| {
            // Boxes against the outer wall are seldom solvable.
            let (walls, mut free) = (&cells[..walls], cells[walls..].to_vec());
            free[1..].sort_by_key(|cell| cell % 5 % 4 == 0 && cell / 5 % 4 == 0);
            let mut rows = vec![vec!['#'; side]; side];
            for cell in (0..25).filter(|cell| !walls.contains(cell)) {
                let is_goal = free[2 * offset..][..boxes].contains(&cell);
                let symbols = match cell {
                    _ if cell == free[0] => ['@', '+'],
                    _ if free[1..=boxes].contains(&cell) => ['$', '*'],
                    _ => [' ', '.'],
                };
                rows[side - 6 + cell / 5][side - 6 + cell % 5] = symbols[usize::from(is_goal)];
            }
            Level::from_rows(&rows.iter().map(String::from_iter).collect::<Vec<_>>()).ok()
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn agrees_with_a_naive_search(level in rooms()) {
        match solve(&level) {
            Verdict::Solvable(solution) => {
                prop_assert!(solution.replay(&level).is_some());
                prop_assert_eq!(Some(solution.pushes()), fewest_pushes(&level));
            }
            verdict => prop_assert_eq!((verdict, fewest_pushes(&level)), (Verdict::Unsolvable, None)),
        }
    }
}

#[test]
fn walks_round_a_box_by_the_shortest_way() {
    let found = solve(&level("######/#    #/#.@$ #/######")).solution();
    assert_eq!(found, Some(Solution("urrdLL".into())));
}

#[test]
fn pieces_beyond_the_walls_count_only_if_they_are_loose() {
    assert!(solve(&level("#####*/#@$.#/#####")).solution().is_some());
    for rows in ["#####$/#@$.#./#####", "######./#@$$.#/######"] {
        assert_eq!(solve(&level(rows)), Verdict::Unsolvable, "{rows}");
    }
}

#[test]
fn a_level_too_big_is_undecided() {
    assert_eq!(
        solve(&Level::from_rows(&too_big()).unwrap()),
        Verdict::Undecided
    );
}

#[test]
fn a_replay_refuses_every_kind_of_wrong_move() {
    let level = level("######/#@$ .#/######");
    assert_eq!(Solution("RR".into()).replay(&level).unwrap()[0].pushes, 2);
    for moves in ["", "R", "RRR", "rr", "uRR", "RLrR", "RxR"] {
        assert_eq!(Solution(moves.into()).replay(&level), None, "{moves}");
    }
}
