//! The words of rosters and dates, from each language's `grown-ups.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::text::word_lists;
use crate::typed::fold_phrase;

/// What a word in a roster can mean. The names are the keys of `[roster]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Term {
    FullName,
    GivenName,
    FamilyName,
    Id,
    Class,
    Role,
    Active,
    PupilRole,
    StaffRole,
    Inactive,
    Title,
    Footer,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WordList {
    roster: BTreeMap<Term, Vec<String>>,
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

pub fn all() -> &'static [WordList] {
    static ALL: LazyLock<Vec<WordList>> = LazyLock::new(|| {
        let read = |source| {
            let mut list: WordList = toml::from_str(source).expect("an embedded list is valid");
            list.roster.values_mut().flatten().for_each(|phrase| *phrase = squeezed(phrase));
            list
        };
        word_lists("grown-ups.toml").map(read).collect()
    });
    &ALL
}

/// Only the letters and digits, folded: `First_name` and `first name` are one heading.
pub fn squeezed(text: &str) -> String {
    fold_phrase(text).replace(|c: char| !c.is_alphanumeric(), "")
}

impl Term {
    /// The place of a [`squeezed`] text in this term's lists. Earlier is better.
    pub fn rank(self, squeezed: &str) -> Option<usize> {
        let mut phrases = all().iter().filter_map(|list| list.roster.get(&self)).flatten();
        phrases.position(|phrase| phrase == squeezed)
    }

    pub fn is(self, text: &str) -> bool {
        self.rank(&squeezed(text)).is_some()
    }

    pub fn is_in(self, text: &str) -> bool {
        text.split(|c: char| !c.is_alphanumeric()).any(|word| self.is(word))
    }

    pub fn opens(self, text: &str) -> bool {
        text.split([' ', '.', ':']).next().is_some_and(|word| self.is(word))
    }
}
