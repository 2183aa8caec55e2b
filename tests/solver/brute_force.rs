//! The optimum of a tiny problem, by trying every grid on the rule checker.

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
    search.fill(0);
    search.best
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
    fn fill(&mut self, index: usize) {
        let options = &self.problem.options;
        let (row, column) = (index / options.columns, index % options.columns);
        if row == options.rows {
            let lines: Vec<String> = self.cells.iter().map(String::from_iter).collect();
            let checked = self
                .without_keyword
                .check(Grid::from_lines(&lines).unwrap(), Vec::new());
            if let Some(better) = checked.ok().filter(|s| Some(s.objective) > self.best) {
                self.mark_keyword(&better.grid, Vec::new());
            }
            return;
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
