//! How far a learner has come with an assignment, and the mark that it earned.

use std::collections::BTreeSet;
use std::iter::Sum;

use chrono::NaiveDate;
use serde::Serialize;

use super::{Duty, SetLesson};
use crate::lesson::LessonId;
use crate::limits;
use crate::progress::{Outcome, SlotAttempt, SlotAttempts};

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
struct Part<'a> {
    puzzles: usize,
    left: Vec<usize>,
    /// Up to the one that finished it.
    counted: Vec<&'a SlotAttempt>,
    finished_on: Option<NaiveDate>,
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

impl Sum for Mark {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |a, b| Self {
            attempts: a.attempts + b.attempts,
            first_try: a.first_try + b.first_try,
            shown: a.shown + b.shown,
            skipped: a.skipped + b.skipped,
        })
    }
}

impl Duty<'_> {
    /// `None` until it starts.
    pub fn standing(&self, work: &SlotAttempts, today: NaiveDate) -> Option<Assigned> {
        let assignment = Some(self.assignment).filter(|one| one.is_shown_on(today))?;
        let part = |id| Some((id, self.part(id, work)?));
        let parts: Vec<(&LessonId, Part)> = assignment.lessons.iter().filter_map(part).collect();
        let puzzles: usize = parts.iter().map(|(_, part)| part.puzzles).sum();
        let last_day = parts.iter().map(|(_, part)| part.finished_on).max()?;
        let counted = parts.iter().flat_map(|(_, part)| &part.counted);
        let mark = counted.map(|attempt| Mark::of(attempt.outcome, attempt.was_shown)).sum();
        let unfinished = parts.into_iter().filter(|(_, part)| !part.left.is_empty());
        let left: Vec<_> = unfinished.map(|(id, part)| (id.clone(), part.left)).collect();
        let is_late = |day| self.due.is_some_and(|due| day > due) && !self.is_excused();
        let status = match left.is_empty() {
            true if last_day.is_some_and(is_late) => AssignmentStatus::DoneLate,
            true => AssignmentStatus::Done,
            false if self.is_excused() => AssignmentStatus::Excused,
            false if is_late(today) => AssignmentStatus::Overdue,
            false => AssignmentStatus::Open,
        };
        let worked = puzzles - left.iter().map(|(_, slots)| slots.len()).sum::<usize>();
        Some(Assigned { status, mark, worked, puzzles, left })
    }

    /// The attempts that make up the mark, lesson by lesson.
    pub fn counted<'a>(&self, work: &'a SlotAttempts) -> Vec<&'a SlotAttempt> {
        let parts = self.assignment.lessons.iter().filter_map(|id| self.part(id, work));
        parts.flat_map(|part| part.counted).collect()
    }

    fn part<'a>(&self, lesson: &LessonId, work: &'a SlotAttempts) -> Option<Part<'a>> {
        let (set_at, set) = (self.assignment.set_at, self.assignment.as_set.get(lesson));
        let mut attempts: Vec<_> =
            work.at(lesson).iter().filter(|one| self.takes(one, set)).collect();
        // A slow clock tells nothing of the order. Such work goes after any other that was made
        // for the assignment and before later practice, so neither changes a mark that stands.
        let named = attempts.iter().filter(|attempt| self.is_named_in(attempt));
        let last_named = named.map(|attempt| attempt.made_by).fold(set_at, Ord::max);
        attempts.sort_by_key(|attempt| match attempt.made_by {
            at if at < set_at => (last_named, true),
            at => (at, false),
        });
        Part::of(attempts, set)
    }
}

impl<'a> Part<'a> {
    /// Each attempt says how long the lesson then was, so a finished lesson stays finished, with
    /// its mark. One that was removed before format 3 has no `set`, and counts only if finished.
    fn of(attempts: Vec<&'a SlotAttempt>, set: Option<&SetLesson>) -> Option<Self> {
        let (mut worked, mut counted) = (BTreeSet::new(), Vec::new());
        let mut length = set.map(|set| set.puzzles);
        // The day by which each slot, and all before it, had been worked.
        let mut days: Vec<NaiveDate> = Vec::new();
        let mut attempts = attempts.into_iter();
        for attempt in attempts.by_ref() {
            let puzzles = set.map_or(attempt.slots, |set| set.puzzles_for(attempt));
            // Before format 3 a mark ran to the end of the lesson as it was played.
            let needed = if attempt.version < 3 { attempt.slots } else { puzzles };
            if days.len() < needed {
                counted.push(attempt);
                worked.extend((attempt.outcome != Outcome::Skipped).then_some(attempt.slot));
                while worked.contains(&days.len()) {
                    let day = attempt.made_by.date_naive();
                    days.push(days.last().map_or(day, |last| day.max(*last)));
                }
            }
            if days.len() >= needed {
                length = Some(puzzles);
                break;
            }
        }
        // Under format 1 later practice went into the mark, and a mark that was given stands.
        if counted.last().is_some_and(|last| last.version == 1) {
            counted.extend(attempts.filter(|later| later.version == 1));
        }
        let puzzles = length?.min(limits::LESSON_PUZZLES);
        let left = (0..puzzles).filter(|slot| !worked.contains(slot)).collect();
        let finished_on = puzzles.checked_sub(1).and_then(|last| days.get(last)).copied();
        Some(Self { puzzles, left, counted, finished_on })
    }
}
