//! Sittings that outlast a request: one for each learner, held in memory.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::protocol::{PracticeEvent as Event, Sent};
use super::steps::{Reply, Steps};
use super::{Actor, App, Error, Missing, NewSitting, Result, Sitting};
use crate::limits;
use crate::progress::Moment;
use crate::school::LearnerId;
use crate::text::{Language, Voice};
use crate::tutor;

/// Of one puzzle, for a page that is loaded again.
const MOST_EVENTS_KEPT: usize = 200;

/// Each learner has a lock of their own, so that one child's disk write holds up no other.
type Desk = Arc<Mutex<Option<Open>>>;

#[derive(Default)]
pub(super) struct OpenSittings(Mutex<HashMap<LearnerId, Desk>>);

struct Open {
    table: Table,
    steps: Steps<Event>,
    used: Moment,
}

struct Table {
    sitting: Sitting,
    /// From the present puzzle on.
    shown: Vec<Event>,
}

impl Table {
    fn hear(&mut self, by: &Actor, line: &str, language: Language) -> Result<Vec<Event>> {
        let events = self.sitting.hear(by, Some(line))?;
        Ok(self.show(&events, language))
    }

    fn show(&mut self, events: &[tutor::Event], language: Language) -> Vec<Event> {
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
    fn settle(&mut self, by: &Actor, language: Language) -> Result<()> {
        self.steps.settle(|line| self.table.hear(by, line, language))
    }
}

impl App {
    /// Starts the asking learner's sitting, and ends their last.
    pub fn open_sitting(&self, by: &Actor, new: NewSitting) -> Result<Reply<Event>> {
        let (id, language) = (by.learner()?, new.language);
        let desk = {
            let mut desks = held(&self.sittings.0);
            if desks.len() >= limits::OPEN_SITTINGS && !desks.contains_key(id) {
                return Err(Error::Busy);
            }
            desks.entry(id.clone()).or_default().clone()
        };
        let mut desk = held(&desk);
        desk.iter_mut().try_for_each(|last| last.settle(by, language))?;
        let (sitting, events) = self.start_sitting(by, Some(&self.learner(by, id)?), new)?;
        let mut table = Table { sitting, shown: Vec::new() };
        let steps = Steps::new(table.show(&events, language), self.surroundings());
        Ok(desk.insert(Open { table, steps, used: self.now() }).steps.last().clone())
    }

    /// The last line sent again with its step gets the same reply, and changes nothing.
    pub fn send_line(
        &self,
        by: &Actor,
        sitting: &str,
        step: u64,
        line: &str,
        language: Language,
    ) -> Result<Reply<Event>> {
        self.at_desk(by, |Open { table, steps, .. }| {
            if steps.last().id != sitting {
                return Err(Missing::Sitting.into());
            }
            steps.take(step, line, table.sitting.is_over(), |line| table.hear(by, line, language))
        })
    }

    /// The asking learner's sitting, with the events from the present puzzle on.
    pub fn current_sitting(&self, by: &Actor, language: Language) -> Result<Reply<Event>> {
        self.at_desk(by, |open| {
            open.settle(by, language)?;
            if open.table.sitting.is_over() {
                return Err(Missing::Sitting.into());
            }
            Ok(Reply { events: open.table.shown.clone(), ..open.steps.last().clone() })
        })
    }

    pub(super) fn is_practising(&self, learner: &LearnerId) -> bool {
        let Some(desk) = held(&self.sittings.0).get(learner).cloned() else { return false };
        held(&desk).as_ref().is_some_and(|open| !open.table.sitting.is_over())
    }

    pub(super) fn end_idle_sittings(&self) {
        let since = self.now() - limits::SITTING_IDLE;
        held(&self.sittings.0).retain(|_, desk| {
            // A desk that a request holds is in use, and must not be waited for.
            Arc::strong_count(desk) > 1 || held(desk).as_ref().is_some_and(|open| open.used > since)
        });
    }

    fn at_desk<T>(&self, by: &Actor, work: impl FnOnce(&mut Open) -> Result<T>) -> Result<T> {
        let desk = held(&self.sittings.0).get(by.learner()?).cloned().ok_or(Missing::Sitting)?;
        let mut desk = held(&desk);
        let open = desk.as_mut().ok_or(Missing::Sitting)?;
        open.used = self.now();
        work(open)
    }
}

fn held<T>(lock: &Mutex<T>) -> MutexGuard<'_, T> {
    lock.lock().unwrap_or_else(PoisonError::into_inner)
}
