//! A match for tests, with a clock that they move by hand.

use chrono::TimeDelta;

use super::*;
use crate::app::protocol::ProtocolEvent;
use crate::progress::{GameStep, Ids, Opponent};
use crate::testing::Still;
use crate::text::{Language, Voice};

pub struct Rig {
    pub games: Match,
    pub now: Moment,
    /// Everything that has happened, and where the latest reply starts.
    pub events: Vec<Event>,
    latest: usize,
}

impl Rig {
    pub fn new(game: GameKind, opponent: Opponent, seed: u64) -> Self {
        Self::with(game, opponent, seed, HouseRules::default(), Pace::Relaxed)
    }

    pub fn with(
        game: GameKind,
        opponent: Opponent,
        seed: u64,
        rules: HouseRules,
        pace: Pace,
    ) -> Self {
        let form = Form::of(game, rules, &[], FactSet::default());
        let players = Players::new(opponent, Both::default());
        Self::of(
            Setup { game, rules, players, seating: Seating::Open, form, known: Both::default() },
            seed,
            pace,
        )
    }

    /// Two friends, each with a device.
    pub fn apart(game: GameKind, seed: u64) -> Self {
        let setup = Self::new(game, Opponent::Friend, seed).games.state.setup;
        Self::of(Setup { seating: Seating::Apart, ..setup }, seed, Pace::Relaxed)
    }

    fn of(setup: Setup, seed: u64, pace: Pace) -> Self {
        let now = "2025-03-03T09:00:00+00:00".parse().unwrap();
        let clock = setup.players.level().and_then(|level| Clock::new(pace, level, &[], now));
        let mut games = Match::new(setup, clock, seed, Ids::drawn(&Still::default()), now);
        Self { events: games.deal(now), games, now, latest: 0 }
    }

    pub fn say(&mut self, text: &str) -> &mut Self {
        self.type_in(Typed { text, overtaken: false })
    }

    pub fn type_in(&mut self, typed: Typed<'_>) -> &mut Self {
        self.send(Seat::You, typed)
    }

    pub fn send(&mut self, seat: Seat, typed: Typed<'_>) -> &mut Self {
        self.now += TimeDelta::seconds(1);
        let events = self.games.hear_from(seat, Some(typed), self.now);
        self.add(events)
    }

    pub fn tick(&mut self) -> &mut Self {
        self.now = self.games.due().expect("the clock is running");
        let events = if self.games.state.is_apart() {
            self.games.tick_and_ask(self.now)
        } else {
            self.games.tick(self.now)
        };
        self.add(events)
    }

    pub fn deal_again(&mut self) -> &mut Self {
        let events = self.games.deal(self.now);
        self.add(events)
    }

    fn add(&mut self, events: Vec<Event>) -> &mut Self {
        self.latest = self.events.len();
        self.events.extend(events);
        self
    }

    pub fn reply(&self) -> &[Event] {
        &self.events[self.latest..]
    }

    pub fn ask(&self) -> &Ask {
        let mut latest = self.events.iter().rev();
        latest.find_map(|event| if let Event::Ask(ask) = event { Some(ask) } else { None }).unwrap()
    }

    pub fn ending(&self) -> Option<&Ending> {
        if let Some(Event::End(ending)) = self.events.last() { Some(ending) } else { None }
    }

    /// The events of this kind in the latest reply, as a program would see them.
    pub fn json(&self, kind: &str) -> Vec<serde_json::Value> {
        let all = self.reply().iter().filter_map(|event| event.json(Voice::new(Language::ENGLISH)));
        let all = all.map(|event| serde_json::to_value(event).unwrap());
        all.filter(|event| event["event"] == kind).collect()
    }

    pub fn fault(&self) -> Option<String> {
        Some(self.json("verdict").first()?["fault"].as_str()?.to_owned())
    }

    /// The steps that the latest reply saved.
    pub fn steps(&self) -> Vec<(Seat, &GameStep)> {
        let step = |event| match event {
            &Event::Step(seat, ref step) => Some((seat, &**step)),
            _ => None,
        };
        self.reply().iter().filter_map(step).collect()
    }

    /// Climbs the hints to their answer.
    pub fn hinted_answer(&mut self) -> String {
        let answer = (0..4)
            .find_map(|_| self.say("hint").json("hint")[0]["answer"].as_str().map(String::from));
        answer.expect("the fourth hint has an answer")
    }
}
