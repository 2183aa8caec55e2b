//! What stands above and below the grid and its lists. Each block's height follows `sheet.css`.

use super::content::{Content, Cover, Strip};
use super::items::leading;
use super::measure::Measured;
use crate::sheet::{Escaped, Wording};

/// How much wider bold letters may be. Japanese ones are no wider, which leaves more leeway.
const BOLD: f64 = 1.12;
/// In ems: the side of a box in the keyword's strip, and the least width of the text beside it.
const BOX: f64 = 3.2;
const BESIDE_BOXES: f64 = 14.0;

#[derive(Default)]
pub struct Block {
    pub html: String,
    /// In millimetres, with its margins.
    pub height: f64,
}

impl FromIterator<Block> for Block {
    fn from_iter<I: IntoIterator<Item = Block>>(blocks: I) -> Self {
        blocks.into_iter().fold(Self::default(), |all, block| Self {
            html: all.html + &block.html,
            height: all.height + block.height,
        })
    }
}

pub struct Furniture<'a> {
    pub cover: Cover<'a>,
    pub content: &'a Content,
    pub title: &'a str,
    /// In millimetres.
    pub width: f64,
}

impl Furniture<'_> {
    /// The title's type size in millimetres. A long title shrinks a little to stay on one line.
    pub fn title_size(&self) -> f64 {
        let greatest = 2.6 + self.width / 30.0;
        let on_one_line = self.title_room() / (self.measure(self.title).width() * BOLD + 0.1);
        on_one_line.clamp(0.65 * greatest, greatest)
    }

    /// The greatest width and height of the logo, in millimetres.
    pub fn logo_size(&self) -> (f64, f64) {
        (self.width / 4.0, self.width / 9.0)
    }

    pub fn head(&self, em: f64) -> Block {
        let blocks = [
            Some(self.masthead(em)),
            self.blanks(em),
            self.instructions(em),
        ];
        blocks.into_iter().flatten().collect()
    }

    pub fn foot(&self, em: f64) -> Block {
        let blocks = [self.strip(em), self.word_bank(em), self.colophon(em)];
        blocks.into_iter().flatten().collect()
    }

    fn wording(&self) -> &'static Wording {
        Wording::of(self.cover.language)
    }

    fn is_puzzle(&self) -> bool {
        !self.content.is_key
    }

    fn measure(&self, text: &str) -> Measured {
        Measured::new(text, self.cover.language)
    }

    /// The height of `text` at the type size `size`, in a column of `width`.
    fn text_height(&self, text: &str, size: f64, width: f64) -> f64 {
        self.measure(text).lines(width / size) * leading(self.cover.language) * size
    }

    fn title_room(&self) -> f64 {
        let logo = self.cover.options.logo.as_ref();
        self.width - logo.map_or(0.0, |_| self.logo_size().0 + 4.0)
    }

    fn masthead(&self, em: f64) -> Block {
        let sheet = self.cover.options;
        let (room, size, subtitle) = (self.title_room(), self.title_size(), sheet.subtitle.trim());
        let title = self.measure(self.title).lines(room / size / BOLD) * 1.25 * size;
        let text = title + self.text_height(subtitle, 1.1 * em, room);
        let (logo, logo_height) = sheet.logo.as_ref().map_or((String::new(), 0.0), |logo| {
            (
                format!(r#"<img src="{}" alt="">"#, logo.url()),
                self.logo_size().1,
            )
        });
        Block {
            html: format!(
                "<header><hgroup><h1>{}</h1><p>{}</p></hgroup>{logo}</header>",
                Escaped(self.title),
                Escaped(subtitle)
            ),
            height: text.max(logo_height) + 1.8 * em + 0.8,
        }
    }

    /// The lines for a name and a date.
    fn blanks(&self, em: f64) -> Option<Block> {
        let (sheet, wording) = (self.cover.options, self.wording());
        let blanks = [
            (sheet.name_line, "name", wording.name),
            (sheet.date_line, "date", wording.date),
        ];
        let blanks = blanks
            .iter()
            .filter(|(wanted, ..)| *wanted && self.is_puzzle());
        let html: String = (blanks
            .map(|(_, class, label)| format!(r#"<span class="{class}">{label}</span>"#)))
        .collect();
        (!html.is_empty()).then(|| Block {
            html: format!(r#"<p class="blanks">{html}</p>"#),
            height: 3.4 * em,
        })
    }

    fn instructions(&self, em: f64) -> Option<Block> {
        let task = self.content.task;
        let text = format!("{}\n{task}", self.cover.options.instructions.trim());
        let text = text.trim();
        (self.is_puzzle() && !text.is_empty()).then(|| Block {
            html: format!(r#"<p class="instructions">{}</p>"#, Escaped(text)),
            height: self.text_height(text, em, self.width) + 1.1 * em,
        })
    }

    fn strip(&self, em: f64) -> Option<Block> {
        let Strip {
            heading,
            help,
            boxes,
        } = self.content.strip.as_ref()?;
        let item = |(label, letter): &(String, String)| {
            format!("<li><small>{label}</small>{}</li>", Escaped(letter))
        };
        let text = |width| self.text_height(help, em, width) + 1.6 * em;
        let beside = self.width - (boxes.len() as f64 * BOX + 1.0) * em;
        let height = if beside >= BESIDE_BOXES * em {
            text(beside).max(BOX * em)
        } else {
            let rows = (boxes.len() as f64 / (self.width / (BOX * em)).floor()).ceil();
            text(self.width) + (rows * BOX + 0.4) * em
        };
        Some(Block {
            html: format!(
                r#"<div class="strip"><p><b>{heading}</b>{help}</p><ol>{}</ol></div>"#,
                boxes.iter().map(item).collect::<String>()
            ),
            height: height + 1.6 * em + 0.3,
        })
    }

    fn word_bank(&self, em: f64) -> Option<Block> {
        let language = self.cover.language;
        let words = Some(&self.content.bank).filter(|words| !words.is_empty())?;
        let lines = Measured::words(words, 1.3, language).lines(self.width / em - 1.8);
        let words: String = (words
            .iter()
            .map(|word| format!("<li>{}</li>", Escaped(word))))
        .collect();
        Some(Block {
            html: format!(
                r#"<div class="bank"><b>{}</b><ul>{words}</ul></div>"#,
                self.wording().word_bank
            ),
            height: (lines * leading(language) + 3.4) * em + 0.6,
        })
    }

    /// The small print, and who made the puzzle.
    fn colophon(&self, em: f64) -> Option<Block> {
        let note = &self.content.note;
        let (author, size) = (self.cover.author.trim(), 0.85 * em);
        let heights = [note, author].map(|text| self.text_height(text, size, self.width));
        let side_by_side =
            (self.measure(note).width() + self.measure(author).width() + 2.0) * size <= self.width;
        let height = if side_by_side {
            heights[0].max(heights[1])
        } else {
            heights[0] + heights[1]
        };
        (height > 0.0).then(|| Block {
            html: format!(
                r#"<footer><p>{}</p><p>{}</p></footer>"#,
                Escaped(note),
                Escaped(author)
            ),
            height: height + size,
        })
    }
}
