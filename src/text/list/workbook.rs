//! An .xlsx workbook. One sheet is read: the first that has a header, or else the longest.

use std::cell::Cell;
use std::collections::HashSet;
use std::fmt::Display;
use std::io::{self, Cursor, Read, Seek, SeekFrom};

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Xlsx};

use super::header::Header;
use super::row::{Origin, Row, Rows};
use super::split::unify_line_ends;
use super::{ListError, MAX_CELLS, MAX_EXPANDED_BYTES, Notice, ReadOptions, WordList, read_rows};

type Workbook<'a> = Xlsx<Watched<'a>>;

pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<WordList, ListError> {
    check_expansion(bytes)?;
    let (file, reached) = (Cursor::new(bytes), &Cell::new(0));
    let mut workbook = Workbook::new(Watched { file, reached }).map_err(damaged)?;
    let shown = (workbook.sheets_metadata().iter()).filter(|sheet| {
        sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
    });
    let names: Vec<String> = shown.map(|sheet| sheet.name.clone()).collect();
    let mut budget = Budget {
        bytes: MAX_EXPANDED_BYTES,
        cells: MAX_CELLS,
    };
    let (mut sheets, mut best, mut ends) = (Vec::new(), None, HashSet::new());
    for name in names {
        let rows = sheet_rows(&mut workbook, &name, &mut budget)?;
        // Else any number of sheets could have one huge part read again and again.
        if !ends.insert(reached.get()) {
            return Err(damaged("two sheets are stored as one"));
        }
        if rows.is_empty() {
            continue;
        }
        let merit = match &options.sheet {
            Some(wanted) => usize::from(*wanted == name),
            None if rows.len() > 1 && Header::find(&rows).is_some() => usize::MAX,
            None => rows.len(),
        };
        if merit > best.as_ref().map_or(0, |&(merit, _, _)| merit) {
            best = Some((merit, name.clone(), rows));
        }
        sheets.push(name);
    }
    let Some((_, sheet, rows)) = best else {
        return match options.sheet.clone() {
            Some(sheet) => Err(ListError::NoSuchSheet { sheet, sheets }),
            None => Ok(WordList::default()),
        };
    };
    let others: Vec<String> = sheets
        .iter()
        .filter(|&name| *name != sheet)
        .cloned()
        .collect();
    let notice = (!others.is_empty()).then(|| Notice::OtherSheets {
        sheet: sheet.clone(),
        others,
    });
    Ok(WordList {
        sheet: Some(sheet),
        sheets,
        ..read_rows(rows, options, notice.into_iter().collect())?
    })
}

fn damaged(error: impl Display) -> ListError {
    ListError::BadWorkbook {
        detail: error.to_string(),
    }
}

/// Inflates every part into nothing, since the sizes that an archive declares may be false.
fn check_expansion(bytes: &[u8]) -> Result<(), ListError> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut left = MAX_EXPANDED_BYTES as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let size = match part.size() {
            declared if declared > left => declared,
            _ => io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(damaged)?,
        };
        left = left.checked_sub(size).ok_or(ListError::WorkbookTooLarge)?;
    }
    Ok(())
}

/// A file that tells how far it was last read, since calamine does not say where a sheet is stored.
struct Watched<'a> {
    file: Cursor<&'a [u8]>,
    reached: &'a Cell<u64>,
}

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.file.read(buffer)?;
        self.reached.set(self.file.position());
        Ok(count)
    }
}

impl Seek for Watched<'_> {
    fn seek(&mut self, place: SeekFrom) -> io::Result<u64> {
        self.file.seek(place)
    }
}

/// What all sheets together may still take. A shared string counts each time that it is used.
struct Budget {
    bytes: usize,
    cells: usize,
}

/// Cell by cell, as a range would also allocate all the space between far-flung cells.
fn sheet_rows(
    workbook: &mut Workbook,
    name: &str,
    budget: &mut Budget,
) -> Result<Vec<Row>, ListError> {
    let mut reader = workbook.worksheet_cells_reader(name).map_err(damaged)?;
    let mut rows = Rows::default();
    let (mut line, mut previous, mut cells) = (0, 0, Vec::<String>::new());
    let mut flush = |line: usize, cells: Vec<String>| {
        let row = Row::new(line, cells.iter().map(String::as_str), '\t', Origin::Sheet);
        let after_blank = line > std::mem::replace(&mut previous, line) + 1;
        rows.push(Row { after_blank, ..row })
    };
    while let Some(cell) = reader.next_cell().map_err(damaged)? {
        let text = text_of(cell.get_value());
        budget.bytes = (budget.bytes.checked_sub(text.len())).ok_or(ListError::WorkbookTooLarge)?;
        if text.is_empty() {
            continue;
        }
        let (row, column) = cell.get_position();
        let (row, column) = ((row as usize).saturating_add(1), column as usize);
        if row != line {
            flush(
                std::mem::replace(&mut line, row),
                std::mem::take(&mut cells),
            )?;
        }
        let added = column.saturating_add(1).saturating_sub(cells.len());
        budget.cells = budget
            .cells
            .checked_sub(added)
            .ok_or(ListError::TooManyCells)?;
        cells.resize(cells.len() + added, String::new());
        cells[column] = text;
    }
    flush(line, cells)?;
    Ok(rows.finish())
}

fn text_of(value: &DataRef) -> String {
    match value {
        DataRef::Bool(value) => value.to_string().to_uppercase(),
        DataRef::DateTime(time) => match time.to_ymd_hms_milli() {
            (_, _, _, hour, minute, ..) if time.as_f64() < 1.0 => format!("{hour}:{minute:02}"),
            (year, month, day, ..) => format!("{year}-{month:02}-{day:02}"),
        },
        // `#N/A` is no word and no clue.
        DataRef::Error(_) => String::new(),
        _ => unify_line_ends(&Data::from(value.clone()).to_string()).into_owned(),
    }
}
