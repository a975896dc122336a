//! What one heading says of its column, by its words.

use super::Column;
use crate::school::words::{Term, phrases, squeezed, words};

/// The terms that a heading which is wholly understood is made of.
const KNOWN: [Term; 14] = [
    Term::FullName,
    Term::Name,
    Term::GivenName,
    Term::FamilyName,
    Term::MiddleName,
    Term::Id,
    Term::Number,
    Term::Class,
    Term::Role,
    Term::Status,
    Term::Left,
    Term::Pupil,
    Term::Subheading,
    Term::Filler,
];

#[derive(Clone, Debug)]
pub struct Heading {
    pub column: Column,
    /// Of two headings for the same thing, the lesser is preferred.
    pub rank: Rank,
    /// "Child's name", as against a name that may be that of whoever filled in the form.
    pub says_pupil: bool,
    /// "Child" and "Last" may be no heading, but somebody's surname.
    pub is_weak: bool,
    /// The same for "Name" and "Name 2", which head lists side by side.
    pub wording: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    pub unknown_words: usize,
    /// "Class code" comes after "Class name".
    is_code: bool,
    place: usize,
    phrases: usize,
}

impl Heading {
    /// A heading that is about someone else is understood, and its column is ignored.
    pub fn read(cell: &str) -> Option<Self> {
        // In "Full name (FULL_NAME)" the label may be in any language, but the code is fixed.
        let (label, code) = cell.rsplit_once(['(', '（', '[']).unwrap_or((cell, ""));
        if code.contains(char::is_uppercase) && !code.contains(char::is_lowercase) {
            let known = Self::of_words(code).filter(|code| code.rank.unknown_words == 0);
            if let Some(known) = known {
                return Some(known);
            }
        }
        let whole = Self::of_words(cell);
        whole.filter(|whole| whole.rank.unknown_words == 0).or_else(|| Self::of_words(label))
    }

    fn of_words(text: &str) -> Option<Self> {
        let joined = words(text).concat();
        let is_known = |phrase: &String| KNOWN.iter().any(|term| term.rank(phrase).is_some());
        let parts = if is_known(&joined) { vec![joined.clone()] } else { phrases(text) };
        let place = |term: Term| parts.iter().filter_map(|part| term.rank(part)).min();
        let has = |term| place(term).is_some();
        let unknown_words = parts.iter().filter(|part| !is_known(part)).count();
        let says_pupil = Term::Pupil.is_in(text);
        let given = has(Term::GivenName);
        let family = has(Term::FamilyName);
        let names = given || family || has(Term::FullName) || has(Term::Name);
        let numbers = has(Term::Id) || has(Term::Number) || text.contains(['#', '№']);
        // "Last login" and "First language" are no names.
        let is_vague = parts.iter().all(|part| {
            let terms = [Term::GivenName, Term::FamilyName, Term::FullName, Term::Name];
            Term::AlsoAName.rank(part).is_some()
                || terms.iter().all(|term| term.rank(part).is_none())
        });
        let has_more = unknown_words > 0 || numbers || Term::Footer.is_in(text);

        let (column, term) = if has(Term::SomeoneElse) && !(has(Term::Left) && unknown_words == 1) {
            (Column::Ignored, Term::SomeoneElse)
        } else if has(Term::Class) && unknown_words == 0 && !(says_pupil && names) {
            (Column::Class, Term::Class)
        } else if names && !(is_vague && has_more) && !has(Term::Id) {
            match (given, family) {
                _ if has(Term::FullName) => (Column::Name, Term::FullName),
                (true, false) if !has(Term::Name) || is_vague => {
                    (Column::GivenName, Term::GivenName)
                }
                (false, true) if !has(Term::Name) || is_vague => {
                    (Column::FamilyName, Term::FamilyName)
                }
                _ => (Column::Name, Term::Name),
            }
        } else if has(Term::Left) && unknown_words == usize::from(has(Term::SomeoneElse)) {
            (Column::Left, Term::Left)
        } else if is_moodles_type(text) {
            (Column::Role, Term::Role)
        } else if unknown_words > 0 || names {
            return None;
        } else if has(Term::MiddleName) {
            (Column::Ignored, Term::MiddleName)
        } else if has(Term::Id) || (says_pupil && numbers) {
            (Column::Id, Term::Id)
        } else if has(Term::Role) {
            (Column::Role, Term::Role)
        } else if has(Term::Status) && !Term::Footer.is_in(text) {
            (Column::Status, Term::Status)
        } else if says_pupil || has(Term::Subheading) {
            (Column::Name, Term::Pupil)
        } else {
            return None;
        };
        let wording = if has(Term::Subheading) { String::new() } else { joined };
        let is_weak = term == Term::Pupil || Term::AlsoAName.is(text);
        let is_code = column == Column::Class && numbers;
        let place = place(term).unwrap_or(usize::MAX);
        let rank = Rank { unknown_words, is_code, place, phrases: parts.len() };
        Some(Self { column, rank, says_pupil, is_weak, wording })
    }
}

/// `type1`, `type2`: 1 is a student, and 2 and 3 are teachers.
pub fn is_moodles_type(heading: &str) -> bool {
    squeezed(heading).strip_prefix("type").is_some_and(|number| number.parse::<u8>().is_ok())
}
