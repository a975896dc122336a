//! One game of Multiple of Twelve: which line means what. `moves.rs` carries the moves out.

mod advice;
mod command;
mod moves;
mod offer;
mod review;
#[cfg(test)]
mod tests;

use super::diary::Action;
use super::{Announcement, Ask, Board, Climb, Event, MatchState, Next, Typed, Wanted};
use crate::explain;
use crate::puzzle::{Dice, Fault, Verdict};
use crate::seat::{Both, Seat};
use crate::text::{Arg, Message, msg};
use crate::twelve::expression::Expression;
use crate::twelve::game::Game;
use crate::twelve::mistake::Claim;
use crate::twelve::{self, Card, Hand, swap};
use command::{Command, Refused};
use offer::{Follows, Offer};
use review::Notes;

pub struct TwelveGame {
    game: Game,
    /// Whose line is next, unless it says otherwise. Against the computer, always the learner's.
    keyboard: Seat,
    learners: Both<Learner>,
    /// A play that waits for its total.
    offer: Option<Offer>,
    /// A play that waits for the other player's call. The computer's clock stops meanwhile.
    claim: Option<(Seat, Claim)>,
    /// Whether the claim came by the clock, so that the learner may finish their own line first.
    interrupted: bool,
    call_hints: Climb,
    shown: Option<Board>,
}

#[derive(Default)]
struct Learner {
    hints: Climb,
    tried: Option<Expression>,
    /// A hint, the calculator or an explanation has helped since their last play.
    helped: bool,
    notes: Notes,
}

impl TwelveGame {
    pub fn deal(dealer: Seat, mut cards: Dice, first: bool, state: &mut MatchState) -> Self {
        if first {
            state.note(msg!("play-twelve-how"));
            match (state.setup.players.are_friends(), state.clock.is_some()) {
                (true, _) => state.note(msg!("play-twelve-how-friends")),
                (false, true) => state.note(msg!("play-twelve-how-clock")),
                (false, false) => state.note(msg!("play-twelve-how-relaxed")),
            }
        }
        Self {
            game: Game::deal(state.setup.rules.twelve, dealer, &mut cards),
            keyboard: Seat::You,
            learners: Both::default(),
            offer: None,
            claim: None,
            interrupted: false,
            call_hints: Climb::default(),
            shown: None,
        }
    }

    fn hear_call(&mut self, line: &str, claim: &Claim, state: &mut MatchState) {
        match (Command::read(line), command::call(line)) {
            (Command::Hint, _) => {
                let rules = self.game.rules();
                let hint = self.call_hints.next(|| advice::toward_a_call(claim, rules));
                state.diary.hinted(self.keyboard);
                state.events.push(Event::Hint(hint, None));
            }
            (Command::Calc(sum), _) => self.calculate(sum, state),
            (_, Some(challenged)) => self.call(line, challenged, state),
            (_, None) => state.unread(line, msg!("play-call-how")),
        }
    }

    fn hear_move(&mut self, mut line: &str, state: &mut MatchState) {
        let addressed = state.setup.players.addressed(line);
        // After "What does it make?" a bare 1 or 2 is a total.
        let addressed = addressed.filter(|_| self.offer.is_none() || line.trim().len() > 1);
        if let Some((seat, rest)) = addressed {
            self.offer.take_if(|_| seat != self.keyboard);
            (self.keyboard, line) = (seat, rest);
            if line.trim().is_empty() {
                return;
            }
        }
        let view = self.game.view(self.keyboard);
        let Some(hand) = view.hand() else { return };
        match Command::read(line) {
            Command::Hint => self.hint(&hand, state),
            Command::Calc(sum) => self.calculate(sum, state),
            Command::Joker(how) => self.learner_uses_joker(how, state),
            Command::Swap(cards) => match command::swap(cards, &view.cards, view.rules) {
                Ok(cards) => self.learner_swaps(&cards, state),
                Err(refused) => state.refuse(refused),
            },
            Command::Stuck => {
                self.offer = None;
                let cards = typed_cards(&view.cards[..2]);
                state.unread(line, msg!("play-stuck").then(msg!("play-swap-how", cards = cards)));
            }
            Command::Play => self.hear_play(line, &hand, addressed.is_some(), state),
        }
    }

    fn hear_play(&mut self, line: &str, hand: &Hand, addressed: bool, state: &mut MatchState) {
        if let Some(offer) = self.offer.take() {
            match offer.follows(line) {
                Follows::Total(said) => return self.learner_shows(&offer.with_total(said), state),
                Follows::AnotherPlay => {}
                Follows::Unclear => {
                    self.offer = Some(offer);
                    return state.unread(line, msg!("type-the-total"));
                }
            }
        }
        let (rules, friends) = (self.game.rules(), state.setup.players.are_friends());
        let mut offer = match Offer::read(hand, line, rules) {
            Ok(offer) => offer,
            Err(verdict) => {
                return state.events.push(Event::Verdict { verdict, typed: line.into() });
            }
        };
        // Cards that only the other friend holds say whose play it is.
        if friends && !addressed && offer.cards.is_none() {
            let other = self.game.view(self.keyboard.other()).hand();
            let theirs = other.and_then(|hand| Offer::read(&hand, line, rules).ok());
            if let Some(theirs) = theirs.filter(|theirs| theirs.cards.is_some()) {
                (self.keyboard, offer) = (self.keyboard.other(), theirs);
            }
        }
        self.learners[self.keyboard].tried = Some(offer.sum.clone());
        // Between friends a broken rule is for the friend to catch, so it too is asked its total.
        let goes_on = if friends { offer.cards.is_some() } else { offer.keeps_the_card_rules() };
        if goes_on && offer.lacks_total() {
            self.offer = Some(offer);
        } else {
            self.learner_shows(&offer, state);
        }
    }

    fn hint(&mut self, hand: &Hand, state: &mut MatchState) {
        let view = self.game.view(self.keyboard);
        let learner = &mut self.learners[self.keyboard];
        let advice = twelve::best(hand, view.rules).is_none().then(|| swap::advice(&view));
        let hint = learner.hints.next(|| match &advice {
            Some(advice) => advice::toward_a_swap(&view, advice),
            None => advice::toward_a_play(hand, view.rules, learner.tried.as_ref()),
        });
        learner.helped = true;
        // A hint that leads to other cards sets the unfinished play aside.
        let aim = learner.hints.0.as_ref().map(|(ladder, _)| ladder.answer.as_str());
        let aim = aim.and_then(|answer| twelve::check(hand, answer, view.rules).ok());
        let aim = aim.map(|play| play.combination().shapes());
        self.offer.take_if(|offer| {
            let own = twelve::check(hand, &offer.typed, view.rules).ok();
            aim.is_none() || own.map(|play| play.combination().shapes()) != aim
        });
        state.diary.hinted(self.keyboard);
        state.hold_clock();
        let advice = advice.filter(|_| hint.rung >= 3);
        state.events.push(Event::Hint(hint, advice));
    }

    fn calculate(&mut self, typed: &str, state: &mut MatchState) {
        let sum = match command::calc(typed, self.game.rules()) {
            Ok(sum) => sum,
            Err(refused) => return state.refuse(refused),
        };
        let player = self.keyboard;
        self.learners[player].helped = true;
        state.events.push(state.diary.did(player, Action::Calc, state.now));
        let announcement =
            Announcement::Calc { player, expression: sum.to_string(), value: sum.value() };
        state.tell(announcement, msg!("play-calc", sum = explain::working::done(&sum)));
    }
}

impl super::GameInPlay for TwelveGame {
    fn hear(&mut self, Typed { text, overtaken }: Typed<'_>, state: &mut MatchState) {
        let interrupted = std::mem::take(&mut self.interrupted);
        let is_call = command::call(text).is_some();
        let is_move = !is_call && !matches!(Command::read(text), Command::Hint | Command::Calc(_));
        let waiting = self.claim.clone();
        match waiting.clone().filter(|_| self.offer.is_none()) {
            Some(_) if interrupted && (text.trim().is_empty() || (is_call && overtaken)) => {}
            Some(_) if interrupted && (overtaken || is_move) => self.hear_move(text, state),
            Some((_, claim)) => return self.hear_call(text, &claim, state),
            // The computer's swap took the last card. Only a line already begun still counts.
            None if self.game.is_over() && self.offer.is_none() && !overtaken => {}
            None => self.hear_move(text, state),
        }
        if let (Some((_, claim)), None) = (waiting, &self.offer) {
            state.note(msg!("play-call-waiting", claim = Arg::math(claim.line)));
        }
    }

    fn next(&mut self, state: &MatchState) -> Next {
        let players = state.setup.players.clone();
        let what = match (&self.offer, &self.claim) {
            (Some(_), _) => Wanted::Total,
            (None, Some((_, claim))) => Wanted::Challenge(claim.clone()),
            (None, None) if self.game.is_over() => {
                let review = |seat: &Seat| self.learners[*seat].notes.review(*seat);
                let reviews = players.learners().iter().map(review).collect();
                let (winner, scores) = (self.game.leader(), Some(self.game.scores()));
                return Next::End { winner, scores, reviews };
            }
            (None, None) => Wanted::Answer,
        };
        let friend = players.are_friends().then(|| self.game.view(self.keyboard.other()).cards);
        let board = Board::Twelve { view: self.game.view(self.keyboard), friend };
        let changed =
            what == Wanted::Answer && self.shown.replace(board.clone()).as_ref() != Some(&board);
        Next::Ask(Box::new(Ask { what, player: self.keyboard, players, board, changed }))
    }

    fn is_open_to_clock(&self) -> bool {
        self.claim.is_none() && self.offer.is_none() && !self.game.is_over()
    }

    fn tick(&mut self, state: &mut MatchState) {
        let choice = self.computer_chooses(state);
        self.computer_moves(choice, state);
        self.interrupted = self.claim.is_some();
        if self.interrupted {
            state.note(msg!("play-call-when-ready"));
        } else if self.game.is_over() {
            state.note(msg!("play-reserve-empty").then(msg!("press-enter")));
        }
    }
}

impl MatchState {
    fn refuse(&mut self, (fault, message): Refused) {
        self.events.push(Event::Refused { fault, message });
    }

    fn unread(&mut self, typed: &str, wanted: Message) {
        let verdict = Box::new(Verdict::refused(Fault::Unreadable, wanted));
        self.events.push(Event::Verdict { verdict, typed: typed.to_owned() });
    }

    fn hold_clock(&mut self) {
        if let Some(clock) = &mut self.clock {
            clock.hold(self.now);
        }
    }
}

/// Cards as they can be typed on the keyboard of the listener's language: `3S 9H`, `3п 9ч`.
fn typed_cards(cards: &[Card]) -> Arg {
    let typed = |card: &Card| {
        msg!("play-card-typed", rank = explain::twelve::rank(*card), suit = card.suit.code())
    };
    Arg::Sentences(cards.iter().map(typed).collect())
}
