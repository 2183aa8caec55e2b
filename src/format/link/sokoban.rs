//! What a link holds of a set of Sokoban levels.

use serde::{Deserialize, Serialize};

use crate::format::{ExportError, OpenError, SokobanDocument, SokobanLevel};
use crate::sokoban::{Level, Solution};
use crate::text::Language;

/// The language; the title, author, subtitle and instructions; and the levels.
#[derive(Serialize, Deserialize)]
pub struct Shared(Language, [String; 4], Vec<(Level, Option<Solution>)>);

impl Shared {
    pub fn new(document: &SokobanDocument) -> Result<Self, ExportError> {
        if document.levels.is_empty() {
            return Err(ExportError::NoGrid);
        }
        let sheet = &document.sheet;
        let texts = [
            &document.title,
            &document.author,
            &sheet.subtitle,
            &sheet.instructions,
        ];
        let levels = (document.levels.iter().cloned()).map(|entry| (entry.level, entry.solution));
        Ok(Self(
            document.language,
            texts.map(String::clone),
            levels.collect(),
        ))
    }

    pub fn into_document(self) -> Result<SokobanDocument, OpenError> {
        let Self(language, texts, levels) = self;
        if levels.is_empty() {
            return Err(OpenError::damaged("the link holds no level"));
        }
        let mut document = SokobanDocument::new(language);
        let sheet = &mut document.sheet;
        [
            document.title,
            document.author,
            sheet.subtitle,
            sheet.instructions,
        ] = texts;
        // Whoever follows a link and prints it wants to solve it.
        sheet.answer_key = false;
        let levels = levels.into_iter();
        document.levels =
            (levels.map(|(level, solution)| SokobanLevel { level, solution })).collect();
        document.checked()
    }
}
