//! The sheets of an ods workbook. A cell or a row can say that it is repeated a million times, and
//! calamine writes each repeat out, so the cells are read here.

use std::collections::HashSet;
use std::io::{BufReader, Read};

use quick_xml::events::{BytesStart, Event};

use super::table::{Sheet, trimmed};
use super::workbook::{CELL_BYTES, Sheets, unreadable, within_limit};
use crate::limits;
use crate::text::Message;

#[derive(Default)]
struct Reader {
    sheets: Vec<(String, Option<Sheet>)>,
    style: String,
    hidden_styles: HashSet<String>,
    rows_above: usize,
    row_repeats: usize,
    /// The filled cells of this row: where each starts, its repeats and its text.
    filled: Vec<(usize, usize, String)>,
    column: usize,
    cell: Option<Cell>,
    in_comment: bool,
    size: u64,
}

struct Cell {
    repeats: usize,
    /// A number or a date, whatever it is shown as.
    value: Option<String>,
    text: String,
}

pub fn sheets(content: impl Read) -> Result<Sheets, Message> {
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(content));
    let mut buffer = vec![];
    xml.config_mut().expand_empty_elements = true;
    let mut reader = Reader::default();
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer).map_err(unreadable)? {
            Event::Eof => break,
            Event::Start(tag) => reader.open(&tag),
            Event::End(tag) => reader.close(tag.name().as_ref())?,
            Event::Text(text) => reader.write(&text),
            Event::CData(text) => reader.write(&text),
            Event::GeneralRef(name) => reader.write(&unescaped(&format!("&{};", &*name))),
            _ => {}
        }
    }
    let shown = reader.sheets.into_iter().filter_map(|(name, sheet)| Some((name, sheet?.rows)));
    Ok(shown.collect())
}

fn unescaped(text: &str) -> String {
    quick_xml::escape::unescape(text).map_or_else(|_| text.to_owned(), String::from)
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    tag.try_get_attribute(name).ok().flatten().map(|found| unescaped(&found.value))
}

fn repeats(tag: &BytesStart<'_>, name: &str) -> usize {
    attribute(tag, name).map_or(1, |count| count.trim().parse().unwrap_or(usize::MAX)).max(1)
}

impl Reader {
    fn open(&mut self, tag: &BytesStart<'_>) {
        let said = |name| attribute(tag, name);
        match tag.name().as_ref() {
            "style:style" => self.style = said("style:name").unwrap_or_default(),
            "style:table-properties" if said("table:display").as_deref() == Some("false") => {
                self.hidden_styles.insert(self.style.clone());
            }
            "table:table" => {
                let style = said("table:style-name");
                let is_shown = style.is_none_or(|style| !self.hidden_styles.contains(&style));
                let sheet = is_shown.then(|| Sheet::of_at_most(limits::ROSTER_ROWS));
                self.sheets.push((said("table:name").unwrap_or_default(), sheet));
                self.rows_above = 0;
            }
            "table:table-row" => {
                (self.row_repeats, self.column) = (repeats(tag, "table:number-rows-repeated"), 0);
            }
            "table:table-cell" | "table:covered-table-cell" => {
                let values = ["value", "date-value", "boolean-value", "string-value"];
                let value =
                    values.iter().find_map(|name| attribute(tag, &format!("office:{name}")));
                let repeats = repeats(tag, "table:number-columns-repeated");
                self.cell = Some(Cell { repeats, value, text: String::new() });
            }
            "office:annotation" => self.in_comment = true,
            "text:p" | "text:s" | "text:tab" | "text:line-break" => self.write(" "),
            _ => {}
        }
    }

    fn write(&mut self, text: &str) {
        if let Some(cell) = self.cell.as_mut().filter(|_| !self.in_comment) {
            cell.text.push_str(text);
        }
    }

    fn close(&mut self, name: &str) -> Result<(), Message> {
        match name {
            "office:annotation" => self.in_comment = false,
            "table:table-cell" | "table:covered-table-cell" => {
                let Some(Cell { repeats, value, text }) = self.cell.take() else { return Ok(()) };
                // A formula that failed has a value of nought, and shows its error.
                let text = value.filter(|_| !trimmed(&text).starts_with('#')).unwrap_or(text);
                if !trimmed(&text).is_empty() {
                    self.filled.push((self.column, repeats, text));
                }
                self.column = self.column.saturating_add(repeats);
            }
            "table:table-row" => self.end_row()?,
            _ => {}
        }
        Ok(())
    }

    /// The sheet's limits end a long repeat.
    fn end_row(&mut self) -> Result<(), Message> {
        let filled = std::mem::take(&mut self.filled);
        let above = self.rows_above;
        self.rows_above = above.saturating_add(self.row_repeats);
        let Some((_, Some(sheet))) = self.sheets.last_mut().filter(|_| !filled.is_empty()) else {
            return Ok(());
        };
        for row in above..self.rows_above {
            for (start, repeats, text) in &filled {
                for column in *start..start.saturating_add(*repeats) {
                    sheet.put(row + 1, column, text)?;
                    self.size += CELL_BYTES + (text.len() + column) as u64;
                    within_limit(self.size)?;
                }
            }
        }
        Ok(())
    }
}
