//! How things have gone lately, which a whole year's totals would hide.

use std::collections::VecDeque;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{AssignmentFigures, Scope};
use crate::lesson::LessonId;
use crate::progress::{Attempt, GameStep, Outcome, Reason};
use crate::school::Mark;

const PUZZLES: usize = 20;
/// Fewer skips or shown answers than this are no habit.
const HABIT: usize = 3;
const DAYS_AWAY: i64 = 14;

/// The last puzzles up to the end of the period. Those of a placement or a check may be too
/// hard on purpose, and are left out.
#[derive(Clone, Debug, Serialize)]
pub struct Lately {
    #[serde(flatten)]
    pub mark: Mark,
    /// Those of the last puzzles that were not a round's questions, the latest first.
    pub lessons: Vec<LessonId>,
    /// The last day of practice, if that was two weeks ago or more.
    pub stopped_on: Option<NaiveDate>,
}

/// What [`Lately`] is made from. Both lists are oldest first.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct LastPuzzles {
    /// Each with whether its answer was given away.
    all: VecDeque<(LessonId, Outcome, bool)>,
    /// The lessons of those that were not a round's questions.
    hands: VecDeque<LessonId>,
    last_day: Option<NaiveDate>,
}

impl LastPuzzles {
    pub fn add(&mut self, attempt: &Attempt) {
        self.last_day = self.last_day.max(Some(attempt.made_by().date_naive()));
        if attempt.guided
            || matches!(attempt.reason, Reason::Placement | Reason::Check | Reason::Ladder)
        {
            return;
        }
        self.all.push_back((attempt.lesson.clone(), attempt.outcome, attempt.was_given_away()));
        self.all.drain(..self.all.len().saturating_sub(PUZZLES));
        if attempt.reason != Reason::Round {
            self.hands.push_back(attempt.lesson.clone());
            self.hands.drain(..self.hands.len().saturating_sub(PUZZLES));
        }
    }

    pub fn add_game_step(&mut self, step: &GameStep) {
        self.last_day = self.last_day.max(Some(step.at.date_naive()));
    }
}

impl Lately {
    pub fn of(last: &LastPuzzles, assignments: &[AssignmentFigures], scope: Scope<'_>) -> Self {
        let mut hands: Vec<&LessonId> = last.hands.iter().collect();
        if hands.is_empty() {
            hands.extend(last.all.iter().map(|(lesson, ..)| lesson));
        }
        let mut lessons = Vec::new();
        for lesson in hands.into_iter().rev() {
            if !lessons.contains(lesson) {
                lessons.push(lesson.clone());
            }
        }
        let end = scope.last_day();
        // Work on an assignment was done after it started, whatever the clock said.
        let begun = assignments
            .iter()
            .filter(|own| own.mark.attempts + own.mark.skipped > 0 && own.from <= end);
        let last_day = begun.map(|own| own.from).chain(last.last_day).max();
        Self {
            mark: last
                .all
                .iter()
                .map(|(_, outcome, was_shown)| Mark::of(*outcome, *was_shown))
                .sum(),
            lessons,
            stopped_on: last_day.filter(|day| (end - *day).num_days() >= DAYS_AWAY),
        }
    }

    pub fn mostly_skips(&self) -> bool {
        self.is_habit(self.mark.skipped)
    }

    pub fn is_mostly_shown(&self) -> bool {
        self.is_habit(self.mark.shown)
    }

    fn is_habit(&self, count: usize) -> bool {
        count >= HABIT && 2 * count >= self.mark.attempts
    }
}
