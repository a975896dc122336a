//! The rows of an xlsx or ods workbook. A small file can unpack to gigabytes, so it is measured first.

use std::io::{self, BufReader, Cursor, Read};

use calamine::{Data, DataRef, Ods, Reader, SheetType, SheetVisible, Xlsx};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::columns::Columns;
use super::{Choices, Row, Sheet};
use crate::limits;
use crate::school::Name;
use crate::text::{Arg, Message, msg};

/// What one cell costs in memory, even an empty one.
const CELL_BYTES: u64 = 64;

type Sheets = Vec<(String, Vec<Row>)>;

pub fn rows(bytes: &[u8], choices: Choices<'_>) -> Result<Vec<Row>, Message> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut unpacked = 0;
    for at in 0..archive.len() {
        // The sizes that an archive states may be false.
        let part = archive.by_index(at).map_err(unreadable)?;
        let mut part = part.take(limits::WORKBOOK_BYTES + 1);
        unpacked += io::copy(&mut part, &mut io::sink()).map_err(unreadable)?;
        within_limit(unpacked)?;
    }
    let sheets = match archive.by_name("content.xml") {
        Ok(content) => measure_ods(content).and_then(|()| ods(bytes))?,
        Err(_) => xlsx(bytes, choices.sheet)?,
    };
    choose(sheets, choices)
}

fn unreadable<E>(_: E) -> Message {
    msg!("roster-not-a-list")
}

fn within_limit(bytes: u64) -> Result<(), Message> {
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
    let (mut sheets, mut size) = (Vec::new(), 0);
    for name in visible(book.sheets_metadata()) {
        let mut sheet = Sheet::default();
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
        sheets.push((name, sheet.0));
    }
    Ok(sheets)
}

fn ods(bytes: &[u8]) -> Result<Sheets, Message> {
    let mut book = Ods::new(Cursor::new(bytes)).map_err(unreadable)?;
    let names = visible(book.sheets_metadata());
    let read = |name: String| {
        let range = book.worksheet_range(&name).map_err(unreadable)?;
        let (top, mut sheet) = (range.start().map_or(0, |(row, _)| row as usize), Sheet::default());
        for (row, column, value) in range.used_cells() {
            sheet.put(top + row + 1, column, &value.to_string())?;
        }
        Ok((name, sheet.0))
    };
    names.into_iter().map(read).collect()
}

/// In ods a cell or a row can say that it is repeated, and calamine writes each repeat out.
fn measure_ods(content: impl Read) -> Result<(), Message> {
    let count = |tag: &BytesStart<'_>, name: &str| {
        let value = tag.try_get_attribute(name).ok().flatten();
        value.map_or(1, |value| value.value.trim().parse::<u32>().unwrap_or(u32::MAX).into())
    };
    let (mut reader, mut buffer) =
        (quick_xml::Reader::from_reader(BufReader::new(content)), vec![]);
    let (mut rows, mut columns, mut widest, mut area) = (0_u64, 0_u64, 0_u64, 0_u64);
    let (mut row_repeats, mut repeats, mut size) = (1_u64, 1_u64, 0_u64);
    loop {
        buffer.clear();
        let held = match reader.read_event_into(&mut buffer).map_err(unreadable)? {
            Event::Eof => return Ok(()),
            Event::Start(tag) | Event::Empty(tag) => match tag.name().as_ref() {
                "table:table" => {
                    (size, rows, widest, area) = (size + area, 0, 0, 0);
                    0
                }
                "table:table-row" => {
                    row_repeats = count(&tag, "table:number-rows-repeated").max(1);
                    (rows, columns, repeats) = (rows + row_repeats, 0, 1);
                    0
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let own = count(&tag, "table:number-columns-repeated");
                    (columns, repeats) = (columns + own, own.saturating_mul(row_repeats));
                    let has_value = tag.contains("office:") || tag.contains("table:formula");
                    if has_value { tag.len() as u64 } else { 0 }
                }
                "text:s" => count(&tag, "text:c"),
                "text:p" | "text:tab" | "text:line-break" => 1,
                _ => 0,
            },
            Event::Text(text) => text.len() as u64,
            Event::CData(text) => text.len() as u64,
            Event::GeneralRef(_) => 1,
            Event::End(tag) if tag.name().as_ref().ends_with("table-cell") => {
                repeats = 0;
                0
            }
            _ => 0,
        };
        if held > 0 && repeats > 0 {
            widest = widest.max(columns);
            area = rows.saturating_mul(widest).saturating_mul(CELL_BYTES);
            size = size.saturating_add(held.saturating_mul(repeats));
            within_limit(size.saturating_add(area))?;
        }
    }
}

fn is_named(sheet: &str, name: &str) -> bool {
    Name::new(sheet).is_ok_and(|sheet| Name::new(name).is_ok_and(|name| name.is_same(&sheet)))
}

/// The sheet that was asked for, or is named after the class, or is the only list.
fn choose(mut sheets: Sheets, choices: Choices<'_>) -> Result<Vec<Row>, Message> {
    let names = Arg::list(sheets.iter().take(20).map(|(name, _)| name.as_str()));
    let wanted = choices.sheet.or(choices.class.map(Name::as_str));
    match sheets.iter().position(|(name, _)| wanted.is_some_and(|wanted| is_named(name, wanted))) {
        Some(at) => return Ok(sheets.swap_remove(at).1),
        None if choices.sheet.is_some() => sheets.clear(),
        None if sheets.iter().all(|(_, rows)| rows.is_empty()) => return Ok(Vec::new()),
        None if sheets.iter().any(|(_, rows)| Columns::headed(rows).is_some()) => {
            sheets.retain(|(_, rows)| Columns::headed(rows).is_some());
        }
        None => sheets.retain(|(_, rows)| !rows.is_empty()),
    }
    let only = <[_; 1]>::try_from(sheets).map_err(|_| msg!("roster-which-sheet", sheets = names));
    only.map(|[(_, rows)]| rows)
}
