//! The options of the printed sheet, for every command that writes one.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use masume::crossword::{Direction, Numbering};
use masume::format::{AnyDocument, ExportError, Paper, Picture, Shade, SheetOptions};
use masume::sheet::{Sheet, Warning};
use masume::text::Script;

use crate::streams::{load, printable};

/// More missing clues than this are counted, not named.
const MAX_NAMED: usize = 5;

/// Whatever is not given stays as the document has it.
#[derive(clap::Args)]
#[command(next_help_heading = "Sheet")]
pub struct Presentation {
    /// The puzzle's name
    #[arg(long)]
    title: Option<String>,
    /// A line under the title
    #[arg(long)]
    subtitle: Option<String>,
    /// The person or office named at the foot
    #[arg(long)]
    author: Option<String>,
    /// What the solver is told before the puzzle
    #[arg(long)]
    instructions: Option<String>,
    /// A PNG or JPEG to print beside the title
    #[arg(long, value_name = "FILE", value_parser = logo)]
    logo: Option<Picture>,
    /// The size of a page [default: a4]
    #[arg(long)]
    paper: Option<Paper>,
    /// Two copies on each page
    #[arg(long)]
    two_per_page: bool,
    /// A line for the solver's name
    #[arg(long)]
    name_line: bool,
    /// A line for the date
    #[arg(long)]
    date_line: bool,
    /// List the answers in alphabetical order
    #[arg(long)]
    word_bank: bool,
    /// Leave Check and Reveal out of a crossword's link, QR code and playable page
    #[arg(long)]
    prize: bool,
    /// Type of 14 points or more
    #[arg(long)]
    large_print: bool,
    /// Leave out the page of answers
    #[arg(long)]
    no_answer_key: bool,
    /// How black squares are inked [default: black]
    #[arg(long)]
    shade: Option<Shade>,
    /// How a grid's kana are written [default: the list's own]
    #[arg(long)]
    script: Option<Script>,
    /// Whose clues come first [default: down in Japanese, else across]
    #[arg(long)]
    first: Option<Direction>,
    /// The order in which cells are numbered [default: rows]
    #[arg(long)]
    numbering: Option<Numbering>,
    /// Print a QR code that leads to the playable puzzle
    #[arg(long, requires = "address")]
    qr_code: bool,
    /// Where the maker is hosted, for links and QR codes
    #[arg(long, value_name = "URL", value_parser = address)]
    address: Option<String>,
}

impl Presentation {
    pub fn apply(&self, title: &mut String, author: &mut String, sheet: &mut SheetOptions) {
        set(title, &self.title);
        set(author, &self.author);
        set(&mut sheet.subtitle, &self.subtitle);
        set(&mut sheet.instructions, &self.instructions);
        set(&mut sheet.logo, &self.logo);
        set(&mut sheet.paper, &self.paper);
        set(&mut sheet.shade, &self.shade);
        set(&mut sheet.script, &self.script);
        set(&mut sheet.first, &self.first);
        set(&mut sheet.numbering, &self.numbering);
        sheet.two_per_page |= self.two_per_page;
        sheet.name_line |= self.name_line;
        sheet.date_line |= self.date_line;
        sheet.word_bank |= self.word_bank;
        sheet.prize |= self.prize;
        sheet.large_print |= self.large_print;
        sheet.qr_code |= self.qr_code;
        sheet.answer_key &= !self.no_answer_key;
    }

    /// The sheet as a file. Its warnings go to standard error.
    pub fn html(&self, document: &AnyDocument) -> Result<String> {
        let sheet = Sheet::new(document, self.address.as_deref()).ok_or(ExportError::NoGrid)?;
        let is_missing = |warning: &&Warning| matches!(warning, Warning::MissingClue { .. });
        let missing = sheet.warnings.iter().filter(is_missing).count();
        for warning in &sheet.warnings {
            if missing <= MAX_NAMED || !is_missing(&warning) {
                eprintln!("{}", printable(&warning.to_string()));
            }
        }
        if missing > MAX_NAMED {
            eprintln!("{missing} words have no clue; the sheet leaves a line for each");
        }
        Ok(sheet.html())
    }

    /// The link, as a line.
    pub fn link(&self, document: &AnyDocument) -> Result<String> {
        let address = self.address.as_deref().context("a link needs --address")?;
        Ok(document.to_link(address)? + "\n")
    }
}

fn set<Given: Clone + Into<Field>, Field>(field: &mut Field, given: &Option<Given>) {
    if let Some(given) = given {
        *field = given.clone().into();
    }
}

fn logo(path: &str) -> Result<Picture> {
    // clap shows only an error's outermost message.
    let bytes = load(Path::new(path), Picture::MAX_BYTES).map_err(|error| anyhow!("{error:#}"))?;
    Ok(Picture::from_bytes(&bytes)?)
}

fn address(url: &str) -> Result<String> {
    let rest = ["https://", "http://"]
        .iter()
        .find_map(|scheme| url.strip_prefix(scheme));
    let sound = rest.is_some_and(|rest| !rest.is_empty() && !rest.contains(char::is_whitespace));
    ensure!(
        sound,
        "give the whole address, such as https://example.org/masume/"
    );
    Ok(url.to_owned())
}
