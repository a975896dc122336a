//! A list with no known heading of a name: its columns, from the look of their cells.

use super::cells::{self, could_be_a_name, has_data, has_several_words, is_role, is_wording};
use super::choices::Column;
use super::table::{Row, column, most};
use crate::school::words::{Meaning, Term, heading};

/// How many rows at the top are titles.
pub fn titles(rows: &[Row]) -> usize {
    let is_numbered = |row: &Row| row.cell(0).starts_with(char::is_numeric);
    let has_numbers = 2 * rows.iter().filter(|row| is_numbered(row)).count() > rows.len();
    let is_title = |cell: &str| cells::has_label(cell) || cells::is_caption(cell);
    let is_unnumbered = |row: &Row| has_numbers && !is_numbered(row) && row.lone_cell().is_some();
    rows.iter().take_while(|row| row.filled().all(is_title) || is_unnumbered(row)).count()
}

/// Headings with none for a name still show: by one for ids, or as words above numbers or addresses.
pub fn starts_with_headings(rows: &[Row]) -> bool {
    let [top, _, ..] = rows else { return false };
    let is_data = |cell: &str| has_data(cell) && !could_be_a_name(cell);
    let is_over_data = |at: usize| rows[1..].iter().all(|row| is_data(row.cell(at)));
    let mut filled = (0..top.cells.len()).filter(|at| !top.cell(*at).is_empty());
    let heads_ids = |it| matches!(heading(it), Some((Meaning::Id, _))) && !Term::AlsoAName.is(it);
    let has_words = top.lone_cell().is_none() && !top.filled().any(has_data);
    top.filled().any(heads_ids) || (has_words && filled.any(is_over_data))
}

/// Judged by every cell, since Head and Child are surnames too.
pub fn holds_roles(body: &[Row], at: usize) -> bool {
    let is_plain = |cell: &str| is_role(cell) && !Term::AlsoAName.is(cell);
    let has_a_pupil = || column(body, at).any(|cell| is_plain(cell) && Term::PupilRole.is(cell));
    let follows_names = || (0..at).any(|before| most(body, before, has_several_words));
    most(body, at, is_role) && (most(body, at, is_plain) || has_a_pupil() || follows_names())
}

/// Whether two columns can be the halves of a name, and neither is a login or a password.
pub fn are_halves(body: &[Row], one: usize, other: usize) -> bool {
    let is_small = |at| most(body, at, |cell| !cell.contains(char::is_uppercase));
    let has_names = |at| most(body, at, could_be_a_name);
    has_names(one) && has_names(other) && is_small(one) == is_small(other)
}

/// One column of names, a given and a family name, lists side by side, or a whole class on one
/// line. Anything else could be a password or a parent, and is not guessed at.
pub fn names(above: &Row, body: &[Row], free: &[usize]) -> Vec<(usize, Column)> {
    let mut worded = Vec::from_iter(free.iter().copied().filter(|at| most(body, *at, is_wording)));
    if worded.len() > 1 {
        let holds_sexes = |at: usize| column(body, at).all(|cell| Term::Sex.is(cell));
        worded.retain(|at| most(body, *at, could_be_a_name) && !holds_sexes(*at));
    }
    let is_whole = |at: &usize| most(body, *at, has_several_words);
    let has_gap = |two: &[usize]| (two[0]..two[1]).any(|at| column(body, at).next().is_none());
    let are_lists = worded.len() == 1
        || worded.iter().all(|at| cells::class_announced(above.cell(*at)).is_some())
        || (worded.iter().all(is_whole) && worded.windows(2).all(has_gap))
        || (body.len() == 1 && worded.len() >= if worded.iter().all(is_whole) { 3 } else { 4 });
    match worded[..] {
        _ if are_lists => worded.iter().map(|at| (*at, Column::Name)).collect(),
        [a, b] if b == a + 1 && are_halves(body, a, b) && !is_whole(&a) => {
            vec![(a, Column::GivenName), (b, Column::FamilyName)]
        }
        _ => Vec::new(),
    }
}
