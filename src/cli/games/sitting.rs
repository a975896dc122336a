//! The one loop behind all three front ends: save, show, read.

use std::time::Duration;

use super::Context;
use crate::play::{Clock, Event, Match, Pace, Players, Setup, Typed};
use crate::progress::{GameStep, Opponent, now};
use crate::puzzle::{Game, HouseRules};
use crate::school::Profile;
use crate::seat::{Both, Seat};
use crate::store::Log;
use crate::text::{Problem, msg};
use crate::ui::{Block, Front, Mode, Shown, Ticking};

/// However late the computer is, the learner sees their new cards first.
const SHORTEST_WAIT: Duration = Duration::from_secs(1);

pub struct Sitting {
    pub game: Game,
    pub rules: HouseRules,
    pub opponent: Opponent,
    pub pace: Pace,
    pub seed: Option<u64>,
    /// Nothing is recorded for a seat without a learner.
    pub learners: Both<Option<Profile>>,
}

impl Sitting {
    pub fn play(&self, context: &mut Context) -> Result<(), Problem> {
        let mut logs = Both::<Option<Log<GameStep>>>::default();
        let mut history = Both::<Vec<GameStep>>::default();
        for seat in Seat::BOTH {
            if let Some(learner) = &self.learners[seat] {
                let log = context.folder()?.log::<GameStep>(&learner.id);
                history[seat] = context.history(learner)?;
                log.check_writable()?;
                logs[seat] = Some(log);
            }
        }
        let front = &mut context.front;
        let names = Both::from_fn(|seat| self.learners[seat].as_ref().map(|one| one.name.clone()));
        let players = Players::new(self.opponent, names);
        let level =
            players.level().filter(|_| self.game == Game::Twelve && front.mode == Mode::Terminal);
        let clock = level.and_then(|level| Clock::new(self.pace, level, &history.you, now()));
        let setup = Setup {
            game: self.game,
            rules: self.rules,
            players,
            shared_screen: front.is_attended(),
        };
        let mut games = Match::new(setup, clock, self.seed.unwrap_or_else(rand::random), now());
        loop {
            play_one(&mut games, &logs, front)?;
            if front.has_left() || !front.is_attended() || !front.confirm(&msg!("play-again"))? {
                return Ok(());
            }
        }
    }
}

fn play_one(
    games: &mut Match,
    logs: &Both<Option<Log<GameStep>>>,
    front: &mut Front,
) -> Result<(), Problem> {
    let mut events = games.deal(now());
    loop {
        // Saved before anything is shown: whatever the child is told has been kept.
        for event in &events {
            if let Event::Step(seat, step) = event
                && let Some(log) = &logs[*seat]
            {
                log.append(step)?;
            }
        }
        for event in &events {
            match event {
                Event::Conceal => front.conceal()?,
                _ => front.show(event)?,
            }
        }
        if !games.is_playing() {
            return Ok(());
        }
        let heard = front.read_while(games)?;
        let typed =
            heard.as_ref().map(|line| Typed { text: &line.text, overtaken: line.overtaken });
        events = games.hear(typed, now());
    }
}

impl Ticking for Match {
    fn wait(&self) -> Option<Duration> {
        Some((self.due()? - now()).to_std().unwrap_or_default().max(SHORTEST_WAIT))
    }

    fn tick(&mut self) -> Vec<Block> {
        Match::tick(self, now()).iter().flat_map(Shown::blocks).collect()
    }
}
