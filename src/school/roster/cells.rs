//! What a cell looks like, and what its words say.

use calamine::{Data, DataType};
use chrono::{Datelike, NaiveDate};

use super::pupils::LeftOut;
use super::table::Row;
use crate::school::date::days_written;
use crate::school::words::{Meaning, Term, heading, words};
use crate::text::{Message, msg, printable};

/// What a cell says of a row: that it is a pupil's, or why not. `None` if it is not understood.
type IsPupil = Option<Result<(), LeftOut>>;

/// A name that was saved in an encoding without its alphabet: "????" or "Y?ld?z".
pub fn has_lost_letters(text: &str) -> bool {
    let in_a_word = text.split('?').skip(1).any(|rest| rest.starts_with(char::is_alphabetic));
    text.contains('\u{FFFD}') || text.contains("??") || in_a_word
}

pub fn is_wording(text: &str) -> bool {
    text.contains(char::is_alphabetic) || has_lost_letters(text)
}

/// Whether it has a number or an address in it.
pub fn has_data(text: &str) -> bool {
    text.contains(|c: char| c.is_numeric() || c == '@')
}

/// Without the "1." or the bullet before it, a date or an address beside it, or a footnote's star.
pub fn bare_name(cell: &str) -> String {
    let spaced = cell.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut words: Vec<&str> = spaced.split_inclusive([' ', '(', '[', ':']).collect();
    if words.len() > 1 && has_data(cell) {
        let is_date = |run: &[&str]| !days_written(&run.concat()).is_empty();
        let run = |length| words.windows(length).position(is_date).map(|at| at..at + length);
        if let Some(date) = run(1).or_else(|| run(3)) {
            words.drain(date);
            // Born is a surname too.
            words.retain(|word| word.trim() == "Born" || !Term::Born.is(word));
        }
        words.retain(|word| !word.split_once('@').is_some_and(|(_, host)| host.contains('.')));
    }
    let name = words.concat();
    let marks = ['.', ')', ' ', '-', '–', '—', '•', '*', '·'];
    let rest = name.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = rest.starts_with(marks) && (rest != name || name.chars().nth(1) == Some(' '));
    let name = if is_numbered { rest.trim_start_matches(marks) } else { &name };
    name.trim_matches(['*', '†', ' ']).trim_end_matches(|c| " ,;:-–—([".contains(c)).to_owned()
}

pub fn could_be_a_name(cell: &str) -> bool {
    let name = bare_name(cell);
    is_wording(&name) && name.chars().count() > 1 && !has_data(&name) && !name.contains('_')
}

/// "ada.fox", but not "A.Fox".
pub fn is_login(cell: &str) -> bool {
    let is_word = |part: &str| part.chars().take_while(|c| c.is_lowercase()).count() > 1;
    !cell.contains(' ') && cell.split(['.', '_', '@']).filter(|part| is_word(part)).count() > 1
}

/// "de Vos" is one.
pub fn has_several_words(cell: &str) -> bool {
    let is_particle = |word: &str| word.starts_with(char::is_lowercase) && Term::Particle.is(word);
    bare_name(cell).split(' ').filter(|word| !is_particle(word)).count() > 1
}

/// "3B", "4 А", "10-c"
pub fn is_class_code(cell: &str) -> bool {
    let letters = cell.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = cell.len() - letters.len();
    let letters = letters.trim_matches([' ', '-', '/', '"', '«', '»']);
    let most = if cell.contains(' ') { 1 } else { 2 };
    let is_short = (1..=2).contains(&digits) && (1..=most).contains(&letters.chars().count());
    is_short && letters.chars().all(char::is_alphabetic)
}

pub fn is_class_word(word: &str) -> bool {
    matches!(heading(word), Some((Meaning::Class, _))) && !Term::AlsoAName.is(word)
}

/// The class in a line such as "Class 3B" or "3Б класс".
pub fn class_announced(line: &str) -> Option<String> {
    let words = line.split([' ', ':']).filter(|word| !word.is_empty() && !is_class_word(word));
    Some(words.collect::<Vec<_>>().join(" ")).filter(|code| is_class_code(code))
}

/// "#N/A", "#REF!", "#ССЫЛКА!", "Err:502"
pub fn is_formula_error(cell: &str) -> bool {
    let is_code = |code: &str| is_wording(code) && !code.contains(char::is_lowercase);
    cell.strip_prefix('#').is_some_and(is_code) || cell.starts_with("Err:")
}

/// What is written where there is nothing to write.
pub fn is_placeholder(cell: &str) -> bool {
    let is_word = ["n/a", "null", "none", "nan"].iter().any(|word| cell.eq_ignore_ascii_case(word));
    is_word || is_formula_error(cell) || !cell.contains(char::is_alphanumeric)
}

/// Whether it has a word of titles and totals. "Lew Grade" has none, and "Grade 3" has.
pub fn has_label(text: &str) -> bool {
    let text = bare_name(text);
    let is_label = |word: &String| Term::Label.is(word) && !Term::AlsoAName.is(word);
    words(&text).iter().any(is_label) || (has_data(&text) && Term::Label.is_in(&text))
}

/// A line that is plainly nobody: "Girls", "Points Possible", "Total: 22", "Oak class", "3B".
pub fn is_caption(text: &str) -> bool {
    let words = words(text);
    let terms = [Term::Label, Term::Filler, Term::Pupil];
    let is_listed = |word: &String| word.len() == 1 || terms.iter().any(|term| term.is(word));
    let is_all_listed = Term::Label.is(&words.concat()) || words.iter().all(is_listed);
    let opens_with_label = text.split(' ').next().is_some_and(has_label);
    let is_numbered = has_data(&bare_name(text)) || (has_data(text) && opens_with_label);
    let names_a_class = words.iter().any(|word| is_class_word(word)) && !text.contains('(');
    let is_note = text.starts_with("# ") || (text.starts_with(['*', '†']) && text.contains('='));
    (has_label(text) && (is_all_listed || is_numbered || names_a_class))
        || (Term::Label.is(text) && heading(text).is_some())
        || (is_note || text.starts_with("```") || text.ends_with(':') || is_class_code(text))
}

pub fn has_only_captions(row: &Row) -> bool {
    row.filled().all(|cell| !is_wording(cell) || is_caption(cell))
}

/// "Note: see the office", or "The name as it is on the register".
pub fn is_sentence(text: &str) -> bool {
    let is_small = |word: &&str| word.starts_with(char::is_lowercase) && !Term::Particle.is(word);
    let small_words = text.split(' ').filter(is_small).count();
    text.contains(": ") || small_words >= if text.starts_with(char::is_uppercase) { 3 } else { 5 }
}

/// Without what a spreadsheet adds: `="0042"`, `'0042`, `13001.0`.
pub fn tidy_id(written: &str) -> Result<String, Message> {
    let id = written.trim_matches(['=', '"', '\'']);
    if id.contains("E+") && id.replace(',', ".").parse::<f64>().is_ok() {
        return Err(msg!("roster-rounded-id", id = id));
    }
    Ok(printable(id.strip_suffix(".0").filter(|it| it.parse::<u64>().is_ok()).unwrap_or(id)))
}

pub fn is_role(cell: &str) -> bool {
    [Term::PupilRole, Term::StaffRole, Term::ParentRole].iter().any(|term| term.is(cell))
}

pub fn by_role(role: &str) -> IsPupil {
    if Term::StaffRole.is_in(role) {
        Some(Err(LeftOut::Staff))
    } else if Term::ParentRole.is_in(role) {
        Some(Err(LeftOut::Parent))
    } else {
        Term::PupilRole.is_in(role).then_some(Ok(()))
    }
}

pub fn by_status(status: &str) -> IsPupil {
    if Term::Gone.is_in(status) {
        Some(Err(LeftOut::Left))
    } else if status.starts_with('/') && !Term::Pupil.is_in(status) {
        // Google Workspace tells staff only by their unit, such as "/Staff/Office".
        by_role(status).or(Some(Ok(())))
    } else if Term::No.is(status) || Term::Inactive.is_in(status) {
        Some(Err(LeftOut::Inactive))
    } else {
        let is_here = Term::Active.is_in(status) || Term::Pupil.is_in(status);
        (is_here || is_placeholder(status)).then_some(Ok(()))
    }
}

/// By a tick, or a day that has passed. A child whose last day may be still to come is kept.
pub fn by_leaving(cell: &str, today: NaiveDate) -> IsPupil {
    let is_nought = cell.chars().all(|c| !"✓✔+".contains(c) && (c == '0' || !c.is_alphanumeric()));
    let is_none = is_nought || Term::No.is(cell) || is_formula_error(cell);
    // A date that has lost its format is a spreadsheet's count of days.
    let count = cell.parse().ok().filter(|count| (20_000.0..100_000.0).contains(count));
    let counted = count.and_then(|count| Data::Float(count).as_date());
    match days_written(cell).into_iter().max().or(counted) {
        // Some systems write their earliest date for none.
        Some(day) if day < today && day.year() > 1970 => Some(Err(LeftOut::Left)),
        Some(_) => Some(Ok(())),
        None if is_none => Some(Ok(())),
        None => (!has_data(cell)).then_some(Err(LeftOut::Inactive)),
    }
}

/// "Mrs Day", "Teacher: A. Day", "A. Day (TA)", "Nia Pym (left)", but not "Ta Nia".
pub fn remarked(text: &str) -> Option<LeftOut> {
    let (first, _) = text.split_once([' ', '.']).unwrap_or_default();
    if (Term::Honorific.is(first) || Term::StaffRole.is(first)) && !Term::AlsoAName.is(first) {
        return Some(LeftOut::Staff);
    }
    let label = text.split_once(':').map(|(label, _)| label);
    let remark = text.split_once('(').or_else(|| text.split_once(" - ")).map(|(_, rest)| rest);
    let left = |part| Term::Gone.is_in(part).then_some(LeftOut::Left);
    label.into_iter().chain(remark).find_map(|part| left(part).or_else(|| by_role(part)?.err()))
}
