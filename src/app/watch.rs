//! What a teacher sees of a sitting under way, kept up from its events.

use chrono::TimeDelta;

use crate::progress::{Moment, Outcome, Try};
use crate::puzzle::{Fault, View};
use crate::tutor::Event;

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
    pub title: String,
    pub view: View,
    /// This is puzzle `number` of `length`.
    pub number: usize,
    pub length: usize,
    /// In this puzzle.
    pub wrong: Vec<Try>,
    hint: usize,
    /// How many puzzles running, just before this one, were skipped or shown.
    given_up: usize,
    heard: Moment,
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
    pub(super) fn after(before: Option<Self>, event: &Event, now: Moment) -> Option<Self> {
        if let Event::Puzzle(posed) = event {
            return Some(Self {
                title: posed.title.clone(),
                view: posed.view.clone(),
                number: posed.number,
                length: posed.length,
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
                if verdict.fault().is_some_and(Fault::costs_a_try) =>
            {
                watch.wrong.push(Try::new(typed, Some(verdict)));
            }
            Event::Done { attempt, .. } => {
                let gave_up = attempt.was_shown() || attempt.outcome == Outcome::Skipped;
                watch.given_up = if gave_up { watch.given_up + 1 } else { 0 };
            }
            Event::Summary(_) => return None,
            _ => {}
        }
        Some(watch)
    }

    pub(super) fn is_present(&self, now: Moment) -> bool {
        now - self.heard < GONE
    }

    pub fn stuck(&self, now: Moment) -> Option<Stuck> {
        let silence = now - self.heard;
        Some(match () {
            () if self.wrong.len() >= WRONG_TRIES => Stuck::WrongTries(self.wrong.len()),
            () if self.hint >= DEEP_HINT => Stuck::Hints(self.hint),
            () if self.given_up >= GIVEN_UP_RUNNING => Stuck::GivingUp(self.given_up),
            () if silence >= SILENCE => Stuck::Silent { minutes: silence.num_minutes() },
            () => return None,
        })
    }
}
