//! How far a learner has come with an assignment, and the mark that it earned.

use std::iter::Sum;
use std::ops::Add;

use chrono::NaiveDate;
use serde::Serialize;

use super::{Duty, SetLesson};
use crate::lesson::LessonId;
use crate::limits;
use crate::progress::{Day, Outcome, SlotAttempt, SlotAttempts, micros};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum AssignmentStatus {
    Open,
    Done,
    DoneLate,
    Overdue,
    Excused,
}

/// Puzzles ended, and how.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Mark {
    pub attempts: usize,
    pub first_try: usize,
    /// After four wrong tries, or by the fourth hint.
    pub shown: usize,
    pub skipped: usize,
}

/// An assignment as it stands for one learner.
#[derive(Clone, Debug, PartialEq)]
pub struct Assigned {
    pub status: AssignmentStatus,
    pub mark: Mark,
    /// Puzzles worked, and puzzles in all.
    pub worked: usize,
    pub puzzles: usize,
    /// The slots still to work, of each lesson that has any.
    pub left: Vec<(LessonId, Vec<usize>)>,
}

/// One lesson of an assignment, for one learner.
struct LessonMark {
    puzzles: usize,
    left: Vec<usize>,
    finished_on: Option<Day>,
}

impl Mark {
    /// Of one attempt.
    pub fn of(outcome: Outcome, was_shown: bool) -> Self {
        Self {
            attempts: 1,
            first_try: (outcome == Outcome::FirstTry).into(),
            shown: was_shown.into(),
            skipped: (outcome == Outcome::Skipped).into(),
        }
    }
}

impl Add for Mark {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            attempts: self.attempts + other.attempts,
            first_try: self.first_try + other.first_try,
            shown: self.shown + other.shown,
            skipped: self.skipped + other.skipped,
        }
    }
}

impl Sum for Mark {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), Add::add)
    }
}

impl Duty<'_> {
    /// `None` until it starts.
    pub fn standing(&self, work: &SlotAttempts, today: NaiveDate) -> Option<Assigned> {
        if !self.assignment.is_shown_on(today) {
            return None;
        }
        let mut mark = Mark::default();
        let mut puzzles = 0;
        let mut left = Vec::new();
        let mut last_day = None;
        for lesson in &self.assignment.lessons {
            let mut own = Mark::default();
            let count =
                |attempt: &SlotAttempt| own = own + Mark::of(attempt.outcome, attempt.was_shown);
            let Some(part) = self.part(lesson, work, count) else { continue };
            mark = mark + own;
            puzzles += part.puzzles;
            last_day = last_day.max(Some(part.finished_on));
            if !part.left.is_empty() {
                left.push((lesson.clone(), part.left));
            }
        }
        let last_day = last_day?.map(Day::date);
        let is_late = |day| self.due.is_some_and(|due| day > due) && !self.is_excused();
        let status = if left.is_empty() {
            if last_day.is_some_and(is_late) {
                AssignmentStatus::DoneLate
            } else {
                AssignmentStatus::Done
            }
        } else if self.is_excused() {
            AssignmentStatus::Excused
        } else if is_late(today) {
            AssignmentStatus::Overdue
        } else {
            AssignmentStatus::Open
        };
        let worked = puzzles - left.iter().map(|(_, slots)| slots.len()).sum::<usize>();
        Some(Assigned { status, mark, worked, puzzles, left })
    }

    /// The numbers of the attempts that make up the mark, lesson by lesson.
    pub fn counted(&self, work: &SlotAttempts) -> Vec<usize> {
        let mut all = Vec::new();
        for lesson in &self.assignment.lessons {
            let mut own = Vec::new();
            if self.part(lesson, work, |attempt| own.push(attempt.number)).is_some() {
                all.extend(own);
            }
        }
        all
    }

    /// An attempt counts if it names the assignment, whatever its clock said, or else if it was
    /// made while the work was the learner's. `count` is given those that go into the mark.
    fn part(
        &self,
        lesson: &LessonId,
        work: &SlotAttempts,
        count: impl FnMut(&SlotAttempt),
    ) -> Option<LessonMark> {
        let assignment = self.assignment;
        let set = assignment.as_set.get(lesson);
        let naming = work.naming(assignment.shared_id());
        let is_named = |attempt: &SlotAttempt| naming.is_some_and(|naming| naming.has(attempt));
        let set_at = micros(assignment.set_at);
        let from = assignment.from.map(Day::from);
        let left_at = self.left_at.map(micros);
        let is_in_time = |attempt: &SlotAttempt| {
            from.is_none_or(|from| attempt.day >= from)
                && left_at.is_none_or(|left| attempt.made_by <= left)
                && set.is_none_or(|set| set.was_played_in(attempt))
        };
        let [before, mut since] = work.at(lesson).split_at(set_at);
        let taken = since.clone().filter(|attempt| is_in_time(attempt) || is_named(attempt));
        if naming.is_none_or(|naming| naming.earliest >= set_at) {
            return LessonMark::of(taken, set, count);
        }
        // A slow clock tells nothing of the order. Such work goes after any other that was made
        // for the assignment and before later practice, so neither changes a mark that stands.
        let last_named = since.rfind(is_named).map_or(set_at, |attempt| attempt.made_by);
        let (first, later): (Vec<_>, Vec<_>) = taken.partition(|one| one.made_by <= last_named);
        LessonMark::of(first.into_iter().chain(before.filter(is_named)).chain(later), set, count)
    }
}

impl LessonMark {
    /// Each attempt says how long the lesson then was, so a finished lesson stays finished, with
    /// its mark. One that was removed before format 3 has no `set`, and counts only if finished.
    fn of(
        mut attempts: impl Iterator<Item = SlotAttempt>,
        set: Option<&SetLesson>,
        mut count: impl FnMut(&SlotAttempt),
    ) -> Option<Self> {
        let mut worked = [false; limits::LESSON_PUZZLES];
        let mut length = set.map(|set| set.puzzles);
        let mut last_version = None;
        // The day by which each slot, and all before it, had been worked.
        let mut days: Vec<Day> = Vec::with_capacity(length.unwrap_or(0).min(worked.len()));
        for attempt in attempts.by_ref() {
            let puzzles = set.map_or(attempt.slots, |set| set.puzzles_for(&attempt));
            let needed = set.map_or(attempt.slots, |set| set.slots_to_finish(&attempt));
            if days.len() < needed {
                count(&attempt);
                last_version = Some(attempt.version);
                if let Some(slot) = worked.get_mut(attempt.slot) {
                    *slot |= attempt.outcome != Outcome::Skipped;
                }
                while worked.get(days.len()) == Some(&true) {
                    days.push(days.last().map_or(attempt.day, |last| attempt.day.max(*last)));
                }
            }
            if days.len() >= needed {
                length = Some(puzzles);
                break;
            }
        }
        // Under format 1 later practice went into the mark, and a mark that was given stands.
        if last_version == Some(1) {
            attempts.filter(|later| later.version == 1).for_each(|later| count(&later));
        }
        let puzzles = length?.min(worked.len());
        let left = (0..puzzles).filter(|slot| !worked[*slot]).collect();
        let finished_on = puzzles.checked_sub(1).and_then(|last| days.get(last)).copied();
        Some(Self { puzzles, left, finished_on })
    }
}
