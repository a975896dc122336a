//! A school system's whole export: OneRoster, School Data Sync or Clever. One file lists people,
//! and the files beside it say who is a pupil, and in which class.

use std::collections::{HashMap, HashSet};

use chrono::NaiveDate;

use super::cells::{lapsed, standing};
use super::entries::Entry;
use super::leaving::has_left;
use super::table::Row;
use super::{LeftOut, Omitted, delimited};
use crate::limits;
use crate::school::Name;
use crate::school::words::squeezed;
use crate::text::{Message, msg};

/// What a file of an export holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Pupils,
    Users,
    Roles,
    Classes,
    Enrolments,
}

impl Part {
    pub fn of(file_name: &str) -> Option<Self> {
        let name = file_name.rsplit(['/', '\\']).next()?.to_lowercase();
        // A second download is "users (1).csv".
        match name.strip_suffix(".csv")?.split(" (").next()? {
            "student" | "students" => Some(Self::Pupils),
            "users" => Some(Self::Users),
            "roles" => Some(Self::Roles),
            "classes" | "section" | "sections" => Some(Self::Classes),
            "enrollments" | "enrolments" | "studentenrollment" => Some(Self::Enrolments),
            _ => None,
        }
    }

    pub fn lists_people(self) -> bool {
        matches!(self, Self::Pupils | Self::Users)
    }
}

/// A file whose first row is its headings.
#[derive(Default)]
struct Records(Vec<Row>);

impl Records {
    /// Under the first of these headings that it has.
    fn cell<'a>(&self, row: &'a Row, headings: &[&str]) -> &'a str {
        let top = self.0.first().map_or(&[][..], |top| &top.cells);
        let at = headings.iter().find_map(|wanted| top.iter().position(|cell| cell == wanted));
        at.map_or("", |at| row.cell(at))
    }

    fn new(mut rows: Vec<Row>) -> Self {
        rows.iter_mut()
            .take(1)
            .flat_map(|top| &mut top.cells)
            .for_each(|cell| *cell = squeezed(cell));
        Self(rows)
    }

    /// Each row, and whether it still holds. In an export of a past year all have ended, and count.
    fn rows(&self, today: NaiveDate) -> Vec<(&Row, bool)> {
        let body = self.0.get(1..).unwrap_or_default();
        let has_ended =
            |row| has_left(self.cell(row, &["enddate", "roleenddate"]), today).is_some();
        let is_past = body.iter().all(has_ended);
        let holds =
            |row| lapsed(self.cell(row, &["status"])).is_none() && (is_past || !has_ended(row));
        body.iter().map(|row| (row, holds(row))).collect()
    }
}

/// What the other files say of each person, by their id.
#[derive(Default)]
pub struct Export {
    standings: HashMap<String, Result<(), LeftOut>>,
    classes: HashMap<String, Vec<Name>>,
}

const PERSON: [&str; 3] = ["usersourcedid", "studentid", "sisid"];

impl Export {
    pub fn read(files: &[(&str, &[u8])], today: NaiveDate) -> Result<Self, Message> {
        let read = |part: Part| match files.iter().find(|(name, _)| Part::of(name) == Some(part)) {
            None => Ok(Records::default()),
            Some((name, bytes)) => delimited::rows(&delimited::text(bytes), limits::ENROLMENT_ROWS)
                .map(Records::new)
                .map_err(|why| msg!("roster-in-file", name = *name, why = why)),
        };
        let roles = read(Part::Roles)?;
        let enrolments = read(Part::Enrolments)?;
        let titles = titles(&read(Part::Classes)?, today);
        let mut export = Self::default();
        let says_roles = if roles.0.is_empty() { &enrolments } else { &roles };
        for (row, holds) in says_roles.rows(today) {
            let role = says_roles.cell(row, &["role"]);
            if !role.is_empty() {
                let said = standing(role).unwrap_or(Err(LeftOut::Staff));
                let said = said.and(if holds { Ok(()) } else { Err(LeftOut::Left) });
                let person = says_roles.cell(row, &PERSON).to_owned();
                let so_far = export.standings.entry(person).or_insert(said);
                *so_far = said.or(*so_far);
            }
        }
        for (row, _) in enrolments.rows(today).into_iter().filter(|(_, holds)| *holds) {
            let class = enrolments.cell(row, &["classsourcedid", "sectionsisid", "sectionid"]);
            let theirs =
                export.classes.entry(enrolments.cell(row, &PERSON).to_owned()).or_default();
            theirs.extend(titles.get(class).filter(|title| !theirs.contains(title)).cloned());
        }
        Ok(export)
    }

    /// Files that name none of these pupils are of some other export, and are not listened to.
    pub fn knows_roles_of(&self, entries: &[Entry]) -> bool {
        ids(entries).any(|id| self.standings.contains_key(id))
    }

    /// `has_roles` if the list says for itself who is a pupil.
    pub fn complete(&self, entries: &mut [Entry], has_roles: bool, needs_class: bool) {
        let decides_roles = !has_roles && self.knows_roles_of(entries);
        let has_classes =
            ids(entries).any(|id| self.classes.get(id).is_some_and(|theirs| !theirs.is_empty()));
        for entry in entries {
            let Ok(pupil) = entry else { continue };
            let id = pupil.school_id.as_deref().unwrap_or_default();
            if let Some(classes) = self.classes.get(id).filter(|classes| !classes.is_empty()) {
                pupil.classes.clone_from(classes);
            }
            let standing = self.standings.get(id).copied().unwrap_or(Err(LeftOut::NoRole));
            let is_unplaced = needs_class && has_classes && pupil.classes.is_empty();
            let why = standing.err().filter(|_| decides_roles);
            if let Some(why) = why.or(is_unplaced.then_some(LeftOut::NoClass)) {
                *entry = Err(Omitted { row: pupil.row, who: pupil.name.to_string(), why });
            }
        }
    }
}

fn ids(entries: &[Entry]) -> impl Iterator<Item = &str> {
    entries.iter().flatten().filter_map(|pupil| pupil.school_id.as_deref())
}

/// Each class's name by its id. Two schools may each have a 3B, and those are told apart.
fn titles(classes: &Records, today: NaiveDate) -> HashMap<String, Name> {
    let rows = classes.rows(today);
    let current = || rows.iter().filter(|(_, holds)| *holds).map(|(row, _)| *row);
    let id = |row| classes.cell(row, &["sourcedid", "sisid", "sectionid"]);
    let title = |row| classes.cell(row, &["title", "sectionname", "name"]);
    let mut seen = HashSet::new();
    let shared: HashSet<_> =
        current().map(|row| squeezed(title(row))).filter(|key| !seen.insert(key.clone())).collect();
    let named = |row| {
        let name = match (title(row), id(row)) {
            ("", id) => id.to_owned(),
            (title, id) if shared.contains(&squeezed(title)) => format!("{title} ({id})"),
            (title, _) => title.to_owned(),
        };
        Some((id(row).to_owned(), Name::new(&name).ok()?))
    };
    current().filter_map(named).collect()
}

/// Whether these are the headings of a list of everyone's accounts, grown-ups' too.
pub fn lists_everyone(heading: &Row) -> bool {
    let has = |wanted: &str| heading.cells.iter().any(|cell| squeezed(cell) == wanted);
    has("sourcedid") && (has("username") || has("enableduser"))
}
