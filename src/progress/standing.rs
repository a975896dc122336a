//! How far a learner has come with one lesson: mastery, stars and reviews.

use chrono::{Days, NaiveDate};

use serde::{Deserialize, Serialize};

use super::{Attempt, Outcome, Reason};
use crate::puzzle::Answering;

/// Days from one review to the next.
const INTERVALS: [u64; 7] = [1, 3, 7, 14, 30, 60, 120];
/// Right answers that show a child to be at a lesson, not just visiting it.
const AT_HOME_AFTER: usize = 3;

const STUCK_AFTER: u8 = 3;
/// At this a lesson's pictures have faded away.
const SURE: u8 = 4;

/// What an answer is worth, for one way of answering.
struct Weights {
    earned: i32,
    miss: i32,
    /// How far below zero wrong guesses can push the evidence, so that a lucky run masters nothing.
    floor: i32,
}

/// The evidence that a lesson takes, and the weights of open answers, choices, and yes or no. The
/// easier an answer is to guess, the less it earns and the more a miss costs.
struct Scale(i32, [Weights; 3]);

const SCALE: Scale = Scale(
    96,
    [
        Weights { earned: 12, miss: 18, floor: -18 },
        Weights { earned: 11, miss: 24, floor: -36 },
        Weights { earned: 7, miss: 24, floor: -48 },
    ],
);
/// Attempts of format 1 are weighed as they were then, so that what they mastered stays mastered.
const FORMAT_1_SCALE: Scale = Scale(
    60,
    [
        Weights { earned: 12, miss: 12, floor: 0 },
        Weights { earned: 9, miss: 15, floor: -20 },
        Weights { earned: 5, miss: 15, floor: -40 },
    ],
);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// Its puzzles, without the plain questions that only name it.
    pub attempts: usize,
    pub first_try: usize,
    pub skipped: usize,
    /// Its questions in rounds and placements.
    pub questions: usize,
    pub questions_right: usize,
    /// The days on which it has had either.
    pub days: usize,
    pub mastered_on: Option<NaiveDate>,
    pub review_due: Option<NaiveDate>,
    /// Whether the answers have ever been evidence enough. A lesson about facts needs those too.
    pub proven: bool,
    /// Whether it has had a puzzle of its own, and so its teaching has been shown.
    pub opened: bool,
    /// The learner's count of attempts when this lesson was last met.
    pub last_met: usize,
    /// The times that it has been taught with a worked example.
    pub taught: usize,
    /// Grows with each of its puzzles that is right at the first try, and drops back with a miss.
    sureness: u8,
    /// Its puzzles missed in a row since it was last taught. One that had to be shown counts twice.
    misses_running: u8,
    /// Whether the tutor has brought the child to it.
    was_led_to: bool,
    last_day: Option<NaiveDate>,
    evidence: i32,
    format_1_evidence: i32,
    format_1_right: usize,
    interval: usize,
    reviewed: bool,
}

impl Scale {
    fn weigh(&self, evidence: i32, attempt: &Attempt) -> i32 {
        let weights = &self.1[match attempt.answering {
            Answering::Open => 0,
            Answering::Choice => 1,
            Answering::YesNo => 2,
        }];
        let missed = attempt.tries.iter().any(|tried| tried.fault.is_some());
        match attempt.outcome {
            Outcome::FirstTry => (evidence + weights.earned).min(self.0),
            _ if missed => (evidence - weights.miss).max(weights.floor.min(evidence)),
            // Asking for help, or passing, is honest: it leaves no debt.
            _ if attempt.version == 1 => (evidence - weights.earned / 2).max(evidence.min(0)),
            // It costs what an answer earns, or answering only the puzzles that suit a habit would pay.
            _ => (evidence - weights.earned - 2).max(evidence.min(0)),
        }
    }
}

impl Standing {
    pub(super) fn add(&mut self, attempt: &Attempt, number: usize) {
        let clean = attempt.outcome == Outcome::FirstTry;
        let day = attempt.at.date_naive();
        let is_question = attempt.reason.is_question();
        if is_question {
            self.questions += 1;
            self.questions_right += usize::from(clean);
        } else {
            self.attempts += 1;
            self.first_try += usize::from(clean);
            self.skipped += usize::from(attempt.outcome == Outcome::Skipped);
            self.opened |= attempt.reason.is_a_lessons_own();
        }
        if attempt.reason.is_a_lessons_own() {
            self.add_own_puzzle(attempt);
        }
        self.was_led_to |= matches!(attempt.reason, Reason::New | Reason::Round);
        self.days += usize::from(self.last_day.replace(day) != Some(day));
        self.format_1_right += usize::from(clean && attempt.version == 1);
        self.last_met = number;
        match self.review_due {
            None => self.weigh(attempt),
            Some(due) if clean && day >= due => {
                self.reviewed = true;
                self.interval = (self.interval + 1).min(INTERVALS.len() - 1);
                self.review_due = Some(day + Days::new(INTERVALS[self.interval]));
            }
            // A missed question comes back by itself.
            Some(_) if !clean && !is_question && attempt.outcome != Outcome::Skipped => {
                self.interval /= 2;
                self.review_due = Some(day + Days::new(1));
            }
            Some(_) => {}
        }
    }

    fn add_own_puzzle(&mut self, attempt: &Attempt) {
        if attempt.outcome == Outcome::FirstTry {
            self.sureness = (self.sureness + 1).min(SURE + 1);
            self.misses_running = 0;
        } else {
            self.sureness = self.sureness.saturating_sub(3);
            self.misses_running =
                self.misses_running.saturating_add(1 + u8::from(attempt.outcome == Outcome::Shown));
        }
    }

    pub(super) fn add_teaching(&mut self) {
        self.opened = true;
        self.taught += 1;
        self.misses_running = 0;
    }

    pub fn is_stuck(self) -> bool {
        self.misses_running >= STUCK_AFTER
    }

    /// How far the picture of a puzzle has faded, from 0 to 2. `None` once it is gone.
    pub fn fade(self) -> Option<u8> {
        (self.sureness < SURE).then(|| self.sureness.saturating_sub(1))
    }

    /// Whether the tutor brought the child here, and they are managing.
    pub fn is_at_home(self) -> bool {
        self.was_led_to && self.right() >= AT_HOME_AFTER && 2 * self.right() >= self.answered()
    }

    fn weigh(&mut self, attempt: &Attempt) {
        if attempt.version == 1 {
            self.format_1_evidence = FORMAT_1_SCALE.weigh(self.format_1_evidence, attempt);
        } else {
            self.evidence = SCALE.weigh(self.evidence, attempt);
            self.proven |= self.evidence >= SCALE.0;
        }
        if attempt.masters || self.format_1_evidence >= FORMAT_1_SCALE.0 {
            self.master(attempt.at.date_naive());
        }
    }

    pub(super) fn master(&mut self, day: NaiveDate) {
        self.proven = true;
        self.mastered_on = Some(day);
        self.review_due = Some(day + Days::new(INTERVALS[0]));
    }

    /// Puzzles and questions together.
    pub fn answered(self) -> usize {
        self.attempts + self.questions
    }

    /// Those of them that were right at the first try.
    pub fn right(self) -> usize {
        self.first_try + self.questions_right
    }

    pub fn is_mastered(self) -> bool {
        self.mastered_on.is_some()
    }

    /// Whether the child was working here before the lessons that now come first were written.
    pub fn was_reached_in_format_1(self) -> bool {
        self.format_1_right >= AT_HOME_AFTER
    }

    /// From 0 to 1: how much of the evidence for mastery there is.
    pub fn nearness(self) -> f64 {
        f64::from(self.evidence.max(0)) / f64::from(SCALE.0)
    }

    /// One for a first right answer, two for mastery, three for a review passed on a later day.
    /// Stars are never taken away.
    pub fn stars(self) -> u32 {
        u32::from(self.right() > 0) + u32::from(self.is_mastered()) + u32::from(self.reviewed)
    }
}
