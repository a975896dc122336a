//! Turns what each learner does into steps for their log.

use super::{Event, Setup, winner_for};
use crate::progress::{AttemptId, GameStep, Ids, Moment, Opponent, Try};
use crate::puzzle::{FactMarks, Game, Verdict};
use crate::seat::{Both, Seat};

/// A longer wait for one line is taken to be time away from the keyboard.
const IDLE_CAP_MILLIS: i64 = 120_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Play,
    Swap,
    Joker,
    Call,
    Calc,
    Turn,
}

pub struct Diary {
    game: Game,
    game_id: AttemptId,
    ids: Ids,
    opponent: Opponent,
    learners: &'static [Seat],
    last_step_at: Moment,
    /// Hints given since each learner's last step.
    hints: Both<u32>,
}

impl Action {
    pub fn code(self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Swap => "swap",
            Self::Joker => "joker",
            Self::Call => "call",
            Self::Calc => "calc",
            Self::Turn => "turn",
        }
    }
}

impl Diary {
    pub fn new(setup: &Setup, mut ids: Ids, now: Moment) -> Self {
        Self {
            game: setup.game,
            game_id: ids.attempt(),
            ids,
            opponent: setup.players.opponent(),
            learners: setup.players.learners(),
            last_step_at: now,
            hints: Both::default(),
        }
    }

    pub fn begin_game(&mut self, now: Moment) {
        (self.game_id, self.last_step_at, self.hints) = (self.ids.attempt(), now, Both::default());
    }

    pub fn hinted(&mut self, seat: Seat) {
        self.hints[seat] += 1;
    }

    pub fn millis_since_last_step(&self, now: Moment) -> u64 {
        (now - self.last_step_at).num_milliseconds().clamp(0, IDLE_CAP_MILLIS) as u64
    }

    pub fn did(&mut self, seat: Seat, action: Action, now: Moment) -> Event {
        let calculator = u32::from(action == Action::Calc);
        let step = GameStep { calculator, ..self.step(seat, Some(action), now) };
        Event::Step(seat, Box::new(step))
    }

    pub fn judged(
        &mut self,
        seat: Seat,
        action: Action,
        (typed, verdict): (&str, &Verdict),
        now: Moment,
    ) -> Event {
        let (tried, facts) = (Some(Try::new(typed, Some(verdict))), verdict.facts.clone());
        Event::Step(seat, Box::new(GameStep { tried, facts, ..self.step(seat, Some(action), now) }))
    }

    pub fn end(&mut self, winner: Option<Seat>, now: Moment) -> Vec<Event> {
        let learners = self.learners;
        let last = |seat: &Seat| {
            let winner = Some(winner_for(*seat, winner));
            Event::Step(*seat, Box::new(GameStep { winner, ..self.step(*seat, None, now) }))
        };
        learners.iter().map(last).collect()
    }

    /// Everything else has been saved already.
    pub fn leave(&mut self, now: Moment) -> Vec<Event> {
        let hints = self.hints;
        let unsaved = self.learners.iter().filter(|seat| hints[**seat] > 0);
        unsaved.map(|seat| Event::Step(*seat, Box::new(self.step(*seat, None, now)))).collect()
    }

    fn step(&mut self, seat: Seat, action: Option<Action>, now: Moment) -> GameStep {
        let millis = self.millis_since_last_step(now);
        self.last_step_at = now;
        GameStep {
            version: GameStep::VERSION,
            id: self.ids.attempt(),
            at: now,
            game: self.game,
            game_id: self.game_id.clone(),
            opponent: self.opponent,
            millis,
            action: action.map(|action| action.code().to_owned()),
            tried: None,
            facts: FactMarks::default(),
            hints: std::mem::take(&mut self.hints[seat]),
            calculator: 0,
            winner: None,
        }
    }
}
