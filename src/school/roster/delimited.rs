//! The rows of a text file, whatever its encoding and separator.

use encoding_rs::Encoding;

use super::columns::Columns;
use super::{Row, Sheet};
use crate::files;
use crate::text::{Message, msg};

/// Splits nothing, for a list with a name on each line.
const NO_SEPARATOR: u8 = 0x1F;

pub fn rows(bytes: &[u8], encoding: Option<&'static Encoding>) -> Result<Vec<Row>, Message> {
    let text = files::decode_as(bytes, encoding.unwrap_or_else(|| files::guess_encoding(bytes)));
    let other_document = ["%PDF", "{\\rtf", "<"].iter().any(|start| text.starts_with(start));
    if other_document || text.contains('\0') {
        return Err(msg!("roster-not-a-list"));
    }
    let (first, rest) = text.split_once('\n').unwrap_or((&text, ""));
    if let [b's', b'e', b'p', b'=', separator, ..] =
        first.trim_start_matches('"').to_lowercase().as_bytes()
        && separator.is_ascii()
    {
        return split(&format!("\n{rest}"), *separator);
    }
    // The last of equals is taken, so the likeliest separator is last.
    let separators = [b'|', b',', b';', b'\t'].into_iter();
    let readings = separators.filter(|byte| text.contains(char::from(*byte))).map(|byte| {
        let rows = split(&text, byte);
        (rows.as_ref().map_or((0, usize::MAX), |rows| fit(rows)), byte, rows)
    });
    match readings.max_by_key(|(fit, ..)| *fit) {
        Some((_, b',', Ok(rows))) if commas_are_in_names(&text, &rows) => {
            split(&text, NO_SEPARATOR)
        }
        Some((.., rows)) => rows,
        None => split(&text, NO_SEPARATOR),
    }
}

/// The headings that are recognised, then the rows that are split.
fn fit(rows: &[Row]) -> (usize, usize) {
    let headings = Columns::headed(rows).map_or(0, |(columns, _)| columns.recognised());
    (headings, rows.iter().filter(|row| row.cells.len() > 1).count())
}

/// People type "Lovelace, Ada" with a space. Programs write no space after a separator.
fn commas_are_in_names(text: &str, rows: &[Row]) -> bool {
    let one_column = match Columns::headed(rows) {
        Some((_, at)) => rows[at].cells.len() == 1,
        None => rows.iter().all(|row| {
            row.cells.len() <= 2 && !row.cell(1).contains(|c: char| c.is_numeric() || c == '@')
        }),
    };
    one_column && text.matches(',').count() == text.matches(", ").count()
}

fn split(text: &str, separator: u8) -> Result<Vec<Row>, Message> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut sheet, mut record) = (Sheet::default(), csv::StringRecord::new());
    while reader.read_record(&mut record).map_err(|_| msg!("roster-not-a-list"))? {
        let start = record.position().cloned().unwrap_or_else(csv::Position::new);
        // A record's position is that of the empty lines before it.
        let raw = &text.as_bytes()[start.byte() as usize..reader.position().byte() as usize];
        let number = start.line() as usize + raw.iter().take_while(|byte| **byte == b'\n').count();
        let spans_lines = record.iter().any(|cell| cell.trim().contains('\n'));
        if spans_lines && raw.iter().filter(|byte| **byte == b'"').count() % 2 == 1 {
            return Err(msg!("roster-row", row = number, cause = msg!("roster-open-quote")));
        }
        for (column, cell) in record.iter().enumerate() {
            // After a separator and a space, quotes are not taken off by the reader.
            let cell = cell.trim();
            let unquoted = cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"'));
            sheet.put(number, column, unquoted.unwrap_or(cell))?;
        }
    }
    Ok(sheet.0)
}
