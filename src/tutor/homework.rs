//! What is left of a child's assignments.

use chrono::NaiveDate;

use super::choice::{Choice, Task};
use crate::lesson::{Catalogue, LessonId};
use crate::progress::{Attempt, Reason};
use crate::school::{Assignment, AssignmentId, ByLesson, Duty};

/// What is left of an assigned lesson.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Homework {
    pub lesson: LessonId,
    pub slots: Vec<usize>,
    pub due: Option<NaiveDate>,
    /// Those that ask for it.
    pub assignments: Vec<AssignmentId>,
}

impl Homework {
    /// What is left of these assignments, in their order. A lesson that is in two is worked once.
    pub fn left_of<'a>(
        assignments: impl IntoIterator<Item = &'a Assignment>,
        attempts: &[Attempt],
        catalogue: &Catalogue,
        today: NaiveDate,
    ) -> Vec<Self> {
        let (mut all, work): (Vec<Self>, _) = (Vec::new(), ByLesson::of(attempts));
        for duty in assignments.into_iter().map(Duty::from) {
            let (id, due) = (duty.assignment.shared_id(), duty.assignment.due);
            let standing = duty.standing(&work, catalogue, today);
            for (lesson, slots) in standing.into_iter().flat_map(|standing| standing.left) {
                let Some(earlier) = all.iter_mut().find(|earlier| earlier.lesson == lesson) else {
                    all.push(Self { lesson, slots, due, assignments: vec![id.clone()] });
                    continue;
                };
                earlier.slots.extend(slots);
                earlier.slots.sort_unstable();
                earlier.slots.dedup();
                earlier.assignments.push(id.clone());
            }
        }
        all
    }

    pub(super) fn choices(&self) -> impl Iterator<Item = Choice> {
        self.slots.iter().map(|slot| Choice {
            due: self.due,
            assignments: self.assignments.clone(),
            ..Choice::new(&self.lesson, Task::Slot(*slot), Reason::Assigned)
        })
    }
}
