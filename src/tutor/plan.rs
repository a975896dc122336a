//! What a sitting is for, and so which lesson each puzzle comes from.

use std::collections::VecDeque;

use chrono::NaiveDate;

use super::choice::{Choice, Knowledge};
use super::placement::Placement;
use super::sequencer::Sequencer;
use crate::lesson::{Catalogue, Lesson, LessonId};
use crate::progress::{Attempt, Reason, SittingId};
use crate::puzzle::Dice;
use crate::school::{Assignment, AssignmentId, ByLesson, Duty};

const USUAL_SITTING: usize = 10;

/// What is left of an assigned lesson.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Homework {
    pub lesson: LessonId,
    pub slots: Vec<usize>,
    pub due: Option<NaiveDate>,
    /// Those that ask for it.
    pub assignments: Vec<AssignmentId>,
}

pub struct Plan {
    /// Puzzles that come before any others.
    first: VecDeque<Choice>,
    then: Source,
}

enum Source {
    Lesson { lesson: LessonId, next_slot: usize, assignments: Vec<AssignmentId> },
    Course(Sequencer),
    Placement(Placement),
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

    fn choices(&self) -> impl Iterator<Item = Choice> {
        self.slots.iter().map(|slot| Choice {
            due: self.due,
            assignments: self.assignments.clone(),
            ..Choice::new(&self.lesson, *slot, Reason::Assigned)
        })
    }
}

impl Plan {
    /// One lesson from start to end. If it is homework that was begun, what is left comes first.
    pub fn lesson(lesson: &Lesson, homework: &[Homework]) -> Self {
        let assigned = homework.iter().find(|homework| homework.lesson == lesson.id);
        let first = match assigned {
            Some(homework) => homework.choices().collect(),
            None => (0..lesson.slots())
                .map(|slot| Choice::new(&lesson.id, slot, Reason::Chosen))
                .collect(),
        };
        let assignments = assigned.map(|work| work.assignments.clone()).unwrap_or_default();
        Self {
            first,
            then: Source::Lesson { lesson: lesson.id.clone(), next_slot: 0, assignments },
        }
    }

    /// Homework in the order given, then whatever the sequencer chooses.
    pub fn course(homework: &[Homework]) -> Self {
        Self {
            first: homework.iter().flat_map(Homework::choices).collect(),
            then: Source::Course(Sequencer::default()),
        }
    }

    pub fn placement(catalogue: &Catalogue, age: Option<i64>) -> Self {
        let placement = Placement::new(catalogue, age.unwrap_or(i64::MAX));
        Self { first: VecDeque::new(), then: Source::Placement(placement) }
    }

    /// The number of puzzles, unless the user gives one.
    pub(super) fn length(&self) -> usize {
        match &self.then {
            Source::Lesson { .. } => self.first.len(),
            // A sitting stretches a little rather than leave a scrap of homework.
            Source::Course(_) if self.first.len() <= USUAL_SITTING + 2 => {
                self.first.len().max(USUAL_SITTING)
            }
            Source::Course(_) => USUAL_SITTING,
            Source::Placement(placement) => placement.length(),
        }
    }

    /// In the course, a puzzle that was left comes straight after the homework.
    pub(super) fn go_back_to(&mut self, left: Choice) {
        if matches!(self.then, Source::Course(_)) {
            self.first.push_back(left);
        }
    }

    pub(super) fn is_placement(&self) -> bool {
        matches!(self.then, Source::Placement(_))
    }

    pub(super) fn next(
        &mut self,
        known: Knowledge<'_>,
        sitting: SittingId,
        dice: &mut Dice,
    ) -> Option<Choice> {
        self.first.pop_front().or_else(|| match &mut self.then {
            Source::Lesson { lesson, next_slot, assignments } => {
                let slot = *next_slot % known.catalogue.get(lesson)?.slots();
                *next_slot += 1;
                let assignments = assignments.clone();
                Some(Choice { assignments, ..Choice::new(lesson, slot, Reason::Chosen) })
            }
            Source::Course(sequencer) => sequencer.next(known, sitting, dice),
            Source::Placement(placement) => placement.next(known.progress),
        })
    }
}
