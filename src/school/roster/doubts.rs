//! The columns that the teacher must be asked about.

use std::collections::HashSet;

use chrono::NaiveDate;

use super::cells::{self, could_be_a_name, has_several_words, is_class_code, is_wording};
use super::choices::{Choices, Column};
use super::columns::Layout;
use super::table::{Row, column, is_varied, most, repeats};
use crate::school::date::days_written;
use crate::school::words::{Meaning, Term, decoded};

/// Each doubtful column that the teacher has not spoken for, with what it may hold.
pub fn of(layout: &Layout, choices: &Choices, today: NaiveDate) -> Vec<(usize, Column)> {
    let doubt = |at: usize| {
        let kind = match layout.columns[at] {
            Column::Status if has_unknown_codes(layout, at, today) => Column::Status,
            Column::Group if !layout.columns.contains(&Column::Class) => Column::Class,
            Column::Ignored if may_be_the_class(layout, at) => Column::Class,
            Column::Ignored if !layout.is_headed => return None,
            Column::Ignored if let Some(kind) = leavers_doubt(layout, at, today) => kind,
            Column::Ignored if !choices.tells(Column::Name) => name_doubt(layout, at)?,
            _ => return None,
        };
        (!choices.tells(kind) && !choices.columns.contains_key(&at)).then_some((at, kind))
    };
    (0..layout.columns.len()).filter_map(doubt).collect()
}

/// A second column of names, or an unknown one that looks like part of the name.
fn name_doubt(layout: &Layout, at: usize) -> Option<Column> {
    let body = &layout.body;
    let read: Vec<usize> = Column::NAME_PARTS.iter().flat_map(|part| layout.all(*part)).collect();
    let first = *read.first()?;
    let is_whole = |at| most(body, at, has_several_words);
    let lacks_half = read.len() == 1 && !is_whole(first);
    let is_proper = |cell: &str| could_be_a_name(cell) && !cell.starts_with(char::is_lowercase);
    // One word under "Student" may be a login, and then the other name is not a parent's.
    let is_childs = !lacks_half || (is_whole(at) && layout.columns[first] != Column::Name);
    let is_parents = layout.outranks(first, at) && is_childs;
    let is_login = !lacks_half && !is_whole(at) && !layout.outranks(at, first);
    let may_be_half = lacks_half && is_varied(body, at) && most(body, at, is_proper);
    let is_so_headed = Term::NameStem.is_part_of(layout.headings.cell(at));
    let may_be_name = may_be_half || (is_so_headed && most(body, at, could_be_a_name));
    let kind = match layout.meanings[at].meaning {
        Meaning::Unknown | Meaning::MiddleName if most(body, at, |it| Term::Particle.is(it)) => {
            return Some(Column::SurnamePrefix);
        }
        Meaning::Name if !is_parents && !is_login => Column::Name,
        Meaning::GivenName if !is_parents => Column::GivenName,
        Meaning::FamilyName if !is_parents => Column::FamilyName,
        Meaning::Unknown if may_be_name && is_whole(at) => Column::Name,
        Meaning::Unknown if may_be_name => Column::FamilyName,
        _ => return None,
    };
    let is_read = read.iter().any(|part| repeats(body, *part, at));
    let agrees = is_read || (!lacks_half && repeats(body, at, first));
    (most(body, at, is_wording) && !agrees).then_some(kind)
}

fn may_be_the_class(layout: &Layout, at: usize) -> bool {
    let body = &layout.body;
    let class = layout.all(Column::Class).first().copied();
    let is_better = |class| !most(body, class, is_wording) && most(body, at, is_wording);
    let is_candidate = match layout.meanings[at].meaning {
        Meaning::Class => true,
        Meaning::PossibleClass => class.is_none_or(is_better),
        Meaning::Unknown => most(body, at, is_class_code),
        _ => false,
    };
    is_candidate && most(body, at, |_| true) && class.is_none_or(|it| !repeats(body, it, at))
}

/// An unknown column may show who has left: by a word, or by dates of which few have passed.
fn leavers_doubt(layout: &Layout, at: usize, today: NaiveDate) -> Option<Column> {
    let filled = || column(&layout.body, at).filter(|cell| !cells::is_placeholder(cell));
    let is_past = |cell: &&str| days_written(cell).iter().any(|day| *day < today);
    let are_few = || (1..=layout.body.len() / 2).contains(&filled().filter(is_past).count());
    if layout.meanings[at].meaning != Meaning::Unknown {
        None
    } else if filled().any(|cell| Term::Gone.is(cell) || Term::Inactive.is(cell)) {
        Some(Column::Status)
    } else {
        (filled().all(|cell| !days_written(cell).is_empty()) && are_few()).then_some(Column::Left)
    }
}

/// Codes matter only if they differ among those who have not plainly left.
fn has_unknown_codes(layout: &Layout, at: usize, today: NaiveDate) -> bool {
    let leavings = layout.all(Column::Left);
    let stays = |row: &Row, at: &usize| cells::by_leaving(row.cell(*at), today) == Some(Ok(()));
    let here = layout.body.iter().filter(|row| leavings.iter().all(|at| stays(row, at)));
    let here = here.filter(|row| !matches!(cells::by_status(row.cell(at)), Some(Err(_))));
    let codes: HashSet<_> = here.map(|it| decoded(layout.headings.cell(at), it.cell(at))).collect();
    codes.len() > 1 && codes.iter().any(|code| cells::by_status(code).is_none())
}
