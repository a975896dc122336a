//! The cells of a list, whatever kind of file held them.

use super::details::without_address;
use super::encoding::ungarbled;
use crate::limits;
use crate::text::{Message, msg};

/// A row with something in it. Its cells are trimmed, and the last is not empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub number: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// Its cell, if it has only one.
    pub fn lone_cell(&self) -> Option<&str> {
        self.filled().next().filter(|_| self.filled().count() == 1)
    }

    pub fn doubt(&self, cause: Message) -> Message {
        msg!("roster-row", row = self.number, cause = cause)
    }
}

pub fn width(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
}

/// The cells of a column that have something in them.
pub fn column(rows: &[Row], at: usize) -> impl Iterator<Item = &str> {
    rows.iter().map(move |row| row.cell(at)).filter(|cell| !cell.is_empty())
}

/// Whether more than half of the filled cells of a column pass.
pub fn most(rows: &[Row], at: usize, test: impl Fn(&str) -> bool) -> bool {
    2 * column(rows, at).filter(|cell| test(cell)).count() > column(rows, at).count()
}

/// Rows gathered a cell at a time, within the limits.
pub struct Sheet {
    pub rows: Vec<Row>,
    most_rows: usize,
    /// Empty cells before a filled one take room too.
    cells: usize,
}

impl Sheet {
    pub fn of_at_most(most_rows: usize) -> Self {
        Self { rows: Vec::new(), most_rows, cells: 0 }
    }

    pub fn put(&mut self, number: usize, column: usize, text: &str) -> Result<(), Message> {
        let text = trimmed(text);
        if text.is_empty() {
            return Ok(());
        }
        if self.rows.last().is_none_or(|row| row.number != number) {
            self.rows.push(Row { number, cells: Vec::new() });
        }
        let rows = self.most_rows;
        let columns = limits::ROSTER_COLUMNS;
        let fits = self.rows.len() <= rows
            && column < columns
            && self.cells <= limits::ROSTER_ROWS * columns;
        let row = self.rows.last_mut().filter(|_| fits);
        let row = row.ok_or_else(|| msg!("roster-too-big", rows = rows, columns = columns))?;
        self.cells += (column + 1).saturating_sub(row.cells.len());
        row.cells.resize(row.cells.len().max(column + 1), String::new());
        // One more than a name may have, so that a long name is still refused.
        let text: String = text.chars().take(limits::NAME_CHARS + 1).collect();
        let text = without_colours(text);
        let text = without_address(&text).unwrap_or(text);
        row.cells[column] = ungarbled(&text).unwrap_or(text);
        Ok(())
    }
}

pub fn trimmed(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || "\u{FEFF}\u{200B}\u{1A}".contains(c))
}

/// Without the colour codes that come with text copied from a terminal.
fn without_colours(mut text: String) -> String {
    while let Some(start) = text.find("\u{1B}[") {
        let end = text[start..].find(|c: char| c.is_ascii_alphabetic());
        text.replace_range(start..end.map_or(text.len(), |end| start + end + 1), "");
    }
    text
}
