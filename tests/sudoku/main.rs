mod command;
mod documents;
mod explaining;
mod making;
mod naive;
mod reading;
#[path = "../support/run.rs"]
mod run;

use masume::sudoku::{Grid, Level, Maker, Recipe, Size, Symmetry};

const INKALA: &str =
    "..53.....8......2..7..1.5..4....53...1..7...6..32...8..6.5....9..4....3......97..";
const SOLUTION: &str =
    "145327698839654127672918543496185372218473956753296481367542819984761235521839764";

fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}

fn made(size: Size, level: Level, symmetry: Symmetry, count: usize) -> Vec<Grid> {
    let recipe = Recipe {
        size,
        level,
        symmetry,
    };
    Maker::new(recipe, 1).unwrap().take(count).collect()
}
