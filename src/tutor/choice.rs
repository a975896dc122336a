//! What the tutor knows, and what it chooses.

use chrono::NaiveDate;

use crate::lesson::{Catalogue, Lesson, LessonId};
use crate::progress::{Progress, Reason, Standing};
use crate::puzzle::Fact;
use crate::school::AssignmentId;

/// Where the next puzzle comes from.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub lesson: LessonId,
    pub slot: usize,
    pub reason: Reason,
    pub due: Option<NaiveDate>,
    pub assignments: Vec<AssignmentId>,
}

#[derive(Clone, Copy)]
pub struct Knowledge<'a> {
    pub catalogue: &'a Catalogue,
    pub progress: &'a Progress,
    pub today: NaiveDate,
}

impl Choice {
    pub fn new(lesson: &LessonId, slot: usize, reason: Reason) -> Self {
        Self { lesson: lesson.clone(), slot, reason, due: None, assignments: Vec::new() }
    }
}

impl Knowledge<'_> {
    pub fn standing(self, lesson: &Lesson) -> Standing {
        self.progress.standing(&lesson.id)
    }

    /// The lesson's facts that the child has yet to show.
    pub fn facts_left(self, lesson: &Lesson) -> Vec<Fact> {
        let facts = lesson.facts().iter().copied();
        facts.filter(|fact| !self.progress.facts.record(*fact).is_shown()).collect()
    }
}
