//! The markup that puts a puzzle on a page.

use data_encoding::BASE64;
use sha2::{Digest, Sha256};

use super::{Embed, Playable};
use crate::sheet::{Escaped, Wording};

impl Embed {
    /// Two lines to paste into a page that can reach the player's script at `address`.
    pub fn snippet(&self, address: &str) -> String {
        let (element, address) = (self.element(""), Escaped(address));
        format!("{element}\n<script src=\"{address}\" defer></script>\n")
    }

    /// A page that needs no other file. `script` is the text of the player's script.
    ///
    /// It names the policy that it runs under, but does not impose it: a host that minifies pages
    /// would change the script's hash, and the puzzle would no longer start.
    pub fn standalone(&self, script: &str) -> String {
        let element = self.element(r#" heading-level="1""#);
        let title = Escaped(match self.title.trim() {
            "" => self.untitled,
            title => title,
        });
        let (language, script) = (Wording::of(self.language).tag, script.trim());
        let hash = BASE64.encode(&Sha256::digest(script));
        format!(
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
        )
    }

    fn element(&self, attributes: &str) -> String {
        let (language, data) = (Wording::of(self.language).tag, self.encode());
        let hidden = match &self.puzzle {
            Playable::Crossword(crossword) if crossword.prize => " no-check no-reveal",
            _ => "",
        };
        format!(
            r#"<masume-puzzle lang="{language}"{attributes}{hidden} data-puzzle="{data}"></masume-puzzle>"#
        )
    }
}
