//! Turns what each learner does into steps for their log.

use super::{Event, Form, Seating, Setup, winner_for};
use crate::progress::{AttemptId, GameMove, GameStep, Ids, Moment, Opponent, Scoring, Try};
use crate::puzzle::{FactMarks, GameKind, Verdict};
use crate::seat::{Both, Seat};

/// A longer wait for one line is taken to be time away from the keyboard.
const IDLE_CAP_MILLIS: i64 = 120_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    Play,
    Swap,
    Joker,
    Call,
    Calc,
    Turn,
}

pub struct Diary {
    game: GameKind,
    game_id: AttemptId,
    ids: Ids,
    opponent: Opponent,
    learners: &'static [Seat],
    /// Whether each learner's time runs by itself, as when both play at once.
    at_once: bool,
    last_step_at: Both<Moment>,
    /// For the next step.
    scoring: Option<Scoring>,
    /// Of the learner who plays the computer, kept up to date.
    pub form: Form,
    /// Hints given since each learner's last step.
    hints: Both<u32>,
}

impl MoveKind {
    pub fn code(self) -> &'static str {
        match self {
            Self::Play => GameStep::PLAY,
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
            at_once: setup.seating == Seating::Apart && setup.game == GameKind::Twelve,
            last_step_at: Both::from_fn(|_| now),
            scoring: None,
            form: setup.form.clone(),
            hints: Both::default(),
        }
    }

    pub fn begin_game(&mut self, now: Moment) {
        self.game_id = self.ids.attempt();
        self.hints = Both::default();
        self.last_step_at = Both::from_fn(|_| now);
    }

    pub fn hinted(&mut self, seat: Seat) {
        self.hints[seat] += 1;
    }

    /// Of the move whose step comes next.
    pub fn scored(&mut self, scoring: Scoring) {
        self.scoring = Some(scoring);
    }

    pub fn millis_since_last_step(&self, seat: Seat, now: Moment) -> u64 {
        (now - self.last_step_at[seat]).num_milliseconds().clamp(0, IDLE_CAP_MILLIS) as u64
    }

    pub fn did(&mut self, seat: Seat, action: MoveKind, now: Moment) -> Event {
        let calculator = u32::from(action == MoveKind::Calc);
        let step = GameStep { calculator, ..self.step(seat, Some(action), now) };
        self.entered(seat, step)
    }

    pub fn judged(
        &mut self,
        seat: Seat,
        action: MoveKind,
        (typed, verdict): (&str, &Verdict),
        now: Moment,
    ) -> Event {
        let tried = Some(Try::new(typed, Some(verdict)));
        let facts = verdict.facts.clone();
        let step = GameStep { tried, facts, ..self.step(seat, Some(action), now) };
        self.entered(seat, step)
    }

    pub fn end(&mut self, winner: Option<Seat>, now: Moment) -> Vec<Event> {
        let learners = self.learners;
        let last = |seat: &Seat| {
            let winner = Some(winner_for(*seat, winner));
            let step = GameStep { winner, ..self.step(*seat, None, now) };
            self.entered(*seat, step)
        };
        learners.iter().map(last).collect()
    }

    /// Everything else has been saved already.
    pub fn leave(&mut self, now: Moment) -> Vec<Event> {
        let hints = self.hints;
        let unsaved = self.learners.iter().filter(|seat| hints[**seat] > 0);
        unsaved.map(|seat| Event::Step(*seat, Box::new(self.step(*seat, None, now)))).collect()
    }

    fn entered(&mut self, seat: Seat, step: GameStep) -> Event {
        if seat == Seat::You {
            self.form.take_in(GameMove::of(&step));
        }
        Event::Step(seat, Box::new(step))
    }

    fn step(&mut self, seat: Seat, action: Option<MoveKind>, now: Moment) -> GameStep {
        let millis = self.millis_since_last_step(seat, now);
        self.last_step_at[seat] = now;
        if !self.at_once {
            self.last_step_at[seat.other()] = now;
        }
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
            scoring: self.scoring.take(),
            hints: std::mem::take(&mut self.hints[seat]),
            calculator: 0,
            winner: None,
        }
    }
}
