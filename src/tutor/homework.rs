//! What is left of a child's assignments.

use std::sync::Arc;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::choice::{Choice, Task};
use crate::lesson::{Catalogue, LessonId};
use crate::progress::{Reason, SlotAttempts};
use crate::school::{AssignmentId, Duty, SetLesson};

/// What is left of an assigned lesson.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Homework {
    pub lesson: LessonId,
    pub(super) as_set: SetLesson,
    pub slots: Vec<usize>,
    pub due: Option<NaiveDate>,
    /// Those that ask for it.
    pub assignments: Vec<AssignmentId>,
}

impl Homework {
    /// What is left of these duties, soonest due first. A lesson that is in two is worked once. If
    /// it was edited in between, the later text waits until the earlier is done.
    pub fn left_of(duties: &[Duty<'_>], work: &SlotAttempts, today: NaiveDate) -> Vec<Self> {
        let mut duties: Vec<&Duty<'_>> = duties.iter().filter(|duty| duty.is_asked_for()).collect();
        duties.sort_by_key(|duty| (duty.due.is_none(), duty.due));
        let mut all: Vec<Self> = Vec::new();
        for duty in duties {
            let id = duty.assignment.shared_id();
            let standing = duty.standing(work, today);
            for (lesson, slots) in standing.into_iter().flat_map(|standing| standing.left) {
                let Some(as_set) = duty.assignment.as_set.get(&lesson) else { continue };
                let Some(earlier) = all.iter_mut().find(|earlier| earlier.lesson == lesson) else {
                    let as_set = as_set.clone();
                    all.push(Self {
                        lesson,
                        as_set,
                        slots,
                        due: duty.due,
                        assignments: vec![id.clone()],
                    });
                    continue;
                };
                if earlier.as_set.edition != as_set.edition {
                    continue;
                }
                earlier.slots.extend(slots);
                earlier.slots.sort_unstable();
                earlier.slots.dedup();
                earlier.assignments.push(id.clone());
            }
        }
        all
    }

    /// The catalogue in which this child's homework is as it was set.
    pub fn catalogue_for(all: &[Self], mut catalogue: Arc<Catalogue>) -> Arc<Catalogue> {
        for Self { lesson: id, as_set, .. } in all {
            let is_current = catalogue.get(id).is_some_and(|now| now.edition() == as_set.edition);
            if !is_current && let Some(lesson) = as_set.lesson(id) {
                Arc::make_mut(&mut catalogue).add(lesson);
            }
        }
        catalogue
    }

    pub(super) fn choices(&self) -> impl Iterator<Item = Choice> {
        self.slots.iter().map(|slot| Choice {
            due: self.due,
            assignments: self.assignments.clone(),
            ..Choice::new(&self.lesson, Task::Slot(*slot), Reason::Assigned)
        })
    }
}
