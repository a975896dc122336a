//! What a cell looks like.

use super::LeftOut;
use super::details::without_date;
use crate::school::words::{Term, phrases};
use crate::text::{Message, msg, printable};

pub fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// A name that was saved in an encoding without its alphabet: "????" or "Y?ld?z".
pub fn has_lost_letters(text: &str) -> bool {
    let in_a_word = text.split('?').skip(1).any(|rest| rest.starts_with(char::is_alphabetic));
    text.contains('\u{FFFD}') || text.contains("??") || in_a_word
}

pub fn is_wording(text: &str) -> bool {
    has_letters(text) || has_lost_letters(text)
}

/// Without a number before it, a date beside it, or the star of a footnote.
pub fn bare_name(cell: &str) -> &str {
    without_numbering(without_date(cell)).trim_matches(['*', '†', ' '])
}

pub fn could_be_a_name(cell: &str) -> bool {
    let cell = bare_name(cell);
    is_wording(cell)
        && cell.chars().nth(1).is_some()
        && !cell.contains(|c: char| c.is_numeric() || c == '@')
}

pub fn has_several_words(cell: &str) -> bool {
    bare_name(cell).contains(char::is_whitespace)
}

/// "3B", "4 А", "10-c"
pub fn is_class_code(cell: &str) -> bool {
    let letters = cell.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = cell.len() - letters.len();
    let letters = letters.trim_matches([' ', '-', '/', '"', '«', '»']);
    let most = if cell.contains(' ') { 1 } else { 2 };
    (1..=2).contains(&digits)
        && (1..=most).contains(&letters.chars().count())
        && letters.chars().all(char::is_alphabetic)
}

/// The class in a line such as "Class 3B" or "3Б класс".
pub fn class_announced(line: &str) -> Option<String> {
    let words = line.split([' ', ':']).filter(|word| !word.is_empty() && !Term::Class.is(word));
    Some(words.collect::<Vec<_>>().join(" ")).filter(|code| is_class_code(code))
}

/// "1. Ada", "2) Ben" and "• Cy" without their marks.
pub fn without_numbering(text: &str) -> &str {
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let marks = ['.', ')', ' ', '\u{A0}', '\t', '-', '–', '—', '•', '*', '·'];
    let numbered = after_digits.len() < text.len() && after_digits.starts_with(marks);
    let bulleted = text.starts_with(marks) && text.chars().nth(1).is_some_and(char::is_whitespace);
    if numbered || bulleted { after_digits.trim_start_matches(marks) } else { text }
}

/// Without what a spreadsheet adds: `="0042"`, `'0042`, `13001.0`.
pub fn tidy_id(written: &str) -> Result<String, Message> {
    let id = written.trim_matches(['=', '"', '\'']);
    if id.contains("E+") && id.replace(',', ".").parse::<f64>().is_ok() {
        return Err(msg!("roster-rounded-id", id = id));
    }
    let whole = id.strip_suffix(".0").filter(|whole| whole.parse::<u64>().is_ok());
    Ok(printable(whole.unwrap_or(id)))
}

/// A code, however a spreadsheet has written it: `2`, `2.0`, `2E+00`.
pub fn small_number(cell: &str) -> Option<u8> {
    let number: f64 = cell.replace(',', ".").parse().ok()?;
    (0..10).find(|code| f64::from(*code) == number)
}

/// "#N/A", "#REF!", "#ССЫЛКА!", "Err:502"
pub fn is_formula_error(cell: &str) -> bool {
    let is_code = |code: &str| has_letters(code) && !code.contains(char::is_lowercase);
    cell.strip_prefix('#').is_some_and(is_code) || cell.starts_with("Err:")
}

/// What is written where there is nothing to write.
pub fn is_placeholder(cell: &str) -> bool {
    ["n/a", "null", "none", "nan"].iter().any(|word| cell.eq_ignore_ascii_case(word))
        || is_formula_error(cell)
        || !cell.contains(char::is_alphanumeric)
}

/// "Girls", "Points Possible", "Class average", "Year 3", but not a child called Page, or
/// "Pupil 7" in a list that keeps names out.
pub fn is_label(text: &str) -> bool {
    let terms = [Term::Footer, Term::Subheading, Term::Title, Term::Pupil, Term::Name];
    let is_listed = |part: &String| terms.iter().any(|term| term.rank(part).is_some());
    let parts = phrases(text);
    let is_marked = text.ends_with(':') || text.contains(char::is_numeric);
    let is_certain = |part: &String| {
        Term::Subheading.rank(part).is_some() || Term::AlsoAName.rank(part).is_none()
    };
    let is_slight = |part: &String| part.chars().count() == 1 || Term::Filler.rank(part).is_some();
    let is_numbered_pupil = text.ends_with(char::is_numeric)
        && parts.iter().all(|part| Term::OnePupil.rank(part).is_some() || is_slight(part));
    !is_numbered_pupil
        && parts.iter().all(|part| is_listed(part) || is_slight(part))
        && parts.iter().any(|part| is_listed(part) && (is_marked || is_certain(part)))
}

/// Whether a role is a pupil's, or why not. `None` for a role that is not known.
pub fn standing(role: &str) -> Option<Result<(), LeftOut>> {
    if Term::StaffRole.is_in(role) {
        Some(Err(LeftOut::Staff))
    } else if Term::ParentRole.is_in(role) {
        Some(Err(LeftOut::Parent))
    } else {
        Term::PupilRole.is_in(role).then_some(Ok(()))
    }
}

pub fn is_role(cell: &str) -> bool {
    [Term::PupilRole, Term::StaffRole, Term::ParentRole].iter().any(|term| term.is(cell))
}

/// Why a status is not that of a pupil who is here.
pub fn lapsed(status: &str) -> Option<LeftOut> {
    if Term::Gone.is_in(status) {
        Some(LeftOut::Left)
    } else if status.starts_with('/') && !Term::Pupil.is_in(status) {
        // Google Workspace tells staff only by their unit, such as "/Staff/Office".
        standing(status).and_then(Result::err)
    } else {
        (Term::No.is(status) || small_number(status) == Some(0) || Term::Inactive.is_in(status))
            .then_some(LeftOut::Inactive)
    }
}

/// "Mrs Day", "Teacher: A. Day", "A. Day (TA)", "Nia Pym (left)", but not "Ta Nia".
pub fn remarked(text: &str) -> Option<LeftOut> {
    let label = text.split_once(':').map(|(label, _)| label);
    let remark = text.split_once('(').or_else(|| text.split_once(" - ")).map(|(_, rest)| rest);
    let is_styled = (Term::Honorific.opens(text) || Term::StaffRole.opens(text))
        && !Term::AlsoAName.opens(text);
    if is_styled && text.contains([' ', '.']) {
        return Some(LeftOut::Staff);
    }
    let why = |part: &str| {
        standing(part).and_then(Result::err).or(Term::Gone.is_in(part).then_some(LeftOut::Left))
    };
    label.into_iter().chain(remark).find_map(why)
}
