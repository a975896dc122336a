//! How far a learner has come with one lesson: mastery, stars and reviews.

use chrono::{Days, NaiveDate};

use super::{Attempt, Outcome, Reason};
use crate::puzzle::Answering;

/// The evidence that masters a lesson.
const MASTERY: i32 = 60;
/// Wrong guesses can push the evidence this far below zero, so that a lucky run later does not
/// reach mastery.
const GUESSING_FLOOR: i32 = -40;
/// Days from one review to the next.
const INTERVALS: [u64; 7] = [1, 3, 7, 14, 30, 60, 120];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub attempts: usize,
    pub first_try: usize,
    pub mastered_on: Option<NaiveDate>,
    pub review_due: Option<NaiveDate>,
    /// Whether its puzzle in the placement was right at the first try.
    pub placed: bool,
    /// The learner's count of attempts when this lesson was last met.
    pub last_met: usize,
    evidence: i32,
    interval: usize,
    reviewed: bool,
}

impl Standing {
    pub(super) fn add(&mut self, attempt: &Attempt, number: usize) {
        let clean = attempt.outcome == Outcome::FirstTry;
        let day = attempt.at.date_naive();
        self.attempts += 1;
        self.first_try += usize::from(clean);
        self.last_met = number;
        self.placed |= clean && attempt.reason == Reason::Placement;
        match self.review_due {
            None => self.weigh(attempt, day),
            Some(due) if clean && day >= due => {
                self.reviewed = true;
                self.interval = (self.interval + 1).min(INTERVALS.len() - 1);
                self.review_due = Some(day + Days::new(INTERVALS[self.interval]));
            }
            Some(_) if !clean && attempt.outcome != Outcome::Skipped => {
                self.interval /= 2;
                self.review_due = Some(day + Days::new(1));
            }
            Some(_) => {}
        }
    }

    /// The easier an answer is to guess, the less it earns and the more a miss costs.
    fn weigh(&mut self, attempt: &Attempt, day: NaiveDate) {
        let (earned, cost, floor) = match attempt.answering {
            Answering::Open => (12, 12, 0),
            Answering::Choice => (9, 15, GUESSING_FLOOR / 2),
            Answering::YesNo => (5, 15, GUESSING_FLOOR),
        };
        let missed = attempt.tries.iter().any(|tried| tried.fault.is_some());
        self.evidence = match attempt.outcome {
            Outcome::FirstTry => self.evidence + earned,
            _ if missed => (self.evidence - cost).max(floor.min(self.evidence)),
            // Asking for help, or passing, is honest: it costs less than a miss and leaves no debt.
            _ => (self.evidence - earned / 2).max(self.evidence.min(0)),
        };
        if self.evidence >= MASTERY {
            self.mastered_on = Some(day);
            self.review_due = Some(day + Days::new(INTERVALS[0]));
        }
    }

    pub fn is_mastered(self) -> bool {
        self.mastered_on.is_some()
    }

    /// From 0 to 1: how much of the evidence for mastery there is.
    pub fn nearness(self) -> f64 {
        f64::from(self.evidence.clamp(0, MASTERY)) / f64::from(MASTERY)
    }

    /// One for a first right answer, two for mastery, three for a review passed on a later day.
    /// Stars are never taken away.
    pub fn stars(self) -> u32 {
        u32::from(self.first_try > 0) + u32::from(self.is_mastered()) + u32::from(self.reviewed)
    }
}
