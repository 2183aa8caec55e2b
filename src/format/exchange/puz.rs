//! Across Lite's .puz: a header with checksums, a byte for each cell, then strings that end in NUL.

use super::ExportError;
use crate::format::Document;

const BLOCK: u8 = b'.';
const UNFILLED: u8 = b'-';
const CIRCLED: u8 = 0x80;
/// It follows the file's checksum.
const SIGNATURE: &[u8] = b"ACROSS&DOWN\0";

pub fn is_puz(file: &[u8]) -> bool {
    file.get(2..)
        .is_some_and(|rest| rest.starts_with(SIGNATURE))
}

impl Document {
    /// Version 1.3, which is Latin-1 and opens everywhere; or 2.0, which is UTF-8, if the clues need it.
    pub(super) fn to_puz(&self) -> Result<Vec<u8>, ExportError> {
        let (puzzle, entries) = self.exported()?;
        let grid = &puzzle.grid;
        // The third is the copyright, and the last the notes.
        let mut texts = vec![self.title.clone(), self.author.clone(), String::new()];
        texts.extend(entries.iter().map(|entry| entry.with_phrase_lengths()));
        texts.push(self.introduction());
        let utf8 = texts.iter().any(|text| latin1(text).is_none());
        let encode = |text: &str| {
            if utf8 {
                Some(text.as_bytes().to_vec())
            } else {
                latin1(text)
            }
        };

        let byte = |at| match grid.letter(at).map(encode) {
            None => Ok(BLOCK),
            Some(Some(bytes)) if bytes.len() == 1 => Ok(bytes[0]),
            Some(_) => Err(ExportError::NotLatin),
        };
        let solution: Vec<u8> = grid.positions().map(byte).collect::<Result<_, _>>()?;
        let given = |(at, &byte)| {
            if byte == BLOCK || self.starters().contains(&at) {
                byte
            } else {
                UNFILLED
            }
        };
        let fill: Vec<u8> = grid.positions().zip(&solution).map(given).collect();

        let (mut strings, mut summed) = (Vec::new(), Vec::new());
        for (index, text) in texts.iter().enumerate() {
            let bytes = encode(&text.replace('\0', " ")).unwrap_or_default();
            // The checksum takes clues without their NUL, and the other strings with it unless empty.
            let is_clue = (3..3 + entries.len()).contains(&index);
            summed.extend(&bytes);
            summed.extend((!is_clue && !bytes.is_empty()).then_some(0));
            strings.extend(bytes);
            strings.push(0);
        }

        let [low, high] = (entries.len() as u16).to_le_bytes();
        // Size, number of clues, an ordinary puzzle, not scrambled.
        let shape = [
            grid.columns() as u8,
            grid.rows() as u8,
            low,
            high,
            1,
            0,
            0,
            0,
        ];
        let mut file = header([&shape, &solution, &fill, &summed], utf8);
        file.extend([&shape[..], &solution, &fill, &strings].concat());
        if !puzzle.keyword.is_empty() {
            let mark = |at| {
                if puzzle.keyword.contains(&at) {
                    CIRCLED
                } else {
                    0
                }
            };
            let marks: Vec<u8> = grid.positions().map(mark).collect();
            let length = (marks.len() as u16).to_le_bytes();
            file.extend([&b"GEXT"[..], &length, &checksum(&marks), &marks, &[0]].concat());
        }
        Ok(file)
    }
}

/// The 44 bytes before the shape. `parts` are what the checksums cover, the shape first.
fn header(parts: [&[u8]; 4], utf8: bool) -> Vec<u8> {
    let sums = parts.map(checksum);
    let halves = [0, 1]
        .into_iter()
        .flat_map(|half| sums.map(|sum| sum[half]));
    let masked: Vec<u8> = halves
        .zip(b"ICHEATED")
        .map(|(sum, mask)| sum ^ mask)
        .collect();
    let version = if utf8 { b"2.0\0" } else { b"1.3\0" };
    let whole = checksum(&parts.concat());
    [&whole[..], SIGNATURE, &sums[0], &masked, version, &[0; 16]].concat()
}

fn checksum(bytes: &[u8]) -> [u8; 2] {
    let step = |sum: u16, &byte: &u8| sum.rotate_right(1).wrapping_add(byte.into());
    bytes.iter().fold(0, step).to_le_bytes()
}

fn latin1(text: &str) -> Option<Vec<u8>> {
    text.chars()
        .map(|character| u8::try_from(character).ok())
        .collect()
}
