//! Reading a file, and writing to a terminal or a pipe.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use masume::format::AnyDocument;

/// The bytes of a file or of standard input, up to one past the limit.
pub fn load(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let context = || format!("cannot read {}", path.display());
    let input: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(path).with_context(context)?),
    };
    let mut bytes = Vec::new();
    let mut input = input.take(limit as u64 + 1);
    input.read_to_end(&mut bytes).with_context(context)?;
    Ok(bytes)
}

/// As [`load`], for readers of what people type, which would make nonsense of a saved puzzle.
pub fn load_typed(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let bytes = load(path, limit)?;
    ensure!(
        !bytes.starts_with(b"{") || AnyDocument::open(&bytes).is_err(),
        "this is a saved puzzle; `masume render` writes it in any format"
    );
    Ok(bytes)
}

pub fn print(result: impl AsRef<[u8]>) -> Result<()> {
    Ok(io::stdout().write_all(result.as_ref())?)
}

/// `text` on one line, with nothing that a terminal would act on.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
