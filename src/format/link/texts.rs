//! The texts around a puzzle, which a link of any kind holds.

use serde::{Deserialize, Serialize};

use crate::format::SheetOptions;

/// Title, author, subtitle and instructions.
#[derive(Serialize, Deserialize)]
pub struct Texts([String; 4]);

impl Texts {
    pub fn new(title: &str, author: &str, sheet: &SheetOptions) -> Self {
        Self([title, author, &sheet.subtitle, &sheet.instructions].map(str::to_owned))
    }

    /// Title, author, and the sheet that a followed link starts with.
    pub fn into_fields(self) -> (String, String, SheetOptions) {
        let [title, author, subtitle, instructions] = self.0;
        let sheet = SheetOptions {
            subtitle,
            instructions,
            // Whoever follows a link and prints it wants to solve it.
            answer_key: false,
            ..SheetOptions::default()
        };
        (title, author, sheet)
    }
}
