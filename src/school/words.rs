//! The words of rosters and dates, from each language's `grown-ups.toml`.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::text::word_lists;

/// What a word in a roster can mean. The names are the keys of `[roster]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Term {
    FullName,
    Name,
    GivenName,
    FamilyName,
    MiddleName,
    Id,
    Number,
    Class,
    Classes,
    Role,
    Status,
    Left,
    Pupil,
    /// With a number after it, it stands in for a name: "Pupil 7".
    OnePupil,
    SomeoneElse,
    Filler,
    PupilRole,
    StaffRole,
    ParentRole,
    Honorific,
    AlsoAName,
    No,
    Inactive,
    Gone,
    Subheading,
    Title,
    Footer,
    TestPupil,
    Sex,
    /// It stands between a name and a date of birth.
    Born,
}

type Phrases = BTreeMap<Term, Vec<String>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WordList {
    roster: Phrases,
    pub dates: DateWords,
}

/// An entry of `months` or `weekdays` lists its forms with spaces between.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct DateWords {
    pub months: [String; 12],
    pub weekdays: [String; 7],
    pub days_from_today: BTreeMap<String, i64>,
    pub filler: Vec<String>,
}

/// The most words in a phrase of the lists.
const LONGEST_PHRASE: usize = 3;

pub fn all() -> &'static [WordList] {
    static ALL: LazyLock<Vec<WordList>> = LazyLock::new(|| {
        let read = |source| toml::from_str(source).expect("an embedded list is valid");
        word_lists("grown-ups.toml").map(read).collect()
    });
    &ALL
}

/// What a [`squeezed`] phrase can mean, each with its place in that term's lists.
fn meanings(squeezed_phrase: &str) -> &'static [(Term, usize)] {
    static INDEX: LazyLock<HashMap<String, Vec<(Term, usize)>>> = LazyLock::new(|| {
        let others: Phrases = toml::from_str(include_str!("other-languages.toml"))
            .expect("an embedded list is valid");
        let (mut index, mut place) = (HashMap::<_, Vec<_>>::new(), 0);
        for (term, phrases) in all().iter().map(|list| &list.roster).chain([&others]).flatten() {
            for phrase in phrases {
                place += 1;
                index.entry(squeezed(phrase)).or_default().push((*term, place));
            }
        }
        index
    });
    INDEX.get(squeezed_phrase).map_or(&[], Vec::as_slice)
}

/// Only the letters and digits, small and without accents: `First_name` is `first name`.
pub fn squeezed(text: &str) -> String {
    let plain = text.nfkd().filter(|c| c.is_alphanumeric() && !is_combining_mark(*c));
    plain.flat_map(char::to_lowercase).map(|c| if c == 'ı' { 'i' } else { c }).collect()
}

/// The [`squeezed`] words of a text, without its numbers. `pupilForename` is two.
pub fn words(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut last = ' ';
    for c in text.nfc().filter(|c| !is_combining_mark(*c)) {
        if last.is_lowercase() && c.is_uppercase() {
            spaced.push(' ');
        }
        spaced.push(if c.is_alphabetic() { c } else { ' ' });
        last = c;
    }
    spaced.split_whitespace().map(squeezed).collect()
}

/// A text cut into the longest phrases that the lists have, and the single words between them.
pub fn phrases(text: &str) -> Vec<String> {
    let words = words(text);
    let mut found = Vec::new();
    let mut rest = &words[..];
    while !rest.is_empty() {
        let mut lengths = (2..=rest.len().min(LONGEST_PHRASE)).rev();
        let length = lengths.find(|n| !meanings(&rest[..*n].concat()).is_empty()).unwrap_or(1);
        found.push(rest[..length].concat());
        rest = &rest[length..];
    }
    found
}

impl Term {
    /// The place of a [`squeezed`] text in this term's lists. Earlier is better.
    pub fn rank(self, squeezed: &str) -> Option<usize> {
        meanings(squeezed).iter().find(|(term, _)| *term == self).map(|(_, place)| *place)
    }

    pub fn is(self, text: &str) -> bool {
        self.rank(&squeezed(text)).is_some()
    }

    pub fn is_in(self, text: &str) -> bool {
        let is_one = |part: &String| self.rank(part).is_some();
        self.is(text) || words(text).iter().any(is_one) || phrases(text).iter().any(is_one)
    }

    pub fn opens(self, text: &str) -> bool {
        text.split([' ', '.', ':']).next().is_some_and(|word| self.is(word))
    }
}
