//! A school system's whole export: OneRoster, School Data Sync or Clever. One file lists people,
//! and the files beside it say who is a pupil, and in which class.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use chrono::NaiveDate;

use super::cells::{by_leaving, by_role, by_status};
use super::pupils::LeftOut;
use super::table::Row;
use crate::school::Name;
use crate::school::words::squeezed;

/// The headings under which each thing may be found, best first.
const PERSON: &[&str] = &["usersourcedid", "sourcedid", "sisid", "studentid", "id"];
const ENROLLED_IN: &[&str] = &["classsourcedid", "sectionsisid", "sectionid"];
const CLASS_ID: &[&str] = &["sourcedid", "sisid", "sectionid", "id"];
const CLASS_NAME: &[&str] = &["title", "sectionname", "name", "coursename"];
const END: &[&str] = &["enddate", "roleenddate"];

/// What a file of an export holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ExportFile {
    Pupils,
    Users,
    Roles,
    Classes,
    Enrolments,
}

impl ExportFile {
    pub fn named(path: &str) -> Option<Self> {
        let name = path.rsplit(['/', '\\']).next()?.to_lowercase();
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

    pub fn lists_people(path: &str) -> bool {
        matches!(Self::named(path), Some(Self::Pupils | Self::Users))
    }
}

/// The first cell that is filled in under one of these headings, which have been [`squeezed`].
fn cell<'a>(headings: &[String], row: &'a Row, wanted: &[&str]) -> &'a str {
    let columns = wanted.iter().filter_map(|name| headings.iter().position(|it| it == name));
    columns.map(|at| row.cell(at)).find(|cell| !cell.is_empty()).unwrap_or_default()
}

/// A file's headings, and each row with whether it still holds. In an export of a past year all
/// have ended, and count.
fn records(file: Option<&Vec<Row>>, today: NaiveDate) -> (Vec<String>, Vec<(&Row, bool)>) {
    let Some((top, rows)) = file.and_then(|it| it.split_first()) else { return Default::default() };
    let headings: Vec<String> = top.cells.iter().map(|cell| squeezed(cell)).collect();
    let has_ended = |row| matches!(by_leaving(cell(&headings, row, END), today), Some(Err(_)));
    let has_lapsed = |row| matches!(by_status(cell(&headings, row, &["status"])), Some(Err(_)));
    let is_past = rows.iter().all(has_ended);
    let holds = |row| !has_lapsed(row) && (is_past || !has_ended(row));
    let records = rows.iter().map(|row| (row, holds(row))).collect();
    (headings, records)
}

/// What the other files say of each person in the list, by their id.
pub struct Export {
    headings: Vec<String>,
    /// Empty if the list of people is to say for itself who is a pupil.
    pub standings: HashMap<String, Result<(), LeftOut>>,
    pub classes: HashMap<String, BTreeSet<Name>>,
}

type Files = BTreeMap<ExportFile, Vec<Row>>;

impl Export {
    pub fn of(headings: &Row, people: &[Row], files: &Files, today: NaiveDate) -> Self {
        let headings: Vec<String> = headings.cells.iter().map(|cell| squeezed(cell)).collect();
        let ids: HashSet<&str> = people.iter().map(|row| cell(&headings, row, PERSON)).collect();
        let mut export = Self { headings, standings: HashMap::new(), classes: HashMap::new() };
        let enrolments = files.get(&ExportFile::Enrolments);
        let (headings, rows) = records(files.get(&ExportFile::Roles).or(enrolments), today);
        for (row, holds) in rows {
            let person = cell(&headings, row, PERSON);
            let role = cell(&headings, row, &["role"]);
            if ids.contains(person) && !role.is_empty() {
                let standing = by_role(role).unwrap_or(Err(LeftOut::Staff));
                let standing = standing.and(if holds { Ok(()) } else { Err(LeftOut::Left) });
                let so_far = export.standings.entry(person.into()).or_insert(standing);
                *so_far = standing.or(*so_far);
            }
        }
        let titles = titles(files, today);
        let (headings, rows) = records(enrolments, today);
        for (row, holds) in rows {
            let person = cell(&headings, row, PERSON);
            let title = titles.get(cell(&headings, row, ENROLLED_IN));
            if let Some(title) = title.filter(|_| holds && ids.contains(person)) {
                export.classes.entry(person.into()).or_default().insert(title.clone());
            }
        }
        export
    }

    /// Whether the list has everyone's accounts, grown-ups' too, and nothing says whose is whose.
    pub fn lacks_roles(&self) -> bool {
        let has = |wanted: &str| self.headings.iter().any(|heading| heading == wanted);
        self.standings.is_empty() && has("sourcedid") && (has("username") || has("enableduser"))
    }

    pub fn why_left_out(&self, person: &Row) -> Option<LeftOut> {
        let standing = self.standings.get(cell(&self.headings, person, PERSON));
        standing.map_or((!self.standings.is_empty()).then_some(LeftOut::NoRole), |it| it.err())
    }

    pub fn classes_of(&self, person: &Row) -> Option<Vec<Name>> {
        Some(self.classes.get(cell(&self.headings, person, PERSON))?.iter().cloned().collect())
    }
}

/// Each class's name by its id. Two schools may each have a 3B, and those are told apart.
fn titles(files: &Files, today: NaiveDate) -> HashMap<String, Name> {
    let (headings, mut rows) = records(files.get(&ExportFile::Classes), today);
    rows.retain(|(_, holds)| *holds);
    let mut seen = HashSet::new();
    let keys = rows.iter().map(|(row, _)| squeezed(cell(&headings, row, CLASS_NAME)));
    let shared: HashSet<String> = keys.filter(|key| !seen.insert(key.clone())).collect();
    let named = |(row, _)| {
        let id = cell(&headings, row, CLASS_ID);
        let name = match cell(&headings, row, CLASS_NAME) {
            "" => id.to_owned(),
            title if shared.contains(&squeezed(title)) => format!("{title} ({id})"),
            title => title.to_owned(),
        };
        Some((id.to_owned(), Name::new(&name).ok()?))
    };
    rows.into_iter().filter_map(named).collect()
}
