//! The columns of a list that has no headings that are known, from the look of its cells.

use std::collections::HashSet;

use super::cells::{
    class_announced, could_be_a_name, has_several_words, is_class_code, is_label, is_role,
    is_wording, remarked, without_numbering,
};
use super::columns::{Column, Layout};
use super::table::{Row, column, most, width};
use crate::school::words::Term;

pub fn layout(rows: &[Row]) -> Layout {
    let mut first = first_of_list(rows);
    let heading = is_unknown_heading(&rows[first..]).then_some(first);
    first += usize::from(heading.is_some());
    let body: Vec<Row> = rows[first..].iter().filter(|row| !is_footer(row)).cloned().collect();
    let kind = |at: usize| match at {
        _ if at > 0 && holds_roles(&body, at) => Column::Role,
        _ if most(&body, at, is_class_code) => Column::Class,
        _ => Column::Ignored,
    };
    let mut columns: Vec<Column> = (0..width(rows)).map(kind).collect();
    let worded = worded(&body, &columns);
    let classes = rows[..first].last().and_then(|above| under_classes(above, &worded));
    for (at, kind) in classes.unwrap_or_else(|| names(&body, &worded)) {
        columns[at] = kind;
    }
    Layout { columns, heading, first }
}

/// Judged by every cell, since Head and Child are surnames too.
pub fn holds_roles(body: &[Row], at: usize) -> bool {
    let is_plain_role = |cell: &str| is_role(cell) && !Term::AlsoAName.is(cell);
    let follows_whole_names = (0..at).any(|before| most(body, before, has_several_words));
    let has_a_plain_pupil =
        column(body, at).any(|cell| is_plain_role(cell) && Term::PupilRole.is(cell));
    most(body, at, is_plain_role)
        || (most(body, at, is_role) && (follows_whole_names || has_a_plain_pupil))
}

/// "Total: 22" or a remark, but not a child called Page.
pub fn is_footer(row: &Row) -> bool {
    let first = row.filled().next().unwrap_or_default();
    let counts = row.filled().any(|cell| cell.contains(char::is_numeric));
    let only_words = row.filled().filter(|cell| is_wording(cell)).count() == 1;
    let may_be_a_name = Term::AlsoAName.opens(first) && could_be_a_name(first);
    first.starts_with("# ") || (Term::Footer.opens(first) && counts && only_words && !may_be_a_name)
}

pub fn could_be_a_pupil(row: &Row) -> bool {
    row.filled().any(|cell| could_be_a_name(cell) && !is_title(cell))
}

fn is_title(text: &str) -> bool {
    // "Lew Grade" is a name, and "Grade 3" is not.
    let is_telling = |word: &str| {
        Term::Title.is_in(word) && (!Term::AlsoAName.is(word) || text.contains(char::is_numeric))
    };
    text.split_whitespace().any(is_telling)
        || text.ends_with(':')
        || is_label(text)
        || is_class_code(text)
}

/// The index of the first row that is no title.
fn first_of_list(rows: &[Row]) -> usize {
    let is_numbered = |row: &Row| {
        row.filled().next().is_some_and(|cell| without_numbering(cell) != cell || !is_wording(cell))
    };
    let numbered = 2 * rows.iter().filter(|row| is_numbered(row)).count() > rows.len();
    let is_above = |row: &&Row| {
        let is_staff = row.lone_cell().is_some_and(|cell| remarked(cell).is_some());
        row.filled().all(is_title) || is_staff || (numbered && !is_numbered(row))
    };
    rows.iter().take_while(is_above).count()
}

/// Headings in a language that is not known still show, as words above numbers or addresses.
fn is_unknown_heading(rows: &[Row]) -> bool {
    let Some((top, body)) = rows.split_first() else { return false };
    let holds_data = |at: usize| {
        let is_data = |cell: &str| cell.contains(|c: char| c.is_numeric() || c == '@');
        body.len() > 1 && body.iter().all(|row| is_data(without_numbering(row.cell(at))))
    };
    top.lone_cell().is_none()
        && top.filled().all(|cell| !cell.contains(|c: char| c.is_numeric() || c == '@'))
        && (0..top.cells.len()).any(|at| could_be_a_name(top.cell(at)) && holds_data(at))
}

/// The columns that may hold names.
fn worded(body: &[Row], taken: &[Column]) -> Vec<usize> {
    let free = (0..taken.len()).filter(|at| taken[*at] == Column::Ignored);
    let mut worded: Vec<usize> = free.filter(|at| most(body, *at, is_wording)).collect();
    if worded.len() > 1 {
        let holds_sexes = |at: usize| column(body, at).all(|cell| Term::Sex.is(cell));
        worded.retain(|at| most(body, *at, could_be_a_name) && !holds_sexes(*at));
    }
    worded
}

/// A list under the name of each class, in one column or in two.
fn under_classes(above: &Row, worded: &[usize]) -> Option<Vec<(usize, Column)>> {
    let classes: HashSet<String> = above.filled().map(class_announced).collect::<Option<_>>()?;
    let starts = (0..above.cells.len()).filter(|at| !above.cell(*at).is_empty());
    let laid_out = |parts: &[Column]| -> Vec<_> {
        starts.clone().flat_map(|start| (start..).zip(parts.iter().copied())).collect()
    };
    [laid_out(&[Column::Name]), laid_out(&[Column::GivenName, Column::FamilyName])]
        .into_iter()
        .find(|names| classes.len() > 1 && names.iter().map(|(at, _)| at).eq(worded))
}

/// One column of names, a given and a family name, lists with a gap between them, or a whole class
/// on one line. Anything else could be a password or a parent, and is not guessed at.
fn names(body: &[Row], worded: &[usize]) -> Vec<(usize, Column)> {
    let is_small =
        |at| most(body, at, |cell| without_numbering(cell).starts_with(char::is_lowercase));
    let is_whole = |at| most(body, at, has_several_words);
    let has_gap = |two: &[usize]| {
        let is_gap = |at: usize| column(body, at).next().is_none();
        (two[0]..two[1]).any(is_gap) && is_whole(two[0]) == is_whole(two[1])
    };
    let is_pair = |a: usize, b: usize| b == a + 1 && is_small(a) == is_small(b) && !is_whole(a);
    let is_one_line = matches!(body, [only] if only.filled().count() == worded.len())
        && worded.len() >= if worded.iter().all(|at| is_whole(*at)) { 3 } else { 4 };
    match *worded {
        [only] => vec![(only, Column::Name)],
        [a, b] if is_pair(a, b) => vec![(a, Column::GivenName), (b, Column::FamilyName)],
        [first, ..] if is_one_line || (is_whole(first) && worded.windows(2).all(has_gap)) => {
            worded.iter().map(|at| (*at, Column::Name)).collect()
        }
        _ => Vec::new(),
    }
}
