//! Zip files: an xlsx or ods workbook, or files packed together. A small one can unpack to
//! gigabytes, so it is measured first.

use std::io::{Cursor, Read};

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::ods::{self, CELL_BYTES};
use super::table::{Row, Sheet};
use crate::limits;
use crate::text::{Message, msg};

pub enum Unpacked {
    /// It is not a zip.
    Text,
    Workbook(Vec<(String, Vec<Row>)>),
    Files(Vec<(String, Vec<u8>)>),
}

/// Whether a file in a zip or a folder is worth opening. A Mac adds hidden files of the same names.
pub fn may_hold_a_list(path: &str) -> bool {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path).to_lowercase();
    let is_list = |ending| name.ends_with(ending);
    !name.starts_with(['.', '~']) && [".csv", ".tsv", ".txt", ".xlsx", ".ods"].iter().any(is_list)
}

/// Of an xlsx, only the sheets that are `wanted` are read, since others may be past the limits.
pub fn unpack(bytes: &[u8], wanted: impl Fn(&str) -> bool) -> Result<Unpacked, Message> {
    let mut archive = match bytes {
        [b'P', b'K', 3, 4, ..] => ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?,
        [0xD0, 0xCF, 0x11, 0xE0, ..] => return Err(msg!("roster-old-workbook")),
        _ => return Ok(Unpacked::Text),
    };
    let mut size = 0;
    let mut files = Vec::new();
    for at in 0..archive.len() {
        let file = archive.by_index(at).map_err(unreadable)?;
        let name = String::from_utf8_lossy(file.name_raw()).into_owned();
        let mut content = Vec::new();
        // The sizes that an archive states may be false.
        file.take(limits::WORKBOOK_BYTES + 1).read_to_end(&mut content).map_err(unreadable)?;
        grow(&mut size, content.len() as u64)?;
        if name.to_lowercase().ends_with("content.xml") {
            grow(&mut size, ods::unpacked_size(&content).ok_or_else(|| unreadable(()))?)?;
        }
        files.push((name, content));
    }
    if files.iter().any(|(name, _)| name == "content.xml") {
        ods(bytes).map(Unpacked::Workbook)
    } else if files.iter().any(|(name, _)| name.starts_with("xl/") || name.starts_with("_rels/")) {
        xlsx(bytes, wanted).map(Unpacked::Workbook)
    } else {
        files.retain(|(name, _)| may_hold_a_list(name));
        Ok(Unpacked::Files(files))
    }
}

fn ods(bytes: &[u8]) -> Result<Vec<(String, Vec<Row>)>, Message> {
    let mut book = Ods::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut sheets = Vec::new();
    for name in visible(book.sheets_metadata()) {
        let mut sheet = Sheet::of_at_most(limits::ROSTER_ROWS);
        let range = book.worksheet_range(&name).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            sheet.put(top as usize + row + 1, left as usize + column, &value.to_string())?;
        }
        sheets.push((name, sheet.rows));
    }
    Ok(sheets)
}

/// A cell at a time, since a whole range would include every empty cell up to the farthest.
fn xlsx(bytes: &[u8], wanted: impl Fn(&str) -> bool) -> Result<Vec<(String, Vec<Row>)>, Message> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut sheets = Vec::new();
    let mut size = 0;
    for name in visible(book.sheets_metadata()) {
        let mut sheet = Sheet::of_at_most(limits::ROSTER_ROWS);
        let mut cells = book.worksheet_cells_reader(&name).map_err(unreadable)?;
        let is_wanted = wanted(&name);
        while is_wanted && let Some(cell) = cells.next_cell().map_err(unreadable)? {
            let (row, column) = cell.get_position();
            let text = match Data::from(cell.get_value().clone()) {
                Data::Empty => continue,
                // calamine knows whether the workbook counts its days from 1900 or 1904.
                Data::DateTime(at) if let Some(at) = at.as_datetime() => at.date().to_string(),
                value => value.to_string(),
            };
            grow(&mut size, CELL_BYTES + text.len() as u64 + u64::from(column))?;
            sheet.put(row as usize + 1, column as usize, &text)?;
        }
        sheets.push((name, sheet.rows));
    }
    Ok(sheets)
}

fn visible(sheets: &[calamine::Sheet]) -> Vec<String> {
    let shown = sheets.iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    shown.filter(|sheet| sheet.typ == SheetType::WorkSheet).map(|it| it.name.clone()).collect()
}

fn grow(size: &mut u64, more: u64) -> Result<(), Message> {
    *size = size.saturating_add(more);
    if *size > limits::WORKBOOK_BYTES {
        return Err(msg!("roster-workbook-too-big", limit = limits::WORKBOOK_BYTES >> 20));
    }
    Ok(())
}

fn unreadable<E>(_: E) -> Message {
    msg!("roster-not-a-list")
}
