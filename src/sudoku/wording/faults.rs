//! Why a text or a grid is no puzzle.

use super::Voice;
use crate::sudoku::{Fault, MAX_TEXT_BYTES, Misread};
use crate::text::Language;

impl Voice {
    pub fn fault(self, fault: &Fault) -> String {
        let cells = self.cells(fault.cells().iter().copied());
        match fault {
            Fault::Clash { .. } => say!(
                self,
                "The givens clash: a row, column or box holds the same digit twice, at {cells}.",
                "同じ行・列・枠に同じ数字があります（{cells}）。"
            ),
            Fault::NoSolution { .. } => say!(
                self,
                "There is no solution: the givens at {cells} cannot all be right.",
                "解がありません。{cells}の数字のどれかが違っています。"
            ),
            Fault::Several { .. } => say!(
                self,
                "There are several solutions: {cells} can be filled in more than one way. Add a given.",
                "解が複数あります。{cells}のうめ方が1通りに決まりません。数字を足してください。"
            ),
        }
    }

    /// The fault of the puzzle that starts at `line` of a text.
    pub fn fault_at(self, line: usize, fault: &Fault) -> String {
        let fault = self.fault(fault);
        say!(self, "Line {line}. {fault}", "{line}行目：{fault}")
    }

    pub fn misread(self, misread: &Misread) -> String {
        match misread {
            Misread::Nothing => say!(
                self,
                "No puzzle was found. Give 81 cells, with 0, . or _ for an empty one.",
                "問題が見つかりません。空きを 0 . _ のどれかにして、81マスぶん入力してください。"
            ),
            Misread::TooLarge => {
                let limit = MAX_TEXT_BYTES >> 20;
                say!(
                    self,
                    "This is larger than {limit} MB. Split it.",
                    "{limit} MBを超えています。分けてください。"
                )
            }
            Misread::Stray { line, found } => {
                let found = found.escape_debug();
                say!(
                    self,
                    "Line {line}: “{found}” is neither a digit of this grid nor an empty cell.",
                    "{line}行目：「{found}」は、この盤の数字でも空きでもありません。"
                )
            }
            Misread::CellCount {
                line,
                count,
                rows,
                odd,
            } => {
                let total = say!(
                    self,
                    "Line {line}: wrong cell count. The puzzle has {count} cells; it needs 9 rows of 9 (or 6 of 6, or 4 of 4).",
                    "{line}行目：マスの数が合いません。{count}マスありますが、9×9（または6×6、4×4）が必要です。"
                );
                let odd = odd.map(|odd| (odd + 1, rows[odd].len()));
                odd.map_or(total.clone(), |(row, length)| {
                    say!(
                        self,
                        "{total} Row {row} has {length}.",
                        "{total}{row}段目が{length}マスです。"
                    )
                })
            }
        }
    }
}
