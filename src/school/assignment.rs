//! Lessons given to a class or a learner: as they were set, and with whom they were set for.

use std::collections::BTreeMap;
use std::ops::Not;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::record::{is_record, travels};
use super::{AssignmentId, Changes, ClassId, FolderId, LearnerId, Name, Record, SetLesson, Share};
use crate::lesson::{Catalogue, Lesson, LessonId};
use crate::progress::{Moment, Topic};
use crate::text::Language;

/// A file in `assignments/`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assignment {
    pub version: u32,
    pub id: AssignmentId,
    pub to: Assignee,
    /// Only this group of the class.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<Name>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub set_with: Option<AssignmentId>,
    pub lessons: Vec<LessonId>,
    /// It lacks only a lesson that had been removed before format 3.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub as_set: BTreeMap<LessonId, SetLesson>,
    /// Those whose work it is or was.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub learners: BTreeMap<LearnerId, Share>,
    /// Only work from this moment on counts.
    pub set_at: Moment,
    /// The first day, for work that is set ahead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<NaiveDate>,
    /// The last day, on the child's own calendar.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub due: Option<NaiveDate>,
    /// Whether each lesson comes back, once a day, until it is mastered.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub until_mastered: bool,
    /// When its class moved up a year, and left it behind.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ended: Option<Moment>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub withdrawn: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub made_in: Option<FolderId>,
    #[serde(default, skip_serializing_if = "Changes::is_empty")]
    pub changed: Changes,
    #[serde(flatten)]
    pub unknown: Map<String, Value>,
}
is_record!(Assignment, version = 3);
travels!(Assignment);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Assignee {
    Class(ClassId),
    Learner(LearnerId),
}

impl Assignment {
    /// With no lessons yet, and for nobody.
    pub fn new(id: AssignmentId, to: Assignee, set_at: Moment, due: Option<NaiveDate>) -> Self {
        Self {
            version: Self::VERSION,
            id,
            to,
            group: None,
            set_with: None,
            lessons: Vec::new(),
            as_set: BTreeMap::new(),
            learners: BTreeMap::new(),
            set_at,
            from: None,
            due,
            until_mastered: false,
            ended: None,
            withdrawn: false,
            made_in: None,
            changed: Changes::default(),
            unknown: Map::new(),
        }
    }

    /// The id that people see and attempts name. Work that was set for several children at once
    /// is a record for each, so that no child's file tells of another, and they share it.
    pub fn shared_id(&self) -> &AssignmentId {
        self.set_with.as_ref().unwrap_or(&self.id)
    }

    /// A lesson that it has already stays as it was set. The others are as in the catalogue.
    pub fn set_lessons(&mut self, lessons: &[LessonId], catalogue: &Catalogue) {
        self.as_set.retain(|id, _| lessons.contains(id));
        for id in lessons.iter().filter(|id| !self.lessons.contains(id)) {
            let check = || Topic::of_check(id).map(SetLesson::of_check);
            let as_set = catalogue.get(id).map(SetLesson::of).or_else(check);
            self.as_set.extend(as_set.map(|as_set| (id.clone(), as_set)));
        }
        self.lessons = lessons.to_vec();
    }

    /// Whether it has this lesson as it was before an edit, and children may still be doing it.
    pub fn is_open_with_other_edition(&self, lesson: &Lesson, today: NaiveDate) -> bool {
        let set = self.as_set.get(&lesson.id);
        self.is_open(today) && set.is_some_and(|set| set.edition != lesson.edition())
    }

    pub fn is_open(&self, today: NaiveDate) -> bool {
        !self.withdrawn && self.ended.is_none() && self.due.is_none_or(|due| today <= due)
    }

    /// As they were set. A lesson of which nothing is known goes by its id.
    pub fn titles(&self, catalogue: &Catalogue, language: Language) -> Vec<String> {
        let title = |id: &LessonId| {
            let as_set = self.as_set.get(id).and_then(|set| set.title(language));
            let now = || catalogue.get(id).map(|lesson| lesson.title(language));
            as_set.or_else(now).unwrap_or(id.as_str()).to_owned()
        };
        self.lessons.iter().map(title).collect()
    }

    /// Its class is moving up. Work that has yet to start was never anyone's.
    pub fn end(&mut self, now: Moment) {
        self.ended = Some(now);
        if !self.is_shown_on(now.date_naive()) {
            self.learners.clear();
        }
    }

    /// Takes out all that it says of any other child.
    pub fn keep_learners(&mut self, is_kept: impl Fn(&LearnerId) -> bool) {
        self.learners.retain(|id, _| is_kept(id));
        self.changed.keep_members("learners", is_kept);
    }

    pub fn first_day(&self) -> NaiveDate {
        let set_on = self.set_at.date_naive();
        self.from.map_or(set_on, |from| from.max(set_on))
    }

    pub(super) fn has_started_by(&self, at: Moment) -> bool {
        at >= self.set_at && self.from.is_none_or(|from| at.date_naive() >= from)
    }

    /// A clock by which the work has not even been set is wrong, and must not keep it from a child.
    pub(super) fn is_shown_on(&self, today: NaiveDate) -> bool {
        self.from.is_none_or(|from| {
            let set_on = self.set_at.date_naive();
            let is_clock_slow = (set_on - today).num_days() > 1;
            from <= today.max(set_on) || is_clock_slow
        })
    }
}
