//! Numbers the lines that come from one page, so that a line which arrives twice counts once.

use serde::Serialize;

use crate::app::{App, Error, Result};
use crate::limits;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reply<Event> {
    pub id: String,
    /// To be sent with the next line.
    pub step: u64,
    pub events: Vec<Event>,
}

/// A line from a page.
#[derive(Clone, Copy)]
pub struct SentLine<'a> {
    /// Of the sitting, the game or the hand.
    pub id: &'a str,
    pub step: u64,
    pub line: &'a str,
}

pub struct Steps<Event> {
    pub last: Reply<Event>,
    /// The line that `last` answers.
    answered: Option<String>,
}

impl<Event> Steps<Event> {
    pub fn new(id: String, events: Vec<Event>) -> Self {
        Self { last: Reply { id, step: 0, events }, answered: None }
    }

    /// The line to hear, or `None` if it is the last one again.
    pub fn new_line(&self, sent: SentLine<'_>) -> Result<Option<String>> {
        // Enough of a longer line for it to be refused as too long.
        let line: String = sent.line.chars().take(limits::LINE_CHARS + 1).collect();
        if sent.step == self.last.step {
            return Ok(Some(line));
        }
        let is_last = sent.step.checked_add(1) == Some(self.last.step);
        if is_last && self.answered == Some(line) { Ok(None) } else { Err(Error::StaleStep) }
    }

    pub fn answer(&mut self, line: String, events: Vec<Event>) {
        self.last.step += 1;
        self.last.events = events;
        self.answered = Some(line);
    }
}

impl App {
    pub(in crate::app) fn new_reply_id(&self) -> String {
        format!("{:016x}", self.surroundings().random())
    }
}
