//! What SAT has proved of each board, and which board it should take next. A grid is optimal once
//! no board is left that could hold a better one.

use std::cmp::Reverse;

use super::boards::Boards;
use super::grid::Size;

/// Boards, each with a floor that none of its grids exceeds. `None` says that it has no grid.
#[derive(Default)]
pub struct Refutations(Vec<(Size, Option<i32>)>);

impl Refutations {
    pub fn add(&mut self, size: Size, floor: Option<i32>) {
        self.0.push((size, floor));
    }

    /// A board that may still beat `objective`.
    ///
    /// Boards up to the likely one come first, the squarest before the others, as they hold the
    /// best grids. A board comes before those that nest in it, since its refutation may cover them.
    pub fn next(&self, boards: &Boards, objective: Option<i32>) -> Option<Size> {
        let open = |&size: &Size| {
            let floor = boards.floor(size, objective);
            let covers =
                |&(outer, refuted): &(Size, _)| refuted <= floor && boards.nests(size, outer);
            boards.may_beat(size, objective)
                && boards.is_within_reach(size)
                && !self.0.iter().any(covers)
        };
        let likely = boards.cells(boards.likely());
        let order = |&size: &Size| {
            let sides = (size.0.min(size.1), size.0.max(size.1));
            (boards.cells(size) > likely, Reverse(sides))
        };
        boards
            .sizes()
            .iter()
            .copied()
            .filter(open)
            .min_by_key(order)
    }
}
