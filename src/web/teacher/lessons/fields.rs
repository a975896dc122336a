//! The lesson form's fields. Each is one key of the file, and is named after its part and its key.

use std::collections::HashMap;

use serde::Deserialize;

use crate::explain::Method;
use crate::lesson::{Draft, DraftFlaw, DraftSection};
use crate::puzzle::{GameKind, Kind, Rule, Skill};
use crate::text::{Arg, Language, Message, msg};

const WORDING: &[&str] = &["title", "teach", "example"];
const ABOUT: &[&str] = &["set", "method", "picture", "ages", "curriculum", "after", "mastery"];
const HOUSE_RULES: [&str; 4] = ["multiple", "ace", "red-pairs", "seven"];
/// The keys of a puzzle that most teachers want, which are never folded away.
const FIRST_SHOWN: [&str; 7] = ["kind", "count", "question", "tables", "facts", "hand", "up-to"];

/// What was typed, by each field's name.
pub type Values = HashMap<String, Value>;

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Value {
    One(String),
    /// From tick boxes.
    Several(Vec<String>),
}

pub struct Field {
    pub name: String,
    pub key: &'static str,
    pub typed: String,
    pub control: Control,
    pub faults: Vec<Message>,
}

pub enum Control {
    Line,
    Lines,
    One(Vec<SelectOption>),
    Several(Vec<SelectOption>),
}

pub struct SelectOption {
    pub value: &'static str,
    pub label: Message,
    pub is_chosen: bool,
}

/// The fields of one part of the file.
pub struct FieldGroup {
    pub name: String,
    pub first: Vec<Field>,
    pub more: Vec<Field>,
    /// The file's comments, each with the name of its hidden field.
    pub comments: Vec<(String, String)>,
    /// Those that are at no field.
    pub faults: Vec<Message>,
}

pub fn name_of(part: &DraftSection) -> String {
    match part {
        DraftSection::Top => "top".to_owned(),
        DraftSection::Translation(code) => format!("in-{code}"),
        DraftSection::Puzzle(at) => format!("puzzle-{at}"),
    }
}

pub fn part_named(name: &str) -> Option<DraftSection> {
    match name.split_once('-') {
        None => (name == "top").then_some(DraftSection::Top),
        Some(("in", code)) => Some(DraftSection::Translation(code.to_owned())),
        Some(("puzzle", at)) => at.parse().ok().map(DraftSection::Puzzle),
        Some(_) => None,
    }
}

/// What was typed for a kind that has since been changed is left out, if this kind cannot take it.
pub fn draft_from(parts: &[String], values: &Values, id: &str) -> Draft {
    let mut draft = Draft::default();
    draft.set(DraftSection::Top, "id", id);
    let parts = parts.iter().filter_map(|name| part_named(name));
    for part in [DraftSection::Top].into_iter().chain(parts) {
        let typed_at = |key: &str| match values.get(&format!("{}.{key}", name_of(&part))) {
            Some(Value::One(typed)) => vec![typed.as_str()],
            Some(Value::Several(ticked)) => ticked.iter().map(String::as_str).collect(),
            None => Vec::new(),
        };
        let kind = kind_named(&typed_at("kind").concat());
        for key in keys_of(&part, kind) {
            let mut typed = typed_at(key);
            if let Some(options) = tick_box_values(key, kind) {
                typed.retain(|ticked| options.contains(ticked));
            }
            draft.set(part.clone(), key, &typed.join(", "));
        }
        let prefix = format!("{}.", name_of(&part));
        let mut places: Vec<&str> = values
            .keys()
            .filter_map(|name| name.strip_prefix(&prefix))
            .filter(|key| key.starts_with('#'))
            .collect();
        places.sort_unstable();
        for place in places {
            draft.set(part.clone(), place, &typed_at(place).concat());
        }
    }
    draft
}

/// The file's own translations, and one for each language but the writer's.
pub fn translations(draft: &Draft, own: Language) -> Vec<DraftSection> {
    let others = Language::all().filter(|language| *language != own);
    let mut parts: Vec<_> =
        others.map(|other| DraftSection::Translation(other.code().into())).collect();
    parts
        .extend(draft.parts().filter(|part| matches!(part, DraftSection::Translation(_))).cloned());
    parts.sort();
    parts.dedup();
    parts
}

impl FieldGroup {
    pub fn of(draft: &Draft, part: &DraftSection, faults: &[DraftFlaw]) -> Self {
        let name = name_of(part);
        let kind = kind_named(draft.get(part, "kind"));
        let keys = keys_of(part, kind);
        let faults_at = |key: Option<&str>| {
            let at =
                |fault: &DraftFlaw| fault.key.as_deref().filter(|key| keys.contains(key)) == key;
            let own = faults.iter().filter(|fault| fault.part == *part && at(fault));
            own.map(|fault| fault.message.clone()).collect()
        };
        let field = |&key: &&'static str| Field {
            name: format!("{name}.{key}"),
            key,
            typed: draft.get(part, key).to_owned(),
            control: control(key, kind, &draft.items(part, key)),
            faults: faults_at(Some(key)),
        };
        let is_first =
            |field: &Field| FIRST_SHOWN.contains(&field.key) || WORDING.contains(&field.key);
        let (first, more) = keys.iter().map(field).partition(is_first);
        let comments = draft
            .comments(part)
            .map(|(place, text)| (format!("{name}.{place}"), text.clone()))
            .collect();
        Self { first, more, comments, faults: faults_at(None), name }
    }

    /// What is set among the fields that are folded away.
    pub fn folded(&self) -> Message {
        Message::verbatim(Arg::list(self.more.iter().filter(|it| it.is_used()).map(Field::label)))
    }

    pub fn has_folded_faults(&self) -> bool {
        self.more.iter().any(|field| !field.faults.is_empty())
    }

    pub fn is_used(&self) -> bool {
        self.first.iter().any(Field::is_used)
    }
}

impl Field {
    fn is_used(&self) -> bool {
        !self.typed.is_empty() || !self.faults.is_empty()
    }

    pub fn label(&self) -> Message {
        Message::new(format!("key-{}", self.key))
    }

    /// Not every key has one.
    pub fn help(&self) -> Message {
        Message::new(format!("key-{}-help", self.key))
    }
}

fn kind_named(code: &str) -> Kind {
    let code = code.replace('_', "-");
    let named = Kind::ALL.iter().find(|kind| kind.code().eq_ignore_ascii_case(&code));
    named.copied().unwrap_or(Kind::TwelveMake)
}

fn keys_of(part: &DraftSection, kind: Kind) -> Vec<&'static str> {
    match part {
        DraftSection::Top => [WORDING, ABOUT, &HOUSE_RULES, &["teaches"]].concat(),
        DraftSection::Translation(_) => WORDING.to_vec(),
        DraftSection::Puzzle(_) => {
            let is_its_rule = |key: &&str| {
                !kind.is_plain() && (*key == "seven") == (kind.game() == GameKind::Fibonacci)
            };
            let rules = HOUSE_RULES.into_iter().filter(is_its_rule);
            let own = ["kind", "count"].into_iter().chain(kind.keys().split(' '));
            let skills = ["needs", "without"].into_iter().filter(|_| kind != Kind::Count);
            own.chain(rules).chain(skills).chain(["stage"]).collect()
        }
    }
}

/// The values of a key that takes any number of them.
fn tick_box_values(key: &str, kind: Kind) -> Option<Vec<&'static str>> {
    let skills = Skill::ALL.iter().filter(|skill| skill.applies_to(kind));
    match key {
        "needs" | "without" => Some(skills.map(|skill| skill.code()).collect()),
        "teaches" => Some(Rule::ALL.iter().map(|rule| rule.code()).collect()),
        _ => None,
    }
}

fn control(key: &str, kind: Kind, chosen: &[&str]) -> Control {
    let choices = |values: &[&'static str], family: &str| {
        let choice = |&value: &&'static str| SelectOption {
            value,
            label: match (family, value) {
                ("kind", _) => msg!("kind-name", kind = value),
                (_, "") => msg!("key-as-usual"),
                _ => Message::new(format!("{family}-{value}")),
            },
            is_chosen: chosen.iter().any(|one| one.replace('_', "-").eq_ignore_ascii_case(value)),
        };
        values.iter().map(choice).collect()
    };
    let one = |values: &[&'static str]| {
        Control::One(choices(&[&[""], values].concat(), &format!("key-{key}")))
    };
    match (key, tick_box_values(key, kind)) {
        ("teaches", Some(rules)) => Control::Several(choices(&rules, "key-rule")),
        (_, Some(skills)) => Control::Several(choices(&skills, "key-skill")),
        ("kind", _) => {
            Control::One(choices(&Vec::from_iter(Kind::ALL.iter().map(|kind| kind.code())), key))
        }
        ("teach" | "example", _) => Control::Lines,
        ("mastery", _) => one(&["facts", "skill"]),
        ("method", _) => one(&Vec::from_iter(Method::ALL.iter().map(|method| method.code()))),
        ("stage", _) => one(&["watch", "together"]),
        ("ace", _) => one(&["14", "1"]),
        ("red-pairs", _) => one(&["added", "either"]),
        ("seven", _) => one(&["stop", "after-five"]),
        ("no-play", _) => one(&["true"]),
        ("decoy", _) => one(&["four", "six", "seven", "joker"]),
        _ => Control::Line,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lesson::Catalogue;
    use crate::text::Voice;

    /// What a browser would send for these fields, each of which has its words.
    fn sent_for(draft: &Draft) -> Values {
        let mut sent = Values::new();
        let voice = Voice::new(Language::ENGLISH);
        for group in draft.parts().map(|part| FieldGroup::of(draft, part, &[])) {
            for field in group.first.into_iter().chain(group.more) {
                assert!(voice.lookup(&field.label()).is_some(), "{}", field.key);
                let (Control::One(choices) | Control::Several(choices)) = field.control else {
                    sent.insert(field.name, Value::One(field.typed));
                    continue;
                };
                for choice in &choices {
                    assert!(voice.lookup(&choice.label).is_some(), "{}", choice.value);
                }
                let chosen = choices.iter().filter(|choice| choice.is_chosen);
                let chosen = chosen.map(|choice| choice.value.to_owned()).collect();
                sent.insert(field.name, Value::Several(chosen));
            }
        }
        sent
    }

    #[test]
    fn the_form_holds_all_of_every_built_in_lesson() {
        for lesson in Catalogue::built_in().lessons() {
            let draft = Draft::of(lesson);
            let parts: Vec<_> = draft.parts().map(name_of).collect();
            let again = draft_from(&parts, &sent_for(&draft), lesson.id.as_str());
            for part in draft.parts() {
                for key in draft.keys(part) {
                    let [was, is] = [&draft, &again].map(|one| {
                        one.items(part, key).into_iter().collect::<std::collections::BTreeSet<_>>()
                    });
                    assert_eq!(was, is, "{key} of {}", lesson.id);
                }
            }
        }
    }
}
