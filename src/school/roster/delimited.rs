//! The rows of a text file, whatever its encoding and separator.

use super::columns::Layout;
use super::encoding::{Encoding, Guess};
use super::table::{Row, Sheet};
use super::unheaded::holds_roles;
use crate::text::{Message, msg};

/// Splits nothing, for a list with a name on each line.
const NO_SEPARATOR: u8 = 0x1F;

/// In its likeliest encoding.
pub fn text(bytes: &[u8]) -> String {
    let likeliest = || Guess::of(bytes).readings[0].encoding;
    Encoding::unicode_of(bytes).unwrap_or_else(likeliest).decode(bytes)
}

pub fn rows(text: &str, most_rows: usize) -> Result<Vec<Row>, Message> {
    let other_document = ["%PDF", "{\\rtf", "<"].iter().any(|start| text.starts_with(start));
    if other_document || text.contains('\0') {
        return Err(msg!("roster-not-a-list"));
    }
    let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
    if let [b's', b'e', b'p', b'=', separator, ..] =
        first.trim_start_matches('"').to_lowercase().as_bytes()
        && separator.is_ascii()
    {
        return split(&format!("\n{rest}"), *separator, most_rows);
    }
    // The last of equals is taken, so the likeliest separator is last.
    let separators = [b'|', b',', b';', b'\t'].into_iter();
    let used =
        separators.map(|byte| (rows_split_by(text, byte), byte)).filter(|(rows, _)| *rows > 0);
    let separator = used.max_by_key(|(rows, _)| *rows).map_or(NO_SEPARATOR, |(_, byte)| byte);
    if separator == NO_SEPARATOR
        && let Some(tabbed) = lined_up(text)
        && let rows = split(&tabbed, b'\t', most_rows)?
        && Layout::headed(&rows).is_some()
    {
        return Ok(rows);
    }
    let rows = split(text, separator, most_rows)?;
    if separator == b',' && commas_are_in_names(text, &rows) {
        return split(text, NO_SEPARATOR, most_rows);
    }
    Ok(rows)
}

/// Columns that are lined up with spaces under the first line's headings, with tabs between them.
fn lined_up(text: &str) -> Option<String> {
    let top: Vec<char> = text.lines().find(|line| !line.trim().is_empty())?.chars().collect();
    let follows_a_gap = |at: &usize| top[at - 2..*at] == [' ', ' '] && top[*at] != ' ';
    let starts: Vec<usize> = (2..top.len()).filter(follows_a_gap).collect();
    let tabbed = |line: &str| {
        let mut letters: Vec<char> = line.chars().chain(['\n']).collect();
        let length = letters.len() - 1;
        for start in starts.iter().filter(|start| **start <= length) {
            (std::mem::replace(&mut letters[start - 1], '\t') == ' ').then_some(())?;
        }
        Some(String::from_iter(letters))
    };
    (!starts.is_empty()).then(|| text.lines().map(tabbed).collect())?
}

fn reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

fn rows_split_by(text: &str, separator: u8) -> usize {
    reader(text, separator).byte_records().flatten().filter(|record| record.len() > 1).count()
}

/// People type "Lovelace, Ada" with a space. Programs write no space after a separator.
fn commas_are_in_names(text: &str, rows: &[Row]) -> bool {
    let one_column = || match Layout::headed(rows).and_then(|layout| layout.heading) {
        Some(at) => rows[at].cells.len() == 1,
        None => rows.iter().all(|row| {
            row.cells.len() <= 2 && !row.cell(1).contains(|c: char| c.is_numeric() || c == '@')
        }),
    };
    let are_roles = || holds_roles(rows, 1);
    text.matches(',').count() == text.matches(", ").count() && one_column() && !are_roles()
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
