//! What the tutor knows, and what it chooses.

use chrono::NaiveDate;

use crate::lesson::{Catalogue, Lesson, LessonId};
use crate::progress::{FactState, PlacementStep, Progress, Reason, Standing};
use crate::puzzle::{Equation, Fact};
use crate::school::AssignmentId;

/// Where the next puzzle comes from.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub lesson: LessonId,
    pub task: Task,
    pub reason: Reason,
    pub due: Option<NaiveDate>,
    pub assignments: Vec<AssignmentId>,
    /// Whether it is only to get used to things.
    pub guided: bool,
    pub placement: Option<PlacementStep>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    /// The lesson's own puzzle at this place.
    Slot(usize),
    /// Two cards to add or multiply.
    Pair(Fact),
    /// The fact as a taking away, or as a division.
    Backwards(Fact),
    /// A hand that takes the fact.
    Hand(Fact),
    Sum(Equation),
}

#[derive(Clone, Copy)]
pub struct Knowledge<'a> {
    pub catalogue: &'a Catalogue,
    pub progress: &'a Progress,
    pub today: NaiveDate,
}

impl Choice {
    pub fn new(lesson: &LessonId, task: Task, reason: Reason) -> Self {
        Self {
            lesson: lesson.clone(),
            task,
            reason,
            due: None,
            assignments: Vec::new(),
            guided: false,
            placement: None,
        }
    }

    /// A puzzle that is not the lesson's own is logged at its first place.
    pub fn slot(&self) -> usize {
        if let Task::Slot(slot) = self.task { slot } else { 0 }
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

    pub fn recall(self, fact: Fact) -> f64 {
        self.progress.facts.recall(fact, self.today)
    }

    pub fn state(self, fact: Fact) -> FactState {
        self.progress.facts.state(fact, self.today)
    }
}
