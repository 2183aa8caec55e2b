//! The markup that puts a puzzle on a page.

use data_encoding::BASE64;
use sha2::{Digest, Sha256};

use super::Embed;
use crate::format::Document;
use crate::sheet::{Escaped, Wording};

fn element(document: &Document, attributes: &str) -> Option<String> {
    let language = Wording::of(document.language).tag;
    let data = Embed::new(document)?.encode();
    Some(format!(
        r#"<masume-puzzle lang="{language}"{attributes} data-puzzle="{data}"></masume-puzzle>"#
    ))
}

/// Two lines to paste into a page that can reach `masume-puzzle.js` at `address`.
pub fn snippet(document: &Document, address: &str) -> Option<String> {
    let (element, address) = (element(document, "")?, Escaped(address));
    Some(format!(
        "{element}\n<script src=\"{address}\" defer></script>\n"
    ))
}

/// A page that needs no other file. `script` is the text of `masume-puzzle.js`.
///
/// It names the policy that it runs under, but does not impose it: a host that minifies pages
/// would change the script's hash, and the puzzle would no longer start.
pub fn standalone(document: &Document, script: &str) -> Option<String> {
    let element = element(document, r#" heading-level="1""#)?;
    let wording = Wording::of(document.language);
    let title = Escaped(document.shown_title());
    let (language, script) = (wording.tag, script.trim());
    let hash = BASE64.encode(&Sha256::digest(script));
    Some(format!(
        r#"<!doctype html>
<!-- Runs under: default-src 'none'; script-src 'sha256-{hash}' -->
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
</head>
<body>
<main>{element}</main>
<script>{script}</script>
</body>
</html>
"#
    ))
}
