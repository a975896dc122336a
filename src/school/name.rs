//! The name of a learner or a class.

use std::cell::RefCell;
use std::cmp::Ordering;
use std::fmt;

use caseless::Caseless;
use feruca::{Collator, Tailoring};
use serde::{Deserialize, Serialize, Serializer};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

use crate::limits;
use crate::text::{Arg, Message, msg, printable};

/// A name in any script, tidied: NFC, single spaces, no control characters. It is never a path.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Name {
    written: String,
    key: String,
}

impl Name {
    pub fn new(typed: &str) -> Result<Self, Message> {
        let visible = printable(typed).replace(['\u{FEFF}', '\u{200B}'], "");
        let written: String = single_spaced(&visible).nfc().collect();
        if written.chars().count() > limits::NAME_CHARS {
            return Err(msg!("name-too-long", limit = limits::NAME_CHARS));
        }
        let key = key_of(&written);
        if key.is_empty() { Err(msg!("name-empty")) } else { Ok(Self { written, key }) }
    }

    /// "Anna (2)", for one of several who have the name.
    pub fn numbered(&self, number: u32) -> Self {
        let written = format!("{} ({number})", self.written);
        Self { key: key_of(&written), written }
    }

    pub fn as_str(&self) -> &str {
        &self.written
    }

    /// Equal for names that differ only in letter case, spaces, Unicode form, style of apostrophe,
    /// or ё written as е.
    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn is_same(&self, other: &Self) -> bool {
        self.key == other.key
    }

    /// As a person sorts: Émile among the Es. Only names that are the same are equal.
    pub fn order(&self, other: &Self) -> Ordering {
        thread_local! {
            static COLLATOR: RefCell<Collator> =
                RefCell::new(Collator::new(Tailoring::default(), false, true));
        }
        COLLATOR.with_borrow_mut(|collator| collator.collate(self.key(), other.key()))
    }

    pub fn shares_a_word(&self, other: &Self) -> bool {
        self.key.split(' ').any(|word| other.key.split(' ').any(|theirs| theirs == word))
    }

    /// Whether the other is this name corrected: its words in another order, with one more or
    /// fewer, or with one of them spelt out. Ada and Ava, or Daniel and Daniela, are two children.
    pub fn is_respelt_as(&self, other: &Self) -> bool {
        let words = |name: &Self| -> Vec<String> {
            let bare = name.key.nfd().filter(|c| !is_combining_mark(*c)).collect::<String>();
            let words = bare.split([' ', '-', ',', '.']).filter(|word| !word.is_empty());
            words.map(str::to_owned).collect()
        };
        let mut ours = words(self);
        let mut theirs = words(other);
        let all = ours.len();
        ours.retain(|word| {
            let at = theirs.iter().position(|their| their == word);
            at.map(|at| theirs.remove(at)).is_none()
        });
        match (&ours[..], &theirs[..]) {
            _ if ours.len() == all => false,
            ([], _) | (_, []) => true,
            ([a], [b]) => {
                let [m, n] = [a, b].map(|word| word.chars().count());
                let is_spelt_out = a.starts_with(b.as_str()) || b.starts_with(a.as_str());
                let is_mistyped = m.min(n) >= 4 && strsim::damerau_levenshtein(a, b) == 1;
                if is_spelt_out { m.abs_diff(n) > 2 } else { is_mistyped }
            }
            _ => false,
        }
    }

    /// Whether one might be a slip of the fingers for the other, or its first or last name.
    pub fn is_close(&self, other: &Self) -> bool {
        let ours = self.key();
        let theirs = other.key();
        let near =
            |a: &str, b: &str| strsim::damerau_levenshtein(a, b) <= 1 + a.chars().count() / 7;
        near(ours, theirs)
            || theirs.split(' ').any(|part| near(ours, part))
            || ours.split(' ').any(|part| part == theirs)
    }
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn key_of(name: &str) -> String {
    let folded = name.nfkd().default_case_fold().nfkc().filter_map(|c| match c {
        '’' | '‘' | 'ʼ' | '`' => Some('\''),
        '‐'..='—' => Some('-'),
        'ё' => Some('е'),
        c if !c.is_ascii() && c.general_category() == GeneralCategory::Format => None,
        c => Some(c),
    });
    single_spaced(&folded.collect::<String>())
}

/// A stored or imported name keeps the same rules as a typed one.
impl TryFrom<String> for Name {
    type Error = &'static str;

    fn try_from(stored: String) -> Result<Self, Self::Error> {
        Self::new(&stored).map_err(|_| "not a name")
    }
}

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.written)
    }
}

impl Ord for Name {
    fn cmp(&self, other: &Self) -> Ordering {
        (&self.key, &self.written).cmp(&(&other.key, &other.written))
    }
}

impl PartialOrd for Name {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.written.fmt(f)
    }
}

impl From<&Name> for Arg {
    fn from(name: &Name) -> Self {
        name.as_str().into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(typed: &str) -> Name {
        Name::new(typed).unwrap()
    }

    #[test]
    fn case_spaces_and_unicode_form_make_no_second_child() {
        for (a, b) in [
            ("Zoë O'Neil", "  zoe\u{308}\u{A0} O’NEIL "),
            ("Андрей", "АНДРЕИ\u{306}"),
            ("Алёна Ёлкина", "АЛЕНА Е\u{308}ЛКИНА"),
            ("Strauß", "STRAUSS"),
            ("Οδυσσέας", "ΟΔΥΣΣΈΑΣ"),
        ] {
            assert!(name(a).is_same(&name(b)), "{a} {b}");
        }
        assert!(!name("Zoë").is_same(&name("Zoe")));
        assert!(name("Zoë").is_close(&name("Zoe")));
    }

    #[test]
    fn a_corrected_name_is_told_from_another_childs() {
        for (a, b, is_one) in [
            ("Ben Bell", "Benjamin Bell", true),
            ("Ada Ash", "Ash, Ada Mary", true),
            ("Zoe", "Zoë", true),
            ("Ada Smith", "Ada Smyth", true),
            ("Ada Ash", "Ava Ash", false),
            ("Daniel Day", "Daniela Day", false),
            ("Anna Ash", "Anna Bell", false),
            ("Ann", "Anna", false),
        ] {
            assert_eq!(name(a).is_respelt_as(&name(b)), is_one, "{a} {b}");
            assert_eq!(name(b).is_respelt_as(&name(a)), is_one, "{b} {a}");
        }
    }

    #[test]
    fn names_sort_as_a_person_would() {
        let sorted = "Ann Lee|anna|Eli|Emile|Émile|Eva|Łucja|Øyvind|Zoe|Егор|Ёлка|Ефим|Жанна|Яна";
        let mut names: Vec<Name> = sorted.rsplit('|').map(name).collect();
        names.sort_by(Name::order);
        assert_eq!(names.iter().map(Name::as_str).collect::<Vec<_>>().join("|"), sorted);
        assert!(name("Пётр").order(&name("ПЕТР")).is_eq());
    }

    #[test]
    fn a_name_must_show_something_and_fit() {
        assert_eq!(Name::new(" \u{200B}\u{200E} "), Err(msg!("name-empty")));
        let too_long = msg!("name-too-long", limit = limits::NAME_CHARS);
        assert_eq!(Name::new(&"a".repeat(limits::NAME_CHARS + 1)), Err(too_long));
        assert_eq!(name("a\u{1b}[31mb").as_str(), "a[31mb");
    }
}
