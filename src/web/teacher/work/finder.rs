//! Finding lessons by age, topic, curriculum code or words.

use std::collections::BTreeSet;

use super::form::WorkForm;
use crate::lesson::{Catalogue, Lesson, LessonId};
use crate::text::msg;
use crate::typed::fold_phrase;
use crate::web::{Words, filled};

pub struct Finder {
    pub ages: BTreeSet<i64>,
    /// Each set's id and title.
    pub topics: Vec<(String, String)>,
    pub codes: BTreeSet<String>,
    /// Those that are ticked, which no search hides.
    pub chosen: Vec<OfferedLesson>,
    pub shelves: Vec<(String, Vec<OfferedLesson>)>,
    pub is_narrowed: bool,
}

pub struct OfferedLesson {
    pub id: LessonId,
    pub title: String,
    pub details: String,
}

impl Finder {
    pub fn of(catalogue: &Catalogue, form: &WorkForm, w: Words) -> Self {
        let all = catalogue.lessons();
        let sets = catalogue.sets();
        let set_title = |set| w.say(&Catalogue::set_title(set, w.0));
        let shelf = |(set, lessons): &(_, Vec<&Lesson>)| {
            let title = set_title(*set);
            let others = lessons.iter().filter(|lesson| !form.lessons.contains(&lesson.id));
            let fitting = others.filter(|lesson| fits(lesson, &title, form, w));
            let found: Vec<_> = fitting.map(|lesson| OfferedLesson::of(lesson, w)).collect();
            (!found.is_empty()).then_some((title, found))
        };
        let chosen = form.lessons.iter().filter_map(|id| catalogue.get(id));
        Self {
            ages: all
                .iter()
                .filter_map(|lesson| lesson.ages)
                .flat_map(|(from, to)| from..=to)
                .collect(),
            topics: sets
                .iter()
                .filter_map(|(set, _)| Some(((*set)?.to_owned(), set_title(*set))))
                .collect(),
            codes: all.iter().flat_map(|lesson| lesson.curriculum.clone()).collect(),
            chosen: chosen.map(|lesson| OfferedLesson::of(lesson, w)).collect(),
            shelves: sets.iter().filter_map(shelf).collect(),
            is_narrowed: form.age.is_some()
                || form.topic.is_some()
                || form.code.is_some()
                || filled(&form.words).is_some(),
        }
    }
}

fn fits(lesson: &Lesson, set_title: &str, form: &WorkForm, w: Words) -> bool {
    let is_of_age = |age| lesson.ages.is_none_or(|(from, to)| (from..=to).contains(&age));
    let codes = lesson.curriculum.join(" ");
    let text =
        fold_phrase(&[lesson.title(w.language()), lesson.id.as_str(), set_title, &codes].join(" "));
    form.age.is_none_or(is_of_age)
        && (form.topic.is_none() || lesson.set == form.topic)
        && form.code.as_ref().is_none_or(|code| lesson.curriculum.contains(code))
        && fold_phrase(&form.words).split_whitespace().all(|word| text.contains(word))
}

impl OfferedLesson {
    fn of(lesson: &Lesson, w: Words) -> Self {
        let mut details = Vec::new();
        if let Some((from, to)) = lesson.ages {
            details.push(w.say(&msg!("work-ages", from = from, to = to)));
        }
        details.push(w.say(&msg!("work-puzzles", count = lesson.slots())));
        details.extend(lesson.curriculum.iter().cloned());
        Self {
            id: lesson.id.clone(),
            title: lesson.title(w.language()).to_owned(),
            details: details.join(" · "),
        }
    }
}
