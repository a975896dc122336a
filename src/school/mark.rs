//! How far a learner has come with an assignment, and the mark that it earned.

use std::iter::Sum;
use std::ops::Add;

use chrono::NaiveDate;
use serde::Serialize;

use super::{Duty, SetLesson};
use crate::lesson::LessonId;
use crate::limits;
use crate::progress::{CheckScore, Day, Outcome, SlotAttempt, SlotAttempts, Topic, micros};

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

/// Puzzles, and how they ended. In a piece of work each puzzle counts once, and a skip is no attempt.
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
    /// In work that is set until mastered, those that have been worked through and are not.
    pub unmastered: Vec<LessonId>,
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

    /// Of a puzzle of some work. Help before an earlier skip still counts against it.
    fn of_puzzle(attempt: &SlotAttempt, was_helped: bool) -> Self {
        match attempt.outcome {
            Outcome::Skipped => Self { skipped: 1, ..Self::default() },
            Outcome::FirstTry if was_helped => Self::of(Outcome::Solved, false),
            outcome => Self::of(outcome, attempt.was_shown),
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
        let mut unmastered = Vec::new();
        let mut last_day = None;
        for lesson in &self.assignment.lessons {
            let mut own = Mark::default();
            let count = |_, more| own = own + more;
            let Some(part) = self.part(lesson, work, count) else { continue };
            mark = mark + own;
            puzzles += part.puzzles;
            last_day = last_day.max(Some(part.finished_on));
            if !part.left.is_empty() {
                left.push((lesson.clone(), part.left));
            } else if self.assignment.until_mastered && self.check_of(lesson).is_none() {
                match work.mastered_on(lesson) {
                    Some(day) => last_day = last_day.max(Some(Some(day))),
                    None => unmastered.push(lesson.clone()),
                }
            }
        }
        let last_day = last_day?.map(Day::date);
        let is_late = |day| self.due.is_some_and(|due| day > due) && !self.is_excused();
        let status = if left.is_empty() && unmastered.is_empty() {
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
        Some(Assigned { status, mark, worked, puzzles, left, unmastered })
    }

    /// The numbers of the attempts that make up the mark, lesson by lesson.
    pub fn counted(&self, work: &SlotAttempts) -> Vec<usize> {
        let mut all = Vec::new();
        for lesson in &self.assignment.lessons {
            let mut own = Vec::new();
            if self.part(lesson, work, |number, _| own.push(number)).is_some() {
                all.extend(own);
            }
        }
        all
    }

    pub fn check_of(&self, lesson: &LessonId) -> Option<Topic> {
        self.assignment.as_set.get(lesson)?.check
    }

    /// The first that is taken with the usual time, while the work is the learner's.
    fn check_part(
        &self,
        kind: Topic,
        work: &SlotAttempts,
        mut count: impl FnMut(usize, Mark),
    ) -> LessonMark {
        let taken = work.checks().iter().find(|check| {
            check.score.kind == kind
                && check.score.had_usual_time()
                && check.made_by >= micros(self.assignment.set_at)
                && self.assignment.from.is_none_or(|from| check.day >= from.into())
                && self.left_at.is_none_or(|left| check.made_by <= micros(left))
        });
        let puzzles = CheckScore::QUESTIONS;
        let Some(taken) = taken else {
            return LessonMark { puzzles, left: (0..puzzles).collect(), finished_on: None };
        };
        (taken.number.saturating_sub(puzzles - 1)..taken.number)
            .for_each(|number| count(number, Mark::default()));
        count(
            taken.number,
            Mark { attempts: puzzles, first_try: taken.score.score, ..Mark::default() },
        );
        LessonMark { puzzles, left: Vec::new(), finished_on: Some(taken.day) }
    }

    /// An attempt counts if it names the assignment, whatever its clock said, or else if it was
    /// made while the work was the learner's. `count` is given the number of each that
    /// goes into the mark, and what it adds.
    fn part(
        &self,
        lesson: &LessonId,
        work: &SlotAttempts,
        count: impl FnMut(usize, Mark),
    ) -> Option<LessonMark> {
        if let Some(kind) = self.check_of(lesson) {
            return Some(self.check_part(kind, work, count));
        }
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
        mut count: impl FnMut(usize, Mark),
    ) -> Option<Self> {
        let mut worked = [false; limits::LESSON_PUZZLES];
        let mut was_helped = [false; limits::LESSON_PUZZLES];
        let mut length = set.map(|set| set.puzzles);
        let mut last_version = None;
        // The day by which each slot, and all before it, had been worked.
        let mut days: Vec<Day> = Vec::with_capacity(length.unwrap_or(0).min(worked.len()));
        for attempt in attempts.by_ref() {
            let puzzles = set.map_or(attempt.slots, |set| set.puzzles_for(&attempt));
            let needed = set.map_or(attempt.slots, |set| set.slots_to_finish(&attempt));
            if days.len() < needed {
                let is_open = attempt.slot < needed && worked.get(attempt.slot) == Some(&false);
                if attempt.version == 1 {
                    count(attempt.number, Mark::of(attempt.outcome, attempt.was_shown));
                } else if is_open {
                    count(attempt.number, Mark::of_puzzle(&attempt, was_helped[attempt.slot]));
                }
                last_version = Some(attempt.version);
                if let Some(slot) = worked.get_mut(attempt.slot) {
                    *slot |= attempt.outcome != Outcome::Skipped;
                    was_helped[attempt.slot] |= attempt.was_helped;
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
            attempts
                .filter(|later| later.version == 1)
                .for_each(|later| count(later.number, Mark::of(later.outcome, later.was_shown)));
        }
        let puzzles = length?.min(worked.len());
        let left = (0..puzzles).filter(|slot| !worked[*slot]).collect();
        let finished_on = puzzles.checked_sub(1).and_then(|last| days.get(last)).copied();
        Some(Self { puzzles, left, finished_on })
    }
}
