//! What a learner has done, and what follows from it. Everything here is a fold over the log, so a
//! better model later applies to old work. `docs/tutor.md` explains the model.

mod answering_time;
mod attempt;
mod check;
mod days;
mod expectation;
mod fact_record;
mod facts;
mod game;
mod game_history;
mod growth;
mod ids;
mod keying;
mod memory;
mod placement;
mod prize;
mod rating;
mod slot_attempt;
mod slots;
mod standing;
mod support;
mod unfinished;

use std::collections::{BTreeSet, HashSet};

use chrono::{DateTime, Datelike, FixedOffset, NaiveDate, Weekday};

pub use answering_time::{AnsweringTime, MOST_HAND_MILLIS, MOST_QUESTION_MILLIS};
pub use attempt::{Attempt, Outcome, Reason, Try};
pub use check::{CheckScore, Topic};
pub use days::{Day, Days};
pub use fact_record::FactRecord;
pub use facts::{FactState, Facts};
pub use game::{GameStep, Opponent, Scoring, Winner};
pub use game_history::{GameHistory, GameMove};
pub use growth::{Fluency, Growth, fluent_facts};
pub use ids::{AttemptId, Ids, SittingId};
pub use placement::{Placed, PlacementStep, Sample};
pub use prize::{Prize, PrizeKind};
pub use rating::{RatedHand, Rating};
pub use slot_attempt::{SlotAttempt, micros};
pub use slots::SlotAttempts;
pub use standing::Standing;
pub use support::Support;
pub use unfinished::{Effort, Unfinished};

use fact_record::Occasion;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::lesson::LessonId;
use crate::puzzle::{FactMarks, HabitLeads, Rule};

/// A time with its offset, so that its date is the date on the child's own calendar.
pub type Moment = DateTime<FixedOffset>;

/// How much the latest puzzle counts in [`Progress::recent_success`].
const RECENT_WEIGHT: f64 = 0.1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Progress {
    pub attempts: usize,
    pub first_try: usize,
    /// The attempts that were not plain questions. The next four fields speak only of these.
    pub hands: usize,
    /// The share right at the first try, over roughly the last ten.
    pub recent_success: f64,
    pub misses_in_a_row: u32,
    /// Puzzles in a row that were a step back.
    pub easier_in_a_row: usize,
    pub last_lesson: Option<LessonId>,
    /// The lesson of the last miss, unless that was in a step back.
    pub last_missed: Option<LessonId>,
    pub facts: Facts,
    pub placed: Placed,
    pub rules_told: HashSet<Rule>,
    pub start: Option<ChosenStart>,
    /// What a grown-up has chosen to keep the child on.
    pub focus: Option<Topic>,
    pub supports: BTreeSet<Support>,
    /// What their goal still asks of today.
    pub millis_to_go_today: u64,
    pub time: AnsweringTime,
    pub growth: Growth,
    pub rating: Rating,
    habit_leads: FxHashMap<LessonId, HabitLeads>,
    lessons: FxHashMap<LessonId, Standing>,
    days: Days,
}

/// The lesson that a teacher chose to go on from.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ChosenStart {
    pub lesson: LessonId,
    pub on: NaiveDate,
    /// The learner's count of attempts then.
    pub after: usize,
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            attempts: 0,
            first_try: 0,
            hands: 0,
            facts: Facts::default(),
            placed: Placed::default(),
            recent_success: 0.85,
            misses_in_a_row: 0,
            easier_in_a_row: 0,
            last_lesson: None,
            rules_told: HashSet::new(),
            start: None,
            focus: None,
            supports: BTreeSet::new(),
            millis_to_go_today: 0,
            time: AnsweringTime::default(),
            growth: Growth::default(),
            rating: Rating::default(),
            last_missed: None,
            habit_leads: FxHashMap::default(),
            lessons: FxHashMap::default(),
            days: Days::default(),
        }
    }
}

impl Progress {
    #[cfg(test)]
    pub fn of(attempts: &[Attempt], games: &[GameStep]) -> Self {
        let mut progress = Self::default();
        progress.extend(attempts, games);
        progress
    }

    /// With later work from both logs, each oldest first.
    pub fn extend(&mut self, attempts: &[Attempt], games: &[GameStep]) {
        let mut games = games.iter().peekable();
        for attempt in attempts {
            while let Some(step) = games.next_if(|step| step.at < attempt.at) {
                self.add_game_step(step);
            }
            self.add(attempt);
        }
        games.for_each(|step| self.add_game_step(step));
    }

    /// A game feeds the facts and the streak. It masters no lesson.
    fn add_game_step(&mut self, step: &GameStep) {
        let day = step.at.date_naive();
        self.add_facts(&step.facts, Occasion { sitting: step.game_id.as_sitting(), day }, None);
        self.days.insert(day);
        self.time.add(day, step.answering_millis());
    }

    fn add_facts(&mut self, marks: &FactMarks, occasion: Occasion, millis: Option<u64>) {
        self.growth.begin(occasion.day, &self.facts);
        self.facts.add(marks, occasion, millis);
        self.growth.add_right(&marks.right, occasion.day, &self.facts);
    }

    pub fn add(&mut self, attempt: &Attempt) {
        let clean = attempt.outcome == Outcome::FirstTry;
        let day = attempt.at.date_naive();
        self.attempts += 1;
        self.first_try += usize::from(clean);
        self.days.insert(day);
        self.time.add(day, attempt.answering_millis());
        self.rules_told.extend(&attempt.rules_told);
        if attempt.guided {
            if attempt.reason.is_a_lessons_own() {
                self.lessons.entry(attempt.lesson.clone()).or_default().add_teaching();
            }
            return;
        }
        let occasion = Occasion { sitting: attempt.sitting(), day };
        self.add_facts(&attempt.facts, occasion, attempt.fact_millis());
        match attempt.reason {
            // A race against a clock wins no star, and loses none.
            Reason::Check => return,
            Reason::Ladder => {
                attempt.ladder.into_iter().for_each(|rated| self.rating.add(rated, clean));
                return;
            }
            Reason::Round if clean => self.growth.add_right_in_round(attempt.sitting()),
            Reason::Round => {}
            Reason::Placement => self.add_to_placement(attempt),
            _ => self.add_hand(attempt),
        }
        if !self.lessons.contains_key(&attempt.lesson) {
            self.lessons.insert(attempt.lesson.clone(), Standing::default());
        }
        if let Some(standing) = self.lessons.get_mut(&attempt.lesson) {
            standing.add(attempt, self.attempts);
            if !standing.is_mastered() && attempt.fills_a_slot() {
                self.habit_leads.entry(attempt.lesson.clone()).or_default().add(&attempt.habits);
            }
        }
    }

    fn add_hand(&mut self, attempt: &Attempt) {
        let clean = attempt.outcome == Outcome::FirstTry;
        self.hands += 1;
        self.easier_in_a_row =
            if attempt.reason == Reason::StepBack { self.easier_in_a_row + 1 } else { 0 };
        self.recent_success += RECENT_WEIGHT * (f64::from(clean) - self.recent_success);
        self.misses_in_a_row = if clean { 0 } else { self.misses_in_a_row + 1 };
        if !clean && attempt.reason != Reason::StepBack {
            self.last_missed = Some(attempt.lesson.clone());
        }
        if self.last_lesson.as_ref() != Some(&attempt.lesson) {
            self.last_lesson = Some(attempt.lesson.clone());
        }
    }

    fn add_to_placement(&mut self, attempt: &Attempt) {
        let clean = attempt.outcome == Outcome::FirstTry;
        let is_slow = self.facts.was_slow(attempt);
        let answer =
            Sample { right: clean.into(), slow: (clean && is_slow).into(), wrong: (!clean).into() };
        self.placed.add(&attempt.lesson, answer, attempt.placement, attempt.at.date_naive());
        self.placed.millis = self.placed.millis.saturating_add(attempt.millis);
        self.placed.last_attempt = self.attempts;
    }

    /// Notes that the attempt just added has turned out to master its lesson.
    pub fn master(&mut self, attempt: &Attempt) {
        self.lessons.entry(attempt.lesson.clone()).or_default().master(attempt.at.date_naive());
    }

    /// How answering without arithmetic would have fared lately, in a lesson not yet mastered.
    pub fn habit_leads(&self, lesson: &LessonId) -> Option<&HabitLeads> {
        self.habit_leads.get(lesson).filter(|_| !self.standing(lesson).is_mastered())
    }

    pub fn standing(&self, lesson: &LessonId) -> Standing {
        self.lessons.get(lesson).copied().unwrap_or_default()
    }

    /// Each with its day.
    pub fn mastered(&self) -> impl Iterator<Item = (&LessonId, NaiveDate)> {
        self.lessons.iter().filter_map(|(id, standing)| Some((id, standing.mastered_on?)))
    }

    pub fn has_tried(&self, lesson: &LessonId) -> bool {
        self.lessons.contains_key(lesson)
    }

    /// The stars of every lesson, removed ones too.
    pub fn stars(&self) -> u32 {
        self.lessons.values().map(|standing| standing.stars()).sum()
    }

    pub fn has(&self, support: Support) -> bool {
        self.supports.contains(&support)
    }

    /// Days in a row with practice. Today does not break a streak until it is over, and a Saturday or
    /// a Sunday never does.
    pub fn streak(&self, today: NaiveDate) -> usize {
        let may_be_missed =
            |day: &NaiveDate| *day == today || matches!(day.weekday(), Weekday::Sat | Weekday::Sun);
        let back_from_today = std::iter::successors(Some(today), NaiveDate::pred_opt);
        let days = back_from_today.take_while(|day| self.days.contains(*day) || may_be_missed(day));
        days.filter(|day| self.days.contains(*day)).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_is_the_days_in_a_row_and_a_weekend_does_not_break_it() {
        // The 6th and 7th are a weekend.
        let day = |day| NaiveDate::from_ymd_opt(2027, 3, day).unwrap();
        let mut progress = Progress::default();
        for number in [1, 3, 4, 5, 9] {
            progress.days.insert(day(number));
        }
        assert_eq!(
            [1, 2, 3, 5, 6, 7, 8, 9].map(|today| progress.streak(day(today))),
            [1, 1, 1, 3, 3, 3, 3, 1]
        );
    }
}
