//! What each row of a list is, once its columns are known: a pupil, or someone to leave out.

use chrono::NaiveDate;

use super::cells::{
    self, bare_name, class_announced, has_letters, has_lost_letters, is_class_code,
    is_formula_error, is_label, is_placeholder, is_wording, without_numbering,
};
use super::columns::{Column, Layout};
use super::heading::{Heading, is_moodles_type};
use super::leaving::has_left;
use super::table::{Row, column, most};
use super::unheaded::is_footer;
use super::{LeftOut, Omitted, Pupil};
use crate::school::Name;
use crate::school::words::{Term, squeezed};
use crate::text::{Message, msg, printable};

pub type Entry = Result<Pupil, Omitted>;

/// One list of a table. There are several when they stand side by side.
struct List<'a> {
    heading: Option<&'a Row>,
    /// How many columns have a heading, in its row or the one above it.
    headed: usize,
    /// Joined with a space.
    name: Vec<usize>,
    /// The first that is filled in is the id.
    ids: Vec<usize>,
    classes: Vec<usize>,
    roles: Vec<usize>,
    statuses: Vec<usize>,
    /// The statuses that are given by a letter.
    lettered: Vec<usize>,
    leavings: Vec<usize>,
    body: &'a [Row],
    has_neighbours: bool,
    /// A school's system writes "Fox, Ida" for Ida Fox. A name typed by hand is kept as it is.
    is_surname_first: bool,
    today: NaiveDate,
}

/// The error is a doubt that stops the import.
pub fn read(rows: &[Row], layout: &Layout, today: NaiveDate) -> Result<Vec<Entry>, Message> {
    let mut entries = Vec::new();
    let above = (0..layout.first).filter(|at| Some(*at) != layout.heading).map(|at| &rows[at]);
    for row in above.clone() {
        let why = row.lone_cell().and_then(cells::remarked).unwrap_or(LeftOut::NotAPupil);
        entries.push(Err(Omitted::of(row, row.filled().next().unwrap_or_default(), why)));
    }
    for list in List::all(rows, layout, today) {
        let mut section = above.clone().rev().find_map(|row| list.section(row));
        let mut has_begun = false;
        for row in list.body {
            let entry = list.entry(row, has_begun).map_err(|cause| row.doubt(cause))?;
            let Some(mut entry) = entry else { continue };
            match &mut entry {
                Ok(pupil) if pupil.classes.is_empty() => pupil.classes.extend(section.clone()),
                Ok(_) => {}
                Err(_) => section = list.section(row).or(section),
            }
            has_begun |= entry.is_ok();
            entries.push(entry);
        }
    }
    Ok(entries)
}

impl<'a> List<'a> {
    fn all(rows: &'a [Row], layout: &Layout, today: NaiveDate) -> Vec<Self> {
        let parts = [Column::GivenName, Column::Name, Column::FamilyName];
        let counts = parts.iter().map(|part| layout.all(*part).len());
        let lists = counts.filter(|count| *count > 0).min().unwrap_or(0);
        let heading = layout.heading.map(|at| &rows[at]);
        let body = &rows[layout.first..];
        let list = |nth: usize| {
            let own = |kind: Column| match layout.all(kind) {
                all if all.len() == lists => vec![all[nth]],
                shared => shared,
            };
            let name: Vec<usize> = parts.into_iter().flat_map(own).collect();
            let mut ids = own(Column::Id);
            ids.sort_by_key(|at| Some(Heading::read(heading?.cell(*at))?.rank));
            let has_comma = |cell: &str| cell.contains(',');
            Self {
                is_surname_first: !ids.is_empty()
                    && matches!(name[..], [only] if most(body, only, has_comma)),
                heading,
                headed: layout.heading.map_or(0, |at| {
                    let is_of_headings = |row: &&Row| row.lone_cell().is_none();
                    let above = rows[..at].last().filter(is_of_headings);
                    rows[at].cells.len().max(above.map_or(0, |row| row.cells.len()))
                }),
                name,
                ids,
                classes: own(Column::Class),
                roles: own(Column::Role),
                statuses: own(Column::Status),
                lettered: own(Column::Status)
                    .into_iter()
                    .filter(|at| is_lettered(body, *at))
                    .collect(),
                leavings: own(Column::Left),
                body,
                has_neighbours: lists > 1,
                today,
            }
        };
        (0..lists).map(list).collect()
    }

    /// The class that a line such as "Class 3B" opens.
    fn section(&self, row: &Row) -> Option<Name> {
        let line = if self.has_neighbours { row.cell(self.name[0]) } else { row.lone_cell()? };
        Name::new(&class_announced(line)?).ok()
    }

    fn written_name(&self, row: &Row) -> String {
        let parts = self.name.iter().map(|at| bare_name(row.cell(*at)));
        let written = parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ");
        match written.split_once(',').filter(|_| self.is_surname_first) {
            Some((family, given)) if !given.contains(',') => format!("{} {family}", given.trim()),
            _ => written,
        }
    }

    /// `None` where this list is shorter than the one beside it.
    fn entry(&self, row: &Row, has_begun: bool) -> Result<Option<Entry>, Message> {
        let written = self.written_name(row);
        if written.is_empty() && self.has_neighbours {
            return Ok(None);
        }
        let ids = self.ids.iter().map(|at| row.cell(*at));
        let id = ids.into_iter().find(|id| !is_placeholder(id));
        // A gradebook has notes on its tests between the headings and the first pupil.
        let is_a_note = written.is_empty() && !has_begun && id.is_none() && !self.ids.is_empty();
        let why = self.is_nobody(row, &written).or(is_a_note.then_some(LeftOut::NotAPupil));
        if let Some(why) = why.or_else(|| self.is_someone_else(row, &written)) {
            let shown = row.lone_cell().or((!written.is_empty()).then_some(&written));
            let shown = shown.or(row.filled().next()).unwrap_or_default();
            return Ok(Some(Err(Omitted::of(row, shown, why))));
        }
        let unknown_role = self
            .roles
            .iter()
            .find(|at| !row.cell(**at).is_empty() && self.standing(row, **at).is_none());
        if row.cells.len() > self.headed && self.name.iter().all(|at| *at < self.headed) {
            return Err(msg!("roster-extra-cells"));
        } else if let Some(at) = unknown_role {
            return Err(msg!("roster-unknown-role", role = row.cell(*at)));
        } else if has_lost_letters(&written) {
            return Err(msg!("roster-lost-letters"));
        } else if !has_letters(&written) {
            return Err(msg!("roster-no-name"));
        }
        Ok(Some(Ok(Pupil {
            row: row.number,
            name: Name::new(&written)?,
            school_id: id.map(cells::tidy_id).transpose()?,
            classes: self.classes.iter().flat_map(|at| self.classes_in(row, *at)).collect(),
        })))
    }

    /// A heading, a total, or what a program has put among the pupils.
    fn is_nobody(&self, row: &Row, written: &str) -> Option<LeftOut> {
        let parts = || self.name.iter().map(|at| row.cell(*at)).filter(|part| !part.is_empty());
        let is_heading_again = self
            .heading
            .is_some_and(|heading| self.name.iter().all(|at| heading.cell(*at) == row.cell(*at)));
        let is_a_line = |line: &str| {
            let is_numbered = without_numbering(line).contains(char::is_numeric);
            line.ends_with(':')
                || line.starts_with("```")
                || (line.starts_with(['*', '†']) && line.contains('='))
                || is_class_code(line)
                || ((is_numbered || Term::Class.is_in(line)) && Term::Title.is_in(line))
        };
        let is_unnamed_total = !is_wording(written)
            && row.filled().all(|cell| !is_wording(cell) || is_label(cell))
            && (row.lone_cell().is_some() || self.ids.iter().all(|at| row.cell(*at).is_empty()));
        let one_part = parts().next().filter(|_| parts().count() == 1);
        let line = if self.has_neighbours { one_part } else { row.lone_cell() };
        if parts().any(is_formula_error) {
            Some(LeftOut::FormulaError)
        } else if Term::TestPupil.is(written) || written.ends_with("_PreviewUser") {
            Some(LeftOut::TestPupil)
        } else {
            let is_labelled = one_part
                .is_some_and(|part| is_label(part) || (is_placeholder(part) && has_letters(part)));
            (is_heading_again
                || is_labelled
                || is_unnamed_total
                || (!self.has_neighbours && is_footer(row))
                || line.is_some_and(is_a_line))
            .then_some(LeftOut::NotAPupil)
        }
    }

    fn is_someone_else(&self, row: &Row, written: &str) -> Option<LeftOut> {
        let standings: Vec<_> =
            self.roles.iter().filter_map(|at| self.standing(row, *at)).collect();
        let remark = || {
            let first = row.lone_cell().filter(|_| !self.has_neighbours);
            first.into_iter().chain([written]).find_map(cells::remarked)
        };
        (standings.iter().find_map(|standing| standing.err()))
            .or_else(|| remark().filter(|why| standings.is_empty() || *why == LeftOut::Left))
            .or_else(|| self.statuses.iter().find_map(|at| self.lapse(row, *at)))
            .or_else(|| self.leavings.iter().find_map(|at| has_left(row.cell(*at), self.today)))
    }

    /// Under PowerSchool's `Enroll_Status`, 0 is a pupil who is here, and 1 to 4 are not.
    fn lapse(&self, row: &Row, at: usize) -> Option<LeftOut> {
        let is_powerschool = self.heading.is_some_and(|it| squeezed(it.cell(at)) == "enrollstatus");
        match cells::small_number(row.cell(at)) {
            Some(code) if is_powerschool => (code > 0).then_some(LeftOut::Inactive),
            _ if self.lettered.contains(&at) => {
                ["I", "W"].contains(&row.cell(at)).then_some(LeftOut::Inactive)
            }
            _ => cells::lapsed(row.cell(at)),
        }
    }

    /// Moodle numbers its roles, and differently under `type1` and `role1`.
    fn standing(&self, row: &Row, at: usize) -> Option<Result<(), LeftOut>> {
        let heading = self.heading.map_or("", |heading| heading.cell(at));
        let is_numbered = heading.ends_with(|c: char| c.is_ascii_digit());
        match (cells::small_number(row.cell(at)), is_moodles_type(heading)) {
            (Some(1), true) => Some(Ok(())),
            (Some(5), false) if is_numbered => Some(Ok(())),
            (Some(1..=4), _) if is_numbered => Some(Err(LeftOut::Staff)),
            _ => cells::standing(row.cell(at)),
        }
    }

    /// "3A, 3B" is two classes, but the homeroom "Day, Max" is one.
    fn classes_in(&self, row: &Row, at: usize) -> Vec<Name> {
        let cell = row.cell(at);
        let parts: Vec<&str> = cell.split([',', ';']).map(str::trim).collect();
        let stands_alone = |part: &&str| column(self.body, at).any(|other| other == *part);
        let is_several = parts.len() > 1
            && (self.heading.is_some_and(|heading| Term::Classes.is_in(heading.cell(at)))
                || parts.iter().all(|part| is_class_code(part))
                || parts.iter().any(stands_alone));
        let names = if is_several { parts } else { vec![cell] };
        let names = names.into_iter().filter(|name| !is_placeholder(name));
        names.filter_map(|name| Name::new(name).ok()).collect()
    }
}

/// Active, inactive and withdrawn. Beside a gap or another letter, A and I may be absent and ill.
fn is_lettered(body: &[Row], at: usize) -> bool {
    let mut rows = body.iter().filter(|row| row.lone_cell().is_none());
    column(body, at).any(|cell| cell == "A")
        && rows.all(|row| ["A", "I", "W"].contains(&row.cell(at)))
}

impl Omitted {
    fn of(row: &Row, who: &str, why: LeftOut) -> Self {
        Self { row: row.number, who: printable(who), why }
    }
}
