//! The header row, known by the names of its columns.
//!
//! It has names of two kinds (`Word`, `Clue`), or one name that the cells below it bear out. A list of
//! one column has a header only if that is written unlike the words, as WORD and NAME are words too.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::cell::{PHRASE, lacks_reading, word_count};
use super::marker::is_numbering;
use super::row::{Origin, Row};
use super::{Notice, mean, sample, share};
use crate::text::fold::{Folding, fold};
use crate::text::spelling;

/// How far down a header may stand.
const DEEPEST: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    Answer,
    Word,
    /// The word, unless a column is called that.
    Label,
    /// How the word is written, when another column has its kana.
    Spelling,
    Reading,
    Clue,
    /// The clue, unless a column is called that.
    Meaning,
    Number,
    /// A column that is not used.
    Extra,
    /// Either the word or its clue.
    Language,
}

#[rustfmt::skip]
const NAMES: [(Name, &str); 10] = [
    (Name::Answer, "answer answers solution 答え 答 こたえ 解答 回答 正解 antwort antworten lösung loesung \
        lösungswort réponse réponses respuesta respuestas solución risposta antwoord"),
    (Name::Word, "word words term terms entry keyword keywords vocabulary vocab headword phrase 単語 \
        たんご 言葉 ことば 語句 語 用語 語彙 英単語 見出し語 ワード キーワード \
        wort wörter begriff vokabel mot mots terme palabra palabras término parola woord"),
    (Name::Label, "name item nom nombre 名前 なまえ 名称 地名 駅名 項目 都道府県 市町村"),
    (Name::Spelling, "kanji 漢字 表記 漢字表記 熟語"),
    (Name::Reading, "reading kana furigana yomi hiragana katakana 読み よみ 読み方 よみかた よみがな 読み仮名 読みがな \
        ふりがな 振り仮名 かな 仮名 ひらがな カタカナ ルビ lesung lecture lectura"),
    (Name::Clue, "clue clues hint hints question questions prompt ヒント ヒント文 カギ 鍵 問題 もんだい 問題文 問い 質問 設問 \
        hinweis hinweise frage fragen tipp indice indices pista pistas pregunta preguntas indizio"),
    (Name::Meaning, "definition definitions meaning what-it-means description explanation translation 意味 いみ 説明 せつめい 説明文 紹介文 解説 定義 \
        内容 訳 和訳 日本語訳 bedeutung beschreibung erklärung umschreibung übersetzung sens signification traduction \
        definición definiciones significado descripción traducción definizione omschrijving"),
    (Name::Number, "no nr num number id index 番号 連番 通し番号 問題番号 項番 nummer numéro número n"),
    (Name::Extra, "note notes comment comments remarks category topic level length letters direction page example suggestion status \
        備考 メモ 分類 カテゴリ カテゴリー ジャンル 品詞 文字数 難易度 例文 方向 notiz bemerkung kategorie länge remarque \
        catégorie nota notas categoría"),
    (Name::Language, "english japanese german french spanish 英語 日本語 ドイツ語 フランス語 スペイン語 deutsch englisch \
        französisch spanisch français anglais allemand espagnol español inglés francés alemán"),
];

const ENDINGS: [(&str, Name); 4] = [
    ("名", Name::Label),
    ("説明", Name::Meaning),
    ("ヒント", Name::Clue),
    ("読み", Name::Reading),
];

pub fn name(cell: &str) -> Option<Name> {
    static FOLDED: LazyLock<HashMap<String, Name>> = LazyLock::new(|| {
        let names = NAMES
            .iter()
            .flat_map(|&(name, all)| all.split(' ').map(move |text| (text, name)));
        names
            .map(|(text, name)| (fold(text, Folding::default()), name))
            .collect()
    });
    if cell == "#" {
        return Some(Name::Number);
    }
    let known = |text: &str| {
        let folded = fold(text, Folding::default());
        FOLDED
            .get(folded.trim_end_matches(char::is_numeric))
            .copied()
    };
    let bare = spelling::parse(cell).bare;
    // `Vocabulary word`, `Clue text`, `単語・答え`
    let paired = || {
        let (first, second) = bare.split_once([' ', '/', '_', '・', '／'])?;
        let first = known(first)?;
        known(second).or(second.eq_ignore_ascii_case("text").then_some(first))
    };
    // `観光地名`, `紹介文`, `英語のヒント`
    let ending = || {
        let is_compound = |ending: &str| {
            bare.strip_suffix(ending)
                .is_some_and(|stem| stem.chars().count() > 1)
        };
        ENDINGS
            .iter()
            .find(|(ending, _)| is_compound(ending))
            .map(|&(_, name)| name)
    };
    known(&bare).or_else(paired).or_else(ending)
}

pub struct Header {
    index: usize,
    pub row: Row,
    pub names: Vec<Option<Name>>,
}

impl Header {
    pub fn find(rows: &[Row]) -> Option<Self> {
        let candidates = (0..rows.len().min(DEEPEST)).map(|index| Self::at(rows, index));
        { candidates }.find(|header| header.is_borne_out(rows) && header.tops(rows))
    }

    pub fn first(rows: &[Row]) -> Option<Self> {
        (!rows.is_empty()).then(|| Self::at(rows, 0))
    }

    fn at(rows: &[Row], index: usize) -> Self {
        let row = rows[index].clone();
        let columns = 0..row.cells.len().min(super::columns::MAX_COLUMNS);
        let names = columns.map(|column| name(row.cell(column))).collect();
        Self { index, row, names }
    }

    fn is_borne_out(&self, rows: &[Row]) -> bool {
        let below = sample(&rows[self.index + 1..]);
        let named = self.names.iter().enumerate();
        let named: Vec<(usize, Name)> = named
            .filter_map(|(at, name)| Some((at, (*name)?)))
            .collect();
        let Some(&(column, first)) = named.first() else {
            return false;
        };
        let cells = || {
            below
                .iter()
                .map(|row| row.cell(column))
                .filter(|cell| !cell.is_empty())
        };
        // `word1, clue1` above `word2, clue2` is a list.
        let others = sample(rows).iter().filter(|row| row.line != self.row.line);
        if share(others.map(|row| name(row.cell(column)) == Some(first))) > 0.5 {
            return false;
        }
        let kind = |name| match name {
            Name::Answer | Name::Label => Name::Word,
            Name::Meaning => Name::Clue,
            _ => name,
        };
        if self.row.is_lone() {
            let own = style(self.row.head());
            return kind(first) == Name::Word
                && !self.row.marked
                && share(below.iter().map(Row::is_lone)) > 0.5
                && share(cells().map(|cell| style(cell) != own)) > 0.7;
        }
        // A row of `name, cat, dog, question, …` is a list of words.
        if self.row.marked
            || self.row.filled().count() > 2 * named.len() + 2
            || below.is_empty() && named.len() < self.row.filled().count()
        {
            return false;
        }
        let differs =
            |&(_, name): &(usize, Name)| kind(name) != kind(first) || name == Name::Language;
        if named[1..].iter().any(differs) {
            return true;
        }
        let leads = self.row.cell(column) == self.row.head();
        named.len() == 1
            && self.row.filled().all(|cell| word_count(cell) < PHRASE)
            && match kind(first) {
                Name::Clue => !leads || mean(cells().map(word_count)) >= PHRASE as f32,
                Name::Reading => !leads,
                Name::Number => share(cells().map(is_numbering)) > 0.8,
                _ => false,
            }
    }

    /// Whether the rows above could be a title. Those of a list would be as wide as this one and
    /// run on to it without a gap, as when `question, answer` is among pairs of opposites.
    fn tops(&self, rows: &[Row]) -> bool {
        let width = self.row.filled().count();
        let block = (0..=self.index)
            .rfind(|&index| rows[index].after_blank)
            .unwrap_or(0);
        let is_title = |row: &Row| {
            row.filled().count() < width
                || row.separator != self.row.separator
                || row
                    .text()
                    .contains(|c: char| c.is_numeric() || c == ':' || c == '：')
        };
        if width == 1 {
            let is_text =
                |row: &Row| word_count(&row.text()) > 1 || row.head().starts_with(['#', '`']);
            return rows[..self.index].iter().all(is_text);
        }
        block <= DEEPEST / 2 && rows[block..self.index].iter().all(is_title)
    }

    /// Takes out the header, its repeats and all above it.
    pub fn remove_from(&self, rows: &mut Vec<Row>, notices: &mut Vec<Notice>) {
        let mut index = 0;
        rows.retain_mut(|row| {
            let (line, above) = (row.line, index < self.index);
            let repeats = !row.is_lone() && row.filled().eq(self.row.filled());
            let is_header = index == self.index || repeats;
            index += 1;
            if is_header {
                notices.push(Notice::Header {
                    line,
                    text: row.text(),
                });
            } else if above {
                notices.push(Notice::Aside {
                    line,
                    text: row.text(),
                });
            } else if row.marked
                && row.origin == Origin::Typed
                && self.names[0] == Some(Name::Number)
            {
                // The number was taken for a marker; its column must stay.
                row.cells.insert(0, String::new());
            }
            !is_header && !above
        });
    }
}

/// Kanji or not, and the case of the first letter and of the rest.
fn style(text: &str) -> [bool; 3] {
    [
        lacks_reading(text),
        text.trim_start_matches('"').starts_with(char::is_uppercase),
        text.contains(char::is_lowercase),
    ]
}
