//! A* over pushes, which finds a solution with the fewest.
//!
//! A position is the boxes and the region that the player can walk. The estimate is the sum of each
//! box's pushes to its nearest goal on an empty floor. One push lowers that by at most one, so a
//! position is first expanded by a shortest path. Only hopeless pushes are pruned, so an exhausted
//! search is a proof.

mod cells;

use std::collections::{HashSet, VecDeque};

use serde::Serialize;

use self::cells::Cells;
use super::{Direction, Level, MAX_SIDE, Solution, Tile};

/// The search gives up when its nodes take this much memory,
const MAX_BYTES: usize = 48 << 20;
/// or after this much work, in words of bitboard read. Either takes about a second.
const MAX_WORK: usize = 400_000_000;
/// What trying the pushes of one box costs, in the same measure.
const WORK_A_BOX: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(
    tag = "verdict",
    content = "solution",
    rename_all = "lowercase",
    rename = "SokobanVerdict"
)]
pub enum Verdict {
    Solvable(#[cfg_attr(feature = "wasm", tsify(type = "string"))] Solution),
    Unsolvable,
    /// The search reached its limit.
    Undecided,
}

impl Verdict {
    pub fn solution(self) -> Option<Solution> {
        match self {
            Self::Solvable(solution) => Some(solution),
            Self::Unsolvable | Self::Undecided => None,
        }
    }
}

pub fn solve(level: &Level) -> Verdict {
    match level.tiles().len().div_ceil(64) {
        ..=2 => Search::<2>::new(level).run(),
        3..=6 => Search::<6>::new(level).run(),
        _ => Search::<{ (MAX_SIDE * MAX_SIDE).div_ceil(64) }>::new(level).run(),
    }
}

/// The position after a push.
#[derive(Clone, Copy)]
struct Node<const WORDS: usize> {
    boxes: Cells<WORDS>,
    parent: u32,
    player: u16,
    direction: Direction,
}

struct Search<'a, const WORDS: usize> {
    level: &'a Level,
    floor: Cells<WORDS>,
    goals: Cells<WORDS>,
    /// For each cell, the pushes to the nearest goal. `None` is a dead square.
    distances: Vec<Option<usize>>,
    /// The start is first.
    nodes: Vec<Node<WORDS>>,
    work: usize,
}

impl<'a, const WORDS: usize> Search<'a, WORDS> {
    fn new(level: &'a Level) -> Self {
        let inside = level.inside();
        let start = Node {
            boxes: level.cells(Tile::has_box).collect(),
            parent: 0,
            player: level.player() as u16,
            direction: Direction::Left,
        };
        Self {
            level,
            floor: (0..inside.len()).filter(|&cell| inside[cell]).collect(),
            goals: level.cells(Tile::has_goal).collect(),
            distances: distances(level, &inside),
            nodes: vec![start],
            work: 0,
        }
    }

    fn run(mut self) -> Verdict {
        let boxes = self.nodes[0].boxes;
        let is_dead = |cell: usize| self.distances[cell].is_none();
        let is_walled_off = |cell| !self.floor.has(cell) && !boxes.has(cell);
        if boxes.iter().any(is_dead) || self.goals.iter().any(is_walled_off) {
            return Verdict::Unsolvable;
        }
        // Nodes by how far their pushes and estimate together exceed the start's estimate.
        let mut open = vec![vec![0]];
        let mut closed = HashSet::new();
        let mut excess = 0;
        while excess < open.len() {
            let Some(parent) = open[excess].pop() else {
                excess += 1;
                continue;
            };
            let Node { boxes, player, .. } = self.nodes[parent as usize];
            if boxes == self.goals {
                return Verdict::Solvable(self.solution(parent as usize));
            }
            if self.work > MAX_WORK || size_of_val(&self.nodes[..]) > MAX_BYTES {
                return Verdict::Undecided;
            }
            let region = self.region(player.into(), &boxes);
            if !closed.insert((boxes, region.iter().next())) {
                continue;
            }
            for from in boxes.iter() {
                self.work += WORK_A_BOX;
                for direction in Direction::ALL {
                    let Some((boxes, detour)) = self.push(&boxes, &region, from, direction) else {
                        continue;
                    };
                    open.resize(open.len().max(excess + detour + 1), Vec::new());
                    open[excess + detour].push(self.nodes.len() as u32);
                    let player = from as u16;
                    self.nodes.push(Node {
                        boxes,
                        parent,
                        player,
                        direction,
                    });
                }
            }
        }
        Verdict::Unsolvable
    }

    /// Where the player can walk.
    fn region(&mut self, player: usize, boxes: &Cells<WORDS>) -> Cells<WORDS> {
        let free = self.floor.without(boxes);
        let mut region = Cells::from_iter([player]);
        loop {
            self.work += WORDS;
            let grown = region.grown(self.level.columns(), &free);
            if grown == region {
                return region;
            }
            region = grown;
        }
    }

    /// The boxes after a push that is legal and not hopeless, and what it adds to the excess.
    fn push(
        &self,
        boxes: &Cells<WORDS>,
        region: &Cells<WORDS>,
        from: usize,
        direction: Direction,
    ) -> Option<(Cells<WORDS>, usize)> {
        if !self.floor.has(from) || !region.has(self.level.step(from, direction.opposite())) {
            return None;
        }
        let to = self.level.step(from, direction);
        let detour = 1 + self.distances[to].filter(|_| !boxes.has(to))? - self.distances[from]?;
        let mut moved = *boxes;
        moved.flip(from);
        moved.flip(to);
        (!self.is_frozen(&moved, to)).then_some((moved, detour))
    }

    /// Whether a box is in a 2 by 2 block of walls and boxes, not all of them on goals.
    fn is_frozen(&self, boxes: &Cells<WORDS>, cell: usize) -> bool {
        let columns = self.level.columns();
        let block = |first| [first, first + 1, first + columns, first + columns + 1];
        block(cell - columns - 1).map(block).iter().any(|block| {
            (block.iter()).all(|&cell| boxes.has(cell) || !self.floor.has(cell))
                && (block.iter()).any(|&cell| boxes.has(cell) && !self.goals.has(cell))
        })
    }

    fn solution(&self, mut index: usize) -> Solution {
        let mut backwards = Vec::new();
        while index > 0 {
            let node = self.nodes[index];
            index = node.parent as usize;
            let behind = (self.level).step(node.player.into(), node.direction.opposite());
            backwards.push(node.direction.letter().to_ascii_uppercase());
            backwards.extend(self.walk_backwards(&self.nodes[index], behind));
        }
        Solution(backwards.into_iter().rev().collect())
    }

    /// The steps of a shortest walk from a node's player to a cell of its region, last first.
    fn walk_backwards(&self, node: &Node<WORDS>, mut to: usize) -> Vec<char> {
        let (free, from) = (self.floor.without(&node.boxes), usize::from(node.player));
        let mut arrivals = vec![None; self.level.tiles().len()];
        let mut queue = VecDeque::from([from]);
        while let Some(cell) = queue.pop_front() {
            for direction in Direction::ALL {
                let next = self.level.step(cell, direction);
                if free.has(next) && next != from && arrivals[next].is_none() {
                    arrivals[next] = Some(direction);
                    queue.push_back(next);
                }
            }
        }
        let mut steps = Vec::new();
        while let Some(direction) = arrivals[to] {
            steps.push(direction.letter());
            to = self.level.step(to, direction.opposite());
        }
        steps
    }
}

/// Pulls a lone box away from every goal.
fn distances(level: &Level, inside: &[bool]) -> Vec<Option<usize>> {
    let mut distances = vec![None; inside.len()];
    let mut queue: VecDeque<_> = level.cells(Tile::has_goal).map(|goal| (goal, 0)).collect();
    while let Some((cell, distance)) = queue.pop_front() {
        if distances[cell].is_some() {
            continue;
        }
        distances[cell] = Some(distance);
        for direction in Direction::ALL.into_iter().filter(|_| inside[cell]) {
            let next = level.step(cell, direction);
            if inside[next] && inside[level.step(next, direction)] {
                queue.push_back((next, distance + 1));
            }
        }
    }
    distances
}
