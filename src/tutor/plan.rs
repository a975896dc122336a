//! What a sitting is for, and so where each puzzle comes from.

use std::collections::VecDeque;

use super::check::Check;
use super::choice::{Choice, Knowledge, Task, is_only_for};
use super::daily::{Daily, counted_millis};
use super::homework::Homework;
use super::placement::PlacementTest;
use super::rated;
use super::round::Round;
use crate::lesson::{Lesson, LessonId};
use crate::progress::{Attempt, Facts, Progress, Reason, SittingId, Topic};
use crate::puzzle::{Dice, PuzzleView};
use crate::school::AssignmentId;

pub struct Plan {
    /// The number of puzzles, where that is fixed.
    length: Option<usize>,
    /// Whether that number was asked for, so that teaching does not add to it.
    is_length_given: bool,
    source: PuzzleSource,
}

enum PuzzleSource {
    Lesson {
        /// Once through, or what is left of it as homework.
        first: VecDeque<Choice>,
        lesson: LessonId,
        next_slot: usize,
        assignments: Vec<AssignmentId>,
    },
    Daily(Box<Daily>),
    /// The round is begun with the first question.
    Round(Option<Round>),
    Placement(PlacementTest),
    Check(Check),
    Ladder,
}

impl Plan {
    /// One lesson from start to end. If it is homework that was begun, what is left comes first.
    pub fn lesson(lesson: &Lesson, homework: &[Homework]) -> Self {
        let assigned = homework.iter().find(|homework| homework.lesson == lesson.id);
        let first: VecDeque<Choice> = match assigned {
            Some(homework) => homework.choices().collect(),
            None => (0..lesson.slots())
                .map(|slot| Choice::new(&lesson.id, Task::Slot(slot), Reason::Chosen))
                .collect(),
        };
        let assignments = assigned.map(|work| work.assignments.clone()).unwrap_or_default();
        Self {
            length: Some(first.len()),
            is_length_given: false,
            source: PuzzleSource::Lesson {
                first,
                lesson: lesson.id.clone(),
                next_slot: 0,
                assignments,
            },
        }
    }

    /// Homework in the order given, then a round and hands.
    pub fn course(homework: &[Homework]) -> Self {
        let daily = Daily::new(homework.iter().flat_map(Homework::choices).collect());
        Self { length: None, is_length_given: false, source: PuzzleSource::Daily(Box::new(daily)) }
    }

    /// It goes on until the child stops.
    pub fn ladder() -> Self {
        Self { length: None, is_length_given: false, source: PuzzleSource::Ladder }
    }

    pub fn round() -> Self {
        Self { length: None, is_length_given: false, source: PuzzleSource::Round(None) }
    }

    pub fn placement(age: Option<i64>, progress: &Progress) -> Self {
        Self {
            length: None,
            is_length_given: false,
            source: PuzzleSource::Placement(PlacementTest::for_age(age, &progress.placed)),
        }
    }

    pub fn check(kind: Topic, seconds: u32) -> Self {
        Self {
            length: Some(Check::LENGTH),
            is_length_given: false,
            source: PuzzleSource::Check(Check::new(kind, seconds)),
        }
    }

    /// Runs to this many puzzles. A placement or a check may end sooner.
    pub fn with_length(mut self, length: Option<usize>) -> Self {
        if let PuzzleSource::Daily(daily) = &mut self.source {
            daily.repeats = length.is_some();
        }
        Self { length: length.or(self.length), is_length_given: length.is_some(), ..self }
    }

    pub(super) fn length(&self) -> Option<usize> {
        self.length
    }

    /// Teaching is no use unless a puzzle can follow it.
    pub(super) fn has_room_to_teach(&self, puzzles_done: usize) -> bool {
        !self.is_length_given || self.length.is_none_or(|length| puzzles_done + 2 <= length)
    }

    pub(super) fn make_room_to_teach(&mut self) {
        if let Some(length) = self.length.as_mut().filter(|_| !self.is_length_given) {
            *length += 1;
        }
    }

    /// About how many puzzles will follow the present one, where the length is not fixed.
    pub(super) fn puzzles_to_come(&self) -> usize {
        match &self.source {
            PuzzleSource::Daily(daily) => daily.puzzles_to_come(),
            _ => 0,
        }
    }

    /// In the usual sitting, a puzzle that was left comes straight after the homework.
    pub(super) fn go_back_to(&mut self, left: Choice) {
        if let PuzzleSource::Daily(daily) = &mut self.source {
            daily.first.push_back(left);
        }
    }

    /// A sitting that was for nothing else ends.
    pub(super) fn stop_homework(&mut self, stopped: &[AssignmentId]) {
        match &mut self.source {
            PuzzleSource::Daily(daily) => daily.first.retain(|choice| !choice.is_only_for(stopped)),
            PuzzleSource::Lesson { assignments, .. } if is_only_for(assignments, stopped) => {
                self.length = Some(0)
            }
            _ => {}
        }
    }

    pub(super) fn as_check(&self) -> Option<&Check> {
        if let PuzzleSource::Check(check) = &self.source { Some(check) } else { None }
    }

    pub(super) fn next(
        &mut self,
        known: Knowledge<'_>,
        sitting: SittingId,
        dice: &mut Dice,
    ) -> Option<Choice> {
        match &mut self.source {
            PuzzleSource::Lesson { first, lesson, next_slot, assignments } => {
                first.pop_front().or_else(|| {
                    let slot = *next_slot % known.catalogue.get(lesson)?.slots();
                    *next_slot += 1;
                    let again = Choice::new(lesson, Task::Slot(slot), Reason::Chosen);
                    Some(Choice { assignments: assignments.clone(), ..again })
                })
            }
            PuzzleSource::Daily(daily) => daily.next(known, sitting, dice),
            PuzzleSource::Round(round) => {
                let limit = self.length.is_none().then(|| Daily::round_millis(known));
                round.get_or_insert_with(|| Round::new(sitting, limit)).next(known, dice)
            }
            PuzzleSource::Placement(placement) => placement.next(known, dice),
            PuzzleSource::Check(check) => check.next(known.catalogue, dice),
            PuzzleSource::Ladder => rated::next(known, false, dice),
        }
    }

    /// Takes the end of a puzzle, before it is saved.
    pub(super) fn note(&mut self, attempt: &mut Attempt, view: &PuzzleView, facts: &Facts) {
        match &mut self.source {
            PuzzleSource::Daily(daily) => daily.note(attempt, view, facts),
            PuzzleSource::Round(Some(round)) => round.note(attempt, facts, counted_millis(attempt)),
            PuzzleSource::Check(check) => check.note(attempt),
            _ => {}
        }
    }
}
