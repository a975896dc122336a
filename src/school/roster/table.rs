//! The cells of a list, whatever kind of file held them.

use std::collections::HashSet;

use crate::limits;
use crate::school::words::squeezed;
use crate::text::{Message, msg};

/// A row with something in it. Its cells are trimmed, and the last is not empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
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

    pub fn lone_cell(&self) -> Option<&str> {
        self.filled().next().filter(|_| self.filled().count() == 1)
    }
}

/// The cells of a column that have something in them.
pub fn column(rows: &[Row], at: usize) -> impl Iterator<Item = &str> {
    rows.iter().map(move |row| row.cell(at)).filter(|cell| !cell.is_empty())
}

/// Whether more than half of a column's filled cells pass, judging by the first hundred.
pub fn most(rows: &[Row], at: usize, test: impl Fn(&str) -> bool) -> bool {
    let sample = || column(rows, at).take(100);
    2 * sample().filter(|cell| test(cell)).count() > sample().count()
}

/// Whether, in most rows, one column has all that another has.
pub fn repeats(rows: &[Row], whole: usize, part: usize) -> bool {
    let holds = |row: &&Row| squeezed(row.cell(whole)).contains(&squeezed(row.cell(part)));
    2 * rows.iter().filter(holds).count() > rows.len()
}

pub fn is_varied(rows: &[Row], at: usize) -> bool {
    2 * column(rows, at).collect::<HashSet<_>>().len() > column(rows, at).count()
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
        let is_blank = |c: char| c.is_whitespace() || "\u{FEFF}\u{200B}\u{1A}".contains(c);
        let text = text.trim_matches(is_blank);
        if text.is_empty() {
            return Ok(());
        }
        if self.rows.last().is_none_or(|row| row.number != number) {
            self.rows.push(Row { number, cells: Vec::new() });
        }
        let rows = self.most_rows;
        let columns = limits::ROSTER_COLUMNS;
        let most_cells = limits::ROSTER_ROWS * columns;
        let fits = self.rows.len() <= rows && column < columns && self.cells <= most_cells;
        let row = self.rows.last_mut().filter(|_| fits);
        let row = row.ok_or_else(|| msg!("roster-too-big", rows = rows, columns = columns))?;
        self.cells += (column + 1).saturating_sub(row.cells.len());
        row.cells.resize(row.cells.len().max(column + 1), String::new());
        // One more than a name may have, so that a long name is still refused.
        let mut text: String = text.chars().take(limits::NAME_CHARS + 1).collect();
        // Colour codes come with text that is copied from a terminal.
        while let Some((before, code)) = text.split_once("\u{1B}[") {
            text = before.to_owned() + code.split_once(char::is_alphabetic).unwrap_or_default().1;
        }
        row.cells[column] = text;
        Ok(())
    }
}
