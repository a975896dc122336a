//! Whole games as state machines: a typed line goes in, and events come out. Nothing here knows of
//! the screen or the disk, and time is an argument.

mod diary;
mod event;
mod fibonacci;
mod pace;
mod players;
#[cfg(test)]
mod rig;
#[cfg(test)]
mod strength;
mod twelve;

use rand::{RngExt, SeedableRng};

pub use event::{Ask, Board, Deed, Ending, Event, Review, Wanted};
pub use pace::{Clock, Pace};
pub use players::Players;

use crate::progress::{Moment, Winner};
use crate::puzzle::{Dice, Game, HouseRules, Ladder};
use crate::seat::{Both, Seat};
use crate::text::{Message, msg};
use crate::tutor::Hint;
use crate::typed::{Word, is_phrase};
use diary::Diary;

/// A line from the keyboard.
#[derive(Clone, Copy, Debug)]
pub struct Typed<'a> {
    pub text: &'a str,
    /// Whether it was begun before the computer's latest move appeared, and so is no reply to it.
    pub overtaken: bool,
}

#[derive(Clone, Debug)]
pub struct Setup {
    pub game: Game,
    pub rules: HouseRules,
    pub players: Players,
    /// Whether people are at one screen, from which a hand must be hidden between turns.
    pub shared_screen: bool,
}

/// One game from deal to end.
trait Round: Send {
    fn hear(&mut self, typed: Typed<'_>, desk: &mut Desk);

    /// What to ask next, or how the game ended.
    fn next(&mut self, desk: &Desk) -> Next;

    /// Whether the computer may move by its clock now.
    fn is_open_to_clock(&self) -> bool {
        false
    }

    fn tick(&mut self, _desk: &mut Desk) {}
}

enum Next {
    Ask(Box<Ask>),
    End { winner: Option<Seat>, scores: Option<Both<i32>>, reviews: Vec<Review> },
}

/// What a round works with.
struct Desk {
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
    desk: Desk,
    deals: Dice,
    dealer: Option<Seat>,
    wins: Both<u32>,
    round: Option<Box<dyn Round>>,
}

impl Match {
    pub fn new(setup: Setup, clock: Option<Clock>, seed: u64, now: Moment) -> Self {
        let mut deals = Dice::seed_from_u64(seed);
        let (dice, diary) = (Dice::from_rng(&mut deals), Diary::new(&setup, now));
        let desk = Desk { setup, dice, clock, diary, now, events: Vec::new() };
        Self { desk, deals, dealer: None, wins: Both::default(), round: None }
    }

    pub fn is_playing(&self) -> bool {
        self.round.is_some()
    }

    /// Starts the next game.
    pub fn deal(&mut self, now: Moment) -> Vec<Event> {
        self.desk.now = now;
        self.start_round();
        self.go_on()
    }

    /// `None` is the end of input.
    pub fn hear(&mut self, typed: Option<Typed<'_>>, now: Moment) -> Vec<Event> {
        self.desk.now = now;
        let Some(round) = &mut self.round else { return Vec::new() };
        let Some(typed) = typed.filter(|typed| !is_phrase(typed.text, Word::Quit)) else {
            self.round = None;
            self.desk.events.extend(self.desk.diary.leave(now));
            self.desk.tell(Deed::Left, msg!("play-left"));
            return std::mem::take(&mut self.desk.events);
        };
        round.hear(typed, &mut self.desk);
        self.go_on()
    }

    /// When the computer will next move by itself, if it will.
    pub fn due(&self) -> Option<Moment> {
        self.round.as_ref().filter(|round| round.is_open_to_clock())?;
        self.desk.clock.as_ref().map(Clock::due)
    }

    /// The computer moves by its clock, while the last ask stays open. Nothing needs saving.
    pub fn tick(&mut self, now: Moment) -> Vec<Event> {
        self.desk.now = now;
        if let Some(round) = self.round.as_mut().filter(|round| round.is_open_to_clock()) {
            round.tick(&mut self.desk);
            self.desk.wind_clock();
        }
        std::mem::take(&mut self.desk.events)
    }

    fn start_round(&mut self) {
        let (first, desk) = (self.dealer.is_none(), &mut self.desk);
        let by_lot = Seat::BOTH[usize::from(self.deals.random_bool(0.5))];
        let dealer = *self.dealer.insert(self.dealer.map_or(by_lot, Seat::other));
        let name = desk.setup.players.subject(dealer);
        let opening = match first {
            true => msg!("play-deals-by-lot", name = name),
            false => msg!("play-deals", name = name),
        };
        desk.diary = Diary::new(&desk.setup, desk.now);
        desk.wind_clock();
        desk.tell(Deed::Deal { game: desk.setup.game, dealer }, opening);
        let cards = Dice::from_rng(&mut self.deals);
        self.round = Some(match desk.setup.game {
            Game::Twelve => Box::new(twelve::Round::deal(dealer, cards, first, desk)),
            Game::Fibonacci => Box::new(fibonacci::Round::deal(dealer, cards, first, desk)),
        });
    }

    fn go_on(&mut self) -> Vec<Event> {
        match self.round.as_mut().map(|round| round.next(&self.desk)) {
            Some(Next::Ask(ask)) => self.desk.events.push(Event::Ask(ask)),
            Some(Next::End { winner, scores, reviews }) => {
                let desk = &mut self.desk;
                desk.events.extend(desk.diary.end(winner, desk.now));
                winner.into_iter().for_each(|seat| self.wins[seat] += 1);
                let ending = Ending {
                    game: desk.setup.game,
                    players: desk.setup.players.clone(),
                    winner: winner_for(Seat::You, winner),
                    scores,
                    wins: self.wins,
                    reviews,
                };
                let replayed = ending.is_tie();
                desk.events.push(Event::End(Box::new(ending)));
                self.round = None;
                if replayed {
                    self.start_round();
                    return self.go_on();
                }
            }
            None => {}
        }
        std::mem::take(&mut self.desk.events)
    }
}

impl Desk {
    fn tell(&mut self, deed: Deed, message: Message) {
        self.events.push(Event::Told(deed, message));
    }

    fn note(&mut self, message: Message) {
        self.tell(Deed::Note, message);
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

/// The ladder of hints being climbed, and the rung reached.
#[derive(Default)]
struct Climb(Option<(Ladder, usize)>);

impl Climb {
    /// Until cards have been named, the ladder can still turn toward the child's latest try.
    fn next(&mut self, ladder: impl FnOnce() -> Ladder) -> Hint {
        let (ladder, rung) = match self.0.take() {
            Some((ladder, rung @ 2..)) => (ladder, (rung + 1).min(4)),
            lower => (ladder(), 1 + usize::from(lower.is_some())),
        };
        let hint = Hint::on(&ladder, rung);
        self.0 = Some((ladder, rung));
        hint
    }
}

pub fn codes<T: ToString>(cards: &[T]) -> Vec<String> {
    cards.iter().map(T::to_string).collect()
}
