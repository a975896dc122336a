//! Which column holds what: by its heading, or by its cells if there are no known headings.

use super::cells::{self, has_several_words, is_class_code, is_wording};
use super::choices::{Choices, Column};
use super::headings::{self, Heading};
use super::table::{Row, column, is_varied, most, repeats};
use super::unheaded::{self, are_halves, holds_roles};
use crate::school::words::{Meaning, Term, squeezed};

pub struct Layout {
    pub columns: Vec<Column>,
    /// Empty if there are none.
    pub headings: Row,
    pub meanings: Vec<Heading>,
    /// How many columns have a heading, in its row or the one above it.
    pub headed: usize,
    /// Whether the headings are known ones, and so certainly not a child.
    pub is_headed: bool,
    /// The index of the first row after any title and headings.
    pub first: usize,
    /// The rows that columns are judged by.
    pub body: Vec<Row>,
}

impl Layout {
    pub fn of(rows: &[Row], choices: &Choices) -> Self {
        let told = choices.first_row.map(|number| rows.partition_point(|row| row.number < number));
        let known = headings::find(rows).filter(|at| told.is_none_or(|first| *at < first));
        let titles = unheaded::titles(rows);
        let has_unknown = told.is_none() && unheaded::starts_with_headings(&rows[titles..]);
        let heading = known.or(has_unknown.then_some(titles));
        let first = told.unwrap_or(heading.map_or(titles, |at| at + 1));
        let above = rows[..heading.unwrap_or(first)].last().cloned().unwrap_or_default();
        let headings = heading.map(|at| rows[at].clone()).unwrap_or_default();
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let meanings = (0..width).map(|at| Heading::under(&above, &headings, at)).collect();
        let mut body = rows[first..].to_vec();
        body.retain(|row| !cells::has_only_captions(row));
        let is_headed = known.is_some();
        let upper = if is_headed && above.lone_cell().is_none() { above.cells.len() } else { 0 };
        let headed = headings.cells.len().max(upper);
        let columns = Vec::new();
        let mut layout = Self { columns, headings, meanings, headed, is_headed, first, body };
        layout.columns = (0..width).map(|at| layout.detail_at(at)).collect();
        let mut chosen = layout.names_by_heading();
        if !is_headed {
            chosen = unheaded::names(&above, &layout.body, &layout.all(Column::Ignored));
        }
        let coded = layout.best(Meaning::PossibleClass, is_class_code);
        let class = layout.best(Meaning::Class, |_| true).or(coded);
        chosen.extend(class.map(|at| (at, Column::Class)));
        for (at, kind) in chosen {
            layout.twins(at).into_iter().for_each(|twin| layout.columns[twin] = kind);
        }
        layout.correct(choices);
        layout
    }

    /// What the teacher points out takes the place of what was found.
    fn correct(&mut self, choices: &Choices) {
        use Column::{FamilyName, Ignored, Name, SecondSurname, SurnamePrefix};
        let has_surname = self.columns.contains(&FamilyName) || choices.tells(FamilyName);
        for (at, kind) in self.columns.iter_mut().enumerate() {
            let is_stray = !has_surname && [SurnamePrefix, SecondSurname].contains(kind);
            let is_in_name = Column::NAME_PARTS.contains(kind) && choices.tells(Name);
            let is_replaced = is_in_name || choices.tells(*kind);
            let found = if is_stray || is_replaced { Ignored } else { *kind };
            *kind = choices.columns.get(&at).copied().unwrap_or(found);
        }
    }

    pub fn all(&self, kind: Column) -> Vec<usize> {
        (0..self.columns.len()).filter(|at| self.columns[*at] == kind).collect()
    }

    /// What a column is, unless it is one of those that compete to be the name or the class.
    fn detail_at(&self, at: usize) -> Column {
        let body = &self.body;
        let has_pupils = !self.is_headed || column(body, at).any(|cell| Term::PupilRole.is(cell));
        let has_roles = has_pupils && holds_roles(body, at);
        let is_schools_own = squeezed(self.headings.cell(at)) == "schoolid" && !is_varied(body, at);
        match self.meanings[at].meaning {
            Meaning::Unknown | Meaning::Status | Meaning::Name if has_roles => Column::Role,
            Meaning::Unknown if !self.is_headed && most(body, at, is_class_code) => Column::Class,
            Meaning::Id if !is_schools_own => Column::Id,
            Meaning::SurnamePrefix => Column::SurnamePrefix,
            Meaning::SecondSurname => Column::SecondSurname,
            Meaning::Group => Column::Group,
            Meaning::Role => Column::Role,
            Meaning::Status => Column::Status,
            Meaning::Left => Column::Left,
            _ => Column::Ignored,
        }
    }

    /// The best column that is headed so, and most of whose cells pass.
    fn best(&self, meaning: Meaning, test: fn(&str) -> bool) -> Option<usize> {
        let mut free = self.all(Column::Ignored);
        free.retain(|at| self.meanings[*at].meaning == meaning && most(&self.body, *at, test));
        free.into_iter().min_by_key(|at| (!self.meanings[*at].says_pupil, self.meanings[*at].rank))
    }

    /// On a form, a name that is not said to be the child's is the parent's.
    pub fn outranks(&self, one: usize, other: usize) -> bool {
        self.meanings[one].says_pupil && !self.meanings[other].says_pupil
    }

    fn names_by_heading(&self) -> Vec<(usize, Column)> {
        use Column::{FamilyName, GivenName, Name};
        let body = &self.body;
        let given = self.best(Meaning::GivenName, is_wording);
        let family = self.best(Meaning::FamilyName, is_wording);
        let name = self.best(Meaning::Name, is_wording);
        let mut parts = [(given, GivenName), (family, FamilyName)];
        if let Some(name) = name {
            let Some(part) = given.or(family) else { return vec![(name, Name)] };
            let is_whole = most(body, name, has_several_words);
            let has_part = repeats(body, name, part);
            let lacks_half = given.and(family).is_none();
            if is_whole && if has_part { lacks_half } else { self.outranks(name, part) } {
                return vec![(name, Name)];
            }
            // Beside "Surname", a plain "Name" is the given name, and beside "Vorname" it is not.
            if !has_part && (given.is_none() || !is_whole) && are_halves(body, name, part) {
                parts.iter_mut().for_each(|(at, _)| *at = at.or(Some(name)));
            }
        }
        parts.into_iter().filter_map(|(at, kind)| Some((at?, kind))).collect()
    }

    /// The column, and those like it in the lists beside its own. Lists stand side by side if
    /// there is a gap between them, or if every heading is repeated.
    fn twins(&self, at: usize) -> Vec<usize> {
        let all = || 0..self.headings.cells.len();
        let wording = |at: usize| (self.meanings[at].meaning, &self.meanings[at].wording);
        let like = |at| Vec::from_iter(all().filter(|other| wording(*other) == wording(at)));
        let has_gap = all().skip(at).any(|at| self.headings.cell(at).is_empty());
        let is_repeated = has_gap || all().all(|at| like(at).len() > 1);
        let is_copy = |other: &usize| *other != at && repeats(&self.body, *other, at);
        let is_copied = self.meanings[at].meaning == Meaning::Name && like(at).iter().any(is_copy);
        if self.is_headed && is_repeated && !is_copied { like(at) } else { vec![at] }
    }
}
