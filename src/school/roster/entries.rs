//! What each row of a list is, once its columns are known: a pupil, or someone to leave out.

use chrono::NaiveDate;

use super::cells::{self, bare_name, is_caption, is_placeholder, is_wording};
use super::choices::{Choices, Column, Question, Snag};
use super::columns::Layout;
use super::export::Export;
use super::headings::plainly_heads_names;
use super::pupils::{LeftOut, Omitted, Place, Pupil, Roster};
use super::table::{Row, column, most};
use crate::school::Name;
use crate::school::date::days_written;
use crate::school::words::{Term, decoded};
use crate::text::{Message, msg, printable};

/// Why a row is left out, if it is. The error is a doubt whether it is a child.
type WhyLeftOut = Result<Option<LeftOut>, Message>;

/// One list of a table. There are several when they stand side by side.
pub struct List<'a> {
    pub layout: &'a Layout,
    pub export: &'a Export,
    pub choices: &'a Choices,
    pub today: NaiveDate,
    /// Which it is, from 1, and of how many.
    pub nth: usize,
    pub count: usize,
}

impl List<'_> {
    pub fn read(&self, rows: &[Row], roster: &mut Roster) -> Result<(), Snag> {
        let layout = self.layout;
        // A school's system writes "Fox, Ida" for Ida Fox. A name typed by hand is kept as it is.
        let has_commas = |at| most(&layout.body, at, |cell| cell.contains(','));
        let is_turned = layout.columns.contains(&Column::Id) && self.name_columns().all(has_commas);
        // The class that a line such as "Class 3B" has opened.
        let mut section = None;
        for (at, row) in rows.iter().enumerate() {
            let place = Place { row: row.number, list: self.nth };
            let name = self.name(row, is_turned);
            let line = row.lone_cell().filter(|_| self.count == 1).unwrap_or(&name);
            let is_headings = layout.is_headed && row.number == layout.headings.number;
            let why = match self.choices.ticks.get(&place) {
                Some(true) => None,
                _ if is_headings || (self.count > 1 && name.is_empty()) => continue,
                Some(false) => Some(LeftOut::Unticked),
                None if at < layout.first => cells::remarked(line).or(Some(LeftOut::NotAPupil)),
                None => (self.why_left_out(row, &name, roster.pupils.is_empty()))
                    .map_err(|doubt| Question::Row(place).because(place.says(doubt)))?,
            };
            if let Some(why) = why {
                section = cells::class_announced(line).or(section);
                let who = if line.is_empty() { row.filled().next().unwrap_or(line) } else { line };
                roster.left_out.push(Omitted { place, who: printable(who), why });
            } else {
                let faulty = |cause| Question::FaultyRow(place).because(place.says(cause));
                let mut pupil = self.pupil(row, place, &name).map_err(faulty)?;
                if pupil.classes.is_empty() {
                    pupil.classes.extend(section.iter().flat_map(|class| Name::new(class)));
                }
                roster.add(pupil).map_err(faulty)?;
            }
        }
        Ok(())
    }

    /// This list's own column of a kind, or those that the lists share.
    fn columns(&self, kind: Column) -> Vec<usize> {
        let all = self.layout.all(kind);
        if all.len() == self.count { vec![all[self.nth - 1]] } else { all }
    }

    fn name_columns(&self) -> impl Iterator<Item = usize> {
        Column::NAME_PARTS.into_iter().flat_map(|part| self.columns(part))
    }

    fn name(&self, row: &Row, is_turned: bool) -> String {
        let parts = self.name_columns().map(|at| bare_name(row.cell(at)));
        let written = parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ");
        match written.split_once(',').filter(|_| is_turned) {
            Some((family, given)) if !given.contains(',') => format!("{} {family}", given.trim()),
            _ => written,
        }
    }

    /// The best that is filled in.
    fn id<'r>(&self, row: &'r Row) -> Option<&'r str> {
        let ids = self.columns(Column::Id).into_iter().filter(|at| !is_placeholder(row.cell(*at)));
        ids.min_by_key(|at| self.layout.meanings[*at].rank).map(|at| row.cell(at))
    }

    fn why_left_out(&self, row: &Row, name: &str, is_top: bool) -> WhyLeftOut {
        if let Some(why) = self.nobody(row, name, is_top).or(self.export.why_left_out(row)) {
            return Ok(Some(why));
        }
        let is_odd = cells::is_sentence(name) || (is_top && self.is_misfit(row));
        let mut doubt = is_odd.then(|| msg!("roster-not-a-name", name = name));
        for kind in [Column::Role, Column::Status, Column::Left] {
            for at in self.columns(kind).into_iter().filter(|at| !row.cell(*at).is_empty()) {
                let cell = decoded(self.layout.headings.cell(at), row.cell(at));
                let standing = match kind {
                    Column::Role => cells::by_role(cell),
                    // Unknown statuses have been asked about, for the whole column.
                    Column::Status => cells::by_status(cell).or(Some(Ok(()))),
                    _ => cells::by_leaving(cell, self.today),
                };
                match standing {
                    Some(Err(why)) => return Ok(Some(why)),
                    Some(Ok(())) => {}
                    None => doubt = Some(msg!("roster-unknown-cell", name = name, cell = cell)),
                }
            }
        }
        // A column of roles knows better than a title does.
        let has_role = self.columns(Column::Role).iter().any(|at| !row.cell(*at).is_empty());
        let remark = cells::remarked(name).filter(|why| !has_role || *why == LeftOut::Left);
        doubt.filter(|_| remark.is_none()).map_or(Ok(remark), Err)
    }

    /// A heading, a total, or what a program has put among the pupils.
    fn nobody(&self, row: &Row, name: &str, is_top: bool) -> Option<LeftOut> {
        let mut parts: Vec<&str> = self.name_columns().map(|at| row.cell(at)).collect();
        parts.retain(|part| !part.is_empty());
        if parts.iter().any(|part| cells::is_formula_error(part)) {
            return Some(LeftOut::FormulaError);
        } else if Term::TestPupil.is(name) || name.ends_with("_PreviewUser") {
            return Some(LeftOut::TestPupil);
        }
        let is_again = |at: usize| row.cell(at) == self.layout.headings.cell(at);
        let is_heading = |at: usize| is_again(at) || plainly_heads_names(row.cell(at));
        // A gradebook has notes on its tests between the headings and the first pupil.
        let is_note = is_top && self.layout.columns.contains(&Column::Id) && self.id(row).is_none();
        let is_total = cells::has_only_captions(row);
        let is_nobody = match parts[..] {
            _ if !is_wording(name) && self.id(row).is_some() => {
                is_total && row.lone_cell().is_some()
            }
            _ if !is_wording(name) => is_note || is_total,
            _ if cells::has_lost_letters(name) => false,
            [only] if is_caption(only) || is_placeholder(only) => true,
            _ => is_total || self.name_columns().all(is_heading) || Term::Instruction.is_in(name),
        };
        is_nobody.then_some(LeftOut::NotAPupil)
    }

    /// Whether it has words where most other rows have dates or numbers for ids, or small
    /// letters where they have capitals, as the row that explains a template does.
    fn is_misfit(&self, row: &Row) -> bool {
        let others = self.layout.body.get(1..).unwrap_or_default();
        let is_small = |at: usize| {
            row.cell(at).starts_with(|c: char| c.is_lowercase() || c == '(')
                && most(others, at, |cell| cell.starts_with(char::is_uppercase))
        };
        let has_words = row.cells.iter().enumerate().any(|(at, cell)| {
            let is_id = self.layout.columns[at] == Column::Id;
            let is_typed = |it: &str| (is_id && !is_wording(it)) || !days_written(it).is_empty();
            !is_placeholder(cell) && !cells::has_data(cell) && most(others, at, is_typed)
        });
        has_words || (self.name_columns().count() > 1 && self.name_columns().all(is_small))
    }

    fn pupil(&self, row: &Row, place: Place, name: &str) -> Result<Pupil, Message> {
        // A comma in a name that is not in quotes moves every cell after it.
        let headed = self.layout.headed;
        if row.cells.len() > headed && self.name_columns().all(|at| at < headed) {
            return Err(msg!("roster-extra-cells"));
        } else if cells::has_lost_letters(name) {
            return Err(msg!("roster-lost-letters"));
        } else if !is_wording(name) {
            return Err(msg!("roster-no-name"));
        }
        let names = |kind| self.columns(kind).into_iter().flat_map(|at| self.names_in(row, at));
        let classes = self.export.classes_of(row).unwrap_or(names(Column::Class).collect());
        let school_id = self.id(row).map(cells::tidy_id).transpose()?;
        let groups = names(Column::Group).collect();
        Ok(Pupil { place, name: Name::new(name)?, school_id, classes, groups })
    }

    /// "3A, 3B" is two classes, but the homeroom "Day, Max" is one.
    fn names_in(&self, row: &Row, at: usize) -> Vec<Name> {
        let parts: Vec<&str> = row.cell(at).split([',', ';']).map(str::trim).collect();
        let stands_alone = |part: &&str| column(&self.layout.body, at).any(|cell| cell == *part);
        let is_split = parts.len() == 1
            || Term::Plural.is_in(self.layout.headings.cell(at))
            || parts.iter().all(|part| cells::is_class_code(part))
            || parts.iter().any(stands_alone);
        let names = if is_split { parts } else { vec![row.cell(at)] };
        names.into_iter().filter(|name| !is_placeholder(name)).flat_map(Name::new).collect()
    }
}
