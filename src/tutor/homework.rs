//! What is left of a child's assignments.

use std::sync::Arc;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::choice::{Choice, Task};
use crate::lesson::{Catalogue, LessonId};
use crate::progress::{Reason, SlotAttempts, Topic};
use crate::school::{Assigned, AssignmentId, Duty, SetLesson};
use crate::text::{Message, msg};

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

/// A timed check that has been set, and is still to take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SetCheck {
    pub kind: Topic,
    pub due: Option<NaiveDate>,
}

impl SetCheck {
    /// Soonest due first, and each kind once.
    pub fn left_of(duties: &[Duty<'_>], work: &SlotAttempts, today: NaiveDate) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for duty in asked_for(duties) {
            if duty.assignment.as_set.values().all(|set| set.check.is_none()) {
                continue;
            }
            let left = duty.standing(work, today).into_iter().flat_map(|standing| standing.left);
            for kind in left.filter_map(|(id, _)| duty.check_of(&id)) {
                if all.iter().all(|earlier| earlier.kind != kind) {
                    all.push(Self { kind, due: duty.due });
                }
            }
        }
        all
    }

    pub fn in_words(self) -> Message {
        let due = self.due.map(|due| msg!("home-homework-due", due = Message::day(due)));
        Message::joined(
            [msg!("home-check-is-set", title = self.kind.check_title())].into_iter().chain(due),
        )
    }
}

/// Soonest due first.
fn asked_for<'a, 'b>(duties: &'a [Duty<'b>]) -> Vec<&'a Duty<'b>> {
    let mut duties: Vec<&Duty<'_>> = duties.iter().filter(|duty| duty.is_asked_for()).collect();
    duties.sort_by_key(|duty| (duty.due.is_none(), duty.due));
    duties
}

/// A lesson that is not yet mastered is gone through once a day, so that it leaves time for the rest.
fn slots_again(
    lesson: &LessonId,
    puzzles: usize,
    work: &SlotAttempts,
    today: NaiveDate,
) -> Vec<usize> {
    let [_, all] = work.at(lesson).split_at(i64::MIN);
    let done_today = all.rev().take_while(|attempt| attempt.day >= today.into()).count();
    (done_today..puzzles).collect()
}

impl Homework {
    /// What is left of these duties, soonest due first. A lesson that is in two is worked once. If
    /// it was edited in between, the later text waits until the earlier is done.
    pub fn left_of(duties: &[Duty<'_>], work: &SlotAttempts, today: NaiveDate) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for duty in asked_for(duties) {
            let id = duty.assignment.shared_id();
            let Some(Assigned { mut left, unmastered, .. }) = duty.standing(work, today) else {
                continue;
            };
            for lesson in unmastered {
                let puzzles = duty.assignment.as_set.get(&lesson).map_or(0, |set| set.puzzles);
                let slots = slots_again(&lesson, puzzles, work, today);
                left.push((lesson, slots));
            }
            for (lesson, slots) in left {
                let Some(as_set) = duty.assignment.as_set.get(&lesson) else { continue };
                if slots.is_empty() || as_set.check.is_some() {
                    continue;
                }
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
