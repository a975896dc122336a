//! A learner's attempts at lessons, so arranged that years of homework can be marked
//! without each piece reading every attempt.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::slot_attempt::{Micros, PackedAttempts, SlotAttempt, micros};
use super::{Attempt, CheckScore, Day};
use crate::id::AssignmentId;
use crate::lesson::LessonId;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SlotAttempts {
    by_lesson: BTreeMap<LessonId, PackedAttempts>,
    by_work: BTreeMap<AssignmentId, Naming>,
    checks: Vec<TakenCheck>,
    mastered: BTreeMap<LessonId, Day>,
    /// Attempts of every kind so far.
    count: usize,
}

/// The attempts that name one assignment.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Naming {
    /// In order.
    numbers: Vec<usize>,
    pub earliest: Micros,
}

/// A timed check that was taken to its end.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct TakenCheck {
    pub made_by: Micros,
    pub day: Day,
    /// Of its last attempt.
    pub number: usize,
    pub score: CheckScore,
}

impl Naming {
    pub fn has(&self, attempt: &SlotAttempt) -> bool {
        self.numbers.binary_search(&attempt.number).is_ok()
    }
}

impl SlotAttempts {
    /// From attempts that are oldest first.
    pub fn of(attempts: &[Attempt]) -> Self {
        let mut all = Self::default();
        attempts.iter().for_each(|attempt| all.add(attempt));
        all
    }

    pub fn add(&mut self, attempt: &Attempt) {
        let number = self.count;
        self.count += 1;
        let day = attempt.made_by().date_naive();
        if let Some(score) = attempt.check {
            self.checks.push(TakenCheck {
                made_by: micros(attempt.made_by()),
                day: day.into(),
                number,
                score,
            });
        }
        if attempt.masters {
            self.note_mastered(&attempt.lesson, day);
        }
        if !attempt.fills_a_slot() {
            return;
        }
        let added = SlotAttempt::of(attempt, number);
        let made_by = added.made_by;
        self.by_lesson.entry(attempt.lesson.clone()).or_default().insert(added);
        for id in &attempt.assignments {
            let new = || Naming { numbers: Vec::new(), earliest: made_by };
            let naming = self.by_work.entry(id.clone()).or_insert_with(new);
            naming.numbers.push(number);
            naming.earliest = naming.earliest.min(made_by);
        }
    }

    pub fn note_mastered(&mut self, lesson: &LessonId, day: NaiveDate) {
        if !self.mastered.contains_key(lesson) {
            self.mastered.insert(lesson.clone(), day.into());
        }
    }

    pub fn mastered_on(&self, lesson: &LessonId) -> Option<Day> {
        self.mastered.get(lesson).copied()
    }

    /// Oldest first.
    pub fn checks(&self) -> &[TakenCheck] {
        &self.checks
    }

    pub fn at(&self, lesson: &LessonId) -> &PackedAttempts {
        self.by_lesson.get(lesson).unwrap_or(PackedAttempts::NONE)
    }

    pub fn naming(&self, work: &AssignmentId) -> Option<&Naming> {
        self.by_work.get(work)
    }
}
