//! The little of each attempt that a mark needs, lesson by lesson.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Attempt, Moment, Outcome};
use crate::id::AssignmentId;
use crate::lesson::{Edition, LessonId};

/// An attempt at one of a lesson's own puzzles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SlotAttempt {
    /// Its place among all the learner's attempts, from 0.
    pub number: usize,
    pub version: u32,
    #[serde(with = "super::compact_moment")]
    pub made_by: Moment,
    pub slot: usize,
    pub slots: usize,
    pub edition: Option<Edition>,
    pub assignments: Vec<AssignmentId>,
    pub outcome: Outcome,
    pub was_shown: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SlotAttempts {
    by_lesson: BTreeMap<LessonId, Vec<SlotAttempt>>,
    /// Attempts of every kind so far.
    count: usize,
}

impl SlotAttempts {
    /// From attempts that are oldest first.
    pub fn of(attempts: &[Attempt]) -> Self {
        let mut all = Self::default();
        attempts.iter().for_each(|attempt| all.add(attempt));
        all
    }

    pub fn add(&mut self, attempt: &Attempt) {
        if attempt.fills_a_slot() {
            self.by_lesson.entry(attempt.lesson.clone()).or_default().push(SlotAttempt {
                number: self.count,
                version: attempt.version,
                made_by: attempt.made_by(),
                slot: attempt.slot,
                slots: attempt.slots,
                edition: attempt.edition,
                assignments: attempt.assignments.clone(),
                outcome: attempt.outcome,
                was_shown: attempt.was_shown(),
            });
        }
        self.count += 1;
    }

    /// Oldest first.
    pub fn at(&self, lesson: &LessonId) -> &[SlotAttempt] {
        self.by_lesson.get(lesson).map_or(&[], Vec::as_slice)
    }
}
