//! Class lists as they are really saved. A file becomes rows, the rows become pupils, and the
//! pupils are matched with the learners that there are. Nothing here writes anything.

mod columns;
mod delimited;
mod matching;
#[cfg(test)]
mod tests;
mod workbook;

use encoding_rs::Encoding;

use columns::Columns;
pub use matching::{Identity, Namesake, identify};

use super::Name;
use super::words::Term;
use crate::limits;
use crate::text::{Message, msg};

/// All that is taken from a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pupil {
    pub row: usize,
    pub name: Name,
    pub school_id: Option<String>,
    pub classes: Vec<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeftOut {
    Staff,
    Inactive,
    /// A title, a total, or the heading again.
    NotAPupil,
    Repeat,
}

#[derive(Clone, Debug, Default)]
pub struct Roster {
    pub pupils: Vec<Pupil>,
    pub left_out: Vec<(usize, LeftOut)>,
}

/// What the teacher can say to settle a doubt.
#[derive(Clone, Copy, Default)]
pub struct Choices<'a> {
    pub encoding: Option<&'static Encoding>,
    pub sheet: Option<&'a str>,
    pub class: Option<&'a Name>,
}

/// A row with something in it. Its cells are trimmed, and the last is not empty.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Row {
    number: usize,
    cells: Vec<String>,
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    fn doubt(&self, cause: Message) -> Message {
        msg!("roster-row", row = self.number, cause = cause)
    }
}

/// Rows gathered a cell at a time, within the limits.
#[derive(Default)]
struct Sheet(Vec<Row>);

impl Sheet {
    fn put(&mut self, number: usize, column: usize, text: &str) -> Result<(), Message> {
        let text =
            text.trim_matches(|c: char| c.is_whitespace() || "\u{FEFF}\u{200B}\u{1A}".contains(c));
        if text.is_empty() {
            return Ok(());
        }
        if self.0.last().is_none_or(|row| row.number != number) {
            self.0.push(Row { number, cells: Vec::new() });
        }
        let (rows, columns) = (limits::ROSTER_ROWS, limits::ROSTER_COLUMNS);
        let fits = self.0.len() <= rows && column < columns;
        let row = self.0.last_mut().filter(|_| fits);
        let row = row.ok_or_else(|| msg!("roster-too-big", rows = rows, columns = columns))?;
        row.cells.resize(row.cells.len().max(column + 1), String::new());
        // One more than a name may have, so that a long name is still refused.
        row.cells[column] = text.chars().take(limits::NAME_CHARS + 1).collect();
        Ok(())
    }
}

impl Roster {
    pub fn read(bytes: &[u8], choices: Choices<'_>) -> Result<Self, Message> {
        let rows = match bytes {
            [b'P', b'K', 3, 4, ..] => workbook::rows(bytes, choices)?,
            [0xD0, 0xCF, 0x11, 0xE0, ..] => return Err(msg!("roster-old-workbook")),
            _ => delimited::rows(bytes, choices.encoding)?,
        };
        let (columns, first) = Columns::find(&rows)?;
        let mut roster = Self::default();
        let above = rows[..first].iter().filter(|row| !columns.is_heading(row));
        roster.left_out.extend(above.map(|row| (row.number, LeftOut::NotAPupil)));
        for row in &rows[first..] {
            match columns.pupil(row).map_err(|cause| row.doubt(cause))? {
                Ok(pupil) => roster.add(pupil).map_err(|cause| row.doubt(cause))?,
                Err(why) => roster.left_out.push((row.number, why)),
            }
        }
        if roster.pupils.is_empty() { Err(msg!("roster-empty")) } else { Ok(roster) }
    }

    /// The same id and name twice is one child. The same name without ids may be one or two.
    fn add(&mut self, pupil: Pupil) -> Result<(), Message> {
        let clashes = |earlier: &&mut Pupil| match (&earlier.school_id, &pupil.school_id) {
            (Some(one), Some(other)) => one == other,
            _ => earlier.classes == pupil.classes && earlier.name.is_same(&pupil.name),
        };
        match self.pupils.iter_mut().find(clashes) {
            None => self.pupils.push(pupil),
            Some(earlier) if !earlier.name.is_same(&pupil.name) => {
                return Err(msg!("roster-id-twice", name = &pupil.name, other = earlier.row));
            }
            Some(earlier) if earlier.school_id.is_some() && pupil.school_id.is_some() => {
                earlier.classes.extend(pupil.classes);
                self.left_out.push((pupil.row, LeftOut::Repeat));
            }
            Some(earlier) => {
                return Err(msg!("roster-name-twice", name = &pupil.name, other = earlier.row));
            }
        }
        Ok(())
    }
}

/// "Mrs Day", "Teacher: A. Day", "A. Day (teacher)"
fn names_staff(text: &str) -> bool {
    let label = text.split_once(':').map(|(label, _)| label);
    let remark = text.split_once('(').map(|(_, remark)| remark);
    (text.contains(' ') && Term::StaffRole.opens(text))
        || label.into_iter().chain(remark).any(|part| Term::StaffRole.is_in(part))
}

impl LeftOut {
    pub fn code(self) -> &'static str {
        match self {
            Self::Staff => "staff",
            Self::Inactive => "inactive",
            Self::NotAPupil => "not-a-pupil",
            Self::Repeat => "repeat",
        }
    }
}
