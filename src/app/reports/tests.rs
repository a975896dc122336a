//! Snapshots of what reports advise. `INSTA_UPDATE=always cargo test advice` writes them again.

use std::sync::Arc;

use tempfile::TempDir;

use crate::app::{Actor, App, Demo, NewLearner, NewSitting, Purpose};
use crate::report::{Brief, Period};
use crate::school::{Class, Name};
use crate::testing::Still;
use crate::text::{Language, Message, Voice};
use crate::tutor::Event;

const OWNER: &Actor = &Actor::Owner;

/// What the teacher is told of who needs help, and then what each parent reads first.
fn advice(app: &App, class: &Class, language: Language) -> String {
    let say = |message: &Message| Voice::new(language).say(message);
    let catalogue = app.catalogue(OWNER).unwrap();
    let report = app.class_report(OWNER, class, Period::default(), language, &|_, _| ()).unwrap();
    let mut lines = Vec::new();
    for concern in &report.figures.needs_help {
        let [reason, action] = concern.in_words(&catalogue, language);
        lines.push(format!("{}: {} {}", concern.label, say(&reason), say(&action)));
    }
    for learner in &report.figures.learners {
        let Brief { opening, points, at_home } = Brief::of(learner, &catalogue);
        lines.push(format!("\n# {}", learner.name));
        lines.extend(opening.iter().map(say));
        lines.extend(points.iter().map(|(label, text)| format!("{}: {}", say(label), say(text))));
        lines.push(say(&at_home));
    }
    lines.join("\n")
}

fn open(place: &TempDir) -> App {
    App::open(Some(place.path()), Arc::new(Still::default())).unwrap()
}

#[test]
fn advice_for_the_simulated_class() {
    let place = TempDir::new().unwrap();
    let (Demo { app, class }, _folder) =
        open(&place).scratch_demo(OWNER, Language::ENGLISH).unwrap();
    insta::assert_snapshot!(advice(&app, &class, Language::ENGLISH));
}

#[test]
fn advice_for_children_who_skip_copy_guess_or_never_begin() {
    let place = TempDir::new().unwrap();
    let app = open(&place);
    let class = Name::new("3B").unwrap();
    for (name, habit) in [("Ada", "skip"), ("Ben", "hint"), ("Cy", "1"), ("Di", "quit")] {
        let name = Name::new(name).unwrap();
        let new = NewLearner { name, class: Some(class.clone()), language: None, namesake: false };
        let child = app.add_learner(OWNER, new).unwrap().profile;
        let purpose = Purpose::Lesson(app.lesson_to_try(OWNER, "table-7").unwrap());
        let new = NewSitting {
            purpose,
            count: Some(12),
            seed: Some(1),
            language: Language::ENGLISH,
            is_attended: false,
        };
        let (mut sitting, mut events) = app.start_sitting(OWNER, Some(&child), new).unwrap();
        while !sitting.is_over() {
            let told = events.iter().find_map(|event| match event {
                Event::Hint(hint) => hint.answer.clone(),
                _ => None,
            });
            events = sitting.hear(Some(told.as_deref().unwrap_or(habit)), None).unwrap();
        }
    }
    let class = app.find_class(OWNER, &class).unwrap();
    for language in Language::all() {
        insta::assert_snapshot!(
            format!("habits_{}", language.code()),
            advice(&app, &class, language)
        );
    }
}
