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
    /// Whether it is done together, or is a check's practice.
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
    /// A worked example and a puzzle to do together, both like the lesson's puzzle at this place.
    Teaching(usize),
    /// A hand of the ladder, as near as can be to the rating `wanted`, for a child with this `rating`.
    Rated {
        sort: usize,
        wanted: i32,
        rating: i32,
    },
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

    /// The child's rating before it, if it is a hand of the ladder.
    pub fn rating(&self) -> Option<i32> {
        if let Task::Rated { rating, .. } = self.task { Some(rating) } else { None }
    }

    /// Whether it is homework, and for no other than these.
    pub fn is_only_for(&self, work: &[AssignmentId]) -> bool {
        is_only_for(&self.assignments, work)
    }

    /// The teaching that comes before this puzzle. It is no part of any homework's mark.
    pub fn teaching(&self) -> Self {
        Self {
            guided: true,
            due: self.due,
            ..Self::new(&self.lesson, Task::Teaching(self.slot()), self.reason)
        }
    }

    /// A puzzle that is not the lesson's own is logged at its first place.
    pub fn slot(&self) -> usize {
        if let Task::Slot(slot) | Task::Teaching(slot) = self.task { slot } else { 0 }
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

pub fn is_only_for(own: &[AssignmentId], work: &[AssignmentId]) -> bool {
    !own.is_empty() && own.iter().all(|id| work.contains(id))
}
