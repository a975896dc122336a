//! Which column holds what: from the headings, or without them from the look of the cells.

use super::{LeftOut, Pupil, Row, names_staff};
use crate::school::Name;
use crate::school::words::{Term, squeezed};
use crate::text::{Message, msg, printable};

/// The headings are looked for among this many rows from the top.
const TITLE_ROWS: usize = 20;

#[derive(Default)]
pub struct Columns {
    /// Joined with a space.
    name: Vec<usize>,
    /// The first that is filled in is the id.
    ids: Vec<usize>,
    class: Option<usize>,
    role: Option<usize>,
    active: Vec<usize>,
    heading: Option<Row>,
}

impl Columns {
    /// The columns, and the index of the first row after any title and headings.
    pub fn find(rows: &[Row]) -> Result<(Self, usize), Message> {
        if let Some((columns, at)) = Self::headed(rows) {
            return Ok((columns, at + 1));
        }
        let first = first_of_list(rows);
        let body: Vec<&Row> = rows[first..].iter().filter(|row| !is_footer(row)).collect();
        let example = body.iter().rev().max_by_key(|row| row.filled().count());
        let example = example.ok_or_else(|| msg!("roster-empty"))?;
        let name = name_columns(&body).ok_or_else(|| example.doubt(msg!("roster-which-column")))?;
        Ok((Self { name, ..Self::default() }, first))
    }

    /// The row with the most headings that are recognised, if one is for a name.
    pub fn headed(rows: &[Row]) -> Option<(Self, usize)> {
        let top = rows.iter().enumerate().take(TITLE_ROWS);
        let candidates = top.filter_map(|(at, row)| Some((Self::of_heading(row)?, at)));
        // "Ada, student" in a list without headings is no heading.
        let opens_table = |at: usize| {
            let width = |row: &Row| row.filled().count();
            let repeated = |(column, cell): (usize, &String)| {
                let shares =
                    |other: &Row| other.cell(column) == cell && other.cells != rows[at].cells;
                Term::PupilRole.is(cell) && rows.iter().any(shares)
            };
            !rows[at].cells.iter().enumerate().any(repeated)
                && (at == 0 || width(&rows[at]) > 1 || rows[..at].iter().all(|row| width(row) < 3))
        };
        let candidates = candidates.filter(|(_, at)| opens_table(*at));
        candidates.rev().max_by_key(|(columns, _)| columns.recognised())
    }

    fn of_heading(row: &Row) -> Option<Self> {
        // In "Full name (FULL_NAME)" the label may be in any language, but the code is fixed.
        let forms = |cell: &String| {
            let (label, code) = cell.rsplit_once(['(', '（']).unwrap_or((cell, ""));
            [squeezed(code), squeezed(label)]
        };
        let cells: Vec<[String; 2]> = row.cells.iter().map(forms).collect();
        let all = |term: Term| {
            let rank = |forms: &[String; 2]| forms.iter().filter_map(|form| term.rank(form)).min();
            let mut found: Vec<_> =
                cells.iter().zip(0..).filter_map(|(forms, at)| Some((rank(forms)?, at))).collect();
            found.sort_unstable();
            found.into_iter().map(|(_, at)| at).collect::<Vec<usize>>()
        };
        let best = |term| all(term).first().copied();
        let name = match (best(Term::GivenName), best(Term::FamilyName), best(Term::FullName)) {
            (Some(given), Some(family), _) => vec![given, family],
            // Beside "Surname", a plain "Name" is the given name.
            (None, Some(family), Some(given)) if cells[given][1] == "name" => vec![given, family],
            (_, _, Some(only)) | (Some(only), ..) | (_, Some(only), _) => vec![only],
            _ => return None,
        };
        Some(Self {
            name,
            ids: all(Term::Id),
            class: best(Term::Class),
            role: best(Term::Role),
            active: all(Term::Active),
            heading: Some(row.clone()),
        })
    }

    pub fn recognised(&self) -> usize {
        self.name.len() + self.ids.len() + self.class.iter().chain(&self.role).count()
    }

    pub fn is_heading(&self, row: &Row) -> bool {
        self.heading.as_ref().is_some_and(|heading| heading.cells == row.cells)
    }

    /// The pupil in a row, or why there is none. The outer error is a doubt that stops the import.
    pub fn pupil(&self, row: &Row) -> Result<Result<Pupil, LeftOut>, Message> {
        let parts = self.name.iter().map(|column| without_numbering(row.cell(*column)));
        let written = parts.collect::<Vec<_>>().join(" ");
        let written = written.trim();
        let role = self.role.map_or("", |column| row.cell(column));
        let only_a_number = row.filled().count() == 1 && !row.filled().any(is_wording);
        if self.is_heading(row) || is_footer(row) || only_a_number {
            return Ok(Err(LeftOut::NotAPupil));
        }
        let is_staff = match &self.heading {
            Some(_) => Term::StaffRole.is_in(role) || Term::StaffRole.is(role),
            None => row.filled().skip(1).any(|cell| Term::StaffRole.is(cell)),
        };
        if is_staff || (role.is_empty() && row.filled().take(1).chain([written]).any(names_staff)) {
            return Ok(Err(LeftOut::Staff));
        }
        if self.active.iter().any(|column| Term::Inactive.is(row.cell(*column))) {
            return Ok(Err(LeftOut::Inactive));
        }
        if self.heading.as_ref().is_some_and(|heading| row.cells.len() > heading.cells.len()) {
            return Err(msg!("roster-extra-cells"));
        } else if !role.is_empty() && !Term::PupilRole.is_in(role) {
            return Err(msg!("roster-unknown-role", role = role));
        } else if has_lost_letters(written) {
            return Err(msg!("roster-lost-letters"));
        } else if !has_letters(written) {
            return Err(msg!("roster-no-name"));
        }
        let id = self.ids.iter().map(|column| row.cell(*column)).find(|id| !id.is_empty());
        let classes = self.class.iter().flat_map(|column| row.cell(*column).split(','));
        Ok(Ok(Pupil {
            row: row.number,
            name: Name::new(written)?,
            school_id: id.map(tidy_id).transpose()?,
            classes: classes.filter_map(|class| Name::new(class).ok()).collect(),
        }))
    }
}

/// Without what a spreadsheet adds: `="0042"`, `'0042`, `13001.0`.
fn tidy_id(written: &str) -> Result<String, Message> {
    let id = written.trim_matches(['=', '"', '\'']);
    if id.contains("E+") && id.replace(',', ".").parse::<f64>().is_ok() {
        return Err(msg!("roster-rounded-id", id = id));
    }
    let whole = id.strip_suffix(".0").filter(|whole| whole.parse::<u64>().is_ok());
    Ok(printable(whole.unwrap_or(id)))
}

fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// A name that was saved in an encoding without its alphabet.
fn has_lost_letters(text: &str) -> bool {
    text.contains('\u{FFFD}') || text.contains("??")
}

fn is_wording(text: &str) -> bool {
    has_letters(text) || has_lost_letters(text)
}

/// "1. Ada", "2) Ben" and "• Cy" without their marks.
fn without_numbering(text: &str) -> &str {
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let marks = ['.', ')', ' ', '\u{A0}', '\t', '-', '–', '—', '•', '*', '·'];
    let numbered = after_digits.len() < text.len() && after_digits.starts_with(marks);
    let bulleted = text.starts_with(marks) && text.chars().nth(1).is_some_and(char::is_whitespace);
    if numbered || bulleted { after_digits.trim_start_matches(marks) } else { text }
}

/// "Total: 22" or a remark, but not a child called Page.
fn is_footer(row: &Row) -> bool {
    let first = row.filled().next().unwrap_or_default();
    let counts = row.filled().any(|cell| cell.contains(char::is_numeric));
    let only_words = row.filled().filter(|cell| has_letters(cell)).count() == 1;
    first.starts_with("# ") || (Term::Footer.opens(first) && counts && only_words)
}

/// In a list without headings, the index of the first row that is no title.
fn first_of_list(rows: &[Row]) -> usize {
    let is_numbered = |row: &Row| {
        row.filled().next().is_some_and(|cell| without_numbering(cell) != cell || !is_wording(cell))
    };
    let numbered = 2 * rows.iter().filter(|row| is_numbered(row)).count() > rows.len();
    let is_title = |row: &&Row| {
        let text = row.filled().next().unwrap_or_default();
        let worded = Term::Title.is_in(text) || text.ends_with(':') || names_staff(text);
        let is_code = text.starts_with(char::is_numeric) && text.chars().count() <= 4;
        row.filled().count() == 1 && (worded || is_code) || (numbered && !is_numbered(row))
    };
    rows.iter().take_while(is_title).count()
}

/// One column of names, or a given and a family name side by side. Anything else could be a
/// password or a parent, and is not guessed at.
fn name_columns(body: &[&Row]) -> Option<Vec<usize>> {
    let most = |column: usize, test: &dyn Fn(&str) -> bool| {
        let cells = body.iter().map(|row| without_numbering(row.cell(column)));
        let (pass, fail): (Vec<_>, Vec<_>) =
            cells.filter(|cell| !cell.is_empty()).partition(|cell| test(cell));
        pass.len() > fail.len()
    };
    let width = body.iter().map(|row| row.cells.len()).max()?;
    let mut columns: Vec<usize> = (0..width).filter(|column| most(*column, &is_wording)).collect();
    if columns.len() > 1 {
        let is_name = |cell: &str| {
            cell.chars().nth(1).is_some()
                && !cell.contains(|c: char| c.is_numeric() || c == '@')
                && !Term::PupilRole.is(cell)
        };
        columns.retain(|column| most(*column, &is_name));
    }
    let small = |column| most(column, &|cell| cell.starts_with(char::is_lowercase));
    let several_words = |column| most(column, &|cell| cell.contains(' '));
    match columns[..] {
        [_] => Some(columns),
        [a, b] if b == a + 1 && small(a) == small(b) && !several_words(a) => Some(columns),
        _ => None,
    }
}
