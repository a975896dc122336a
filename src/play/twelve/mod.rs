//! One game of Multiple of Twelve: which line means what. `moves.rs` carries the moves out.

mod advice;
mod apart;
mod calls;
mod command;
mod moves;
mod review;
#[cfg(test)]
mod tests;

use super::diary::MoveKind;
use super::{Announcement, Ask, Board, Clock, Event, GameInput, MatchState, Next, Typed};
use crate::explain;
use crate::progress::Moment;
use crate::puzzle::composing::{Composed, Composing, HandToSolve, Judge};
use crate::puzzle::totalling::Totalling;
use crate::puzzle::{AnswerFault, Climb, Dice, PuzzleReply, Verdict};
use crate::seat::{Both, Seat};
use crate::text::{Arg, Message, msg};
use crate::twelve::game::Game;
use crate::twelve::matched::Matched;
use crate::twelve::solver::plays_by_card;
use crate::twelve::{Card, Hand, swap};
use calls::Call;
use command::Command;
use review::Notes;

pub struct TwelveGame {
    game: Game,
    /// Whose line is next, unless it says otherwise. Against the computer, always the learner's.
    keyboard: Seat,
    learners: Both<HumanPlayer>,
    /// The play that waits for each player's call. The computer's clock stops meanwhile.
    calls: Both<Option<Call>>,
    /// Whether the claim came by the clock, so that the learner may finish their own line first.
    interrupted: bool,
    matched: Matched,
    shown: Option<Board>,
}

#[derive(Default)]
struct HumanPlayer {
    hints: Climb,
    composing: Composing,
    /// A hint, the calculator or an explanation has helped since their last play.
    helped: bool,
    notes: Notes,
}

impl TwelveGame {
    pub fn deal(dealer: Seat, mut cards: Dice, first: bool, state: &mut MatchState) -> Self {
        if first {
            let (lots, size, more) = match state.setup.rules.twelve.multiple.value() {
                12 => (7, 8, 4),
                multiple => (3, multiple, multiple),
            };
            state.note(msg!(
                "play-twelve-how",
                lots = lots,
                size = size,
                more = more,
                total = lots * size + more
            ));
            match (state.setup.players.are_friends(), state.clock.is_some()) {
                _ if state.is_apart() => state.note(msg!("play-twelve-how-apart")),
                (true, _) => state.note(msg!("play-twelve-how-friends")),
                (false, true) => state.note(msg!("play-twelve-how-clock")),
                (false, false) => state.note(msg!("play-twelve-how-relaxed")),
            }
        }
        Self {
            game: Game::deal(state.setup.rules.twelve, dealer, &mut cards),
            keyboard: Seat::You,
            learners: Both::from_fn(|seat| HumanPlayer {
                composing: composing(seat, state),
                ..HumanPlayer::default()
            }),
            calls: Both::default(),
            interrupted: false,
            matched: Matched::default(),
            shown: None,
        }
    }

    fn hear_move(&mut self, mut line: &str, state: &mut MatchState) {
        let addressed = state.setup.players.addressed(line).filter(|_| !state.is_apart());
        // After "What does it make?" a bare 1 or 2 is a total.
        let addressed = addressed.filter(|_| !self.wants_total() || line.trim().len() > 1);
        if let Some((seat, rest)) = addressed {
            if seat != self.keyboard {
                self.set_aside();
            }
            self.keyboard = seat;
            line = rest;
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
                self.set_aside();
                let cards = typed_cards(&view.cards[..2]);
                state.unread(line, msg!("play-stuck").then(msg!("play-swap-how", cards = cards)));
            }
            Command::Play => self.hear_play(line, addressed.is_some(), state),
        }
    }

    /// Whether the play at the keyboard waits for its total.
    fn wants_total(&self) -> bool {
        self.learners[self.keyboard].composing.wants_total()
    }

    fn set_aside(&mut self) {
        self.learners[self.keyboard].composing.set_aside();
    }

    /// Lends a learner's working the hand that it is about, in which any play is right.
    fn at_work<T>(
        &mut self,
        seat: Seat,
        work: impl FnOnce(&mut Composing, HandToSolve<'_>) -> T,
    ) -> Option<T> {
        let hand = self.game.view(seat).hand()?;
        let rules = self.game.rules();
        let task =
            HandToSolve { hand: &hand, rules, answers: &plays_by_card(&hand, rules), target: None };
        Some(work(&mut self.learners[seat].composing, task))
    }

    fn hear_play(&mut self, line: &str, addressed: bool, state: &mut MatchState) {
        // Cards that only the other friend holds say whose play it is.
        if state.setup.players.are_friends() && !addressed && !state.is_apart() {
            let seats = [self.keyboard, self.keyboard.other()];
            if seats.map(|seat| self.at_work(seat, |working, task| working.is_own(line, task)))
                == [Some(false), Some(true)]
            {
                self.set_aside();
                self.keyboard = self.keyboard.other();
            }
        }
        match self.at_work(self.keyboard, |working, task| working.hear(line, task)) {
            Some(Composed::Shown(shown)) => self.learner_shows(*shown, line, state),
            Some(Composed::GoOn(step)) => state.reply(PuzzleReply::GoOn(step), line),
            Some(Composed::NoPlay(verdict)) => state.reply(PuzzleReply::Verdict(verdict), line),
            None => {}
        }
    }

    fn hint(&mut self, hand: &Hand, state: &mut MatchState) {
        let view = self.game.view(self.keyboard);
        let answers = plays_by_card(hand, view.rules);
        let task = HandToSolve { hand, rules: view.rules, answers: &answers, target: None };
        let HumanPlayer { hints, composing, helped, .. } = &mut self.learners[self.keyboard];
        let advice = answers.is_empty().then(|| swap::advice(&view));
        let hint = hints.next(|| match &advice {
            Some(advice) => advice::toward_a_swap(&view, advice),
            None => advice::toward_a_play(task, composing),
        });
        if let Some(ladder) = hints.ladder() {
            composing.follow(ladder, hint.rung, task);
        }
        *helped = true;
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
        state.events.push(state.diary.did(player, MoveKind::Calc, state.now));
        let announcement =
            Announcement::Calc { player, expression: sum.to_string(), value: sum.value() };
        state.tell(announcement, msg!("play-calc", sum = explain::working::done(&sum)));
    }
}

impl TwelveGame {
    fn wanted(&self) -> GameInput {
        match (self.wants_total(), &self.calls[self.keyboard]) {
            (true, _) => GameInput::Total,
            (false, Some(call)) => GameInput::Challenge(call.claim.clone()),
            (false, None) => GameInput::Answer,
        }
    }

    fn ask(&mut self, player: Seat, what: GameInput, state: &MatchState) -> Ask {
        let players = state.setup.players.clone();
        let in_sight = players.are_friends() && !state.is_apart();
        let friend = in_sight.then(|| self.game.view(player.other()).cards);
        let board = Board::Twelve { view: self.game.view(player), friend };
        let changed =
            what == GameInput::Answer && self.shown.replace(board.clone()).as_ref() != Some(&board);
        let asking = match (&what, &self.calls[player]) {
            (GameInput::Challenge(_), Some(call)) => {
                call.working.as_ref().and_then(Totalling::asked)
            }
            _ => self.learners[player].composing.asking(),
        };
        Ask { asking: asking.cloned(), what, player, players, board, changed }
    }
}

impl super::GameInPlay for TwelveGame {
    fn hear(&mut self, from: Option<Seat>, typed: Typed<'_>, state: &mut MatchState) {
        if let Some(seat) = from {
            return self.hear_apart(seat, typed, state);
        }
        let Typed { text, overtaken } = typed;
        let interrupted = std::mem::take(&mut self.interrupted);
        let is_call = command::call(text).is_some();
        let is_move = !is_call && !matches!(Command::read(text), Command::Hint | Command::Calc(_));
        let waiting = self.calls[self.keyboard].as_ref().map(|call| call.claim.line.clone());
        if waiting.is_some() && !self.wants_total() {
            let is_stray = interrupted && (text.trim().is_empty() || (is_call && overtaken));
            if !is_stray {
                if !(interrupted && (overtaken || is_move)) {
                    return self.hear_call(text, state);
                }
                self.hear_move(text, state);
            }
        } else if !self.game.is_over() || self.wants_total() || overtaken {
            // When the computer's swap has taken the last card, only a line already begun still counts.
            self.hear_move(text, state);
        }
        if let Some(claim) = waiting
            && !self.wants_total()
        {
            state.note(msg!("play-call-waiting", claim = Arg::math(claim)));
        }
    }

    fn next(&mut self, state: &MatchState) -> Next {
        let is_finishing =
            self.oldest_call().is_some() || (self.wants_total() && !state.is_apart());
        if self.game.is_over() && !is_finishing {
            let review = |seat: &Seat| self.learners[*seat].notes.review(*seat);
            let reviews = state.setup.players.learners().iter().map(review).collect();
            let winner = self.game.leader();
            let scores = Some(self.game.scores());
            return Next::End { winner, scores, reviews };
        }
        Next::Ask(if state.is_apart() {
            Seat::BOTH.map(|seat| self.ask(seat, self.wanted_apart(seat), state)).into()
        } else {
            vec![self.ask(self.keyboard, self.wanted(), state)]
        })
    }

    fn due(&self, state: &MatchState) -> Option<Moment> {
        match self.oldest_call() {
            Some((_, stands_at)) => state.is_apart().then_some(stands_at),
            None if self.wants_total() || self.game.is_over() => None,
            None => state.clock.as_ref().map(Clock::due),
        }
    }

    fn judged_by(&self, judge: Seat) -> Option<Moment> {
        self.calls[judge].as_ref().map(|call| call.stands_at)
    }

    fn tick(&mut self, state: &mut MatchState) {
        if state.is_apart() {
            return self.let_oldest_stand(state);
        }
        let choice = self.computer_chooses(state);
        self.computer_moves(choice, state);
        self.interrupted = self.calls.you.is_some();
        if self.interrupted {
            state.note(msg!("play-call-when-ready"));
        } else if self.game.is_over() {
            state.note(msg!("play-reserve-empty").then(msg!("press-enter")));
        }
    }
}

fn composing(seat: Seat, state: &MatchState) -> Composing {
    let judge = if state.setup.players.are_friends() { Judge::Friend } else { Judge::Computer };
    Composing::new(judge, state.setup.known[seat])
}

impl MatchState {
    fn unread(&mut self, typed: &str, wanted: Message) {
        let verdict = Box::new(Verdict::refused(AnswerFault::Unreadable, wanted));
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
