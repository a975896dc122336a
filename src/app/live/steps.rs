//! Numbers the lines of a sitting or a game that is played from afar, so that a line which arrives
//! twice counts once.

use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::Serialize;

use crate::app::{Error, Result};
use crate::surroundings::Surroundings;

#[derive(Clone, Debug, Serialize)]
pub struct Reply<Event> {
    pub id: String,
    /// To be sent with the next line.
    pub step: u64,
    pub events: Vec<Event>,
}

pub(in crate::app) struct Steps<Event> {
    last: Reply<Event>,
    /// The line that `last` answers.
    answered: Option<String>,
    /// A line that was heard, and whose work could not be saved.
    unsaved: Option<String>,
}

impl<Event: Clone> Steps<Event> {
    pub fn new(events: Vec<Event>, ids: &dyn Surroundings) -> Self {
        let last = Reply { id: format!("{:016x}", ids.random()), step: 0, events };
        Self { last, answered: None, unsaved: None }
    }

    pub fn last(&self) -> &Reply<Event> {
        &self.last
    }

    /// Tries again with a line that could not be saved, if there is one.
    pub fn settle(&mut self, mut hear: impl FnMut(&str) -> Result<Vec<Event>>) -> Result<()> {
        if let Some(line) = &self.unsaved {
            self.last.events = hear(line)?;
            self.last.step += 1;
            self.answered = self.unsaved.take();
        }
        Ok(())
    }

    /// `hear` must hold its reply back when it fails, and give it when it is next called.
    pub fn take(
        &mut self,
        step: u64,
        line: &str,
        is_over: bool,
        hear: impl FnMut(&str) -> Result<Vec<Event>>,
    ) -> Result<Reply<Event>> {
        if step == self.last.step && !is_over {
            self.unsaved.get_or_insert_with(|| line.to_owned());
            self.settle(hear)?;
        }
        let is_last = step.checked_add(1) == Some(self.last.step);
        if is_last && self.answered.as_deref() == Some(line) {
            Ok(self.last.clone())
        } else {
            Err(Error::StaleStep)
        }
    }
}

/// A panic in one request does not lock a child out of their next.
pub(in crate::app) fn held<T>(lock: &Mutex<T>) -> MutexGuard<'_, T> {
    lock.lock().unwrap_or_else(PoisonError::into_inner)
}
