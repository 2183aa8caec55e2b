//! Sokoban, from the rules up to the command line.

mod command;
mod documents;
mod model;
#[path = "../support/run.rs"]
mod run;
mod solver;
mod xsb;

use masume::sokoban::Level;

/// Rows parted by `/`.
fn level(rows: &str) -> Level {
    Level::from_rows(&rows.split('/').collect::<Vec<_>>()).unwrap()
}

/// Forty boxes in an open hall, with their goals in a block that must be filled in order.
fn too_big() -> Vec<String> {
    let row = |cells: &str| format!("#{cells:<28}#");
    let (boxes, goals) = (row(&" $ ".repeat(8)), row(&".".repeat(8)));
    let mut rows = vec!["#".repeat(30), row("@")];
    rows.extend((0..5).flat_map(|_| [boxes.clone(), row("")]));
    rows.extend((0..5).map(|_| goals.clone()));
    rows.push("#".repeat(30));
    rows
}
