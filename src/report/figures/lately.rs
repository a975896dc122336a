//! How things have gone lately, which a whole year's totals would hide.

use chrono::NaiveDate;
use serde::Serialize;

use super::{AssignmentFigures, Scope};
use crate::lesson::LessonId;
use crate::progress::{Attempt, GameStep, Reason};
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

impl Lately {
    pub fn of(
        attempts: &[Attempt],
        steps: &[GameStep],
        assignments: &[AssignmentFigures],
        scope: Scope<'_>,
    ) -> Self {
        let practised = attempts
            .iter()
            .rev()
            .filter(|one| !matches!(one.reason, Reason::Placement | Reason::Check));
        let last: Vec<&Attempt> = practised.clone().take(PUZZLES).collect();
        let mut hands: Vec<&Attempt> =
            practised.filter(|one| one.reason != Reason::Round).take(PUZZLES).collect();
        if hands.is_empty() {
            hands.clone_from(&last);
        }
        let mut lessons = Vec::new();
        for attempt in hands {
            lessons.extend((!lessons.contains(&attempt.lesson)).then(|| attempt.lesson.clone()));
        }
        let end = scope.last_day();
        let times = attempts.iter().map(Attempt::made_by).chain(steps.iter().map(|step| step.at));
        // Work on an assignment was done after it started, whatever the clock said.
        let begun = assignments.iter().filter(|own| own.mark.attempts > 0 && own.from <= end);
        let last_day = times.map(|at| at.date_naive()).chain(begun.map(|own| own.from)).max();
        let mark = |one: &Attempt| Mark { shown: one.was_given_away().into(), ..Mark::of(one) };
        Self {
            mark: last.into_iter().map(mark).sum(),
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
