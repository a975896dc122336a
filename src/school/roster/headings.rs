//! What a heading says of its column, and which row has the headings.

use super::cells::{could_be_a_name, has_label, is_class_word, is_role};
use super::table::Row;
use crate::school::words::{Meaning, Term, heading, words};

/// The headings are looked for among this many rows from the top.
const TITLE_ROWS: usize = 20;

#[derive(Default)]
pub struct Heading {
    pub meaning: Meaning,
    /// Of two headings with one meaning, the lesser is preferred.
    pub rank: usize,
    pub says_pupil: bool,
    /// The same for "Name" and "Name 2", or "Girls" and "Boys", which head lists side by side.
    pub wording: String,
}

impl Heading {
    pub fn read(cell: &str) -> Option<Self> {
        // In "Full name (FULL_NAME)" the label may be in any language, but the code is fixed.
        let (label, code) = cell.rsplit_once(['(', '（', '[']).unwrap_or((cell, ""));
        let code = if code.contains(char::is_lowercase) { "" } else { code };
        [code, cell, label].into_iter().find_map(Self::look_up)
    }

    /// The row above the headings may have "Pupil" over some of them, and "Parent" over others.
    pub fn under(above: &Row, headings: &Row, at: usize) -> Self {
        let has_owners = above.filled().filter_map(Self::read).any(|owner| owner.says_pupil);
        let owner = above.cells.iter().take(at + 1).rfind(|cell| has_owners && !cell.is_empty());
        let cell = headings.cell(at);
        let owned = owner.filter(|_| !cell.is_empty()).map(|owner| format!("{owner} {cell}"));
        owned.and_then(|text| Self::read(&text)).or_else(|| Self::read(cell)).unwrap_or_default()
    }

    fn look_up(text: &str) -> Option<Self> {
        let all = words(&text.replace(['#', '№'], " number "));
        let impersonal: Vec<_> = all.iter().filter(|word| !Term::Pupil.is(word)).cloned().collect();
        let core: Vec<_> = impersonal.iter().filter(|it| !Term::Filler.is(it)).cloned().collect();
        let says_pupil = impersonal.len() < all.len();
        let forms = [text.to_owned(), all.concat(), impersonal.concat(), core.concat()];
        let is_a_name = core.iter().all(|word| heading(word).is_some_and(|(it, _)| it.is_name()));
        let (meaning, rank) = match forms.iter().find_map(|form| heading(form)) {
            Some((Meaning::Number, rank)) if says_pupil => (Meaning::Id, rank),
            Some(listed) => listed,
            None if Term::SomeoneElse.is_in(text) => (Meaning::Other, 0),
            // "Pupil", or "Surname, first name".
            None if is_a_name && (says_pupil || core.len() > 1) => (Meaning::Name, usize::MAX),
            None if core.iter().any(|it| is_class_word(it)) => (Meaning::PossibleClass, usize::MAX),
            None => return None,
        };
        let wording = if Term::Label.is(text) { String::new() } else { all.concat() };
        Some(Self { meaning, rank, says_pupil, wording })
    }
}

fn heads_names(cell: &str) -> bool {
    Heading::read(cell).is_some_and(|heading| heading.meaning.is_name())
}

/// "Child" may be a surname, "student" a role, and "Pupil 1" or "Child E" a child.
pub fn plainly_heads_names(cell: &str) -> bool {
    let is_weak = [Term::Pupil, Term::AlsoAName, Term::Label].iter().any(|term| term.is(cell));
    !is_weak && !is_numbered(cell) && heads_names(cell)
}

fn is_numbered(cell: &str) -> bool {
    cell.ends_with(char::is_numeric) || cell.chars().nth_back(1) == Some(' ')
}

/// The index of the first row with the most headings of names, and then of anything.
pub fn find(rows: &[Row]) -> Option<usize> {
    let score = |at: &usize| {
        let names = rows[*at].filled().filter(|cell| heads_names(cell)).count();
        (names.min(2), rows[*at].filled().filter_map(Heading::read).count())
    };
    (0..rows.len().min(TITLE_ROWS)).filter(|at| has_headings(rows, *at)).rev().max_by_key(score)
}

/// Without a plain heading, the row must be neither among children nor like the one below it.
fn has_headings(rows: &[Row], at: usize) -> bool {
    let row = &rows[at];
    let Some(column) = row.cells.iter().position(|cell| heads_names(cell)) else { return false };
    let cell = row.cell(column);
    let below = rows.get(at + 1).map_or("", |next| next.cell(column));
    let is_child = |it: &str| could_be_a_name(it) && !has_label(it) && Heading::read(it).is_none();
    let is_as_wide = |other: &&Row| other.filled().count() >= row.filled().count();
    let mut earlier = rows[..at].iter().filter(is_as_wide).flat_map(Row::filled);
    let follows_a_child = earlier.any(|it| is_child(it) || (is_numbered(it) && heads_names(it)))
        || row.cells[..column].iter().any(|it| is_child(it));
    let is_like_below = is_role(below) || words(below).first() == words(cell).first();
    let is_over_a_table = rows[at + 1..].iter().all(|other| other.lone_cell().is_none());
    let is_a_line = row.lone_cell().is_some() && (is_numbered(cell) || is_over_a_table);
    row.filled().any(plainly_heads_names) || !(follows_a_child || is_like_below || is_a_line)
}
