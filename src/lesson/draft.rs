//! A lesson as a form or a wizard holds it: each key with the text that was typed for it. It is
//! written out as a lesson file and read back, so the reader alone decides what is sound.

use std::collections::BTreeMap;

use toml::Value;
use toml::de::DeTable;

use super::fields::{Fields, Flaw, Source};
use super::{DraftSection, Lesson, comments};
use crate::text::{Language, Message};

const HOUSE_RULES: [&str; 4] = ["multiple", "ace", "red-pairs", "seven"];
/// Keys whose items have commas between them, and keys whose items may have only spaces.
const LISTS: [&str; 2] = ["curriculum", "facts"];
const LISTS_OF_WORDS: [&str; 6] = ["ages", "after", "teaches", "tables", "needs", "without"];
const PROSE: [&str; 5] = ["id", "title", "set", "teach", "example"];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft(BTreeMap<DraftSection, Vec<(String, String)>>);

/// A flaw, at the place where it can be put right.
#[derive(Clone, Debug, PartialEq)]
pub struct DraftFlaw {
    pub part: DraftSection,
    /// `None` if the part is at fault as a whole.
    pub key: Option<String>,
    pub message: Message,
}

/// A draft's file, and what each of its lines came from.
#[derive(Default)]
struct Written {
    text: String,
    origins: Vec<(DraftSection, Option<String>)>,
}

impl Draft {
    /// Everything that the lesson's file says.
    pub fn of(lesson: &Lesson) -> Self {
        let mut draft = Self::default();
        let Ok(table) = DeTable::parse(&lesson.source) else { return draft };
        let source = Source { text: &lesson.source, flaws: Default::default() };
        let top = Fields { source: &source, table: table.get_ref(), offset: 0 };
        draft.set(DraftSection::Top, "id", lesson.id.as_str());
        draft.take(DraftSection::Top, top);
        for all in top.tables("translation") {
            for code in all.others(&[]).into_iter().map(|(code, _)| code.to_lowercase()) {
                let part = DraftSection::Translation(code.clone());
                for one in all.tables(&code) {
                    draft.take(part.clone(), one);
                }
            }
        }
        for (at, entry) in top.tables("puzzle").into_iter().enumerate() {
            draft.take(DraftSection::Puzzle(at), entry);
        }
        for (part, place, comment) in comments::in_file(&lesson.source) {
            draft.set(part, &place, &comment);
        }
        draft
    }

    /// The start of a new lesson: the same puzzles and teaching, in one language and in no set.
    pub fn copy_of(lesson: &Lesson, language: Language) -> Self {
        let mut draft = Self::of(lesson);
        let wording = lesson.wording(language);
        draft.0.retain(|part, _| !matches!(part, DraftSection::Translation(_)));
        ["id", "set"].iter().for_each(|key| draft.set(DraftSection::Top, key, ""));
        draft.set(DraftSection::Top, "teach", &wording.teach);
        draft.set(DraftSection::Top, "example", &wording.example);
        draft
    }

    /// Each with its place, which [`Draft::set`] takes as a key.
    pub fn comments(&self, part: &DraftSection) -> impl Iterator<Item = &(String, String)> {
        self.0.get(part).into_iter().flatten().filter(|(key, _)| comments::is_place(key))
    }

    fn take(&mut self, part: DraftSection, fields: Fields<'_>) {
        for (written, _) in fields.others(&["translation", "puzzle", "version"]) {
            let key = written.to_lowercase().replace('_', "-");
            let is_list = LISTS.contains(&&*key) || LISTS_OF_WORDS.contains(&&*key);
            let typed = fields.texts(&key).join(if is_list { ", " } else { " " });
            self.set(part.clone(), &key, &typed);
        }
    }

    /// Empty if it is not set.
    pub fn get(&self, part: &DraftSection, key: &str) -> &str {
        let mut keys = self.0.get(part).into_iter().flatten();
        keys.find(|(known, _)| known == key).map_or("", |(_, typed)| typed)
    }

    /// A key that is left empty is not written.
    pub fn set(&mut self, part: DraftSection, key: &str, typed: &str) {
        let keys = self.0.entry(part).or_default();
        let typed = typed.trim().replace("\r\n", "\n");
        match keys.iter_mut().find(|(known, _)| known == key) {
            Some((_, old)) => *old = typed,
            None => keys.push((key.to_owned(), typed)),
        }
    }

    /// Each item of a key that takes a list.
    pub fn items(&self, part: &DraftSection, key: &str) -> Vec<&str> {
        let by_spaces = LISTS_OF_WORDS.contains(&key) && key != "after";
        let items = self.get(part, key).split(|c| c == ',' || c == ' ' && by_spaces);
        items.map(str::trim).filter(|item| !item.is_empty()).collect()
    }

    pub fn parts(&self) -> impl Iterator<Item = &DraftSection> {
        self.0.keys()
    }

    #[cfg(test)]
    pub fn keys(&self, part: &DraftSection) -> impl Iterator<Item = &str> {
        self.0[part].iter().map(|(key, _)| key.as_str()).filter(|key| !comments::is_place(key))
    }

    pub fn puzzles(&self) -> impl Iterator<Item = &DraftSection> {
        self.parts().filter(|part| matches!(part, DraftSection::Puzzle(_)))
    }

    /// Gives the new last part.
    pub fn add_puzzle(&mut self, kind: &str) -> DraftSection {
        let part = match self.puzzles().last() {
            Some(DraftSection::Puzzle(last)) => DraftSection::Puzzle(last.saturating_add(1)),
            _ => DraftSection::Puzzle(0),
        };
        self.set(part.clone(), "kind", kind);
        part
    }

    pub fn remove(&mut self, part: &DraftSection) {
        self.0.remove(part);
    }

    /// Changes a puzzle's place with the one before it.
    pub fn raise(&mut self, part: &DraftSection) {
        let before = self.puzzles().take_while(|other| *other < part).last().cloned();
        if let Some(before) = before
            && let Some(keys) = self.0.remove(part)
        {
            let displaced = self.0.insert(before, keys);
            self.0.insert(part.clone(), displaced.unwrap_or_default());
        }
    }

    /// The lesson, not yet dealt from.
    pub fn parse(&self) -> Result<Lesson, Vec<DraftFlaw>> {
        self.read_with(Lesson::parse)
    }

    pub fn check(&self) -> Result<Lesson, Vec<DraftFlaw>> {
        self.read_with(Lesson::check)
    }

    /// A lesson of this one puzzle, which can be dealt whatever is wrong with the rest.
    pub fn only(&self, puzzle: &DraftSection) -> Self {
        let mut only = Self::default();
        only.set(DraftSection::Top, "title", "-");
        HOUSE_RULES
            .iter()
            .for_each(|key| only.set(DraftSection::Top, key, self.get(&DraftSection::Top, key)));
        only.0.extend(self.0.get(puzzle).map(|keys| (puzzle.clone(), keys.clone())));
        only.set(puzzle.clone(), "stage", "");
        only
    }

    fn read_with(
        &self,
        read: fn(&str, &str) -> Result<Lesson, Vec<Flaw>>,
    ) -> Result<Lesson, Vec<DraftFlaw>> {
        let Written { text, origins } = self.written();
        let placed = |Flaw { line, message }| {
            let (part, key) = origins.get(line - 1).cloned().unwrap_or((DraftSection::Top, None));
            DraftFlaw { part, key, message }
        };
        read(&text, "draft").map_err(|flaws| flaws.into_iter().map(placed).collect())
    }

    fn written(&self) -> Written {
        let mut file = Written::default();
        for (part, keys) in &self.0 {
            // An empty title is written, so that its fault has a place.
            let is_needed = |key: &str| *part == DraftSection::Top && key == "title";
            let keys = keys.iter().filter(|(key, typed)| {
                !comments::is_place(key) && (!typed.is_empty() || is_needed(key))
            });
            let commented =
                |key: &str, line: &str| comments::around(line, key, |place| self.get(part, place));
            let heading = match part {
                DraftSection::Top => None,
                DraftSection::Translation(_) if keys.clone().count() == 0 => None,
                DraftSection::Translation(code) => Some(format!("[translation.{}]", bare(code))),
                DraftSection::Puzzle(_) => Some("[[puzzle]]".to_owned()),
            };
            if let Some(heading) = heading {
                file.add(&format!("\n{}", commented(comments::HEADING, &heading)), part, None);
            } else if *part == DraftSection::Top {
                file.add_comments(self.get(part, comments::TOP_OF_FILE), part);
            }
            let is_written =
                |key: &str| key == comments::HEADING || keys.clone().any(|(own, _)| own == key);
            for (_, orphan) in self
                .comments(part)
                .filter(|(place, _)| comments::key_at(place).is_some_and(|key| !is_written(key)))
            {
                file.add_comments(orphan, part);
            }
            for (key, typed) in keys {
                let value = match key.as_str() {
                    key if PROSE.contains(&key) => Value::from(typed.as_str()),
                    key if LISTS.contains(&key) || LISTS_OF_WORDS.contains(&key) => {
                        Value::Array(self.items(part, key).into_iter().map(plainly).collect())
                    }
                    _ => plainly(typed),
                };
                file.add(&commented(key, &format!("{} = {value}", bare(key))), part, Some(key));
            }
        }
        file.add_comments(self.get(&DraftSection::Top, comments::END_OF_FILE), &DraftSection::Top);
        file
    }
}

impl Written {
    fn add_comments(&mut self, typed: &str, part: &DraftSection) {
        comments::lines(typed).for_each(|line| self.add(&line, part, None));
    }

    fn add(&mut self, lines: &str, part: &DraftSection, key: Option<&String>) {
        self.origins.extend(lines.split('\n').map(|_| (part.clone(), key.cloned())));
        self.text.extend([lines, "\n"]);
    }
}

/// A key, in quotes only if it needs them.
fn bare(key: &str) -> String {
    let is_plain = !key.is_empty() && key.bytes().all(|c| c.is_ascii_alphanumeric() || c == b'-');
    if is_plain { key.to_owned() } else { Value::from(key).to_string() }
}

/// A number or a yes is written without quotes, as a person would.
fn plainly(typed: &str) -> Value {
    let number = typed.parse().ok().filter(|number: &i64| number.to_string() == typed);
    (number.map(Value::Integer))
        .or(typed.parse().ok().map(Value::Boolean))
        .unwrap_or_else(|| typed.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lesson::Catalogue;

    #[test]
    fn every_built_in_lesson_comes_back_the_same() {
        let meaning = |lesson: &Lesson| {
            let facts = lesson.facts.get().cloned();
            let (source, spec_lines) = Default::default();
            (facts, Lesson { source, spec_lines, built_in: false, ..lesson.clone() })
        };
        for lesson in Catalogue::built_in().lessons() {
            assert_eq!(meaning(&Draft::of(lesson).parse().unwrap()), meaning(lesson));
        }
    }

    #[test]
    fn a_fault_is_at_its_key_whatever_was_typed_above_it() {
        let mut draft = Draft::default();
        draft.set(DraftSection::Top, "title", "");
        draft.set(DraftSection::Top, "teach", "Say \"seven\".\r\n[[puzzle]]\nkind = '''");
        draft.add_puzzle("twelve-make");
        let second = draft.add_puzzle("twelve-make");
        draft.set(second.clone(), "tables", "7 99");
        let place = |fault: DraftFlaw| (fault.part, fault.key.unwrap());
        let places: Vec<_> = draft.parse().unwrap_err().into_iter().map(place).collect();
        assert_eq!(
            places,
            [(DraftSection::Top, "title".into()), (second.clone(), "tables".into())]
        );

        draft.set(DraftSection::Top, "title", "007");
        draft.set(second.clone(), "tables", "7 8");
        draft.raise(&second);
        let lesson = draft.parse().unwrap();
        assert_eq!((lesson.wording.title.as_str(), lesson.slots()), ("007", 2));
        assert_eq!(lesson.wording.teach, "Say \"seven\".\n[[puzzle]]\nkind = '''");
        assert_eq!(lesson.specs[0].tables, [7, 8]);
    }
}
