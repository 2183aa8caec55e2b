//! The optimum of a tiny problem, by trying every grid on the rule checker.

use std::collections::{BTreeMap, BTreeSet};

use masume::crossword::{Checker, Grid, OUTSIDE, Position, Problem};

pub fn optimum(problem: &Problem, alphabet: &[char]) -> Option<i32> {
    let mut plain = problem.clone();
    plain.options.keyword.clear();
    let mut search = BruteForce {
        problem,
        alphabet,
        checker: Checker::new(problem),
        without_keyword: Checker::new(&plain),
        cells: vec![vec!['#'; problem.options.columns]; problem.options.rows],
        best: None,
    };
    match problem.options.size() {
        Some(_) => search.fill(0),
        None => layouts(problem)
            .iter()
            .for_each(|layout| search.frame(layout)),
    }
    search.best
}

/// Letters by row and column, the first of each being 0.
type Layout = BTreeMap<(i32, i32), char>;

/// Every way to lay some of the words so that each crosses an earlier one, whatever else they touch.
fn layouts(problem: &Problem) -> BTreeSet<Layout> {
    let words = Vec::from_iter(problem.words.iter().chain(&problem.filler));
    let mut found = BTreeSet::new();
    let mut pending = vec![(Layout::new(), 0)];
    while let Some((layout, used)) = pending.pop() {
        let anchors = Vec::from_iter(
            layout
                .keys()
                .copied()
                .chain(layout.is_empty().then_some((0, 0))),
        );
        for index in (0..words.len()).filter(|index| used >> index & 1 == 0) {
            for (&(row, column), (down, right)) in
                anchors.iter().flat_map(|at| [(at, (0, 1)), (at, (1, 0))])
            {
                for offset in 0..words[index].len() as i32 {
                    let mut next = layout.clone();
                    let mut cells =
                        (-offset..).map(|step| (row + step * down, column + step * right));
                    let put =
                        |letter| *next.entry(cells.next().unwrap()).or_insert(letter) == letter;
                    if words[index].chars().all(put) {
                        let state = (normalised(&next), used | 1 << index);
                        if found.insert(state.clone()) {
                            pending.push(state);
                        }
                    }
                }
            }
        }
    }
    found.into_iter().map(|(layout, _)| layout).collect()
}

fn normalised(layout: &Layout) -> Layout {
    let top = layout.keys().map(|at| at.0).min().unwrap();
    let left = layout.keys().map(|at| at.1).min().unwrap();
    let moved = |(&(row, column), &letter)| ((row - top, column - left), letter);
    layout.iter().map(moved).collect()
}

struct BruteForce<'a> {
    problem: &'a Problem,
    alphabet: &'a [char],
    checker: Checker,
    without_keyword: Checker,
    cells: Vec<Vec<char>>,
    best: Option<i32>,
}

impl BruteForce<'_> {
    /// Tries a layout with up to one black line on each side, which is as far in as a tiny problem's pin stands.
    fn frame(&mut self, layout: &Layout) {
        let rows = 1 + layout.keys().map(|at| at.0).max().unwrap();
        let columns = 1 + layout.keys().map(|at| at.1).max().unwrap();
        for margins in 0..16 {
            let [top, bottom, left, right] = [0, 1, 2, 3].map(|side| margins >> side & 1);
            let cell = |row, column| *layout.get(&(row, column)).unwrap_or(&'#');
            let line = |row| {
                (-left..columns + right)
                    .map(|column| cell(row, column))
                    .collect()
            };
            self.cells = (-top..rows + bottom).map(line).collect();
            if self.cells.len().min(self.cells[0].len()) >= 2 {
                self.consider();
            }
        }
    }

    fn consider(&mut self) {
        let lines: Vec<String> = self.cells.iter().map(String::from_iter).collect();
        let checked = (self.without_keyword).check(Grid::from_lines(&lines).unwrap(), Vec::new());
        if let Some(better) = checked.ok().filter(|s| Some(s.objective) > self.best) {
            self.mark_keyword(&better.grid, Vec::new());
        }
    }

    fn fill(&mut self, index: usize) {
        let options = &self.problem.options;
        let (row, column) = (index / options.columns, index % options.columns);
        if row == options.rows {
            return self.consider();
        }
        let outside = (options.fixed.iter())
            .any(|cell| cell.position == (row, column) && cell.content == OUTSIDE);
        for &content in [if outside { '_' } else { '#' }]
            .iter()
            .chain(self.alphabet)
        {
            self.cells[row][column] = content;
            let across = self.cells[row][..=column].iter().collect();
            let down = self.cells[..=row].iter().map(|line| line[column]).collect();
            if self.may_go_on(across, column + 1 == options.columns)
                && self.may_go_on(down, row + 1 == options.rows)
                && !(row > 0 && self.is_alone((row - 1, column)))
            {
                self.fill(index + 1);
            }
        }
    }

    /// Whether each run in a line is a word, or may yet become one.
    fn may_go_on(&self, line: String, complete: bool) -> bool {
        let mut runs = line.rsplit(['#', '_']).enumerate();
        runs.all(|(back, run)| {
            let open = back == 0 && !complete;
            let mut words = self.problem.words.iter().chain(&self.problem.filler);
            run.len() < 2 || words.any(|word| word == run || open && word.starts_with(run))
        })
    }

    fn is_alone(&self, (row, column): Position) -> bool {
        let white = |r: usize, c: usize| {
            let cell = self.cells.get(r).and_then(|line| line.get(c));
            cell.is_some_and(|cell| cell.is_alphabetic())
        };
        white(row, column)
            && !(white(row.wrapping_sub(1), column) || white(row + 1, column))
            && !(white(row, column.wrapping_sub(1)) || white(row, column + 1))
    }

    fn mark_keyword(&mut self, grid: &Grid, marks: Vec<Position>) {
        let keyword = &self.problem.options.keyword;
        let Some(letter) = keyword.get(marks.len()..=marks.len()) else {
            let solution = self.checker.check(grid.clone(), marks).ok();
            self.best = self.best.max(solution.map(|solution| solution.objective));
            return;
        };
        for position in grid.positions().filter(|&at| grid.cell(at) == letter) {
            self.mark_keyword(grid, [&marks[..], &[position]].concat());
        }
    }
}
