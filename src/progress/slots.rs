//! A learner's attempts at lessons, so arranged that years of homework can be marked
//! without each piece reading every attempt.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Attempt;
use super::slot_attempt::{Micros, PackedAttempts, SlotAttempt};
use crate::id::AssignmentId;
use crate::lesson::LessonId;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SlotAttempts {
    by_lesson: BTreeMap<LessonId, PackedAttempts>,
    by_work: BTreeMap<AssignmentId, Naming>,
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

    pub fn at(&self, lesson: &LessonId) -> &PackedAttempts {
        self.by_lesson.get(lesson).unwrap_or(PackedAttempts::NONE)
    }

    pub fn naming(&self, work: &AssignmentId) -> Option<&Naming> {
        self.by_work.get(work)
    }
}
