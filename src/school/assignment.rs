//! Lessons given to a class or a learner, and how far a learner has come with them.

use std::collections::BTreeSet;
use std::ops::Not;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::record::is_record;
use super::{AssignmentId, Changes, ClassId, LearnerId, Record};
use crate::lesson::{Catalogue, Lesson, LessonId};
use crate::progress::{Attempt, Moment, Outcome};

/// A file in `assignments/`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assignment {
    pub version: u32,
    pub id: AssignmentId,
    pub to: Assignee,
    pub lessons: Vec<LessonId>,
    /// Only work from this moment on counts.
    pub set_at: Moment,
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
is_record!(Assignment, version = 1);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Assignee {
    Class(ClassId),
    Learner(LearnerId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum AssignmentStatus {
    Open,
    Done,
    DoneLate,
    Overdue,
}

/// An assignment as it stands for one learner.
#[derive(Clone, Debug, PartialEq)]
pub struct Assigned {
    pub status: AssignmentStatus,
    /// Puzzles worked, and puzzles in all.
    pub worked: usize,
    pub puzzles: usize,
    /// The slots still to work, of each lesson that has any.
    pub left: Vec<(LessonId, Vec<usize>)>,
}

/// One lesson of an assignment, for one learner.
struct Part {
    puzzles: usize,
    left: Vec<usize>,
    last_day: Option<NaiveDate>,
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
            version: Self::VERSION,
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

    /// From a learner's attempts, oldest first. A lesson that was removed before it was finished is
    /// no longer asked for; if that leaves nothing, there is no assignment.
    pub fn standing(
        &self,
        attempts: &[Attempt],
        catalogue: &Catalogue,
        today: NaiveDate,
    ) -> Option<Assigned> {
        let since = &attempts[attempts.partition_point(|attempt| attempt.at < self.set_at)..];
        let part = |id| Some((id, Part::of(id, catalogue.get(id), since)?));
        let parts: Vec<(&LessonId, Part)> = self.lessons.iter().filter_map(part).collect();
        let puzzles: usize = parts.iter().map(|(_, part)| part.puzzles).sum();
        let last_day = parts.iter().map(|(_, part)| part.last_day).max()?;
        let unfinished = parts.into_iter().filter(|(_, part)| !part.left.is_empty());
        let left: Vec<_> = unfinished.map(|(id, part)| (id.clone(), part.left)).collect();
        let is_late = |day: NaiveDate| self.due.is_some_and(|due| day > due);
        let status = match left.is_empty() {
            true if last_day.is_some_and(is_late) => AssignmentStatus::DoneLate,
            true => AssignmentStatus::Done,
            false if is_late(today) => AssignmentStatus::Overdue,
            false => AssignmentStatus::Open,
        };
        let worked = puzzles - left.iter().map(|(_, slots)| slots.len()).sum::<usize>();
        Some(Assigned { status, worked, puzzles, left })
    }
}

impl Part {
    /// Each attempt says how long the lesson then was, so a finished lesson stays finished however
    /// it is changed later.
    fn of(id: &LessonId, lesson: Option<&Lesson>, attempts: &[Attempt]) -> Option<Self> {
        let length_now = lesson.map(Lesson::slots);
        let (mut worked, mut first_gap, mut last_day) = (BTreeSet::new(), 0, None);
        for attempt in attempts {
            if attempt.lesson != *id || attempt.outcome == Outcome::Skipped {
                continue;
            }
            worked.insert(attempt.slot);
            last_day = Some(attempt.at.date_naive());
            while worked.contains(&first_gap) {
                first_gap += 1;
            }
            let puzzles = attempt.slots.min(length_now.unwrap_or(usize::MAX));
            if first_gap >= puzzles {
                return Some(Self { puzzles, left: Vec::new(), last_day });
            }
        }
        let puzzles = length_now?;
        let left = (0..puzzles).filter(|slot| !worked.contains(slot)).collect();
        Some(Self { puzzles, left, last_day })
    }
}
