//! What a child knew, and how long they practised, day by day.

use chrono::NaiveDate;

use crate::progress::{Fluency, Progress};

/// A child is counted if they had given this many answers by the first day, and practised on this
/// many days after it.
pub const LEAST_ANSWERS: u32 = 30;
pub const LEAST_DAYS: usize = 3;

/// One child's days, oldest first.
#[derive(Clone, Debug, Default)]
pub struct History {
    fluency: Vec<(NaiveDate, Fluency)>,
    millis: Vec<(NaiveDate, u64)>,
}

impl History {
    /// It ends with how things stand on `last_day`, when facts may have faded.
    pub fn of(progress: &Progress, last_day: NaiveDate) -> Self {
        let mut fluency = progress.growth.days(&progress.facts);
        if fluency.last().is_some_and(|(latest, _)| *latest < last_day) {
            fluency.push((last_day, Fluency::of(&progress.facts, last_day)));
        }
        Self { fluency, millis: progress.time.days().collect() }
    }

    pub(super) fn on(&self, day: NaiveDate) -> Fluency {
        let before = &self.fluency[..self.fluency.partition_point(|(own, _)| *own <= day)];
        before.last().map(|(_, fluency)| *fluency).unwrap_or_default()
    }

    pub(super) fn between(&self, then: NaiveDate, now: NaiveDate) -> &[(NaiveDate, u64)] {
        let up_to = |day| self.millis.partition_point(|(own, _)| *own <= day);
        &self.millis[up_to(then.min(now))..up_to(now)]
    }

    pub(super) fn is_enough(&self, then: NaiveDate, now: NaiveDate) -> bool {
        self.on(then).answers >= LEAST_ANSWERS && self.between(then, now).len() >= LEAST_DAYS
    }

    pub(super) fn first_known(&self) -> Option<NaiveDate> {
        self.fluency
            .iter()
            .find(|(_, fluency)| fluency.answers >= LEAST_ANSWERS)
            .map(|(day, _)| *day)
    }
}
