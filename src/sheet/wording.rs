//! The fixed words of a sheet, in the puzzle's language.

use crate::crossword::Direction;
use crate::text::Language;

pub struct Wording {
    /// The language's tag, for `lang`.
    pub tag: &'static str,
    /// The title of a puzzle that has none.
    pub crossword: &'static str,
    pub skeleton: &'static str,
    across: &'static str,
    down: &'static str,
    /// Follows the title on the answer key.
    pub answers: &'static str,
    pub name: &'static str,
    pub date: &'static str,
    pub word_bank: &'static str,
    pub keyword: &'static str,
    pub keyword_help: &'static str,
    pub skeleton_help: &'static str,
    /// Follows a number.
    pub letters: &'static str,
    pub play_online: &'static str,
}

/// Told to whoever solves a grid of kana.
pub const SMALL_KANA_NOTE: &str = "小さい「っ・ゃ・ゅ・ょ」なども、大きい字で書きます。";

impl Wording {
    pub fn of(language: Language) -> &'static Self {
        match language {
            Language::Ja => &JAPANESE,
            Language::En => &ENGLISH,
            Language::De => &GERMAN,
            Language::Fr => &FRENCH,
            Language::Es => &SPANISH,
        }
    }

    pub fn heading(&self, direction: Direction) -> &'static str {
        match direction {
            Direction::Across => self.across,
            Direction::Down => self.down,
        }
    }
}

const JAPANESE: Wording = Wording {
    tag: "ja",
    crossword: "クロスワードパズル",
    skeleton: "スケルトンパズル",
    across: "ヨコのカギ",
    down: "タテのカギ",
    answers: "　解答",
    name: "名前",
    date: "日付",
    word_bank: "使う言葉",
    keyword: "答え",
    keyword_help: "二重ワクの文字をアルファベット順に並べてできる言葉は何でしょう。",
    skeleton_help: "リストの言葉を1回ずつ使って、すべてのマスをうめてください。",
    letters: "文字",
    play_online: "スマホでも解けます",
};

const ENGLISH: Wording = Wording {
    tag: "en",
    crossword: "Crossword",
    skeleton: "Fill-in puzzle",
    across: "Across",
    down: "Down",
    answers: " – Answers",
    name: "Name",
    date: "Date",
    word_bank: "Word bank",
    keyword: "Keyword",
    keyword_help: "Copy the letters in the double boxes to spell the keyword.",
    skeleton_help: "Fit every word into the grid, using each once.",
    letters: " letters",
    play_online: "Play online",
};

const GERMAN: Wording = Wording {
    tag: "de",
    crossword: "Kreuzworträtsel",
    skeleton: "Gitterrätsel",
    across: "Waagerecht",
    down: "Senkrecht",
    answers: " – Lösung",
    name: "Name",
    date: "Datum",
    word_bank: "Wortliste",
    keyword: "Lösungswort",
    keyword_help: "Die Buchstaben in den doppelt umrandeten Feldern ergeben das Lösungswort.",
    skeleton_help: "Jedes Wort passt genau einmal in das Gitter.",
    letters: " Buchstaben",
    play_online: "Online lösen",
};

const FRENCH: Wording = Wording {
    tag: "fr",
    crossword: "Mots croisés",
    skeleton: "Mots casés",
    across: "Horizontalement",
    down: "Verticalement",
    answers: " – Solution",
    name: "Nom",
    date: "Date",
    word_bank: "Liste de mots",
    keyword: "Mot mystère",
    keyword_help: "Les lettres des cases à double bordure forment le mot mystère.",
    skeleton_help: "Placez chaque mot une seule fois dans la grille.",
    letters: " lettres",
    play_online: "Jouer en ligne",
};

const SPANISH: Wording = Wording {
    tag: "es",
    crossword: "Crucigrama",
    skeleton: "Palabras encajadas",
    across: "Horizontales",
    down: "Verticales",
    answers: " – Solución",
    name: "Nombre",
    date: "Fecha",
    word_bank: "Banco de palabras",
    keyword: "Palabra clave",
    keyword_help: "Las letras de las casillas con doble borde forman la palabra clave.",
    skeleton_help: "Coloca cada palabra una sola vez en la cuadrícula.",
    letters: " letras",
    play_online: "Jugar en línea",
};
