//! Why a step holds, and what it does.

use super::Voice;
use crate::sudoku::{Candidate, Cell, Digit, Step, Technique};
use crate::text::Language;

impl Voice {
    /// What a step comes to, in a few characters: `M25=5`, or `M12, M13≠4`.
    pub fn outcome(self, step: &Step) -> String {
        if let Some(placed) = step.effect.place {
            return self.candidate(placed);
        }
        let groups = by_digit(&step.effect.remove);
        let groups = groups.map(|(digit, cells)| format!("{}≠{digit}", self.cells(cells)));
        groups.collect::<Vec<_>>().join(self.pick("; ", "、"))
    }

    /// Why the step holds, and what it removes.
    pub fn step(self, step: &Step) -> String {
        let (reason, removed) = (self.reason(step), self.removal(step));
        let space = self.pick(" ", "");
        format!("{reason}{space}{removed}").trim_end().to_owned()
    }

    /// Why the step holds.
    pub fn reason(self, step: &Step) -> String {
        use Technique::*;
        let evidence = &step.evidence;
        let mut in_order: Vec<Cell> = evidence.iter().map(|c| c.cell).collect();
        in_order.dedup();
        let cells = self.cells(distinct(in_order.iter().copied()));
        let digits = self.list(distinct(evidence.iter().map(|c| c.digit)).map(|d| d.to_string()));
        let (bases, covers) = step.units.split_at(step.units.len().div_ceil(2));
        let [base, cover] =
            [bases, covers].map(|units| self.list(units.iter().map(|&u| self.unit(u))));
        let outcome = self.outcome(step);
        match step.technique {
            NakedSingle => say!(
                self,
                "The only candidate left in {cells} is {digits}, so {outcome}.",
                "{cells}の候補は{digits}だけなので、{outcome}。"
            ),
            HiddenSingleInBox | HiddenSingleInLine => say!(
                self,
                "In {base}, {digits} can go only in {cells}, so {outcome}.",
                "{base}で{digits}が入るのは{cells}だけなので、{outcome}。"
            ),
            Pointing | Claiming | XWing | Swordfish => say!(
                self,
                "In {base}, {digits} can go only in {cells}, all within {cover}, so it can go nowhere else there.",
                "{base}で{digits}が入るのは{cells}だけで、どれも{cover}にあります。{cover}のほかの枡に{digits}は入りません。"
            ),
            NakedPairInBox | NakedPairInLine | NakedTriple => say!(
                self,
                "In {base}, {cells} can hold only {digits}, so they use those digits up.",
                "{base}の{cells}の候補は{digits}だけなので、これらの数字はほかの枡に入りません。"
            ),
            HiddenPair | HiddenTriple => say!(
                self,
                "In {base}, {digits} can go only in {cells}, which leaves no room there for other digits.",
                "{base}で{digits}が入るのは{cells}だけなので、これらの枡にほかの数字は入りません。"
            ),
            XyWing | XyzWing => {
                let digit = step.effect.remove[0].digit;
                let holders = evidence.iter().filter(|c| c.digit == digit);
                let (pivot, holders) =
                    (self.cell(in_order[0]), self.cells(holders.map(|c| c.cell)));
                say!(
                    self,
                    "Whatever {pivot} holds, one of {holders} is {digit}, so no cell that sees them all can be.",
                    "{pivot}に何が入っても、{holders}のどれかが{digit}になります。そのすべてと行・列・枠を共有する枡に{digit}は入りません。"
                )
            }
            UniqueRectangle => {
                let fourth = self.cell(step.effect.remove[0].cell);
                say!(
                    self,
                    "If {cells} held only {digits}, those could be swapped for a second solution. There is only one, so {fourth} holds neither.",
                    "{cells}が{digits}だけだと、入れ替えて解が2つできます。解は1つなので、{fourth}はどちらでもありません。"
                )
            }
            Chain => {
                let links = evidence.iter().zip(["≠", "="].into_iter().cycle());
                let links =
                    links.map(|(c, sign)| format!("{}{sign}{}", self.cell(c.cell), c.digit));
                let links = links.collect::<Vec<_>>().join(" → ");
                let [first, last] = [0, evidence.len() - 1].map(|at| self.candidate(evidence[at]));
                say!(
                    self,
                    "{links}. So {first} or {last}, and whatever conflicts with both is false.",
                    "{links}。{first}か{last}のどちらかは正しいので、両方と両立しない候補は外れます。"
                )
            }
            Assumption if step.units.is_empty() => say!(
                self,
                "The candidates of {cells} are {digits}. Assume {outcome}.",
                "{cells}の候補は{digits}です。{outcome}と仮定します。"
            ),
            Assumption => say!(
                self,
                "In {base}, {digits} can go only in {cells}. Assume {outcome}.",
                "{base}で{digits}が入るのは{cells}だけです。{outcome}と仮定します。"
            ),
        }
    }

    fn removal(self, step: &Step) -> String {
        let (own, others): (Vec<Candidate>, Vec<Candidate>) = (step.effect.remove.iter())
            .partition(|gone| {
                step.effect
                    .place
                    .is_some_and(|placed| placed.cell == gone.cell)
            });
        let in_cell = own.first().map(|first| {
            (
                self.list(own.iter().map(|c| c.digit.to_string())),
                self.cell(first.cell),
            )
        });
        let elsewhere =
            by_digit(&others).map(|(digit, cells)| (digit.to_string(), self.cells(cells)));
        let parts: Vec<String> = (in_cell.into_iter().chain(elsewhere))
            .map(|(digits, cells)| say!(self, "{digits} from {cells}", "{cells}から{digits}を"))
            .collect();
        match parts.join(self.pick("; ", "、")) {
            parts if parts.is_empty() => parts,
            parts => say!(self, "Remove {parts}.", "{parts}消します。"),
        }
    }
}

/// In rising order.
fn distinct(numbers: impl Iterator<Item = u8>) -> impl Iterator<Item = u8> {
    let mut numbers: Vec<u8> = numbers.collect();
    numbers.sort_unstable();
    numbers.dedup();
    numbers.into_iter()
}

fn by_digit(candidates: &[Candidate]) -> impl Iterator<Item = (Digit, Vec<Cell>)> {
    distinct(candidates.iter().map(|c| c.digit)).map(|digit| {
        let cells = candidates
            .iter()
            .filter(|c| c.digit == digit)
            .map(|c| c.cell);
        (digit, cells.collect())
    })
}
