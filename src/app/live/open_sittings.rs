//! Sittings that outlast a request: one for each learner, and grown-ups' trials, held in memory.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::steps::{Reply, Steps};
use super::watch::Watch;
use crate::app::protocol::{PracticeEvent as Event, Sent};
use crate::app::{
    Actor, App, Error, FoundLesson, LessonSource, Missing, NewSitting, Purpose, RecordedSitting,
    Result, Right,
};
use crate::lesson::LessonId;
use crate::limits;
use crate::progress::Moment;
use crate::school::{LearnerId, TeacherId};
use crate::text::{Language, Voice};
use crate::tutor;

/// Of one puzzle, for a page that is loaded again.
const MOST_EVENTS_KEPT: usize = 200;

/// Each learner has a lock of their own, so that one child's disk write holds up no other.
type Desk = Arc<Mutex<Option<Open>>>;

/// A line from a page.
#[derive(Clone, Copy)]
pub struct SentLine<'a> {
    /// The sitting's id.
    pub sitting: &'a str,
    pub step: u64,
    pub line: &'a str,
    /// The thinking time, as the page measured it.
    pub millis: Option<u64>,
}

#[derive(Default)]
pub(in crate::app) struct OpenSittings(Mutex<HashMap<Seat, Desk>>);

#[derive(PartialEq, Eq, Hash)]
enum Seat {
    Learner(LearnerId),
    /// `None` is the owner.
    Trial(Option<TeacherId>, LessonId),
}

struct Open {
    table: Table,
    steps: Steps<Event>,
    used: Moment,
}

struct Table {
    sitting: RecordedSitting,
    /// From the present puzzle on.
    shown: Vec<Event>,
    watch: Option<Watch>,
}

impl Table {
    fn hear(
        &mut self,
        by: &Actor,
        line: &str,
        millis: Option<u64>,
        language: Language,
    ) -> Result<Vec<Event>> {
        let events = self.sitting.hear(by, Some(line), millis)?;
        Ok(self.show(&events, language))
    }

    fn show(&mut self, events: &[tutor::Event], language: Language) -> Vec<Event> {
        let now = self.sitting.now();
        self.watch =
            events.iter().fold(self.watch.take(), |so_far, one| Watch::after(so_far, one, now));
        let sent: Vec<_> = events.iter().filter_map(|one| one.json(Voice::new(language))).collect();
        self.shown.extend(sent.iter().cloned());
        let puzzle = self.shown.iter().rposition(|event| matches!(event, Event::Puzzle(_)));
        self.shown.drain(..puzzle.unwrap_or(0));
        if self.shown.len() > MOST_EVENTS_KEPT {
            self.shown.drain(1..=self.shown.len() - MOST_EVENTS_KEPT);
        }
        sent
    }
}

impl Open {
    fn take(
        &mut self,
        by: &Actor,
        SentLine { sitting, step, line, millis }: SentLine<'_>,
        language: Language,
    ) -> Result<Reply<Event>> {
        let Self { table, steps, .. } = self;
        if steps.last().id != sitting {
            return Err(Missing::Sitting.into());
        }
        steps.take(step, line, table.sitting.is_over(), |line| {
            table.hear(by, line, millis, language)
        })
    }

    fn current(&mut self, by: &Actor, language: Language) -> Result<Reply<Event>> {
        self.settle(by, language)?;
        if self.table.sitting.is_over() {
            return Err(Missing::Sitting.into());
        }
        Ok(Reply { events: self.table.shown.clone(), ..self.steps.last().clone() })
    }

    fn settle(&mut self, by: &Actor, language: Language) -> Result<()> {
        self.steps.settle(|line| self.table.hear(by, line, None, language))
    }
}

impl App {
    /// Starts the asking learner's sitting, and ends their last.
    pub fn open_sitting(&self, by: &Actor, new: NewSitting) -> Result<Reply<Event>> {
        self.open_at(own_seat(by)?, by, new)
    }

    /// The last line sent again with its step gets the same reply, and changes nothing.
    pub fn send_line(
        &self,
        by: &Actor,
        line: SentLine<'_>,
        language: Language,
    ) -> Result<Reply<Event>> {
        self.at_desk(&own_seat(by)?, |open| open.take(by, line, language))
    }

    /// The asking learner's sitting, with the events from the present puzzle on.
    pub fn current_sitting(&self, by: &Actor, language: Language) -> Result<Reply<Event>> {
        self.at_desk(&own_seat(by)?, |open| open.current(by, language))
    }

    pub fn lesson_to_try(&self, by: &Actor, id: &str) -> Result<FoundLesson> {
        self.allow(by, Right::TryLessons)?;
        self.find_lesson(by, LessonSource::Id(id))
    }

    /// A grown-up's sitting, of which nothing is recorded.
    pub fn open_trial(&self, by: &Actor, id: &str, language: Language) -> Result<Reply<Event>> {
        let purpose = Purpose::Lesson(self.lesson_to_try(by, id)?);
        let new = NewSitting { purpose, count: None, seed: None, language };
        self.open_at(trial_seat(by, id)?, by, new)
    }

    pub fn send_trial_line(
        &self,
        by: &Actor,
        id: &str,
        line: SentLine<'_>,
        language: Language,
    ) -> Result<Reply<Event>> {
        self.at_desk(&trial_seat(by, id)?, |open| open.take(by, line, language))
    }

    pub fn current_trial(&self, by: &Actor, id: &str, language: Language) -> Result<Reply<Event>> {
        self.at_desk(&trial_seat(by, id)?, |open| open.current(by, language))
    }

    /// `None` unless the learner is at a puzzle.
    pub(in crate::app) fn watch(&self, learner: &LearnerId) -> Option<Watch> {
        let desk = held(&self.sittings.0).get(&Seat::Learner(learner.clone())).cloned()?;
        let watch = held(&desk).as_ref()?.table.watch.clone();
        watch.filter(|watch| watch.is_present(self.now()))
    }

    fn open_at(&self, seat: Seat, by: &Actor, new: NewSitting) -> Result<Reply<Event>> {
        let language = new.language;
        let desk = {
            let mut desks = held(&self.sittings.0);
            if desks.len() >= limits::OPEN_SITTINGS && !desks.contains_key(&seat) {
                return Err(Error::Busy);
            }
            desks.entry(seat).or_default().clone()
        };
        let mut desk = held(&desk);
        desk.iter_mut().try_for_each(|last| last.settle(by, language))?;
        let learner = by.learner().ok().map(|id| self.learner(by, id)).transpose()?;
        let (sitting, events) = self.start_sitting(by, learner.as_ref(), new)?;
        let mut table = Table { sitting, shown: Vec::new(), watch: None };
        let steps = Steps::new(table.show(&events, language), self.surroundings());
        Ok(desk.insert(Open { table, steps, used: self.now() }).steps.last().clone())
    }

    pub(in crate::app) fn end_idle_sittings(&self) {
        let since = self.now() - limits::SITTING_IDLE;
        held(&self.sittings.0).retain(|_, desk| {
            // A desk that a request holds is in use, and must not be waited for.
            Arc::strong_count(desk) > 1 || held(desk).as_ref().is_some_and(|open| open.used > since)
        });
    }

    fn at_desk<T>(&self, seat: &Seat, work: impl FnOnce(&mut Open) -> Result<T>) -> Result<T> {
        let desk = held(&self.sittings.0).get(seat).cloned().ok_or(Missing::Sitting)?;
        let mut desk = held(&desk);
        let open = desk.as_mut().ok_or(Missing::Sitting)?;
        open.used = self.now();
        work(open)
    }
}

fn own_seat(by: &Actor) -> Result<Seat> {
    Ok(Seat::Learner(by.learner()?.clone()))
}

fn trial_seat(by: &Actor, lesson: &str) -> Result<Seat> {
    match by {
        Actor::Owner => Ok(Seat::Trial(None, LessonId::new(lesson))),
        Actor::Teacher(id) => Ok(Seat::Trial(Some(id.clone()), LessonId::new(lesson))),
        Actor::Parent(_) | Actor::Learner(_) => Err(Error::NotAllowed),
    }
}

fn held<T>(lock: &Mutex<T>) -> MutexGuard<'_, T> {
    lock.lock().unwrap_or_else(PoisonError::into_inner)
}
