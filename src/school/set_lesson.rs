//! A lesson as it was when work was set, which a later edit or removal does not reach.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::lesson::{Edition, Lesson, LessonId};
use crate::progress::{CheckScore, SlotAttempt, Topic};
use crate::text::{Language, Voice};

/// Of a built-in lesson only the length is kept.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetLesson {
    pub puzzles: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub edition: Option<Edition>,
    /// Set where it is a timed check, and no lesson.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub check: Option<Topic>,
    /// By language, so that a list of work need not read its lessons.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    titles: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    /// What it was before each edit that the teacher passed on to this work.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<Earlier>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Earlier {
    puzzles: usize,
    edition: Option<Edition>,
}

impl SetLesson {
    pub fn of(lesson: &Lesson) -> Self {
        let title =
            |language: Language| (language.code().to_owned(), lesson.title(language).to_owned());
        Self {
            puzzles: lesson.slots(),
            edition: lesson.edition(),
            check: None,
            titles: Language::all().filter(|_| !lesson.built_in).map(title).collect(),
            text: Some(lesson.source.clone()).filter(|_| !lesson.built_in),
            earlier: Vec::new(),
        }
    }

    pub fn of_check(kind: Topic) -> Self {
        let title = |language: Language| {
            (language.code().to_owned(), Voice::new(language).say(&kind.check_title()))
        };
        Self {
            puzzles: CheckScore::QUESTIONS,
            edition: None,
            check: Some(kind),
            titles: Language::all().map(title).collect(),
            text: None,
            earlier: Vec::new(),
        }
    }

    /// What children have done of it so far still counts.
    pub fn take_edit(&mut self, lesson: &Lesson) {
        let mut earlier = std::mem::take(&mut self.earlier);
        earlier.push(Earlier { puzzles: self.puzzles, edition: self.edition });
        *self = Self { earlier, ..Self::of(lesson) };
    }

    /// A teacher's lesson, under the id that it has in this folder.
    pub fn lesson(&self, id: &LessonId) -> Option<Lesson> {
        let mut lesson = Lesson::parse(self.text.as_ref()?, id.as_str()).ok()?;
        lesson.id = id.clone();
        Some(lesson)
    }

    pub(super) fn title(&self, language: Language) -> Option<&str> {
        self.titles.get(language.code()).map(String::as_str)
    }

    /// Whether the attempt was at this lesson, and not at another text with its id.
    pub(super) fn was_played_in(&self, attempt: &SlotAttempt) -> bool {
        attempt.edition.is_none()
            || attempt.edition == self.edition
            || self.earlier.iter().any(|earlier| earlier.edition == attempt.edition)
    }

    /// Before lessons were kept with their work, a mark ran to the end of the lesson as it was played.
    pub(super) fn slots_to_finish(&self, attempt: &SlotAttempt) -> usize {
        let is_from_before =
            attempt.version < 3 || (attempt.edition.is_none() && self.edition.is_some());
        if is_from_before { attempt.slots } else { self.puzzles_for(attempt) }
    }

    /// The puzzles that it had in this work when the attempt was made.
    pub(super) fn puzzles_for(&self, attempt: &SlotAttempt) -> usize {
        let was_earlier = self.earlier.iter().any(|earlier| earlier.puzzles == attempt.slots);
        if was_earlier { attempt.slots } else { attempt.slots.min(self.puzzles) }
    }
}
