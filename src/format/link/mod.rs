//! Share links: `ADDRESS#play=KIND.VERSION.DATA`, where the data is JSON, deflated, in base32.
//!
//! A link holds data alone, and only what a solver needs: no unused word, no option of the
//! generator, no picture. Base32 is longer than base64 as text, but a QR code stores it in fewer
//! modules, and no mail program mistakes its end for punctuation. zlib's checksum tells a link
//! that was cut short.

mod crossword;
mod set;
mod texts;

use data_encoding::BASE32_NOPAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{AnyDocument, ExportError, Kind, OpenError};

const KEY: &str = "play=";
/// Printed links must open for ever, so a change to any kind's data raises this and keeps the old reader.
const VERSION: u32 = 1;
/// The most JSON that a link may expand to: several times the largest grid with long clues.
const MAX_EXPANDED: usize = 256 << 10;

impl AnyDocument {
    /// A link that plays this puzzle on the maker at `address`.
    pub fn to_link(&self, address: &str) -> Result<String, ExportError> {
        let (kind, data) = match self {
            Self::Crossword(document) => ("crossword", pack(&crossword::Shared::new(document)?)?),
            Self::Sokoban(document) => ("sokoban", pack(&set::Sokoban::new(document)?)?),
            Self::Sudoku(document) => ("sudoku", pack(&set::Sudoku::new(document)?)?),
        };
        let page = address.split_once('#').map_or(address, |(page, _)| page);
        Ok(format!("{page}#{KEY}{kind}.{VERSION}.{data}"))
    }

    /// The puzzle in a URL, or `None` if the URL is no share link.
    pub fn from_link(url: &str) -> Option<Result<Self, OpenError>> {
        url.split_once('#')?.1.strip_prefix(KEY).map(read)
    }
}

fn read(value: &str) -> Result<AnyDocument, OpenError> {
    let [kind, version, data] = value.splitn(3, '.').collect::<Vec<_>>()[..] else {
        return Err(OpenError::damaged("the link ends early"));
    };
    if version.parse::<u32>().map_err(OpenError::damaged)? > VERSION {
        return Err(OpenError::Newer);
    }
    match Kind::named(kind).ok_or(OpenError::Newer)? {
        Kind::Crossword => {
            (unpack::<crossword::Shared>(data)?.into_document()).map(AnyDocument::Crossword)
        }
        Kind::Sokoban => (unpack::<set::Sokoban>(data)?.into_document()).map(AnyDocument::Sokoban),
        Kind::Sudoku => (unpack::<set::Sudoku>(data)?.into_document()).map(AnyDocument::Sudoku),
    }
}

fn pack(shared: &impl Serialize) -> Result<String, ExportError> {
    let json = serde_json::to_vec(shared).expect("what is shared has no maps");
    if json.len() > MAX_EXPANDED {
        return Err(ExportError::TooLongForLink);
    }
    Ok(BASE32_NOPAD.encode(&compress_to_vec_zlib(&json, 9)))
}

fn unpack<Shared: DeserializeOwned>(data: &str) -> Result<Shared, OpenError> {
    if data.len() > 2 * MAX_EXPANDED {
        return Err(OpenError::TooLarge);
    }
    // Some programs lower a link's case, or take in the full stop that follows it.
    let data = data
        .trim_end_matches(|c: char| !c.is_ascii_alphanumeric())
        .to_ascii_uppercase();
    let packed = BASE32_NOPAD
        .decode(data.as_bytes())
        .map_err(OpenError::damaged)?;
    let json =
        decompress_to_vec_zlib_with_limit(&packed, MAX_EXPANDED).map_err(|error| {
            match error.status {
                TINFLStatus::HasMoreOutput => OpenError::TooLarge,
                _ => OpenError::damaged(error),
            }
        })?;
    serde_json::from_slice(&json).map_err(OpenError::damaged)
}
