//! Reads the keys of one TOML table, noting each flaw with its line.

use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::path::Path;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::text::{Arg, Message, msg};

/// Something that stops a lesson being played, with its cure.
#[derive(Clone, Debug, PartialEq)]
pub struct Flaw {
    pub line: usize,
    pub message: Message,
}

impl Flaw {
    /// `file:line: cause and cure`
    pub fn in_file(&self, path: &Path) -> Message {
        msg!("flaw-at", path = path, line = self.line, flaw = self.message.clone())
    }
}

/// A lesson's text, and the flaws found in it so far.
pub struct Source<'a> {
    pub text: &'a str,
    pub flaws: RefCell<Vec<Flaw>>,
}

impl Source<'_> {
    pub fn line_at(&self, offset: usize) -> usize {
        1 + self.text.bytes().take(offset).filter(|byte| *byte == b'\n').count()
    }

    pub fn flaw(&self, offset: usize, message: Message) {
        self.flaws.borrow_mut().push(Flaw { line: self.line_at(offset), message });
    }
}

#[derive(Clone, Copy)]
pub struct Fields<'a> {
    pub source: &'a Source<'a>,
    pub table: &'a DeTable<'a>,
    /// Where the table starts.
    pub offset: usize,
}

/// `Red_Pairs` is `red-pairs`.
fn is_key(written: &str, key: &str) -> bool {
    let fold = |byte: u8| if byte == b'_' { b'-' } else { byte.to_ascii_lowercase() };
    written.bytes().map(fold).eq(key.bytes())
}

/// "Did you mean ...?", or the whole list when nothing is close.
pub fn choices(written: &str, known: &[&str]) -> Message {
    let distance = |key: &&&str| strsim::damerau_levenshtein(&written.to_lowercase(), key);
    match known.iter().min_by_key(distance).filter(|key| distance(key) <= 2) {
        Some(key) => msg!("did-you-mean", name = *key),
        None => msg!("choose-from", names = known.join(", ")),
    }
}

impl<'a> Fields<'a> {
    pub fn get(&self, key: &str) -> Option<&'a Spanned<DeValue<'a>>> {
        self.table
            .iter()
            .find(|(written, _)| is_key(written.get_ref(), key))
            .map(|(_, value)| value)
    }

    /// Notes a flaw at the key, or at the table if the key is absent.
    pub fn flaw(&self, key: &str, message: Message) {
        self.source.flaw(self.get(key).map_or(self.offset, |value| value.span().start), message);
    }

    /// The keys that are not among `known`, with their places.
    pub fn others(&self, known: &[&str]) -> Vec<(&'a str, usize)> {
        let keys = self.table.keys().map(|key| (key.get_ref().as_ref(), key.span().start));
        keys.filter(|(written, _)| !known.iter().any(|key| is_key(written, key))).collect()
    }

    pub fn refuse_others(&self, known: &[&str]) {
        for (key, offset) in self.others(known) {
            self.source.flaw(offset, msg!("flaw-unknown-key", key = key).then(choices(key, known)));
        }
    }

    /// The value, or each value of a list, as text.
    pub fn texts(&self, key: &str) -> Vec<String> {
        let Some(value) = self.get(key) else { return Vec::new() };
        let items = value.get_ref().as_array().map_or(std::slice::from_ref(value), |list| list);
        let text = |item: &Spanned<DeValue<'_>>| match item.get_ref() {
            DeValue::String(text) => Some(text.trim().to_owned()),
            DeValue::Integer(number) => Some(number.to_string()),
            DeValue::Boolean(flag) => Some(flag.to_string()),
            _ => None,
        };
        items.iter().map(text).collect::<Option<_>>().unwrap_or_else(|| {
            self.flaw(key, msg!("flaw-not-text", key = key));
            Vec::new()
        })
    }

    pub fn text(&self, key: &str) -> Option<String> {
        Some(self.texts(key).join(" ")).filter(|text| !text.is_empty())
    }

    /// The text as `read` takes it.
    pub fn read<T>(&self, key: &str, read: impl FnOnce(&str) -> Result<T, Message>) -> Option<T> {
        self.get(key)?;
        read(&self.text(key).unwrap_or_default()).map_err(|why| self.flaw(key, why)).ok()
    }

    pub fn numbers(&self, key: &str, range: RangeInclusive<i64>) -> Vec<i64> {
        let read = |text: &str| {
            let words = text.split([' ', ',']).filter(|word| !word.is_empty());
            words.map(|word| number_in(key, word, &range)).collect()
        };
        self.read(key, read).unwrap_or_default()
    }

    pub fn number(&self, key: &str, range: RangeInclusive<i64>) -> Option<i64> {
        self.read(key, |text| number_in(key, text, &range))
    }

    pub fn one_of<T: Copy>(&self, key: &str, options: &[(&str, T)]) -> Option<T> {
        self.read(key, |text| option_named(key, text, options))
    }

    /// A list of options, or one text with spaces or commas between them.
    pub fn each_one_of<T: Copy>(&self, key: &str, options: &[(&str, T)]) -> Vec<T> {
        let read = |text: &str| {
            let names = text.split([' ', ',']).filter(|name| !name.is_empty());
            names.map(|name| option_named(key, name, options)).collect()
        };
        self.read(key, read).unwrap_or_default()
    }

    /// The table at `key`, or each table of a list.
    pub fn tables(&self, key: &str) -> Vec<Self> {
        let Some(value) = self.get(key) else { return Vec::new() };
        let items = value.get_ref().as_array().map_or(std::slice::from_ref(value), |list| list);
        let fields = |item: &'a Spanned<DeValue<'a>>| {
            Some(Self {
                source: self.source,
                table: item.get_ref().as_table()?,
                offset: item.span().start,
            })
        };
        items.iter().map(fields).collect::<Option<_>>().unwrap_or_else(|| {
            self.flaw(key, msg!("flaw-not-a-table", key = key));
            Vec::new()
        })
    }
}

fn number_in(key: &str, text: &str, range: &RangeInclusive<i64>) -> Result<i64, Message> {
    let number = text.parse().ok().filter(|number| range.contains(number));
    number
        .ok_or_else(|| msg!("flaw-number", key = key, least = *range.start(), most = *range.end()))
}

fn option_named<T: Copy>(key: &str, text: &str, options: &[(&str, T)]) -> Result<T, Message> {
    options.iter().find(|(name, _)| is_key(text, name)).map(|(_, option)| *option).ok_or_else(
        || {
            let names: Vec<&str> = options.iter().map(|(name, _)| *name).collect();
            let value = Arg::from(text.chars().take(40).collect::<String>());
            msg!("flaw-unknown-value", key = key, value = value).then(choices(text, &names))
        },
    )
}
