//! The size of an ods workbook, before it is read. A cell or a row can say that it is repeated a
//! million times, and calamine would write out gigabytes of them.

use quick_xml::events::{BytesStart, Event};

/// What one cell costs in memory, even an empty one.
pub const CELL_BYTES: u64 = 64;

/// The bytes that the sheets of this `content.xml` will take. Empty rows and cells cost nothing
/// unless something follows them. `None` if it is not made as a workbook is.
pub fn unpacked_size(content: &[u8]) -> Option<u64> {
    let mut xml = quick_xml::Reader::from_reader(content);
    xml.config_mut().expand_empty_elements = true;
    let mut size: u64 = 0;
    let mut width = 0;
    let mut rows_uncounted = 0;
    let mut rows_counted = 0;
    let mut row_repeats = 1;
    let mut column = 0;
    // The copies of the cell that is open.
    let mut cell: Option<u64> = None;
    loop {
        let event = xml.read_event().ok()?;
        let mut bytes = event.len() as u64;
        match &event {
            Event::Eof => break,
            Event::End(tag) if tag.name().as_ref().ends_with("table-cell") => cell = None,
            Event::End(tag) if tag.name().as_ref() == "table:table" => rows_uncounted = 0,
            Event::Start(tag) => match tag.name().as_ref() {
                "text:s" => bytes += count(tag, "text:c")?,
                name if name.contains("table") && cell.is_some() => return None,
                "table:table-row" => {
                    row_repeats = count(tag, "table:number-rows-repeated")?;
                    rows_uncounted += row_repeats;
                    column = 0;
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let repeats = count(tag, "table:number-columns-repeated")?;
                    let is_filled = tag.contains("office:") || tag.contains("table:formula");
                    column += repeats;
                    cell = Some(if is_filled { repeats * row_repeats } else { 0 });
                    if is_filled {
                        width = width.max(column);
                        rows_counted += std::mem::take(&mut rows_uncounted);
                    }
                }
                _ => {}
            },
            _ => {}
        }
        size = size.saturating_add(bytes.saturating_mul(cell.unwrap_or(0)));
    }
    Some(size.saturating_add(CELL_BYTES.saturating_mul(width).saturating_mul(rows_counted)))
}

fn count(tag: &BytesStart<'_>, name: &str) -> Option<u64> {
    let Some(written) = tag.try_get_attribute(name).ok()? else { return Some(1) };
    written.value.parse::<std::num::NonZeroU32>().ok().map(|count| count.get().into())
}
