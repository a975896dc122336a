//! One reading of a list: what was seen in it, and its pupils or what stands in the way.

use std::collections::{BTreeMap, HashSet};

use chrono::NaiveDate;

use super::choices::{Choices, Column, Question, Seen, Snag};
use super::columns::Layout;
use super::entries::List;
use super::export::ExportFile::{Classes, Enrolments, Pupils, Roles};
use super::export::{Export, ExportFile};
use super::pupils::{LeftOut, Omitted, Pupil, Roster};
use super::table::{Row, most};
use super::workbook::{self, Unpacked};
use super::{cells, delimited, doubts, headings};
use crate::school::Name;
use crate::text::{Arg, Message, msg, printable};
use crate::{files, limits};

/// Rows from which examples are shown, for the teacher to know the columns by.
const SAMPLE_ROWS: usize = 20;
/// Sheets, files or columns that a message names.
const NAMED: usize = 20;

/// `files`, each a name and its bytes, are one list, a zip, or the files of an export.
pub fn read(files: &[(&str, &[u8])], choices: &Choices, today: NaiveDate) -> Reading {
    let mut reader = Reader { choices, today, seen: Seen::default() };
    Reading { roster: reader.files(files, true), seen: reader.seen }
}

pub struct Reading {
    pub seen: Seen,
    pub roster: Result<Roster, Snag>,
}

struct Reader<'a> {
    choices: &'a Choices,
    today: NaiveDate,
    seen: Seen,
}

impl Reader<'_> {
    /// A zip of files is opened only `at_top`, since a zip can hold itself.
    fn files(&mut self, files: &[(&str, &[u8])], at_top: bool) -> Result<Roster, Snag> {
        let has_people = files.iter().any(|(name, _)| ExportFile::lists_people(name));
        let mut lists = files.to_vec();
        lists.retain(|(name, _)| !has_people || ExportFile::lists_people(name));
        let mut sheet = self.choices.sheet.as_deref();
        let (name, bytes) = match lists[..] {
            [only] => only,
            _ => self.choose(lists, sheet.take(), |_| 0)?,
        };
        let is_wanted = |name: &str| sheet.is_none_or(|sheet| is_named(name, sheet));
        let rows = match workbook::unpack(bytes, is_wanted)? {
            Unpacked::Text => self.text(name, bytes, limits::ROSTER_ROWS)?,
            Unpacked::Workbook(sheets) => {
                let promise = |it: &Vec<Row>| (headings::find(it).is_some(), !it.is_empty());
                self.choose(sheets, sheet, promise)?.1
            }
            Unpacked::Files(packed) if at_top => {
                let packed = packed.iter().map(|(name, bytes)| (name.as_str(), &bytes[..]));
                return self.files(&packed.collect::<Vec<_>>(), false);
            }
            Unpacked::Files(_) => return Err(msg!("roster-not-a-list").into()),
        };
        let layout = self.layout(&rows)?;
        let mut beside = BTreeMap::new();
        for (path, bytes) in files.iter().filter(|(path, _)| folder_of(path) == folder_of(name)) {
            if let Some(kind @ (Roles | Classes | Enrolments)) = ExportFile::named(path) {
                let in_file = |why| msg!("roster-in-file", name = *path, why = why);
                let rows = self.text(path, bytes, limits::ENROLMENT_ROWS).map_err(in_file)?;
                beside.entry(kind).or_insert(rows);
            }
        }
        let mut export = Export::of(&layout.headings, &layout.body, &beside, self.today);
        if ExportFile::named(name) == Some(Pupils) || layout.columns.contains(&Column::Role) {
            export.standings.clear();
        } else if export.lacks_roles() && self.choices.columns.is_empty() {
            return Err(Question::AllColumns.because(msg!("roster-no-roles")));
        }
        self.roster(&rows, &layout, &export)
    }

    /// The sheet or file that is `told`, or is named after the class, or alone has most promise.
    fn choose<N: AsRef<str>, T, P: Ord>(
        &mut self,
        mut all: Vec<(N, T)>,
        told: Option<&str>,
        promise: impl Fn(&T) -> P,
    ) -> Result<(N, T), Snag> {
        let best = all.iter().map(|(_, it)| promise(it)).max().ok_or(msg!("roster-not-a-list"))?;
        let names: Vec<String> = all.iter().map(|(name, _)| printable(name.as_ref())).collect();
        let wanted = told.or(self.choices.class.as_ref().map(Name::as_str));
        let named = wanted.and_then(|wanted| names.iter().position(|it| is_named(it, wanted)));
        let why = msg!("roster-which-sheet", sheets = Arg::list(names.iter().take(NAMED).cloned()));
        if self.seen.sheets.is_empty() {
            self.seen.sheets = names;
        }
        if named.is_none() {
            all.retain(|(_, it)| told.is_none() && promise(it) == best);
        }
        let at = named.or((all.len() == 1).then_some(0));
        Ok(all.swap_remove(at.ok_or(Question::Sheet.because(why))?))
    }

    fn text(&mut self, name: &str, bytes: &[u8], most_rows: usize) -> Result<Vec<Row>, Message> {
        let decoded = files::decode(bytes, self.choices.encoding);
        let rows = delimited::rows(&decoded.text, most_rows)?;
        if self.seen.spellings.is_empty() {
            self.seen.spellings = files::spellings(bytes);
        }
        if let Some(taken) = decoded.guessed.map(|encoding| encoding.to_string()) {
            self.seen.notes.push(msg!("roster-encoding-taken", path = name, encoding = taken));
        }
        Ok(rows)
    }

    fn layout(&mut self, rows: &[Row]) -> Result<Layout, Snag> {
        let layout = Layout::of(rows, self.choices);
        let all = 0..layout.columns.len();
        let shown = |row: &Row| {
            let cells = all.clone().map(|at| printable(row.cell(at))).collect();
            Row { number: row.number, cells }
        };
        self.seen.columns.clone_from(&layout.columns);
        self.seen.headings = shown(&layout.headings);
        self.seen.sample = rows[layout.first..].iter().take(SAMPLE_ROWS).map(shown).collect();
        if self.seen.sample.is_empty() {
            return Err(msg!("roster-empty").into());
        } else if !Column::NAME_PARTS.iter().any(|part| layout.columns.contains(part)) {
            let all = Arg::list(all.take(NAMED).map(|at| self.seen.column_name(at)));
            return Err(Question::AllColumns.because(msg!("roster-which-column", columns = all)));
        }
        Ok(layout)
    }

    fn roster(&mut self, rows: &[Row], layout: &Layout, export: &Export) -> Result<Roster, Snag> {
        let Self { choices, today, .. } = *self;
        let doubts = doubts::of(layout, choices, today);
        self.ask_about(doubts.iter().find(|(_, kind)| *kind != Column::Class))?;
        let has_logins = |at: &usize| most(&layout.body, *at, cells::is_login);
        let logins = layout.all(Column::Name).into_iter().find(has_logins);
        if let Some(at) = logins.filter(|_| !choices.tells(Column::Name)) {
            let why = msg!("roster-logins", column = self.seen.column_name(at));
            return Err(Question::Column(at, Column::Name).because(why));
        }
        let counts = Column::NAME_PARTS.map(|part| layout.all(part).len());
        let count = counts.into_iter().filter(|count| *count > 0).min().unwrap_or(0);
        let mut roster = Roster::default();
        for nth in 1..=count {
            List { layout, export, choices, today, nth, count }.read(rows, &mut roster)?;
        }
        let Roster { pupils, left_out } = &mut roster;
        let is_unplaced = |pupil: &Pupil| pupil.classes.is_empty();
        if let Some(name) = &choices.class {
            let listed = pupils.iter().flat_map(|pupil| &pupil.classes).map(Name::key);
            if let count @ 2.. = listed.collect::<HashSet<_>>().len() {
                self.seen.notes.push(msg!("roster-several-classes", count = count, name = name));
            }
            pupils.iter_mut().for_each(|pupil| pupil.classes = vec![name.clone()]);
        } else if !export.classes.is_empty() {
            let is_out = |it: &mut Pupil| is_unplaced(it) && !choices.ticks.contains_key(&it.place);
            for Pupil { place, name, .. } in pupils.extract_if(.., is_out) {
                left_out.push(Omitted { place, who: name.to_string(), why: LeftOut::NoClass });
            }
        } else if layout.columns.contains(&Column::Class) || pupils.iter().any(is_unplaced) {
            self.ask_about(doubts.first())?;
        }
        left_out.sort_by_key(|omitted| omitted.place);
        if let Some(pupil) = pupils.iter().find(|pupil| is_unplaced(pupil)) {
            return Err(Question::Class.because(pupil.place.says(msg!("roster-no-class"))));
        }
        Ok(roster)
    }

    fn ask_about(&self, doubt: Option<&(usize, Column)>) -> Result<(), Snag> {
        let Some(&(at, kind)) = doubt else { return Ok(()) };
        let column = self.seen.column_name(at);
        let why = msg!("roster-doubtful-column", column = column, kind = <&str>::from(kind));
        Err(Question::Column(at, kind).because(why))
    }
}

/// A file may be named with its folder and its ending, or without.
fn is_named(path: &str, wanted: &str) -> bool {
    let name = &path[folder_of(path).len()..];
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let mut forms = [path, name, stem].into_iter().flat_map(Name::new);
    Name::new(wanted).is_ok_and(|wanted| forms.any(|form| form.is_same(&wanted)))
}

/// With its last slash.
fn folder_of(path: &str) -> &str {
    &path[..path.rfind(['/', '\\']).map_or(0, |at| at + 1)]
}
