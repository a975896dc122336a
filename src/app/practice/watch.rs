//! What a teacher sees of a sitting under way, kept up from its events.

use chrono::TimeDelta;

use crate::lesson::LessonId;
use crate::progress::{Moment, Outcome, Reason, Try};
use crate::puzzle::{AnswerFault, PuzzleView};
use crate::text::{Message, msg};
use crate::tutor::{Event, Phase};

const WRONG_TRIES: usize = 2;
/// The next hint gives the answer.
const DEEP_HINT: usize = 3;
const GIVEN_UP_RUNNING: usize = 3;
/// Longer than this is more than thinking.
const SILENCE: TimeDelta = TimeDelta::minutes(3);
/// After this the child has most likely walked away.
const GONE: TimeDelta = TimeDelta::minutes(15);

#[derive(Clone, Debug)]
pub struct Watch {
    /// Of the lesson, or of the round or the check.
    pub title: Message,
    pub lesson: LessonId,
    pub view: PuzzleView,
    /// This is puzzle `number`, of `length` if that is fixed.
    pub number: usize,
    pub length: Option<usize>,
    /// In this puzzle.
    pub wrong: Vec<Try>,
    hint: usize,
    /// How many puzzles running, just before this one, were skipped or shown.
    given_up: usize,
    pub(super) heard: Moment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stuck {
    WrongTries(usize),
    Hints(usize),
    GivingUp(usize),
    Silent { minutes: i64 },
}

impl Watch {
    /// `None` before the first puzzle and after the last.
    pub(in crate::app) fn after(before: Option<Self>, event: &Event, now: Moment) -> Option<Self> {
        if let Event::Puzzle(posed) = event {
            return Some(Self {
                title: match posed.part {
                    // Its heading has a count of its own.
                    Phase::Check { .. } => msg!("child-check"),
                    _ => posed.heading(),
                },
                lesson: posed.lesson.clone(),
                view: posed.view.clone(),
                number: posed.number,
                length: posed.is_length_fixed.then_some(posed.length),
                wrong: Vec::new(),
                hint: 0,
                given_up: before.map_or(0, |before| before.given_up),
                heard: now,
            });
        }
        let mut watch = Self { heard: now, ..before? };
        match event {
            Event::Hint(hint) => watch.hint = watch.hint.max(hint.rung),
            Event::Verdict { verdict, typed, .. }
                if verdict.fault().is_some_and(AnswerFault::costs_a_try) =>
            {
                watch.wrong.push(Try::new(typed, Some(verdict)));
            }
            Event::Done { attempt, .. } => {
                // A check is meant to be taken alone, however it goes.
                let gave_up = attempt.was_given_away() || attempt.outcome == Outcome::Skipped;
                watch.given_up =
                    if gave_up && attempt.reason != Reason::Check { watch.given_up + 1 } else { 0 };
            }
            Event::Summary(_) => return None,
            _ => {}
        }
        Some(watch)
    }

    pub(in crate::app) fn is_present(&self, now: Moment) -> bool {
        now - self.heard < GONE
    }

    pub fn stuck(&self, now: Moment) -> Option<Stuck> {
        let silence = now - self.heard;
        if self.wrong.len() >= WRONG_TRIES {
            Some(Stuck::WrongTries(self.wrong.len()))
        } else if self.hint >= DEEP_HINT {
            Some(Stuck::Hints(self.hint))
        } else if self.given_up >= GIVEN_UP_RUNNING {
            Some(Stuck::GivingUp(self.given_up))
        } else if silence >= SILENCE {
            Some(Stuck::Silent { minutes: silence.num_minutes() })
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use tempfile::TempDir;

    use super::*;
    use crate::app::{Actor, App, NewLearner, NewSitting, Purpose, SentLine, WhichSitting};
    use crate::school::Name;
    use crate::testing::Still;
    use crate::text::Language;

    /// What is seen after these lines, in a sitting of five puzzles.
    fn after(lines: &[&str]) -> Option<Watch> {
        let place = TempDir::new().unwrap();
        let language = Language::ENGLISH;
        let app = App::open(Some(place.path()), Arc::new(Still::default())).unwrap();
        let name = Name::new("Ada").unwrap();
        let new = NewLearner { name, class: None, language: None, namesake: false };
        let id = app.add_learner(&Actor::Owner, new).unwrap().profile.id;
        let ada = Actor::Learner(id.clone());
        let purpose = Purpose::Lesson(app.lesson_to_try(&Actor::Owner, "table-7").unwrap());
        let new =
            NewSitting { purpose, count: Some(5), seed: Some(1), language, is_attended: false };
        let sitting = app.open_sitting(&ada, new).unwrap().id;
        for (step, line) in (0..).zip(lines) {
            let sent = SentLine { id: &sitting, step, line };
            app.send_line(&ada, WhichSitting::Own, sent, None, language).unwrap();
        }
        app.watch(&id)
    }

    #[test]
    fn a_child_is_stuck_only_after_more_than_a_slip() {
        let stuck = |lines| after(lines).map(|watch| watch.stuck(watch.heard)).unwrap();
        assert_eq!(stuck(&["1", "hint", "@@"]), None);
        assert_eq!(stuck(&["1", "2"]), Some(Stuck::WrongTries(2)));
        assert_eq!(stuck(&["1", "2", "skip"]), None);
        assert_eq!(stuck(&["hint"; 3]), Some(Stuck::Hints(3)));
        assert_eq!(stuck(&["skip"; 3]), Some(Stuck::GivingUp(3)));
        assert!(after(&["skip"; 5]).is_none(), "the sitting is over");
    }

    #[test]
    fn a_silent_child_is_pointed_out_and_then_taken_to_have_left() {
        let watch = after(&[]).unwrap();
        let later = |minutes| watch.heard + TimeDelta::minutes(minutes);
        assert_eq!(
            [2, 4].map(|minutes| watch.stuck(later(minutes))),
            [None, Some(Stuck::Silent { minutes: 4 })]
        );
        assert_eq!([14, 15].map(|minutes| watch.is_present(later(minutes))), [true, false]);
    }
}
