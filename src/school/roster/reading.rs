//! One reading of a list: what was seen in it, and its pupils or what stands in the way. The
//! teacher corrects it with [`Choices`], and it is read again.

use chrono::NaiveDate;

use super::columns::{Column, Layout};
use super::encoding::{Encoding, Guess, Spelt};
use super::export::{self, Export, Part};
use super::table::{Row, width};
use super::workbook::{self, Unpacked};
use super::{Roster, delimited, entries};
use crate::limits;
use crate::school::Name;
use crate::text::{Arg, Message, msg, printable};

/// Rows that are shown, for the teacher to know the columns by.
const SAMPLE_ROWS: usize = 8;
/// Sheets or files that a message names.
const NAMED: usize = 20;

/// What the teacher can say. Whatever is not said is worked out.
#[derive(Clone, Debug, Default)]
pub struct Choices {
    pub encoding: Option<Encoding>,
    /// A sheet of a workbook, or one of several files.
    pub sheet: Option<String>,
    /// For everyone, in place of the list's own classes.
    pub class: Option<Name>,
    /// From the left. Any further columns are ignored.
    pub columns: Option<Vec<Column>>,
    /// The number of the first row that is neither a title nor headings.
    pub first_row: Option<usize>,
}

pub struct Reading {
    pub seen: Seen,
    pub roster: Result<Roster, Snag>,
}

/// As much as was made out, even of a list that could not be read.
#[derive(Clone, Debug, Default)]
pub struct Seen {
    /// The sheets, or files, to choose from.
    pub sheets: Vec<String>,
    /// How a file that is not Unicode may be read, likeliest first.
    pub spellings: Vec<Spelt>,
    /// `None` for a workbook.
    pub encoding: Option<Encoding>,
    /// What each column was taken for.
    pub columns: Vec<Column>,
    pub headings: Option<Row>,
    /// The first rows under the headings.
    pub sample: Vec<Row>,
    /// What the teacher should know before agreeing.
    pub notes: Vec<Message>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Snag {
    /// The choice that would settle it. With none, the list itself must be changed.
    pub question: Option<Question>,
    pub why: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Sheet,
    Encoding,
    Columns,
    Class,
}

impl From<Message> for Snag {
    fn from(why: Message) -> Self {
        Self { question: None, why }
    }
}

impl Question {
    fn asked(self, why: Message) -> Snag {
        Snag { question: Some(self), why }
    }
}

impl Reading {
    /// Each file is its name and its bytes: one list, a zip, or the files of an export.
    pub fn of(files: &[(&str, &[u8])], choices: &Choices, today: NaiveDate) -> Self {
        let mut reader = Reader { choices, today, seen: Seen::default() };
        let roster = reader.files(files, true);
        Self { seen: reader.seen, roster }
    }
}

struct Reader<'a> {
    choices: &'a Choices,
    today: NaiveDate,
    seen: Seen,
}

impl Reader<'_> {
    /// A zip of files is opened only `at_top`, since a zip can hold itself.
    fn files(&mut self, files: &[(&str, &[u8])], at_top: bool) -> Result<Roster, Snag> {
        let (name, bytes) = self.list_among(files)?;
        let sheet = self.choices.sheet.as_deref().filter(|_| self.seen.sheets.is_empty());
        let rows = match bytes {
            [0xD0, 0xCF, 0x11, 0xE0, ..] => return Err(msg!("roster-old-workbook").into()),
            _ if !workbook::is_zip(bytes) => self.text(bytes)?,
            _ => match workbook::unpack(bytes, sheet)? {
                Unpacked::Workbook(sheets) => {
                    let names = sheets.iter().map(|(name, _)| printable(name)).collect();
                    let rows = workbook::choose(sheets, sheet, self.choices.class.as_ref());
                    if self.seen.sheets.is_empty() || rows.is_none() {
                        self.seen.sheets = names;
                    }
                    let why = || msg!("roster-which-sheet", sheets = self.sheets());
                    rows.ok_or_else(|| Question::Sheet.asked(why()))?
                }
                Unpacked::Files(packed) if at_top => {
                    let packed = packed.iter().map(|(name, bytes)| (name.as_str(), &bytes[..]));
                    return self.files(&packed.collect::<Vec<_>>(), false);
                }
                Unpacked::Files(_) => return Err(msg!("roster-not-a-list").into()),
            },
        };
        let beside = files.iter().filter(|(other, _)| folder_of(other) == folder_of(name));
        let export = Export::read(&beside.copied().collect::<Vec<_>>(), self.today)?;
        self.roster(&rows, &export, Part::of(name))
    }

    fn sheets(&self) -> Arg {
        Arg::list(self.seen.sheets.iter().take(NAMED).map(String::as_str))
    }

    /// The only list, or the one that was asked for, or an export's list of people.
    fn list_among<'f>(
        &mut self,
        files: &[(&'f str, &'f [u8])],
    ) -> Result<(&'f str, &'f [u8]), Snag> {
        let mut lists = files.to_vec();
        if lists.iter().any(|(name, _)| Part::of(name).is_some_and(Part::lists_people)) {
            lists.retain(|(name, _)| Part::of(name).is_some_and(Part::lists_people));
        }
        match lists[..] {
            [] => return Err(msg!("roster-not-a-list").into()),
            [only] => return Ok(only),
            _ => self.seen.sheets = lists.iter().map(|(name, _)| printable(name)).collect(),
        }
        let wanted =
            self.choices.sheet.as_deref().or(self.choices.class.as_ref().map(Name::as_str));
        let is_wanted = |path: &str| {
            let name = &path[folder_of(path).len()..];
            let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
            wanted
                .is_some_and(|one| [path, name, stem].iter().any(|it| workbook::is_named(it, one)))
        };
        let why = || Question::Sheet.asked(msg!("roster-which-file", files = self.sheets()));
        lists.into_iter().find(|(path, _)| is_wanted(path)).ok_or_else(why)
    }

    fn text(&mut self, bytes: &[u8]) -> Result<Vec<Row>, Snag> {
        let (likeliest, is_sure) = match Encoding::unicode_of(bytes) {
            Some(unicode) => (unicode, true),
            None => {
                let Guess { readings, is_sure } = Guess::of(bytes);
                self.seen.spellings = readings;
                (self.seen.spellings[0].encoding, is_sure)
            }
        };
        let encoding = *self.seen.encoding.insert(self.choices.encoding.unwrap_or(likeliest));
        let rows = delimited::rows(&encoding.decode(bytes), limits::ROSTER_ROWS)?;
        if self.choices.encoding.is_none() && !self.seen.spellings.is_empty() {
            let readings = self.seen.spellings.iter().map(Spelt::message);
            if !is_sure {
                let why = msg!("roster-which-encoding", readings = Arg::list(readings.take(4)));
                return Err(Question::Encoding.asked(why));
            } else if !encoding.is_usual() {
                let reading = self.seen.spellings[0].message();
                self.seen.notes.push(msg!("roster-encoding-taken", reading = reading));
            }
        }
        Ok(rows)
    }

    fn layout(&mut self, rows: &[Row]) -> Result<Layout, Snag> {
        let mut layout = Layout::find(rows);
        if let Some(number) = self.choices.first_row {
            layout.first = rows.partition_point(|row| row.number < number);
            layout.heading = layout.heading.filter(|at| *at < layout.first);
        }
        if let Some(columns) = &self.choices.columns {
            layout.columns.clone_from(columns);
            layout.columns.resize(width(rows), Column::Ignored);
        }
        let shown = |row: &Row| Row {
            number: row.number,
            cells: (0..layout.columns.len()).map(|at| printable(row.cell(at))).collect(),
        };
        self.seen.columns.clone_from(&layout.columns);
        self.seen.headings = layout.heading.map(|at| shown(&rows[at]));
        self.seen.sample = rows[layout.first..].iter().take(SAMPLE_ROWS).map(shown).collect();
        let widest = rows[layout.first..].iter().rev().max_by_key(|row| row.filled().count());
        match widest {
            None => Err(msg!("roster-empty").into()),
            Some(_) if layout.has_a_name() => Ok(layout),
            Some(row) => Err(Question::Columns.asked(row.doubt(msg!("roster-which-column")))),
        }
    }

    fn roster(
        &mut self,
        rows: &[Row],
        export: &Export,
        part: Option<Part>,
    ) -> Result<Roster, Snag> {
        let layout = self.layout(rows)?;
        let mut entries = entries::read(rows, &layout, self.today)?;
        let has_roles = layout.columns.contains(&Column::Role) || part == Some(Part::Pupils);
        if layout.heading.is_some_and(|at| export::lists_everyone(&rows[at]))
            && !(has_roles || export.knows_roles_of(&entries) || self.choices.columns.is_some())
        {
            return Err(Question::Columns.asked(msg!("roster-no-roles")));
        }
        export.complete(&mut entries, has_roles, self.choices.class.is_none());
        let mut roster = Roster::default();
        for entry in entries {
            match entry {
                Ok(pupil) => {
                    let row = pupil.row;
                    roster.add(pupil).map_err(|why| msg!("roster-row", row = row, cause = why))?;
                }
                Err(omitted) => roster.left_out.push(omitted),
            }
        }
        roster.left_out.sort_by_key(|omitted| omitted.row);
        if roster.pupils.is_empty() {
            let first = roster.left_out.last().map(|last| {
                let who = last.who.as_str();
                let why = last.why.message();
                let cause = msg!("roster-left-out", who = who, why = why);
                msg!(
                    "roster-all-left-out",
                    example = msg!("roster-row", row = last.row, cause = cause)
                )
            });
            return Err(first.unwrap_or(msg!("roster-empty")).into());
        }
        self.place(roster)
    }

    /// Gives each pupil the classes to go into.
    fn place(&mut self, mut roster: Roster) -> Result<Roster, Snag> {
        let Some(class) = &self.choices.class else {
            let Some(pupil) = roster.pupils.iter().find(|pupil| pupil.classes.is_empty()) else {
                return Ok(roster);
            };
            let why = msg!("roster-row", row = pupil.row, cause = msg!("roster-no-class"));
            return Err(Question::Class.asked(why));
        };
        let listed = roster.pupils.iter().flat_map(|pupil| &pupil.classes).map(Name::key);
        let count = listed.collect::<std::collections::HashSet<_>>().len();
        if count > 1 {
            self.seen.notes.push(msg!("roster-several-classes", count = count, name = class));
        }
        roster.pupils.iter_mut().for_each(|pupil| pupil.classes = vec![class.clone()]);
        Ok(roster)
    }
}

/// With its last slash.
fn folder_of(path: &str) -> &str {
    &path[..path.rfind(['/', '\\']).map_or(0, |at| at + 1)]
}
