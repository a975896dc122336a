//! Lessons given to a class or a learner.

use std::ops::Not;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::record::is_record;
use super::{AssignmentId, Changes, ClassId, LearnerId, Name, Record};
use crate::lesson::LessonId;
use crate::progress::Moment;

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
    /// Only work from this moment on counts.
    pub set_at: Moment,
    /// The first day, for work that is set ahead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<NaiveDate>,
    /// The last day, on the child's own calendar.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub due: Option<NaiveDate>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub withdrawn: bool,
    #[serde(default, skip_serializing_if = "Changes::is_empty")]
    pub changed: Changes,
    #[serde(flatten)]
    pub unknown: Map<String, Value>,
}
is_record!(Assignment, version = 2);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Assignee {
    Class(ClassId),
    Learner(LearnerId),
}

impl Assignment {
    pub fn new(
        id: AssignmentId,
        to: Assignee,
        lessons: Vec<LessonId>,
        set_at: Moment,
        due: Option<NaiveDate>,
    ) -> Self {
        Self {
            version: 1,
            group: None,
            set_with: None,
            from: None,
            id,
            to,
            lessons,
            set_at,
            due,
            withdrawn: false,
            changed: Changes::default(),
            unknown: Map::new(),
        }
    }

    /// The id that people see and attempts name. Work that was set for several children at once
    /// is a record for each, so that no child's file tells of another, and they share it.
    pub fn shared_id(&self) -> &AssignmentId {
        self.set_with.as_ref().unwrap_or(&self.id)
    }

    /// A release that knows only version 1 would give the work too soon, or to the whole class.
    pub fn raise_version_if_needed(&mut self) {
        if self.from.is_some() || self.group.is_some() {
            self.version = Self::VERSION;
        }
    }

    pub fn first_day(&self) -> NaiveDate {
        let set_on = self.set_at.date_naive();
        self.from.map_or(set_on, |from| from.max(set_on))
    }

    pub(super) fn has_started_by(&self, at: Moment) -> bool {
        at >= self.set_at && self.from.is_none_or(|from| at.date_naive() >= from)
    }

    /// A clock by which the work has not even been set is wrong, and must not keep it from a child.
    pub(super) fn is_open_on(&self, today: NaiveDate) -> bool {
        let set_on = self.set_at.date_naive();
        let is_clock_slow = (set_on - today).num_days() > 1;
        self.first_day() <= today.max(set_on) || is_clock_slow
    }
}
