//! Finding lessons by age, topic, curriculum code or words.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::form::WorkForm;
use crate::lesson::{Catalogue, Lesson, LessonId};
use crate::progress::{CheckScore, Topic};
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
    /// A check cannot be.
    pub can_be_tried: bool,
}

impl Finder {
    pub fn of(catalogue: &Catalogue, form: &WorkForm, w: Words) -> Self {
        let all = catalogue.lessons();
        let sets = catalogue.sets();
        let set_title = |set| w.say(&Catalogue::set_title(set, w.voice));
        let mut fitting: Vec<(String, Vec<(usize, &Lesson)>)> = Vec::new();
        for (set, lessons) in &sets {
            let title = set_title(*set);
            let others = lessons
                .iter()
                .filter(|lesson| !form.lessons.contains(&lesson.id) && fits(lesson, form));
            let found = others
                .filter_map(|lesson| {
                    Some((lesson.relevance(&form.words, &title, w.voice)?, *lesson))
                })
                .collect();
            fitting.push((title, found));
        }
        if filled(&form.words).is_some() {
            let mut best: Vec<_> = fitting.into_iter().flat_map(|(_, found)| found).collect();
            best.sort_by_key(|(relevance, _)| Reverse(*relevance));
            fitting = vec![(w.t("work-best-first"), best)];
        }
        let offered = |found: Vec<(usize, &Lesson)>| {
            found.iter().map(|(_, lesson)| OfferedLesson::of(lesson, w)).collect()
        };
        let mut shelves: Vec<(String, Vec<OfferedLesson>)> =
            fitting.into_iter().map(|(title, found)| (title, offered(found))).collect();
        let mut checks = Vec::from(Topic::ALL.map(|kind| OfferedLesson::of_check(kind, w)));
        checks.retain(|check| {
            let has_words = fold_phrase(&check.title).contains(&fold_phrase(&form.words));
            has_words
                && form.topic.is_none()
                && form.code.is_none()
                && !form.lessons.contains(&check.id)
        });
        shelves.push((w.t("work-checks"), checks));
        shelves.retain(|(_, found)| !found.is_empty());
        let chosen = form.lessons.iter().filter_map(|id| {
            let check = || Topic::of_check(id).map(|kind| OfferedLesson::of_check(kind, w));
            catalogue.get(id).map(|lesson| OfferedLesson::of(lesson, w)).or_else(check)
        });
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
            chosen: chosen.collect(),
            shelves,
            is_narrowed: form.age.is_some()
                || form.topic.is_some()
                || form.code.is_some()
                || filled(&form.words).is_some(),
        }
    }
}

fn fits(lesson: &Lesson, form: &WorkForm) -> bool {
    let is_of_age = |age| lesson.ages.is_none_or(|(from, to)| (from..=to).contains(&age));
    form.age.is_none_or(is_of_age)
        && (form.topic.is_none() || lesson.set == form.topic)
        && form.code.as_ref().is_none_or(|code| lesson.curriculum.contains(code))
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
            can_be_tried: true,
        }
    }

    fn of_check(kind: Topic, w: Words) -> Self {
        let details = msg!(
            "work-check-details",
            count = CheckScore::QUESTIONS,
            seconds = kind.usual_check_seconds()
        );
        Self {
            id: kind.check_id(),
            title: w.say(&kind.check_title()),
            details: w.say(&details),
            can_be_tried: false,
        }
    }
}
