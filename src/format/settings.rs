//! From a user's settings to a document. The command line and the npm package share this.

use serde::Deserialize;

use super::revision::answer_named;
use super::{Document, Filler};
use crate::crossword::{
    ANY_LETTER, BLACK, Direction, FixedCell, Goal, OUTSIDE, Options, Placement, Rules, Shape,
};
use crate::text::{Folding, Language, Word, fold, letters};

/// How a board writes a cell that the solver decides.
const FREE: &str = ".";
const COMMAS: [char; 3] = [',', '，', '、'];

/// What to ask of a crossword, as people type it: words are not yet folded.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[cfg_attr(feature = "cli", command(next_help_heading = "Puzzle"))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Settings {
    /// Rows and columns, as 9 or 7x11; 9 unless a board says otherwise
    #[cfg_attr(feature = "cli", arg(long, value_name = "N|ROWSxCOLS"))]
    pub size: Option<String>,
    /// What two touching black squares cost, in white cells; 1 by default
    #[cfg_attr(feature = "cli", arg(long, value_name = "W"))]
    pub penalty: Option<u32>,
    #[cfg_attr(feature = "cli", arg(long, value_enum, default_value_t))]
    pub rules: Rules,
    /// Make the black squares look the same after a half turn
    #[cfg_attr(feature = "cli", arg(long))]
    pub symmetric: bool,
    /// Use no shorter word
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub min_length: Option<usize>,
    /// Words that must be used; repeat the option, or part them with commas
    #[cfg_attr(feature = "cli", arg(long, value_name = "WORD"))]
    pub require: Vec<String>,
    /// Words that are worth a few white cells
    #[cfg_attr(feature = "cli", arg(long, value_name = "WORD"))]
    pub prefer: Vec<String>,
    /// Words to leave out, from the list or from the filler
    #[cfg_attr(feature = "cli", arg(long, value_name = "WORD"))]
    pub exclude: Vec<String>,
    /// Use every word, in the smallest grid
    #[cfg_attr(feature = "cli", arg(long))]
    pub fit_all: bool,
    /// Use every word, in the smallest grid that is nearly square and so suits a page
    #[cfg_attr(feature = "cli", arg(long))]
    pub page_shape: bool,
    /// A prize answer, spelled by marked cells of different words
    #[cfg_attr(feature = "cli", arg(long, value_name = "WORD"))]
    pub keyword: Option<String>,
    /// The outline of the board, at 5x5 or more. With every word, the smallest that holds them
    #[cfg_attr(feature = "cli", arg(long))]
    pub shape: Option<Shape>,
    /// Rows of cells: `.` free, `#` black, `_` outside the shape, `?` any letter, or a letter
    #[cfg_attr(feature = "cli", arg(skip))]
    pub board: Vec<String>,
    /// Words at fixed places, as WORD,ROW,COLUMN,across or down, counted from 1
    #[cfg_attr(feature = "cli", arg(long, value_name = "PIN"))]
    pub pin: Vec<String>,
    /// Fill the gaps with everyday words of this language, ja or en
    #[cfg_attr(
        feature = "cli",
        arg(long, value_name = "LANGUAGE", hide_possible_values = true)
    )]
    pub filler: Option<Language>,
    /// Keep the filler to words for children
    #[cfg_attr(feature = "cli", arg(long, requires = "filler"))]
    pub easy: bool,
    /// List the words by length in place of clues, and give away as few letters as will do
    #[cfg_attr(feature = "cli", arg(long))]
    pub skeleton: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SettingsError {
    #[error("{0} is not a size; write it as 9 or 7x11")]
    Size(String),
    #[error("using every word sets the size itself; drop the size")]
    SizeWithFitAll,
    #[error("the board is {0}x{1}, unlike the size; drop the size")]
    SizeWithBoard(usize, usize),
    #[error("row {0} of the board is not as long as the first; write . for a free cell")]
    RaggedBoard(usize),
    #[error("{0} is not a cell of a board; write . # _ ? or a letter that takes one cell")]
    BoardCell(String),
    #[error("{0} is not a pin; write it as WORD,ROW,COLUMN,across or down, counted from 1")]
    Pin(String),
    #[error("{0} has no letter that a grid can hold")]
    NoLetters(String),
    #[error("{0} is preferred, but is not in the list; add it or drop the wish")]
    PreferredNotListed(String),
}

impl Settings {
    /// A document with no grid yet.
    pub fn document(&self, words: Vec<Word>, folding: Folding) -> Result<Document, SettingsError> {
        let easy_only = self.easy;
        Ok(Document {
            keep_accents: folding.keep_accents,
            options: self.options(&words, folding)?,
            words,
            filler: self.filler.map(|language| Filler {
                language,
                easy_only,
            }),
            skeleton: self.skeleton,
            ..Document::new(folding.language)
        })
    }

    fn options(&self, words: &[Word], folding: Folding) -> Result<Options, SettingsError> {
        let answer = |typed: &str| {
            let answer =
                Some(answer_named(typed, words, folding)).filter(|answer| !answer.is_empty());
            answer.ok_or_else(|| SettingsError::NoLetters(typed.to_owned()))
        };
        let answers = |typed: &[String]| -> Result<Vec<String>, SettingsError> {
            let named = typed.iter().flat_map(|typed| parted(typed, words, folding));
            named.map(answer).collect()
        };
        let pin = |typed: &String| {
            let (word, start, direction) =
                parse_pin(typed).ok_or_else(|| SettingsError::Pin(typed.clone()))?;
            Ok(Placement {
                answer: answer(word)?,
                start,
                direction,
            })
        };
        let defaults = Options::default();
        let board = parse_board(&self.board, folding)?;
        let (rows, columns) = (self.size(&board)?).unwrap_or((defaults.rows, defaults.columns));
        let keyword = self.keyword.as_deref().filter(|typed| !typed.is_empty());
        let options = Options {
            goal: self.goal(),
            rows,
            columns,
            penalty: self.penalty.unwrap_or(defaults.penalty),
            rules: self.rules,
            symmetric: self.symmetric,
            min_length: self.min_length.unwrap_or(defaults.min_length),
            required: answers(&self.require)?,
            preferred: answers(&self.prefer)?,
            excluded: answers(&self.exclude)?,
            keyword: keyword.map(answer).transpose()?.unwrap_or_default(),
            shape: self.shape,
            fixed: fixed(board).collect(),
            pinned: self.pin.iter().map(pin).collect::<Result<_, _>>()?,
        };
        let unlisted = |answer: &&String| words.iter().all(|word| word.answer != **answer);
        match options.preferred.iter().find(unlisted) {
            Some(word) if self.filler.is_none() => {
                Err(SettingsError::PreferredNotListed(word.clone()))
            }
            _ => Ok(options),
        }
    }

    fn goal(&self) -> Goal {
        match (self.page_shape, self.fit_all) {
            (true, _) => Goal::FitAllOnPage,
            (false, true) => Goal::FitAll,
            (false, false) => Goal::Densest,
        }
    }

    fn size(&self, board: &[Vec<String>]) -> Result<Option<(usize, usize)>, SettingsError> {
        let parse = |typed: &String| parse_size(typed).ok_or(SettingsError::Size(typed.clone()));
        let typed = self.size.as_ref().map(parse).transpose()?;
        let drawn = board.first().map(|row| (board.len(), row.len()));
        match (typed, drawn) {
            (Some(_), _) if self.goal() != Goal::Densest => Err(SettingsError::SizeWithFitAll),
            (Some(typed), Some(drawn)) if typed != drawn => {
                Err(SettingsError::SizeWithBoard(drawn.0, drawn.1))
            }
            _ => Ok(typed.or(drawn)),
        }
    }
}

/// The words of a list with commas, unless the whole is one word of the author's, as "Washington, D.C." is.
fn parted<'a>(typed: &'a str, words: &[Word], folding: Folding) -> Vec<&'a str> {
    let whole = answer_named(typed, words, folding);
    let parts = typed
        .split(COMMAS)
        .map(str::trim)
        .filter(|part| !part.is_empty());
    match Vec::from_iter(parts) {
        parts if parts.len() > 1 && words.iter().all(|word| word.answer != whole) => parts,
        _ => vec![typed],
    }
}

/// Full-width digits and signs, as a Japanese keyboard types them, become ASCII.
fn narrow(typed: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfkc(typed).collect()
}

fn parse_size(typed: &str) -> Option<(usize, usize)> {
    let typed = narrow(typed);
    let (rows, columns) = (typed.split_once(['x', 'X', '×'])).unwrap_or((&typed, &typed));
    Some((rows.trim().parse().ok()?, columns.trim().parse().ok()?))
}

fn parse_pin(typed: &str) -> Option<(&str, (usize, usize), Direction)> {
    let mut parts = typed.rsplitn(4, COMMAS).map(str::trim);
    let direction = match narrow(parts.next()?).to_lowercase().as_str() {
        "across" => Direction::Across,
        "down" => Direction::Down,
        _ => return None,
    };
    let mut index = || {
        Some(usize::from(
            narrow(parts.next()?).parse::<u8>().ok()?.checked_sub(1)?,
        ))
    };
    let (column, row) = (index()?, index()?);
    Some((parts.next()?, (row, column), direction))
}

/// Blank rows and spaces between cells are passed over.
fn parse_board(rows: &[String], folding: Folding) -> Result<Vec<Vec<String>>, SettingsError> {
    let cell = |typed: &str| match narrow(typed).as_str() {
        mark @ (FREE | BLACK | OUTSIDE | ANY_LETTER) => Ok(mark.to_owned()),
        "■" => Ok(BLACK.to_owned()),
        "□" | "・" => Ok(FREE.to_owned()),
        _ => Some(fold(typed, folding))
            .filter(|letter| letters(letter).count() == 1)
            .ok_or_else(|| SettingsError::BoardCell(typed.to_owned())),
    };
    let mut board: Vec<Vec<String>> = Vec::new();
    for row in rows.iter().filter(|row| !row.trim().is_empty()) {
        let cells = letters(row).filter(|typed| !typed.trim().is_empty());
        board.push(cells.map(cell).collect::<Result<_, _>>()?);
    }
    match board.iter().position(|row| row.len() != board[0].len()) {
        Some(row) => Err(SettingsError::RaggedBoard(row + 1)),
        None => Ok(board),
    }
}

fn fixed(board: Vec<Vec<String>>) -> impl Iterator<Item = FixedCell> {
    let cells = board.into_iter().enumerate().flat_map(|(row, cells)| {
        (cells.into_iter().enumerate()).map(move |(column, content)| FixedCell {
            position: (row, column),
            content,
        })
    });
    cells.filter(|cell| cell.content != FREE)
}
