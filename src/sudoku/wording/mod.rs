//! An explanation in words, in Japanese and English.

use serde::{Deserialize, Serialize};

use super::{Branch, Candidate, Cell, Contradiction, End, Level, Size, Technique, Unit};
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

// Below the macro, so that they can use it.
mod faults;
mod steps;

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
