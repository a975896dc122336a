//! The words of class lists and dates, from each language's `grown-ups.toml` and from
//! `other-languages.toml`.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::LazyLock;

use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::text::word_lists;

/// What a heading says of its column. The names are the keys of `[headings]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Meaning {
    Name,
    GivenName,
    FamilyName,
    SurnamePrefix,
    SecondSurname,
    MiddleName,
    Id,
    Number,
    Class,
    PossibleClass,
    Group,
    Role,
    Status,
    Left,
    Other,
    #[default]
    Unknown,
}

impl Meaning {
    pub fn is_name(self) -> bool {
        matches!(self, Self::Name | Self::GivenName | Self::FamilyName | Self::MiddleName)
    }
}

/// What a word can mean. The names are the keys of `[words]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Term {
    Pupil,
    SomeoneElse,
    Filler,
    Plural,
    NameStem,
    PupilRole,
    StaffRole,
    ParentRole,
    Honorific,
    Particle,
    AlsoAName,
    No,
    Active,
    Inactive,
    Gone,
    Label,
    Instruction,
    TestPupil,
    Sex,
    Born,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WordList {
    headings: BTreeMap<Meaning, Vec<String>>,
    words: BTreeMap<Term, Vec<String>>,
    #[serde(default)]
    codes: HashMap<String, HashMap<String, String>>,
    #[serde(default)]
    pub dates: DateWords,
}

/// An entry of `months` or `weekdays` lists its forms with spaces between.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct DateWords {
    pub months: [String; 12],
    pub weekdays: [String; 7],
    pub days_from_today: BTreeMap<String, i64>,
    pub filler: Vec<String>,
}

/// The most words in a phrase of `[words]`.
const LONGEST_PHRASE: usize = 3;

pub fn languages() -> &'static [WordList] {
    static ALL: LazyLock<Vec<WordList>> = LazyLock::new(|| {
        let sources = word_lists("grown-ups.toml").chain([include_str!("other-languages.toml")]);
        sources.map(|source| toml::from_str(source).expect("an embedded list is valid")).collect()
    });
    &ALL
}

/// The meaning of a heading, and its place in the tables. Earlier is better.
pub fn heading(text: &str) -> Option<(Meaning, usize)> {
    static INDEX: LazyLock<HashMap<String, (Meaning, usize)>> = LazyLock::new(|| {
        let mut index = HashMap::new();
        for (meaning, headings) in languages().iter().flat_map(|list| &list.headings) {
            for heading in headings {
                let place = index.len();
                index.entry(squeezed(heading)).or_insert((*meaning, place));
            }
        }
        index
    });
    INDEX.get(&squeezed(text)).copied()
}

/// The word that a school system's code stands for under this heading, or else the cell itself.
pub fn decoded<'a>(heading: &str, cell: &'a str) -> &'a str {
    let heading = squeezed(heading);
    // A spreadsheet may have written 2 as 2.0.
    let number = cell.replace(',', ".").parse::<f64>();
    let code = number.map_or(cell.to_owned(), |number| number.to_string());
    let codes = |heading: &str| languages().iter().find_map(|list| list.codes.get(heading));
    let word = codes(&heading).and_then(|codes| codes.get(&code));
    word.or_else(|| codes("any")?.get(&code)).map_or(cell, String::as_str)
}

/// Only the letters and digits, small and without accents: `First_name` is `firstname`.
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

impl Term {
    fn phrases(self) -> &'static HashSet<String> {
        static INDEX: LazyLock<HashMap<Term, HashSet<String>>> = LazyLock::new(|| {
            let mut index = HashMap::<_, HashSet<_>>::new();
            for (term, phrases) in languages().iter().flat_map(|list| &list.words) {
                index.entry(*term).or_default().extend(phrases.iter().map(|one| squeezed(one)));
            }
            index
        });
        &INDEX[&self]
    }

    pub fn is(self, text: &str) -> bool {
        self.phrases().contains(&squeezed(text))
    }

    /// As a word, or as several in a row.
    pub fn is_in(self, text: &str) -> bool {
        let words = words(text);
        let mut runs = (1..=LONGEST_PHRASE).flat_map(|length| words.windows(length));
        runs.any(|run| self.phrases().contains(&run.concat()))
    }

    /// Even within a longer word.
    pub fn is_part_of(self, text: &str) -> bool {
        let text = squeezed(text);
        self.phrases().iter().any(|phrase| text.contains(phrase))
    }
}
