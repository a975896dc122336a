//! An assignment as it stands today for one learner.

use chrono::NaiveDate;
use serde::Serialize;

use super::{Scope, Tally};
use crate::lesson::LessonId;
use crate::progress::Attempt;
use crate::school::{Assignment, AssignmentId, AssignmentStatus};

#[derive(Clone, Debug, Serialize)]
pub struct AssignmentFigures {
    pub id: AssignmentId,
    pub lessons: Vec<LessonId>,
    pub set_on: NaiveDate,
    pub due: Option<NaiveDate>,
    pub status: AssignmentStatus,
    pub worked: usize,
    pub puzzles: usize,
    /// How well it went: the puzzles of its lessons since it was set.
    #[serde(flatten)]
    pub tally: Tally,
}

impl AssignmentFigures {
    pub fn of(assignment: &Assignment, attempts: &[Attempt], scope: Scope<'_>) -> Option<Self> {
        let standing = assignment.standing(attempts, scope.catalogue, scope.today)?;
        let mut tally = Tally::default();
        let since = attempts.iter().rev().take_while(|attempt| attempt.at >= assignment.set_at);
        since
            .filter(|attempt| assignment.lessons.contains(&attempt.lesson))
            .for_each(|attempt| tally.add(attempt));
        Some(Self {
            id: assignment.id.clone(),
            lessons: assignment.lessons.clone(),
            set_on: assignment.set_at.date_naive(),
            due: assignment.due,
            status: standing.status,
            worked: standing.worked,
            puzzles: standing.puzzles,
            tally,
        })
    }

    pub fn is_done(&self) -> bool {
        matches!(self.status, AssignmentStatus::Done | AssignmentStatus::DoneLate)
    }

    pub fn is_overdue(&self) -> bool {
        self.status == AssignmentStatus::Overdue
    }
}
