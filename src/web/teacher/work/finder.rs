//! Finding lessons by age, topic, curriculum code or words.

use std::collections::BTreeSet;

use crate::lesson::{Catalogue, Lesson, LessonId};
use crate::text::msg;
use crate::typed::fold_phrase;
use crate::web::{Fields, Words};

const FILTERS: [&str; 4] = ["age", "topic", "code", "words"];

pub struct Finder {
    pub ages: BTreeSet<i64>,
    /// Each set's id and title.
    pub topics: Vec<(String, String)>,
    pub codes: BTreeSet<String>,
    /// Those that are ticked, which no search hides.
    pub chosen: Vec<Found>,
    pub shelves: Vec<(String, Vec<Found>)>,
    pub is_narrowed: bool,
}

pub struct Found {
    pub id: LessonId,
    pub title: String,
    pub details: String,
}

impl Finder {
    pub fn of(catalogue: &Catalogue, sent: &Fields, w: Words) -> Self {
        let all = catalogue.lessons();
        let sets = catalogue.sets();
        let set_title = |set| w.say(&Catalogue::set_title(set, w.0));
        let shelf = |(set, lessons): &(_, Vec<&Lesson>)| {
            let title = set_title(*set);
            let others = lessons.iter().filter(|lesson| !sent.has("lesson", &lesson.id));
            let fitting = others.filter(|lesson| fits(lesson, &title, sent, w));
            let found: Vec<_> = fitting.map(|lesson| Found::of(lesson, w)).collect();
            (!found.is_empty()).then_some((title, found))
        };
        let chosen = sent.all("lesson").filter_map(|id| catalogue.get(&LessonId::new(id)));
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
            chosen: chosen.map(|lesson| Found::of(lesson, w)).collect(),
            shelves: sets.iter().filter_map(shelf).collect(),
            is_narrowed: FILTERS.iter().any(|name| !sent.get(name).trim().is_empty()),
        }
    }
}

fn fits(lesson: &Lesson, set_title: &str, sent: &Fields, w: Words) -> bool {
    let [age, topic, code, words] = FILTERS.map(|name| sent.get(name));
    let is_of_age = |age| lesson.ages.is_none_or(|(from, to)| (from..=to).contains(&age));
    let codes = lesson.curriculum.join(" ");
    let text =
        fold_phrase(&[lesson.title(w.language()), lesson.id.as_str(), set_title, &codes].join(" "));
    age.parse().map_or(true, is_of_age)
        && (topic.is_empty() || lesson.set.as_deref() == Some(topic))
        && (code.is_empty() || lesson.curriculum.iter().any(|own| own == code))
        && fold_phrase(words).split_whitespace().all(|word| text.contains(word))
}

impl Found {
    fn of(lesson: &Lesson, w: Words) -> Self {
        let ages = lesson.ages.map(|(from, to)| msg!("work-ages", from = from, to = to));
        let sizes = ages.into_iter().chain([msg!("work-puzzles", count = lesson.slots())]);
        let details = sizes.map(|one| w.say(&one)).chain(lesson.curriculum.iter().cloned());
        Self {
            id: lesson.id.clone(),
            title: lesson.title(w.language()).to_owned(),
            details: Vec::from_iter(details).join(" · "),
        }
    }
}
