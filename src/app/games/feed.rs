//! Things happen in a game between a player's lines, so each device has a feed of the events that
//! it may see, and says how many it has seen.

use std::collections::VecDeque;

use crate::app::protocol::{GameEvent, ProtocolEvent};
use crate::play::Event;
use crate::text::{Language, Voice};

/// A device that is further behind loses nothing that matters, since an ask has the whole board.
const MOST_EVENTS_KEPT: usize = 60;
const MOST_WAKERS: usize = 4;

/// Called when there is news.
pub type Waker = Box<dyn FnOnce() + Send>;

pub struct Feed {
    language: Language,
    latest: VecDeque<GameEvent>,
    /// Counts of events: all, those sent, those up to the reply to the last line, and those up to
    /// the latest claim.
    pub count: u64,
    pub sent: u64,
    pub answered: u64,
    pub claimed: u64,
    wakers: Vec<Waker>,
}

impl Feed {
    pub fn new(language: Language) -> Self {
        let latest = VecDeque::new();
        Self { language, latest, count: 0, sent: 0, answered: 0, claimed: 0, wakers: Vec::new() }
    }

    pub fn add(&mut self, event: &Event) {
        let Some(event) = event.json(Voice::new(self.language)) else { return };
        self.count += 1;
        if matches!(event, GameEvent::Claim { .. }) {
            self.claimed = self.count;
        }
        self.latest.push_back(event);
        self.latest.drain(..self.latest.len().saturating_sub(MOST_EVENTS_KEPT));
        self.wakers.drain(..).for_each(|wake| wake());
    }

    pub fn send_after(&mut self, seen: u64) -> Vec<GameEvent> {
        self.sent = self.count;
        let unseen = self.count.saturating_sub(seen).min(self.latest.len() as u64) as usize;
        self.latest.range(self.latest.len() - unseen..).cloned().collect()
    }

    pub fn answer_after(&mut self, seen: u64) -> Vec<GameEvent> {
        self.answered = self.count;
        self.send_after(seen)
    }

    pub fn wake_at_news(&mut self, wake: Waker) {
        self.wakers.push(wake);
        self.wakers.drain(..self.wakers.len().saturating_sub(MOST_WAKERS));
    }
}
