//! An assignment as it stands today for one learner.

use chrono::NaiveDate;
use serde::Serialize;

use super::{Scope, Tally};
use crate::lesson::LessonId;
use crate::progress::SlotAttempts;
use crate::school::{Assignee, AssignmentId, AssignmentStatus, Duty, Mark, Name};

#[derive(Clone, Debug, Serialize)]
pub struct AssignmentFigures {
    pub id: AssignmentId,
    pub lessons: Vec<LessonId>,
    /// As they were set.
    #[serde(skip)]
    pub titles: Vec<String>,
    #[serde(skip)]
    pub to: Assignee,
    pub group: Option<Name>,
    pub set_on: NaiveDate,
    pub from: NaiveDate,
    /// This child may have been given longer than the others.
    pub due: Option<NaiveDate>,
    #[serde(skip)]
    pub everyones_due: Option<NaiveDate>,
    pub status: AssignmentStatus,
    /// Whether it is of a class or a group that the learner has left.
    pub former: bool,
    pub worked: usize,
    pub puzzles: usize,
    #[serde(flatten)]
    pub mark: Mark,
}

impl AssignmentFigures {
    pub fn of(duty: &Duty<'_>, work: &SlotAttempts, scope: Scope<'_>) -> Option<Self> {
        let standing = duty.standing(work, scope.today)?;
        let assignment = duty.assignment;
        Some(Self {
            id: assignment.shared_id().clone(),
            lessons: assignment.lessons.clone(),
            titles: assignment.titles(scope.catalogue, scope.language),
            to: assignment.to.clone(),
            group: assignment.group.clone(),
            set_on: assignment.set_at.date_naive(),
            from: assignment.first_day(),
            due: duty.due,
            everyones_due: assignment.due,
            status: standing.status,
            former: duty.left_at.is_some(),
            worked: standing.worked,
            puzzles: standing.puzzles,
            mark: standing.mark,
        })
    }

    pub fn tally(&self) -> Tally {
        Tally { attempts: self.mark.attempts, first_try: self.mark.first_try }
    }

    pub fn is_done(&self) -> bool {
        matches!(self.status, AssignmentStatus::Done | AssignmentStatus::DoneLate)
    }

    pub fn is_excused(&self) -> bool {
        self.status == AssignmentStatus::Excused
    }

    /// Whether there is work left that is still asked for.
    pub fn is_owed(&self) -> bool {
        !self.is_done() && !self.is_excused() && !self.former
    }

    /// Overdue, and still asked for.
    pub fn is_overdue(&self) -> bool {
        self.status == AssignmentStatus::Overdue && !self.former
    }
}
