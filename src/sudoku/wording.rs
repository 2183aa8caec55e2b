//! Steps and faults in words, in Japanese and English.

use serde::{Deserialize, Serialize};

use super::{
    Branch, Candidate, Cell, Contradiction, Digit, End, Fault, Level, Misread, Size, Step,
    Technique, Unit,
};
use crate::text::Language;

/// How cells and units are named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Notation {
    /// Cell M23, row G2, column R3, box W11
    Mgrw,
    /// Cell r2c3, row 2, column 3, box 1
    Rc,
}

impl Notation {
    pub fn usual_in(language: Language) -> Self {
        if language == Language::Ja {
            Self::Mgrw
        } else {
            Self::Rc
        }
    }
}

/// Speaks Japanese, or else English.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Voice {
    pub size: Size,
    pub language: Language,
    pub notation: Notation,
}

/// Formats whichever text is in the voice's language.
macro_rules! say {
    ($voice:expr, $english:literal, $japanese:literal $(,)?) => {
        match $voice.language {
            Language::Ja => format!($japanese),
            _ => format!($english),
        }
    };
}

impl Voice {
    pub fn cell(self, cell: Cell) -> String {
        let (row, column) = self.size.position(cell);
        match self.notation {
            Notation::Mgrw => format!("M{}{}", row + 1, column + 1),
            Notation::Rc => format!("r{}c{}", row + 1, column + 1),
        }
    }

    /// Such as `M25=5`.
    pub fn candidate(self, Candidate { cell, digit }: Candidate) -> String {
        format!("{}={digit}", self.cell(cell))
    }

    pub fn level(self, level: Option<Level>) -> &'static str {
        match level {
            Some(Level::Easy) => self.pick("Easy", "初級"),
            Some(Level::Medium) => self.pick("Medium", "中級"),
            Some(Level::Hard) => self.pick("Hard", "上級"),
            Some(Level::Expert) => self.pick("Expert", "難問"),
            None => self.pick("Extreme", "超難問"),
        }
    }

    /// The usual name, after the rule's number if it has one.
    pub fn technique(self, technique: Technique) -> String {
        use Technique::*;
        let name = match technique {
            NakedSingle => self.pick("Naked single", "ネイキッドシングル"),
            HiddenSingleInBox => self.pick("Hidden single in a box", "枠の隠れシングル"),
            HiddenSingleInLine => self.pick("Hidden single in a line", "行・列の隠れシングル"),
            Pointing => self.pick("Pointing", "ポインティング"),
            Claiming => self.pick("Claiming", "クレーミング"),
            NakedPairInBox => self.pick("Naked pair in a box", "枠の二国同盟"),
            NakedPairInLine => self.pick("Naked pair in a line", "行・列の二国同盟"),
            XWing => "X-wing",
            HiddenPair => self.pick("Hidden pair", "隠れ二国同盟"),
            NakedTriple => self.pick("Naked triple", "三国同盟"),
            Swordfish => self.pick("Swordfish", "ソードフィッシュ"),
            HiddenTriple => self.pick("Hidden triple", "隠れ三国同盟"),
            XyWing => "XY-wing",
            XyzWing => "XYZ-wing",
            UniqueRectangle => self.pick("Unique rectangle", "ユニークレクタングル"),
            Chain => self.pick("Chain", "チェーン"),
            Assumption => self.pick("Assumption", "仮定"),
        };
        match technique.rule() {
            Some(number) => say!(self, "Rule {number}: {name}", "法則{number}：{name}"),
            None => name.to_owned(),
        }
    }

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

    /// A branch's heading: its place in the chart, and its assumption.
    pub fn branch(
        self,
        Branch {
            label,
            steps,
            parent,
            ..
        }: &Branch,
    ) -> String {
        match parent.map(|_| self.outcome(&steps[0])) {
            None => say!(self, "From the givens", "問題から"),
            Some(assumed) => say!(self, "Branch {label}: {assumed}", "枝{label}：{assumed}"),
        }
    }

    /// What the whole chart shows.
    pub fn conclusion(self, assumptions: usize) -> String {
        match assumptions {
            0 => say!(self, "Solved with no assumption.", "仮定なしで解けます。"),
            _ => say!(
                self,
                "Forks: {assumptions}. Every other branch ends in a contradiction, so the solution is unique.",
                "分岐は{assumptions}か所です。ほかの枝はすべて矛盾で終わるので、解はただ1つです。"
            ),
        }
    }

    pub fn end(self, end: End) -> String {
        match end {
            End::Solved => say!(self, "Every cell is filled.", "すべての枡がうまりました。"),
            End::Fork => say!(
                self,
                "No rule applies, so an assumption is needed.",
                "使える法則がなくなりました。仮定して進めます。"
            ),
            End::Contradiction(Contradiction::NoDigit { cell }) => {
                let cell = self.cell(cell);
                say!(
                    self,
                    "Contradiction: {cell} has no candidate left, so this branch is closed.",
                    "矛盾：{cell}の候補がなくなりました。この枝は行き止まりです。"
                )
            }
            End::Contradiction(Contradiction::NoPlace { unit, digit }) => {
                let unit = self.unit(unit);
                say!(
                    self,
                    "Contradiction: {unit} has no place for {digit}, so this branch is closed.",
                    "矛盾：{unit}に{digit}の入る枡がなくなりました。この枝は行き止まりです。"
                )
            }
        }
    }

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
                let limit = super::MAX_TEXT_BYTES >> 20;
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

    fn unit(self, unit: Unit) -> String {
        let across = self.size.box_shape().0;
        let (Unit::Box(index) | Unit::Row(index) | Unit::Column(index)) = unit;
        let number = index + 1;
        match (self.notation, unit) {
            (Notation::Mgrw, Unit::Box(_)) => {
                format!("W{}{}", index / across + 1, index % across + 1)
            }
            (Notation::Mgrw, Unit::Row(_)) => format!("G{number}"),
            (Notation::Mgrw, Unit::Column(_)) => format!("R{number}"),
            (Notation::Rc, Unit::Box(_)) => say!(self, "box {number}", "第{number}枠"),
            (Notation::Rc, Unit::Row(_)) => say!(self, "row {number}", "第{number}行"),
            (Notation::Rc, Unit::Column(_)) => say!(self, "column {number}", "第{number}列"),
        }
    }

    fn cells(self, cells: impl IntoIterator<Item = Cell>) -> String {
        self.list(cells.into_iter().map(|cell| self.cell(cell)))
    }

    fn list(self, items: impl Iterator<Item = String>) -> String {
        items.collect::<Vec<_>>().join(self.pick(", ", "・"))
    }

    fn pick(self, english: &'static str, japanese: &'static str) -> &'static str {
        if self.language == Language::Ja {
            japanese
        } else {
            english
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
