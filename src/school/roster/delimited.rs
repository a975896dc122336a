//! The rows of a text file, whatever its separator.

use super::cells::{has_data, is_role};
use super::headings::Heading;
use super::table::{Row, Sheet, column};
use crate::school::words::Term;
use crate::text::{Message, msg};

/// The one that splits the most lines is taken, and of equals the last.
const SEPARATORS: [u8; 4] = *b"|,;\t";
/// Splits nothing, for a list with a name on each line.
const NO_SEPARATOR: u8 = 0x1F;

pub fn rows(text: &str, most_rows: usize) -> Result<Vec<Row>, Message> {
    if ["%PDF", "{\\rtf", "<"].iter().any(|start| text.starts_with(start)) || text.contains('\0') {
        return Err(msg!("roster-not-a-list"));
    }
    // Excel's first line may name the separator.
    let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
    let first = first.trim_start_matches('"').to_lowercase();
    if let [b's', b'e', b'p', b'=', separator @ 0..128, ..] = first.as_bytes() {
        return split(&format!("\n{rest}"), *separator, most_rows);
    }
    let splits = |by: &u8| reader(text, *by).records().flatten().filter(|it| it.len() > 1).count();
    let Some(separator) = SEPARATORS.iter().filter(|by| splits(by) > 0).max_by_key(|it| splits(it))
    else {
        return split(&lined_up(text)?, b'\t', most_rows);
    };
    let rows = split(text, *separator, most_rows)?;
    // People type "Lovelace, Ada" with a space. Programs write no space after a separator.
    let is_typed = *separator == b',' && text.matches(',').count() == text.matches(", ").count();
    let is_known = |cell: &str| is_role(cell) || Heading::read(cell).is_some();
    let is_detail = |cell: &str| has_data(cell) || (is_known(cell) && !Term::AlsoAName.is(cell));
    let is_one_column = || column(&rows, 2).next().is_none() && !column(&rows, 1).any(is_detail);
    if is_typed && is_one_column() { split(text, NO_SEPARATOR, most_rows) } else { Ok(rows) }
}

/// Columns that are lined up with spaces under headings get tabs between them.
fn lined_up(text: &str) -> Result<String, Message> {
    let cells = |line| Vec::from_iter(str::split(line, "  ").filter(|it| !it.trim().is_empty()));
    let lines: Vec<Vec<&str>> = text.lines().map(cells).collect();
    let Some(top) = lines.iter().find(|line| !line.is_empty()) else { return Ok(String::new()) };
    if top.iter().filter_map(|cell| Heading::read(cell)).count() < 2 {
        return Ok(text.to_owned());
    } else if lines.iter().any(|line| !line.is_empty() && line.len() != top.len()) {
        return Err(msg!("roster-ragged"));
    }
    Ok(lines.iter().map(|line| line.join("\t") + "\n").collect())
}

fn reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

fn split(text: &str, separator: u8, most_rows: usize) -> Result<Vec<Row>, Message> {
    let mut reader = reader(text, separator);
    let mut sheet = Sheet::of_at_most(most_rows);
    let mut record = csv::StringRecord::new();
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
    Ok(sheet.rows)
}
