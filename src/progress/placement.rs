//! What a child's latest placement saw.

use chrono::NaiveDate;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::lesson::LessonId;

/// Where a question stands in its placement. It is kept with the attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlacementStep {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub age: Option<i64>,
    /// From 1.
    pub number: usize,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub last: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Placed {
    pub age: Option<i64>,
    pub on: Option<NaiveDate>,
    /// Whether it was left before its end.
    pub is_under_way: bool,
    pub questions: usize,
    pub millis: u64,
    /// The learner's count of attempts at its latest question.
    pub last_attempt: usize,
    samples: FxHashMap<LessonId, Sample>,
}

/// The answers on one lesson.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sample {
    pub right: usize,
    /// Those of the right ones that were worked out.
    pub slow: usize,
    pub wrong: usize,
}

impl Sample {
    pub fn asked(self) -> usize {
        self.right + self.wrong
    }
}

impl Placed {
    pub fn sample(&self, lesson: &LessonId) -> Sample {
        self.samples.get(lesson).copied().unwrap_or_default()
    }

    /// Before format 3 a question had no `step`, and the last one on a lesson was its whole sample.
    pub(super) fn add(
        &mut self,
        lesson: &LessonId,
        answer: Sample,
        step: Option<PlacementStep>,
        day: NaiveDate,
    ) {
        match step {
            Some(PlacementStep { number: 1, age, .. }) => *self = Self { age, ..Self::default() },
            Some(_) => {}
            None => _ = self.samples.remove(lesson),
        }
        let sample = self.samples.entry(lesson.clone()).or_default();
        sample.right += answer.right;
        sample.slow += answer.slow;
        sample.wrong += answer.wrong;
        self.on = Some(day);
        self.questions += 1;
        self.is_under_way = step.is_some_and(|step| !step.last);
    }
}
