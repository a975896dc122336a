use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use regex_lite::Regex;

use super::*;

#[derive(Default)]
struct Uses {
    variables: BTreeSet<String>,
    /// The variant keys of each selector.
    choices: Vec<BTreeSet<String>>,
}

fn visit(pattern: &Pattern<&str>, uses: &mut Uses) {
    let note = |inline: &InlineExpression<&str>, uses: &mut Uses| {
        if let InlineExpression::VariableReference { id } = inline {
            uses.variables.insert(id.name.to_owned());
        }
    };
    for element in &pattern.elements {
        match element {
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                note(inline, uses)
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                note(selector, uses);
                let keys = variants.iter().map(|variant| match variant.key {
                    VariantKey::Identifier { name } => name.to_owned(),
                    VariantKey::NumberLiteral { value } => value.to_owned(),
                });
                uses.choices.push(keys.collect());
                variants.iter().for_each(|variant| visit(&variant.value, uses));
            }
            PatternElement::TextElement { .. } => {}
        }
    }
}

fn messages(language: Language) -> BTreeMap<String, Uses> {
    let mut all = BTreeMap::new();
    for source in language.fluent_sources() {
        let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(_, errors)| {
            panic!("{language}: {:?}", &source[errors[0].pos.start..][..40])
        });
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                let mut uses = Uses::default();
                visit(&message.value.expect("a message has a value"), &mut uses);
                let earlier = all.insert(message.id.name.to_owned(), uses);
                assert!(earlier.is_none(), "{language} has {} twice", message.id.name);
            }
        }
    }
    all
}

fn rust_sources(folder: &Path) -> String {
    let mut all = String::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            all += &rust_sources(&path);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let source = fs::read_to_string(path).unwrap();
            all.extend(source.lines().filter(|line| !line.trim_start().starts_with("//")));
        }
    }
    all
}

#[test]
fn every_language_has_the_same_messages_and_variables() {
    let english = messages(Language::ENGLISH);
    assert!(Language::all().count() > 1);
    let mut faults = Vec::new();
    for language in Language::all() {
        let other = messages(language);
        for id in english.keys().chain(other.keys()).collect::<BTreeSet<_>>() {
            let variables =
                |all: &BTreeMap<String, Uses>| all.get(id).map(|uses| uses.variables.clone());
            if variables(&english) != variables(&other) {
                faults.push(format!("{language}: {id}"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn russian_plurals_have_all_three_forms() {
    for (id, uses) in messages(Language::from_code("ru").unwrap()) {
        for keys in uses.choices.iter().filter(|keys| keys.contains("one")) {
            assert!(keys.contains("few") && keys.len() >= 3, "{id} lacks a plural form");
        }
    }
}

#[test]
fn every_message_in_the_code_exists_and_is_given_its_variables() {
    let english = messages(Language::ENGLISH);
    let source = rust_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let call = Regex::new(r#"\bmsg!\(\s*"([a-z0-9-]+)""#).unwrap();
    let mut faults = Vec::new();
    for found in call.captures_iter(&source) {
        let id = &found[1];
        let rest = &source[found.get(0).unwrap().end()..];
        let mut depth = 1;
        let end = rest.find(|c| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth == 0
        });
        let given = &rest[..end.unwrap()];
        match english.get(id) {
            None => faults.push(format!("no message {id}")),
            Some(uses) => faults.extend(
                uses.variables
                    .iter()
                    .filter(|name| !["style", "input"].contains(&name.as_str()))
                    .filter(|name| !given.contains(&format!("{name} =")))
                    .map(|name| format!("{id} is not given {name}")),
            ),
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn user_text_cannot_steer_the_terminal() {
    let said =
        Voice::new(Language::ENGLISH).say(&Message::verbatim("a\u{1b}[2Jb\u{202E}\u{9b}\nc"));
    assert_eq!(said, "a[2Jb c");
}

#[test]
fn arithmetic_is_shown_with_school_signs_or_in_ascii() {
    let sum = Message::verbatim(Arg::math("7*8 - 8"));
    let voice = Voice::new(Language::ENGLISH);
    assert_eq!(voice.say(&sum), "7 × 8 − 8");
    assert_eq!(Voice { style: Style::Ascii, ..voice }.say(&sum), "7 x 8 - 8");
}
