//! Which column holds what, from the headings and then from all the cells under them.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::cells::{could_be_a_name, has_several_words, is_role, is_wording};
use super::heading::Heading;
use super::table::{Row, column, most, width};
use super::unheaded;
use crate::school::words::{Term, squeezed};
use crate::text::{Message, msg};

/// The headings are looked for among this many rows from the top.
const TITLE_ROWS: usize = 20;

/// What a column holds. Two lists side by side have each of their columns twice.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::VariantNames,
    strum::VariantArray,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Column {
    Name,
    GivenName,
    FamilyName,
    Id,
    Class,
    Role,
    /// Active or not.
    Status,
    /// A tick, or the day of leaving.
    Left,
    Ignored,
}

impl Column {
    pub fn message(self) -> Message {
        msg!("roster-column", column = <&str>::from(self))
    }

    pub fn is_name(self) -> bool {
        matches!(self, Self::Name | Self::GivenName | Self::FamilyName)
    }
}

#[derive(Clone, Debug)]
pub struct Layout {
    pub columns: Vec<Column>,
    /// The index of the row of headings.
    pub heading: Option<usize>,
    /// The index of the first row after any title and headings.
    pub first: usize,
}

impl Layout {
    /// It has no name among its columns if none could be told.
    pub fn find(rows: &[Row]) -> Self {
        Self::headed(rows).unwrap_or_else(|| unheaded::layout(rows))
    }

    /// By the row with the most headings that are understood, if one is for a name.
    pub fn headed(rows: &[Row]) -> Option<Self> {
        let read = |row: &Row| row.cells.iter().map(|cell| Heading::read(cell)).collect::<Vec<_>>();
        let top = rows.iter().take(TITLE_ROWS).map(read).enumerate();
        let candidates = top.filter(|(at, headings)| opens_table(rows, *at, headings));
        let (at, mut headings) =
            candidates.rev().max_by_key(|(_, headings)| understood(headings))?;
        if let Some(above) = rows[..at].last() {
            keep_to_the_pupil(above, &mut headings);
        }
        let mut columns = Choosing { headings: &headings, body: &rows[at + 1..] }.columns();
        columns.resize(width(rows), Column::Ignored);
        Some(Self { columns, heading: Some(at), first: at + 1 })
    }

    pub fn has_a_name(&self) -> bool {
        self.columns.iter().any(|column| column.is_name())
    }

    pub fn all(&self, kind: Column) -> Vec<usize> {
        (0..self.columns.len()).filter(|at| self.columns[*at] == kind).collect()
    }
}

fn understood(headings: &[Option<Heading>]) -> usize {
    let is_whole = |one: &&Heading| one.rank.unknown_words == 0 || one.column == Column::Ignored;
    headings.iter().flatten().filter(is_whole).count()
}

/// A row above the headings may say whose they are: "Pupil" over some, and "Parent" over others.
fn keep_to_the_pupil(above: &Row, headings: &mut [Option<Heading>]) {
    let whose = |at: usize| (0..=at).rev().map(|at| above.cell(at)).find(|cell| !cell.is_empty());
    let is_anothers = |at: usize| whose(at).is_some_and(|group| Term::SomeoneElse.is_in(group));
    let is_name = |at: usize| headings[at].as_ref().is_some_and(|one| one.column.is_name());
    let is_pupils =
        |at: usize| !is_anothers(at) && whose(at).is_some_and(|it| Term::Pupil.is_in(it));
    let is_a_title = above.filled().any(|cell| cell.contains(':'));
    if !is_a_title && (0..headings.len()).any(|at| is_name(at) && is_pupils(at)) {
        for (_, heading) in headings.iter_mut().enumerate().filter(|(at, _)| is_anothers(*at)) {
            heading.take_if(|heading| heading.column.is_name());
        }
    }
}

/// "Ada, student" and "Sam, Child" in a list without headings are no headings.
fn opens_table(rows: &[Row], at: usize, headings: &[Option<Heading>]) -> bool {
    let row = &rows[at];
    let above = &rows[..at];
    let body = &rows[at + 1..];
    let named = || {
        let known = headings.iter().enumerate().filter_map(|(at, one)| Some((at, one.as_ref()?)));
        known.filter(|(_, heading)| heading.column.is_name())
    };
    let filled = |row: &Row| row.filled().count();
    // "Pupil 1" next to "Pupil 2" is a child.
    let stem = |row: &Row, at: usize| row.cell(at).replace(char::is_numeric, "");
    let is_one_of_a_series = |(at, _): (usize, &Heading)| {
        let mut beside = above.last().into_iter().chain(body.first());
        beside.any(|next| next.cell(at) != row.cell(at) && stem(next, at) == stem(row, at))
    };
    if named().any(is_one_of_a_series) {
        return false;
    }
    if row.lone_cell().is_some() {
        let is_clear = |(_, one): (usize, &Heading)| {
            let is_title = || body.iter().all(|row| filled(row) > 1);
            one.rank.unknown_words == 0
                && !(one.is_weak && (is_title() || above.iter().any(unheaded::could_be_a_pupil)))
        };
        return named().any(is_clear) && above.iter().all(|row| filled(row) < 3);
    }
    if named().any(|(_, heading)| !heading.is_weak) {
        return true;
    }
    let holds_roles = named().any(|(at, _)| most(rows, at, is_role) && !body.is_empty());
    let is_beside_a_name = (0..row.cells.len()).any(|at| {
        let is_given_name = |cell: &str| could_be_a_name(cell) && !has_several_words(cell);
        headings[at].is_none() && is_given_name(row.cell(at)) && most(body, at, is_given_name)
    });
    let holds_surnames = named()
        .all(|(at, _)| Term::AlsoAName.is(row.cell(at)) && !most(body, at, has_several_words));
    named().next().is_some()
        && !holds_roles
        && (understood(headings) > 1
            || !(holds_surnames && is_beside_a_name
                || above.iter().any(|other| filled(other) >= filled(row))))
}

struct Choosing<'a> {
    headings: &'a [Option<Heading>],
    body: &'a [Row],
}

impl Choosing<'_> {
    fn columns(&self) -> Vec<Column> {
        let mut columns = vec![Column::Ignored; self.headings.len()];
        for (at, kind) in self.names() {
            self.and_its_like(at).for_each(|at| columns[at] = kind);
        }
        if let Some(best) = self.ranked(Column::Class).into_iter().find(|at| self.is_filled(*at)) {
            let lists = columns.iter().filter(|kind| kind.is_name()).count();
            self.and_its_like(best).take(lists).for_each(|at| columns[at] = Column::Class);
        }
        for kind in [Column::Id, Column::Role, Column::Status, Column::Left] {
            self.ranked(kind).into_iter().for_each(|at| columns[at] = kind);
        }
        for (at, kind) in columns.iter_mut().enumerate() {
            let has_pupils = || column(self.body, at).any(|cell| Term::PupilRole.is(cell));
            let is_unexplained = *kind == Column::Status
                || (*kind == Column::Ignored
                    && self.headings[at].as_ref().is_none_or(|one| one.is_weak));
            if is_unexplained && has_pupils() && unheaded::holds_roles(self.body, at) {
                *kind = Column::Role;
            } else if *kind == Column::Id && self.is_the_schools_own(at) {
                *kind = Column::Ignored;
            }
        }
        columns
    }

    /// The columns that are headed so, best first.
    fn ranked(&self, kind: Column) -> Vec<usize> {
        let of_kind = |at: usize| self.headings[at].as_ref().filter(|one| one.column == kind);
        let mut found: Vec<usize> =
            (0..self.headings.len()).filter(|at| of_kind(*at).is_some()).collect();
        found.sort_by_key(|at| of_kind(*at).map(|one| (!one.says_pupil, one.rank)));
        found
    }

    fn and_its_like(&self, at: usize) -> impl Iterator<Item = usize> {
        let wording = |at: usize| self.headings[at].as_ref().map(|one| (one.column, &one.wording));
        (0..self.headings.len()).filter(move |other| wording(*other) == wording(at))
    }

    fn is_filled(&self, at: usize) -> bool {
        column(self.body, at).next().is_some()
    }

    fn says_pupil(&self, at: usize) -> bool {
        self.headings[at].as_ref().is_some_and(|heading| heading.says_pupil)
    }

    /// "School id" may be the id of the school, which every row has.
    fn is_the_schools_own(&self, at: usize) -> bool {
        let is_so_headed = self.headings[at].as_ref().is_some_and(|one| one.wording == "schoolid");
        let different: HashSet<&str> = column(self.body, at).collect();
        is_so_headed && 2 * different.len() <= column(self.body, at).count()
    }

    /// The best column of a kind that has names in it, or else the best that is headed so.
    fn best_name(&self, kind: Column) -> Option<usize> {
        let mut ranked = self.ranked(kind);
        let is_sure = |at: &usize| self.headings[*at].as_ref().is_some_and(|one| !one.is_weak);
        ranked.retain(|at| is_sure(at) || !unheaded::holds_roles(self.body, *at));
        let is_usual = |at: &usize| 2 * column(self.body, *at).count() > self.body.len();
        let worded = || ranked.iter().copied().filter(|at| most(self.body, *at, is_wording));
        let empty = || ranked.iter().copied().filter(|at| !self.is_filled(*at)).find(is_sure);
        worded().find(is_usual).or_else(|| worded().next()).or_else(empty)
    }

    fn names(&self) -> Vec<(usize, Column)> {
        use Column::{FamilyName, GivenName, Name};
        let repeats = |whole: usize, part: usize| {
            let holds = |row: &&Row| squeezed(row.cell(whole)).contains(&squeezed(row.cell(part)));
            2 * self.body.iter().filter(holds).count() > self.body.len()
        };
        let is_whole = |at: usize| most(self.body, at, has_several_words);
        let is_clear = |at: &usize| {
            self.headings[*at].as_ref().is_some_and(|heading| heading.rank.unknown_words == 0)
        };
        let is_bare =
            |at: usize| self.headings[at].as_ref().is_some_and(|one| Term::Name.is(&one.wording));
        let [given, family, name] = [GivenName, FamilyName, Name].map(|kind| self.best_name(kind));
        let has_parts = given.or(family).is_some();
        let name = name.filter(|at| !has_parts || self.is_filled(*at));
        let name = name.filter(|at| !has_parts || is_clear(at) || self.says_pupil(*at));
        match (given, family, name) {
            // On a form, a name that is not said to be the child's is the parent's.
            (Some(given), Some(_), Some(name))
                if !self.is_filled(given)
                    || self.says_pupil(name)
                        && !self.says_pupil(given)
                        && !repeats(name, given) =>
            {
                vec![(name, Name)]
            }
            (Some(given), Some(family), _) => vec![(given, GivenName), (family, FamilyName)],
            // Beside "Surname", a plain "Name" is the given name, and beside "Vorname" it is not.
            (None, Some(family), Some(name)) if !repeats(name, family) => {
                vec![(name, GivenName), (family, FamilyName)]
            }
            (Some(given), None, Some(name))
                if self.says_pupil(given)
                    && !self.says_pupil(name)
                    && (is_whole(name) || !is_bare(name)) =>
            {
                vec![(given, GivenName)]
            }
            (Some(given), None, Some(name)) if !repeats(name, given) && !is_whole(name) => {
                vec![(given, GivenName), (name, FamilyName)]
            }
            (_, _, Some(only)) => vec![(only, Name)],
            (Some(only), ..) => vec![(only, GivenName)],
            (_, Some(only), _) => vec![(only, FamilyName)],
            _ => Vec::new(),
        }
    }
}
