//! A game that is played from afar, on one device or two. Things happen in it between a player's
//! lines, so each device has a feed of the events that it may see, and says how many it has seen.

use std::collections::VecDeque;
use std::time::Duration;

use chrono::TimeDelta;
use serde::Serialize;

use super::RecordedMatch;
use crate::app::live::steps::{Reply, Steps};
use crate::app::protocol::{GameEvent as Event, Sent};
use crate::app::{Error, Result};
use crate::play::{self, Match, Typed};
use crate::progress::Moment;
use crate::seat::Seat;
use crate::surroundings::Surroundings;
use crate::text::{Language, Voice};

/// A device that is further behind loses nothing that matters, since an ask has the whole board.
const MOST_EVENTS_KEPT: usize = 60;
const MOST_WAKERS: usize = 4;
/// How long a friend's device may be silent before that is said, and before they have left.
const AWAY: TimeDelta = TimeDelta::seconds(20);
const GONE: TimeDelta = TimeDelta::minutes(3);

/// Called when there is news.
pub type Waker = Box<dyn FnOnce() + Send>;

#[derive(Debug, Serialize)]
pub struct GameReply {
    #[serde(flatten)]
    pub reply: Reply<Event>,
    /// How many events there have been for this device, up to the last of these.
    pub seen: u64,
}

#[derive(Debug, Serialize)]
pub struct GameNews {
    #[serde(flatten)]
    pub reply: GameReply,
    /// Whether the friend's device has fallen silent.
    pub away: bool,
    /// How long until something happens by the clock.
    #[serde(skip)]
    pub due_in: Option<Duration>,
}

pub struct GameLine<'a> {
    pub step: u64,
    pub line: &'a str,
    /// Without it, every event that was sent is taken to have been seen.
    pub seen: Option<u64>,
}

pub(super) struct GameTable {
    play: Play,
    /// One for each device, in the order of the seats.
    steps: Vec<Steps<Event>>,
}

struct Play {
    games: RecordedMatch,
    feeds: Vec<Feed>,
}

struct Feed {
    language: Language,
    latest: VecDeque<Event>,
    /// Counts of events: all, those sent, those up to the reply to the last line, and those up to
    /// the latest claim.
    count: u64,
    sent: u64,
    answered: u64,
    claimed: u64,
    heard_at: Moment,
    wakers: Vec<Waker>,
}

impl Feed {
    fn new(language: Language, heard_at: Moment) -> Self {
        let (latest, wakers) = Default::default();
        Self { language, latest, count: 0, sent: 0, answered: 0, claimed: 0, heard_at, wakers }
    }

    fn add(&mut self, event: &play::Event) {
        let Some(event) = event.json(Voice::new(self.language)) else { return };
        self.count += 1;
        if matches!(event, Event::Claim { .. }) {
            self.claimed = self.count;
        }
        self.latest.push_back(event);
        self.latest.drain(..self.latest.len().saturating_sub(MOST_EVENTS_KEPT));
        self.wakers.drain(..).for_each(|wake| wake());
    }

    fn send_after(&mut self, seen: u64) -> Vec<Event> {
        self.sent = self.count;
        let unseen = self.count.saturating_sub(seen).min(self.latest.len() as u64) as usize;
        self.latest.range(self.latest.len() - unseen..).cloned().collect()
    }

    fn answer_after(&mut self, seen: u64) -> Vec<Event> {
        self.answered = self.count;
        self.send_after(seen)
    }
}

impl Play {
    fn share(&mut self, events: &[play::Event], from: Option<Seat>) {
        let is_apart = self.feeds.len() > 1;
        for (seat, feed) in Seat::BOTH.into_iter().zip(&mut self.feeds) {
            let seen = |event: &play::Event| {
                if is_apart { event.seen_by(seat) } else { Some(event.clone()) }
            };
            let own: Vec<_> = events.iter().filter_map(seen).collect();
            // A friend's hint changes nothing here.
            let is_news =
                own.iter().any(|one| !matches!(one, play::Event::Ask(_) | play::Event::Step(..)));
            if is_news || from == Some(seat) {
                own.iter().for_each(|event| feed.add(event));
            }
        }
    }

    fn hear(&mut self, seat: Seat, text: &str, seen: Option<u64>) -> Result<Vec<Event>> {
        let feed = &self.feeds[seat as usize];
        let seen = seen.unwrap_or(feed.sent).max(feed.answered);
        let typed = Some(Typed { text, overtaken: feed.claimed > seen });
        let events = self.games.reply(|playing, now| playing.hear_from(seat, typed, now))?;
        self.share(&events, Some(seat));
        Ok(self.feeds[seat as usize].answer_after(seen))
    }
}

impl GameTable {
    /// Deals. There is a device for each language.
    pub fn new(
        games: RecordedMatch,
        languages: &[Language],
        around: &dyn Surroundings,
    ) -> Result<Self> {
        let feeds = languages.iter().map(|language| Feed::new(*language, around.now())).collect();
        let mut play = Play { games, feeds };
        let events = play.games.reply(Match::deal)?;
        play.share(&events, None);
        let steps = play.feeds.iter_mut().map(|feed| Steps::new(feed.answer_after(0), around));
        Ok(Self { steps: steps.collect(), play })
    }

    pub fn is_playing(&self) -> bool {
        self.play.games.is_playing()
    }

    pub fn last_used(&self) -> Option<Moment> {
        self.play.feeds.iter().map(|feed| feed.heard_at).max()
    }

    /// The reply to this device's last line, or to the deal.
    pub fn last(&self, seat: Seat) -> GameReply {
        let reply = self.steps[seat as usize].last().clone();
        GameReply { reply, seen: self.play.feeds[seat as usize].answered }
    }

    pub fn hear(&mut self, seat: Seat, sent: &GameLine<'_>, now: Moment) -> Result<GameReply> {
        self.settle()?;
        let is_over = !self.is_playing();
        let is_next = sent.step == self.last(seat).reply.step;
        if is_next && is_over {
            return Err(Error::GameOver);
        }
        if is_next {
            self.go_by_the_clock(seat, now)?;
        }
        let hear = |line: &str| self.play.hear(seat, line, sent.seen);
        self.steps[seat as usize].take(sent.step, sent.line, is_over, hear)?;
        Ok(self.last(seat))
    }

    /// The events after the first `seen`. If there are none yet, `wake` is kept.
    pub fn news(&mut self, seat: Seat, seen: u64, wake: Waker, now: Moment) -> Result<GameNews> {
        self.settle()?;
        self.go_by_the_clock(seat, now)?;
        let last = self.last(seat).reply;
        let feed = &mut self.play.feeds[seat as usize];
        let reply =
            GameReply { reply: Reply { events: feed.send_after(seen), ..last }, seen: feed.count };
        if reply.reply.events.is_empty() {
            feed.wakers.push(wake);
            feed.wakers.drain(..feed.wakers.len().saturating_sub(MOST_WAKERS));
        }
        let friend = self.play.feeds.get(seat.other() as usize);
        Ok(GameNews {
            reply,
            away: friend.is_some_and(|friend| now - friend.heard_at > AWAY) && self.is_playing(),
            due_in: self
                .play
                .games
                .playing
                .due()
                .map(|due| (due - now).to_std().unwrap_or_default()),
        })
    }

    pub fn leave(&mut self, seat: Seat) -> Result<()> {
        self.settle()?;
        let events = self.play.games.reply(|playing, now| playing.hear_from(seat, None, now))?;
        self.play.share(&events, None);
        Ok(())
    }

    /// Nothing new is heard while either player's work waits to be saved.
    fn settle(&mut self) -> Result<()> {
        for (seat, steps) in Seat::BOTH.into_iter().zip(&mut self.steps) {
            steps.settle(|line| self.play.hear(seat, line, None))?;
        }
        let events = self.play.games.reply(|_, _| Vec::new())?;
        self.play.share(&events, None);
        Ok(())
    }

    /// The clock is looked at only when a device calls, so a game that nobody watches stands still.
    fn go_by_the_clock(&mut self, seat: Seat, now: Moment) -> Result<()> {
        let was_away =
            now - std::mem::replace(&mut self.play.feeds[seat as usize].heard_at, now) > AWAY;
        if let Some(friend) = self.play.feeds.get_mut(seat.other() as usize) {
            if was_away {
                // The network may have been down for both.
                friend.heard_at = friend.heard_at.max(now - AWAY);
            } else if now - friend.heard_at > GONE {
                return self.leave(seat.other());
            }
        }
        if self.play.games.playing.due().is_some_and(|due| due <= now) {
            let events = self.play.games.reply(Match::tick_and_ask)?;
            self.play.share(&events, None);
        }
        Ok(())
    }
}
