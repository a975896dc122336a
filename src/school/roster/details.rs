//! What people write beside a name, in the same cell, that must not be stored with it.

use super::leaving::month_named;
use crate::school::words::Term;

const BETWEEN: [char; 10] = [' ', '\u{A0}', ',', ';', ':', '-', '–', '—', '(', '['];

/// "Ada Ash <ada@school.example>" without the address. An address by itself is left alone.
pub fn without_address(cell: &str) -> Option<String> {
    if !cell.contains('@') {
        return None;
    }
    let is_address = |word: &&str| {
        word.split_once('@').is_some_and(|(user, host)| !user.is_empty() && host.contains('.'))
    };
    let (addresses, rest): (Vec<_>, Vec<_>) = cell.split_whitespace().partition(is_address);
    let rest = rest.join(" ");
    let name = rest.trim_end_matches(BETWEEN);
    (!addresses.is_empty() && name.contains(char::is_alphabetic)).then(|| name.to_owned())
}

/// "Ada Ash (born 3 May 2018)" and "03.05.2018 Ada Ash" without the date.
pub fn without_date(cell: &str) -> &str {
    let Some((before, after)) = around_a_date(cell) else { return cell };
    let mut before = before.trim_end_matches(BETWEEN);
    if let Some((name, label)) = before.rsplit_once(BETWEEN)
        && Term::Born.is(label)
        // Born is a surname too.
        && label != "Born"
    {
        before = name.trim_end_matches(BETWEEN);
    }
    let is_worded = |part: &&str| part.contains(char::is_alphabetic);
    [before, after.trim_start_matches(BETWEEN)].into_iter().find(is_worded).unwrap_or(cell)
}

fn around_a_date(cell: &str) -> Option<(&str, &str)> {
    let starts = cell.match_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| at);
    let mut starts = starts.filter(|at| *at == 0 || cell[..*at].ends_with(BETWEEN));
    starts.find_map(|at| Some((&cell[..at], after_a_date(&cell[at..])?)))
}

/// What follows "3/5/18", "2018-05-03" or "3 May 2018", if the text starts so.
fn after_a_date(text: &str) -> Option<&str> {
    let is_digit = |c: char| c.is_ascii_digit();
    let rest = text.trim_start_matches(|c| is_digit(c) || "./-".contains(c));
    let numbers = text[..text.len() - rest.len()].split(|c| !is_digit(c));
    if numbers.filter(|number| !number.is_empty()).count() == 3 {
        return Some(rest);
    }
    let year = rest.trim_start_matches(|c| !is_digit(c));
    let month = &rest[..rest.len() - year.len()];
    let after = year.trim_start_matches(is_digit);
    let is_one_word = month.split_whitespace().filter(|word| word.len() > 2).count() == 1;
    (is_one_word && year.len() - after.len() == 4 && month_named(month).is_some()).then_some(after)
}
