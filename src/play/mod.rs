//! Whole games as state machines: a typed line goes in, and events come out. Nothing here knows of
//! the screen or the disk, and time is an argument.

#[cfg(test)]
mod apart_tests;
mod diary;
mod event;
#[cfg(test)]
mod fairness;
mod fibonacci;
mod form;
pub mod hands;
mod pace;
mod players;
#[cfg(test)]
mod rig;
#[cfg(test)]
mod strength;
mod twelve;

use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

pub use event::{Announcement, Ask, Board, Ending, Event, GameInput, Review};
pub use form::Form;
pub use pace::{Clock, Pace};
pub use players::Players;

use crate::progress::{Ids, Moment, Winner};
use crate::puzzle::{Dice, FactSet, GameKind, HouseRules, PuzzleReply};
use crate::seat::{Both, Seat};
use crate::text::{Message, msg};
use crate::typed::{Word, is_phrase};
use diary::Diary;

/// A line from the keyboard.
#[derive(Clone, Copy, Debug)]
pub struct Typed<'a> {
    pub text: &'a str,
    /// Whether it was begun before the other side's latest move appeared, and so is no reply to it.
    pub overtaken: bool,
}

/// Who can see what.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seating {
    /// One reader is told everything.
    Open,
    /// People at one screen, from which a hand must be hidden between turns.
    OneScreen,
    /// Two friends, each with a device.
    Apart,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub game: GameKind,
    pub rules: HouseRules,
    pub players: Players,
    pub seating: Seating,
    /// Of the learner who plays the computer.
    pub form: Form,
    /// The facts that each player has, for hints to start from.
    pub known: Both<FactSet>,
}

/// One game from deal to end.
trait GameInPlay: Send {
    /// Who sent the line is known only when the players are apart.
    fn hear(&mut self, from: Option<Seat>, typed: Typed<'_>, state: &mut MatchState);

    /// What to ask next, or how the game ended.
    fn next(&mut self, state: &MatchState) -> Next;

    /// When something will next happen without a line, if it will.
    fn due(&self, _state: &MatchState) -> Option<Moment> {
        None
    }

    fn tick(&mut self, _state: &mut MatchState) {}

    /// When the play that waits for this judge will stand.
    fn judged_by(&self, _judge: Seat) -> Option<Moment> {
        None
    }
}

enum Next {
    /// One for each screen.
    Ask(Vec<Ask>),
    End {
        winner: Option<Seat>,
        scores: Option<Both<i32>>,
        reviews: Vec<Review>,
    },
}

/// What outlasts one game of a match, and what every game works with.
struct MatchState {
    setup: Setup,
    /// For the computer's choices. The cards have dice of their own, so that a seed gives the same
    /// deals whoever plays and however they play.
    dice: Dice,
    clock: Option<Clock>,
    diary: Diary,
    now: Moment,
    events: Vec<Event>,
}

/// One game after another between the same players.
pub struct Match {
    state: MatchState,
    deals: Dice,
    dealer: Option<Seat>,
    wins: Both<u32>,
    game: Option<Box<dyn GameInPlay>>,
}

impl Match {
    pub fn new(setup: Setup, clock: Option<Clock>, seed: u64, ids: Ids, now: Moment) -> Self {
        let mut deals = Dice::seed_from_u64(seed);
        let dice = Dice::from_rng(&mut deals);
        let diary = Diary::new(&setup, ids, now);
        let state = MatchState { setup, dice, clock, diary, now, events: Vec::new() };
        Self { state, deals, dealer: None, wins: Both::default(), game: None }
    }

    pub fn is_playing(&self) -> bool {
        self.game.is_some()
    }

    /// Starts the next game.
    pub fn deal(&mut self, now: Moment) -> Vec<Event> {
        self.state.now = now;
        self.start_game();
        self.go_on()
    }

    /// `None` is the end of input.
    pub fn hear(&mut self, typed: Option<Typed<'_>>, now: Moment) -> Vec<Event> {
        self.hear_from(Seat::You, typed, now)
    }

    /// A line from this player's device.
    pub fn hear_from(&mut self, seat: Seat, typed: Option<Typed<'_>>, now: Moment) -> Vec<Event> {
        let from = (self.state.setup.seating == Seating::Apart).then_some(seat);
        self.state.now = now;
        let Some(game) = &mut self.game else { return Vec::new() };
        let Some(typed) = typed.filter(|typed| !is_phrase(typed.text, Word::Quit)) else {
            self.game = None;
            self.state.events.extend(self.state.diary.leave(now));
            self.state.tell(Announcement::Left, msg!("play-left"));
            if let Some(seat) = from {
                self.state.keep_private(seat);
                let told = msg!("play-friend-left", name = self.state.setup.players.label(seat));
                self.state
                    .events
                    .push(Event::Told(Announcement::Left, told).only_for(seat.other()));
            }
            return std::mem::take(&mut self.state.events);
        };
        game.hear(from, typed, &mut self.state);
        if let Some(seat) = from {
            self.state.keep_private(seat);
        }
        self.go_on()
    }

    /// When the computer will next move by itself, or a friend's play stand, if it will.
    pub fn due(&self) -> Option<Moment> {
        self.game.as_ref()?.due(&self.state)
    }

    /// Between two devices, the time by which this player must judge their friend's play.
    pub fn judged_by(&self, judge: Seat) -> Option<Moment> {
        self.game.as_ref().filter(|_| self.state.is_apart())?.judged_by(judge)
    }

    /// The computer moves by its clock, while the last ask stays open. Nothing needs saving.
    pub fn tick(&mut self, now: Moment) -> Vec<Event> {
        self.state.now = now;
        if let Some(game) = self.game.as_mut().filter(|game| game.due(&self.state).is_some()) {
            game.tick(&mut self.state);
            self.state.wind_clock();
        }
        std::mem::take(&mut self.state.events)
    }

    /// A tick for a screen that is drawn afresh: it ends with a new ask or the result, and has no
    /// advice for one who is typing.
    pub fn tick_and_ask(&mut self, now: Moment) -> Vec<Event> {
        let mut events = self.tick(now);
        events.retain(|event| !matches!(event, Event::Told(Announcement::Note, _)));
        events.extend(self.go_on());
        events
    }

    fn start_game(&mut self) {
        let first = self.dealer.is_none();
        let state = &mut self.state;
        let by_lot = Seat::BOTH[usize::from(self.deals.random_bool(0.5))];
        let dealer = *self.dealer.insert(self.dealer.map_or(by_lot, Seat::other));
        let name = state.setup.players.subject(dealer);
        let opening = if first {
            msg!("play-deals-by-lot", name = name)
        } else {
            msg!("play-deals", name = name)
        };
        state.diary.begin_game(state.now);
        state.wind_clock();
        state.tell(Announcement::Deal { game: state.setup.game, dealer }, opening);
        let cards = Dice::from_rng(&mut self.deals);
        self.game = Some(match state.setup.game {
            GameKind::Twelve => Box::new(twelve::TwelveGame::deal(dealer, cards, first, state)),
            GameKind::Fibonacci => {
                Box::new(fibonacci::FibonacciGame::deal(dealer, cards, first, state))
            }
        });
    }

    fn go_on(&mut self) -> Vec<Event> {
        match self.game.as_mut().map(|game| game.next(&self.state)) {
            Some(Next::Ask(asks)) => {
                self.state.events.extend(asks.into_iter().map(|ask| Event::Ask(Box::new(ask))))
            }
            Some(Next::End { winner, scores, reviews }) => {
                let state = &mut self.state;
                state.events.extend(state.diary.end(winner, state.now));
                if let Some(seat) = winner {
                    self.wins[seat] += 1;
                }
                let ending = Ending {
                    game: state.setup.game,
                    players: state.setup.players.clone(),
                    winner: winner_for(Seat::You, winner),
                    scores,
                    wins: self.wins,
                    reviews,
                };
                let replayed = ending.is_tie();
                state.events.push(Event::End(Box::new(ending)));
                self.game = None;
                if replayed {
                    self.start_game();
                    return self.go_on();
                }
            }
            None => {}
        }
        std::mem::take(&mut self.state.events)
    }
}

impl MatchState {
    fn tell(&mut self, announcement: Announcement, message: Message) {
        self.events.push(Event::Told(announcement, message));
    }

    fn note(&mut self, message: Message) {
        self.tell(Announcement::Note, message);
    }

    /// Passes on what is said to a line that is no move.
    fn reply(&mut self, reply: PuzzleReply, typed: &str) {
        self.events.extend(match reply {
            PuzzleReply::GoOn(step) => step.note.is_some().then_some(Event::Working(step)),
            PuzzleReply::Verdict(verdict) => {
                Some(Event::Verdict { verdict, typed: typed.to_owned() })
            }
        });
    }

    /// A move that cannot be had, which costs nothing.
    fn refuse(&mut self, (fault, message): (&'static str, Message)) {
        self.events.push(Event::Refused { fault, message });
    }

    fn keep_private(&mut self, seat: Seat) {
        self.events = self.events.drain(..).map(|event| event.caused_by(seat)).collect();
    }

    fn is_apart(&self) -> bool {
        self.setup.seating == Seating::Apart
    }

    /// How well the computer should play, if it is `matched`.
    fn effort(&self) -> Option<f64> {
        matches!(self.setup.players, Players::Matched).then(|| self.diary.form.effort())
    }

    fn wind_clock(&mut self) {
        if let Some(clock) = &mut self.clock {
            clock.wind(self.now);
        }
    }
}

fn winner_for(seat: Seat, winner: Option<Seat>) -> Winner {
    match winner {
        None => Winner::Draw,
        Some(winner) if winner == seat => Winner::You,
        Some(_) => Winner::Opponent,
    }
}

pub fn codes<T: ToString>(cards: &[T]) -> Vec<String> {
    cards.iter().map(T::to_string).collect()
}
