//! What a learner has done, and what follows from it. Everything here is a fold over the log, so a
//! better model later applies to old work. `docs/tutor.md` explains the model.

mod attempt;
mod facts;
mod game;
mod standing;

use std::collections::{BTreeSet, HashMap};

use chrono::{DateTime, FixedOffset, Local, NaiveDate, SubsecRound};

pub use attempt::{Attempt, AttemptId, Outcome, Reason, Try};
pub use facts::Facts;
pub use game::{GameStep, Opponent, Winner};
pub use standing::Standing;

use crate::lesson::LessonId;

/// A time with its offset, so that its date is the date on the child's own calendar.
pub type Moment = DateTime<FixedOffset>;

pub fn now() -> Moment {
    Local::now().fixed_offset().trunc_subsecs(6)
}

/// How much the latest puzzle counts in [`Progress::recent_success`].
const RECENT_WEIGHT: f64 = 0.1;

#[derive(Clone, Debug)]
pub struct Progress {
    pub attempts: usize,
    pub first_try: usize,
    pub facts: Facts,
    /// The share right at the first try, over roughly the last ten puzzles.
    pub recent_success: f64,
    pub misses_in_a_row: u32,
    pub last_lesson: Option<LessonId>,
    lessons: HashMap<LessonId, Standing>,
    days: BTreeSet<NaiveDate>,
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            attempts: 0,
            first_try: 0,
            facts: Facts::default(),
            recent_success: 0.85,
            misses_in_a_row: 0,
            last_lesson: None,
            lessons: HashMap::new(),
            days: BTreeSet::new(),
        }
    }
}

impl Progress {
    /// From both logs, each oldest first.
    pub fn of(attempts: &[Attempt], games: &[GameStep]) -> Self {
        let mut progress = Self::default();
        let mut games = games.iter().peekable();
        for attempt in attempts {
            while let Some(step) = games.next_if(|step| step.at < attempt.at) {
                progress.add_game_step(step);
            }
            progress.add(attempt);
        }
        games.for_each(|step| progress.add_game_step(step));
        progress
    }

    /// A game feeds the facts and the streak. It masters no lesson.
    fn add_game_step(&mut self, step: &GameStep) {
        self.facts.add(&step.facts);
        self.days.insert(step.at.date_naive());
    }

    pub fn add(&mut self, attempt: &Attempt) {
        let clean = attempt.outcome == Outcome::FirstTry;
        self.attempts += 1;
        self.first_try += usize::from(clean);
        self.facts.add(&attempt.facts);
        self.recent_success += RECENT_WEIGHT * (f64::from(clean) - self.recent_success);
        self.misses_in_a_row = if clean { 0 } else { self.misses_in_a_row + 1 };
        self.days.insert(attempt.at.date_naive());
        if self.last_lesson.as_ref() != Some(&attempt.lesson) {
            self.last_lesson = Some(attempt.lesson.clone());
            self.lessons.entry(attempt.lesson.clone()).or_default();
        }
        if let Some(standing) = self.lessons.get_mut(&attempt.lesson) {
            standing.add(attempt, self.attempts);
        }
    }

    pub fn standing(&self, lesson: &LessonId) -> Standing {
        self.lessons.get(lesson).copied().unwrap_or_default()
    }

    /// The stars of every lesson, removed ones too.
    pub fn stars(&self) -> u32 {
        self.lessons.values().map(|standing| standing.stars()).sum()
    }

    /// Days in a row with practice. Today does not break a streak until it is over.
    pub fn streak(&self, today: NaiveDate) -> usize {
        let days = today.iter_days().rev().skip(usize::from(!self.days.contains(&today)));
        days.take_while(|day| self.days.contains(day)).count()
    }
}
