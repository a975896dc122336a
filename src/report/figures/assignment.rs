//! An assignment as it stands today for one learner.

use std::ops::Deref;
use std::sync::Arc;

use chrono::NaiveDate;
use serde::Serialize;

use super::{Scope, Tally};
use crate::lesson::LessonId;
use crate::progress::SlotAttempts;
use crate::school::{Assignee, Assignment, AssignmentId, AssignmentStatus, Duty, Mark, Name};

/// What is the same for every child, and is made once for a class's report.
#[derive(Debug, Serialize)]
pub struct WorkHeading {
    pub id: AssignmentId,
    pub lessons: Vec<LessonId>,
    /// As they were set.
    #[serde(skip)]
    pub titles: Vec<String>,
    #[serde(skip)]
    pub to: Assignee,
    pub group: Option<Name>,
    pub until_mastered: bool,
    pub set_on: NaiveDate,
    pub from: NaiveDate,
    #[serde(skip)]
    pub everyones_due: Option<NaiveDate>,
}

#[derive(Clone, Debug, Serialize)]
pub struct AssignmentFigures {
    #[serde(flatten)]
    heading: Arc<WorkHeading>,
    /// This child may have been given longer than the others.
    pub due: Option<NaiveDate>,
    pub status: AssignmentStatus,
    /// Whether it is of a class or a group that the learner has left.
    pub former: bool,
    pub worked: usize,
    pub puzzles: usize,
    #[serde(flatten)]
    pub mark: Mark,
}

impl WorkHeading {
    pub fn of(work: &Assignment, scope: Scope<'_>) -> Self {
        Self {
            id: work.shared_id().clone(),
            lessons: work.lessons.clone(),
            titles: work.titles(scope.catalogue, scope.language),
            to: work.to.clone(),
            group: work.group.clone(),
            until_mastered: work.until_mastered,
            set_on: work.set_at.date_naive(),
            from: work.first_day(),
            everyones_due: work.due,
        }
    }
}

impl Deref for AssignmentFigures {
    type Target = WorkHeading;

    fn deref(&self) -> &WorkHeading {
        &self.heading
    }
}

impl AssignmentFigures {
    pub fn of(
        duty: &Duty<'_>,
        heading: &Arc<WorkHeading>,
        work: &SlotAttempts,
        today: NaiveDate,
    ) -> Option<Self> {
        let standing = duty.standing(work, today)?;
        Some(Self {
            heading: heading.clone(),
            due: duty.due,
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

    /// Its mark is given once every puzzle has been worked, and is out of them all.
    pub fn has_mark(&self) -> bool {
        self.worked == self.puzzles && self.mark.attempts > 0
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
