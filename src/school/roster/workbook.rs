//! Zip files: an xlsx or ods workbook, or files packed together. A small one can unpack to
//! gigabytes, so it is measured first.

use std::io::{self, Cursor, Read};

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::columns::Layout;
use super::ods;
use super::table::{Row, Sheet};
use crate::limits;
use crate::school::Name;
use crate::text::{Message, msg};

/// What one cell costs in memory, even an empty one.
pub const CELL_BYTES: u64 = 64;

pub type Sheets = Vec<(String, Vec<Row>)>;

pub enum Unpacked {
    Workbook(Sheets),
    Files(Vec<(String, Vec<u8>)>),
}

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

pub fn unpack(bytes: &[u8], sheet: Option<&str>) -> Result<Unpacked, Message> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut unpacked = 0;
    let mut files = Vec::new();
    let mut is_xlsx = false;
    for at in 0..archive.len() {
        let part = archive.by_index(at).map_err(unreadable)?;
        let name = String::from_utf8_lossy(part.name_raw()).into_owned();
        // The sizes that an archive states may be false.
        let mut part = part.take(limits::WORKBOOK_BYTES + 1);
        let mut kept = Vec::new();
        is_xlsx |= name.starts_with("xl/") || name.starts_with("_rels/");
        if super::may_hold_a_list(&name) {
            unpacked += part.read_to_end(&mut kept).map_err(unreadable)? as u64;
            files.push((name, kept));
        } else {
            unpacked += io::copy(&mut part, &mut io::sink()).map_err(unreadable)?;
        }
        within_limit(unpacked)?;
    }
    match archive.by_name("content.xml") {
        Ok(content) => ods::sheets(content).map(Unpacked::Workbook),
        Err(_) if is_xlsx => xlsx(bytes, sheet).map(Unpacked::Workbook),
        Err(_) => Ok(Unpacked::Files(files)),
    }
}

pub fn unreadable<E>(_: E) -> Message {
    msg!("roster-not-a-list")
}

pub fn within_limit(bytes: u64) -> Result<(), Message> {
    let too_big = || msg!("roster-workbook-too-big", limit = limits::WORKBOOK_BYTES >> 20);
    (bytes <= limits::WORKBOOK_BYTES).then_some(()).ok_or_else(too_big)
}

fn visible(sheets: &[calamine::Sheet]) -> Vec<String> {
    let shown = |sheet: &&calamine::Sheet| {
        sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet
    };
    sheets.iter().filter(shown).map(|sheet| sheet.name.clone()).collect()
}

/// A cell at a time, since a whole range would include every empty cell up to the farthest.
fn xlsx(bytes: &[u8], only: Option<&str>) -> Result<Sheets, Message> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut sheets = Vec::new();
    let mut size = 0;
    for name in visible(book.sheets_metadata()) {
        let mut sheet = Sheet::of_at_most(limits::ROSTER_ROWS);
        let mut cells = book.worksheet_cells_reader(&name).map_err(unreadable)?;
        while only.is_none_or(|only| is_named(&name, only))
            && let Some(cell) = cells.next_cell().map_err(unreadable)?
        {
            let (row, column) = cell.get_position();
            let text = match cell.get_value() {
                DataRef::Empty => continue,
                value => Data::from(value.clone()).to_string(),
            };
            size += CELL_BYTES + text.len() as u64 + u64::from(column);
            within_limit(size)?;
            sheet.put(row as usize + 1, column as usize, &text)?;
        }
        sheets.push((name, sheet.rows));
    }
    Ok(sheets)
}

pub fn is_named(sheet: &str, name: &str) -> bool {
    Name::new(sheet).is_ok_and(|sheet| Name::new(name).is_ok_and(|name| name.is_same(&sheet)))
}

/// The sheet that was asked for, or is named after the class, or is the only list.
pub fn choose(mut sheets: Sheets, sheet: Option<&str>, class: Option<&Name>) -> Option<Vec<Row>> {
    let wanted = sheet.or(class.map(Name::as_str));
    match sheets.iter().position(|(name, _)| wanted.is_some_and(|wanted| is_named(name, wanted))) {
        Some(at) => return Some(sheets.swap_remove(at).1),
        None if sheet.is_some() => sheets.clear(),
        None if sheets.iter().all(|(_, rows)| rows.is_empty()) => return Some(Vec::new()),
        None if sheets.iter().any(|(_, rows)| Layout::headed(rows).is_some()) => {
            sheets.retain(|(_, rows)| Layout::headed(rows).is_some());
        }
        None => sheets.retain(|(_, rows)| !rows.is_empty()),
    }
    <[_; 1]>::try_from(sheets).ok().map(|[(_, rows)]| rows)
}
