//! A picture that is safe to put in a page.

use data_encoding::BASE64;
use serde::{Deserialize, Serialize};

/// The longest data URL. It leaves room for many documents in a browser's storage.
const MAX_LENGTH: usize = 600_000;

/// The start of each kind's data URL, and of its bytes.
const KINDS: [(&str, &[u8]); 2] = [
    ("data:image/png;base64,", b"\x89PNG\r\n\x1a\n"),
    ("data:image/jpeg;base64,", b"\xff\xd8\xff"),
];

/// A PNG or JPEG as a data URL: it runs no script, makes no request and needs no escaping.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(try_from = "String")]
pub struct Picture(String);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the picture is not a PNG or JPEG of at most {} KB", Picture::MAX_BYTES / 1000)]
pub struct UnsafePicture;

impl TryFrom<String> for Picture {
    type Error = UnsafePicture;

    fn try_from(url: String) -> Result<Self, UnsafePicture> {
        let is_kind = |&(prefix, signature): &(&str, &[u8])| {
            let bytes = url
                .strip_prefix(prefix)
                .map(|data| BASE64.decode(data.as_bytes()));
            matches!(bytes, Some(Ok(bytes)) if bytes.starts_with(signature))
        };
        let safe = url.len() <= MAX_LENGTH && KINDS.iter().any(is_kind);
        safe.then_some(Self(url)).ok_or(UnsafePicture)
    }
}

impl Picture {
    /// No larger file fits in a data URL.
    pub const MAX_BYTES: usize = MAX_LENGTH / 4 * 3;

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, UnsafePicture> {
        let kind = KINDS
            .iter()
            .find(|(_, signature)| bytes.starts_with(signature));
        let (prefix, _) = kind.ok_or(UnsafePicture)?;
        format!("{prefix}{}", BASE64.encode(bytes)).try_into()
    }

    pub fn url(&self) -> &str {
        &self.0
    }
}
