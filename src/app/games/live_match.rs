//! A match that is played from afar, on one device or two.

use std::time::Duration;

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use super::MatchStart;
use super::feed::{Feed, Waker};
use crate::app::live::save::Save;
use crate::app::live::steps::{Reply, SentLine, Steps};
use crate::app::live::{Live, Replayable};
use crate::app::protocol::GameEvent;
use crate::app::{App, Error, Missing, Result};
use crate::play::{Event, Match, Typed};
use crate::progress::Moment;
use crate::school::LearnerId;
use crate::seat::{Both, Seat};
use crate::store::Ended;
use crate::text::Language;

/// How long a friend's device may be silent before that is said, and before they have left.
const AWAY: TimeDelta = TimeDelta::seconds(20);
const GONE: TimeDelta = TimeDelta::minutes(3);

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameReply {
    #[serde(flatten)]
    pub reply: Reply<GameEvent>,
    /// How many events there have been for this device, up to the last of these.
    pub seen: u64,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameNews {
    #[serde(flatten)]
    pub reply: GameReply,
    /// Whether the friend's device has fallen silent.
    pub away: bool,
    /// The time that is left to judge the friend's play, after which it stands.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub millis_to_judge: Option<i64>,
    /// How long until something happens by the clock.
    #[serde(skip)]
    pub due_in: Option<Duration>,
}

pub struct LiveMatch {
    playing: Match,
    learners: Both<Option<LearnerId>>,
    /// In the order of the seats.
    devices: Vec<PlayersDevice>,
}

struct PlayersDevice {
    feed: Feed,
    steps: Steps<GameEvent>,
    heard_at: Moment,
    is_signed_out: bool,
}

#[derive(Serialize, Deserialize)]
pub enum MatchMove {
    Deal,
    Line { seat: Seat, line: String, seen: u64 },
    Tick,
    Leave(Seat),
}

impl Replayable for LiveMatch {
    /// With the id of each device's replies, and its language.
    type Start = (Vec<(String, Language)>, MatchStart);
    type Move = MatchMove;

    fn missing(why: Ended) -> Missing {
        Missing::Game(why)
    }

    fn begin(app: &App, (devices, start): Self::Start, now: Moment) -> Result<Self> {
        let device = |(id, language)| PlayersDevice {
            feed: Feed::new(language),
            steps: Steps::new(id, Vec::new()),
            // Nobody has been away while the server was.
            heard_at: app.now(),
            is_signed_out: false,
        };
        let learners = start.learners.clone();
        let devices = devices.into_iter().map(device).collect();
        Ok(Self { playing: start.into_match(now), learners, devices })
    }

    fn make(&mut self, next: MatchMove, now: Moment) -> Vec<Save> {
        let events = match &next {
            MatchMove::Deal => self.playing.deal(now),
            MatchMove::Line { seat, line, seen } => {
                let overtaken = self.devices[*seat as usize].feed.claimed > *seen;
                self.playing.hear_from(*seat, Some(Typed { text: line, overtaken }), now)
            }
            MatchMove::Tick => self.playing.tick_and_ask(now),
            MatchMove::Leave(seat) => self.playing.hear_from(*seat, None, now),
        };
        match next {
            MatchMove::Deal => {
                self.share(&events, None);
                for device in &mut self.devices {
                    device.steps.last.events = device.feed.answer_after(0);
                }
            }
            MatchMove::Line { seat, line, seen } => {
                self.share(&events, Some(seat));
                let device = &mut self.devices[seat as usize];
                device.steps.answer(line, device.feed.answer_after(seen));
            }
            MatchMove::Tick | MatchMove::Leave(_) => self.share(&events, None),
        }
        Save::of_game(&events, &self.learners)
    }
}

impl LiveMatch {
    pub fn is_playing(&self) -> bool {
        self.playing.is_playing()
    }

    pub fn is_being_played_at(&self, seat: Seat, now: Moment) -> bool {
        let device = &self.devices[seat as usize];
        self.is_playing() && !device.is_signed_out && now - device.heard_at < GONE
    }

    pub fn note_signed_out(&mut self, seat: Seat) {
        self.devices[seat as usize].is_signed_out = true;
    }

    /// The reply to this device's last line, or to the deal.
    pub fn last(&self, seat: Seat) -> GameReply {
        let device = &self.devices[seat as usize];
        GameReply { reply: device.steps.last.clone(), seen: device.feed.answered }
    }

    fn share(&mut self, events: &[Event], from: Option<Seat>) {
        let is_apart = self.devices.len() > 1;
        for (seat, device) in Seat::BOTH.into_iter().zip(&mut self.devices) {
            let seen =
                |event: &Event| if is_apart { event.seen_by(seat) } else { Some(event.clone()) };
            let own: Vec<_> = events.iter().filter_map(seen).collect();
            // A friend's hint changes nothing here.
            let is_news = own.iter().any(|one| !matches!(one, Event::Ask(_) | Event::Step(..)));
            if is_news || from == Some(seat) {
                own.iter().for_each(|event| device.feed.add(event));
            }
        }
    }
}

impl Live<LiveMatch> {
    /// Without `seen`, every event that was sent is taken to have been seen.
    pub fn hear(
        &mut self,
        seat: Seat,
        sent: SentLine<'_>,
        seen: Option<u64>,
        now: Moment,
    ) -> Result<GameReply> {
        if let Some(line) = self.state.devices[seat as usize].steps.new_line(sent)? {
            if !self.state.is_playing() {
                return Err(Error::GameOver);
            }
            self.go_by_the_clock(seat, now)?;
            let feed = &self.state.devices[seat as usize].feed;
            let seen = seen.unwrap_or(feed.sent).max(feed.answered);
            self.make(MatchMove::Line { seat, line, seen })?;
        }
        Ok(self.state.last(seat))
    }

    /// The events after the first `seen`. If there are none yet, `wake` is kept.
    pub fn news(&mut self, seat: Seat, seen: u64, wake: Waker, now: Moment) -> Result<GameNews> {
        self.go_by_the_clock(seat, now)?;
        let state = &mut self.state;
        let PlayersDevice { feed, steps, .. } = &mut state.devices[seat as usize];
        let events = feed.send_after(seen);
        if events.is_empty() {
            feed.wake_at_news(wake);
        }
        let reply = GameReply { reply: Reply { events, ..steps.last.clone() }, seen: feed.count };
        let friend = state.devices.get(seat.other() as usize);
        let away = state.is_playing() && friend.is_some_and(|friend| now - friend.heard_at >= AWAY);
        let due_in = state.playing.due().map(|due| (due - now).to_std().unwrap_or_default());
        let millis_to_judge = state.playing.judged_by(seat).map(|at| (at - now).num_milliseconds());
        Ok(GameNews { reply, away, millis_to_judge, due_in })
    }

    pub fn leave(&mut self, seat: Seat) -> Result<()> {
        if self.state.is_playing() { self.make(MatchMove::Leave(seat)) } else { Ok(()) }
    }

    /// The clock is looked at only when a device calls, so a game that nobody watches stands still.
    fn go_by_the_clock(&mut self, seat: Seat, now: Moment) -> Result<()> {
        let devices = &mut self.state.devices;
        let was_away = now - devices[seat as usize].heard_at > AWAY;
        devices[seat as usize].heard_at = now;
        devices[seat as usize].is_signed_out = false;
        if let Some(friend) = devices.get_mut(seat.other() as usize) {
            if was_away {
                // The network may have been down for both.
                friend.heard_at = friend.heard_at.max(now - AWAY);
            } else if now - friend.heard_at > GONE {
                return self.leave(seat.other());
            }
        }
        if self.state.playing.due().is_some_and(|due| due <= now) {
            self.make(MatchMove::Tick)?;
        }
        Ok(())
    }
}
