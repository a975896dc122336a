//! The time that a child has spent answering, day by day.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Attempt, Day, GameStep, Outcome};

/// Beyond these a child has been called away. The second is for a hand.
pub const MOST_QUESTION_MILLIS: u64 = 40_000;
pub const MOST_HAND_MILLIS: u64 = 90_000;

/// In order, and only the days that have any.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct AnsweringTime(Vec<(Day, u64)>);

impl AnsweringTime {
    pub fn add(&mut self, day: NaiveDate, millis: u64) {
        match self.0.binary_search_by_key(&day.into(), |(day, _)| *day) {
            _ if millis == 0 => {}
            Ok(at) => self.0[at].1 += millis,
            Err(at) => self.0.insert(at, (day.into(), millis)),
        }
    }

    pub fn on(&self, day: NaiveDate) -> u64 {
        self.0.binary_search_by_key(&day.into(), |(day, _)| *day).map_or(0, |at| self.0[at].1)
    }

    pub fn days(&self) -> impl Iterator<Item = (NaiveDate, u64)> {
        self.0.iter().map(|(day, millis)| (day.date(), *millis))
    }
}

impl Attempt {
    /// Nothing for a puzzle that was skipped untried.
    pub fn answering_millis(&self) -> u64 {
        if self.outcome == Outcome::Skipped && self.tries.is_empty() {
            return 0;
        }
        let most = if self.reason.is_question() { MOST_QUESTION_MILLIS } else { MOST_HAND_MILLIS };
        self.thinking_millis.unwrap_or(self.millis).min(most)
    }
}

impl GameStep {
    /// Nothing for a swap or a draw.
    pub fn answering_millis(&self) -> u64 {
        if self.tried.is_some() { self.millis.min(MOST_HAND_MILLIS) } else { 0 }
    }
}
