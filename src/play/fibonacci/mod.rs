//! One game of Fibonacci.

mod review;
#[cfg(test)]
mod tests;

use super::diary::MoveKind;
use super::{Announcement, Ask, Board, Event, GameInput, MatchState, Next, Seating, Typed};
use crate::explain::fibonacci as words;
use crate::fibonacci::game::{Effect, End, Game, View};
use crate::fibonacci::{Turn, opponent, placements};
use crate::progress::Scoring;
use crate::puzzle::{
    Climb, Dice, PuzzleReply, Verdict,
    fibonacci_place::{self, Trying},
};
use crate::seat::{Both, Seat};
use crate::text::{Message, msg};
use crate::typed::{Word, is_phrase};

pub struct FibonacciGame {
    game: Game,
    /// For the reshuffle.
    cards: Dice,
    hints: Climb,
    trying: Trying,
    /// Each learner's turns, with what they could see at the time.
    turns: Both<Vec<(View, Turn)>>,
    /// Whether the keyboard is being passed from one friend to the other.
    handing_over: bool,
    changed: bool,
}

impl FibonacciGame {
    pub fn deal(dealer: Seat, mut cards: Dice, first: bool, state: &mut MatchState) -> Self {
        if first {
            state.note(msg!("play-fibonacci-how"));
        }
        let mut game = Self {
            game: Game::deal(state.setup.rules.fibonacci, dealer, &mut cards),
            cards,
            hints: Climb::default(),
            trying: Trying::default(),
            turns: Both::default(),
            handing_over: hides_hands(state),
            changed: true,
        };
        game.computer_moves(state);
        game
    }

    fn computer_moves(&mut self, state: &mut MatchState) {
        if let Some(level) = state.setup.players.level()
            && self.game.mover() == Seat::Opponent
            && self.game.end().is_none()
        {
            let view = self.game.view(Seat::Opponent);
            let turn = match state.effort() {
                Some(effort) => opponent::matched(effort, &view, &mut state.dice),
                None => opponent::choose(level, &view, &mut state.dice),
            };
            self.take(turn, state);
        }
    }

    fn learner_takes(&mut self, turn: Turn, view: View, typed: &str, state: &mut MatchState) {
        let reason = match turn {
            Turn::Lay(placement) => msg!("yes").then(words::reason(&view.table, placement)),
            Turn::Draw => msg!("check-may-draw"),
        };
        let verdict = Box::new(Verdict::right(0, reason));
        let best = u8::from(!placements(&view.table, &view.hand, view.rules).is_empty());
        state.diary.scored(Scoring { points: u8::from(turn != Turn::Draw), best, multiple: None });
        state.events.push(state.diary.judged(
            view.seat,
            MoveKind::Turn,
            (typed, &verdict),
            state.now,
        ));
        if hides_hands(state) {
            state.events.push(Event::Conceal);
            self.handing_over = true;
        }
        if turn != Turn::Draw {
            state.events.push(Event::Verdict { verdict, typed: typed.to_owned() });
        }
        self.turns[view.seat].push((view, turn));
        self.hints = Climb::default();
        self.trying = Trying::default();
        self.changed = true;
        self.take(turn, state);
        self.computer_moves(state);
    }

    fn take(&mut self, turn: Turn, state: &mut MatchState) {
        let player = self.game.mover();
        let name = state.setup.players.subject(player);
        let alone = player == Seat::You && !state.setup.players.are_friends();
        let effect = self.game.take(turn, &mut self.cards);
        let table = *self.game.position().0;
        match effect {
            Effect::Laid(way) => {
                let by_computer = !state.setup.players.learners().contains(&player);
                // A learner has just been told so, with the reason why their card fits.
                let cleared = by_computer && table.is_empty();
                let cleared = cleared.then(|| msg!("fibonacci-cross-finished"));
                let laid = msg!("play-lays", name = name, placement = words::placement(way));
                state.tell(
                    Announcement::Lay { player, placement: way, table },
                    Message::joined([laid].into_iter().chain(cleared)),
                );
            }
            Effect::Drew { card, reshuffled } => {
                if let Some(deck) = reshuffled {
                    let announcement = Announcement::Reshuffle { deck, table };
                    state.tell(announcement, msg!("play-reshuffle"));
                }
                let told = if alone {
                    msg!("play-you-draw", card = words::card(card))
                } else {
                    msg!("play-draws", name = name)
                };
                state.tell(
                    Announcement::Draw { player, card: alone.then(|| card.to_string()) },
                    told,
                );
            }
            Effect::Passed => {
                state.tell(Announcement::Pass { player }, msg!("play-passes", name = name))
            }
        }
    }
}

impl super::GameInPlay for FibonacciGame {
    fn hear(&mut self, from: Option<Seat>, Typed { text, .. }: Typed<'_>, state: &mut MatchState) {
        if from == Some(self.game.mover().other()) {
            let name = state.setup.players.label(self.game.mover());
            return state.refuse(("not-your-turn", msg!("play-not-your-turn", name = name)));
        }
        if std::mem::take(&mut self.handing_over) {
            return;
        }
        let view = self.game.view(self.game.mover());
        let View { table, hand, rules, seat, .. } = &view;
        if is_phrase(text, Word::Hint) {
            let answers = placements(table, hand, *rules);
            self.trying.asked = true;
            let ladder =
                || fibonacci_place::ladder(table, hand, &answers, self.trying.tried.as_ref());
            state.diary.hinted(*seat);
            return state.events.push(Event::Hint(self.hints.next(ladder), None));
        }
        match self.trying.hear(table, hand, text, *rules) {
            Ok(turn) => self.learner_takes(turn, view, text, state),
            Err(reply) => {
                if let PuzzleReply::Verdict(verdict) = &*reply
                    && verdict.fault().is_some_and(|fault| fault.costs_a_try())
                {
                    let step =
                        state.diary.judged(*seat, MoveKind::Turn, (text, verdict), state.now);
                    state.events.push(step);
                }
                state.reply(*reply, text);
            }
        }
    }

    fn next(&mut self, state: &MatchState) -> Next {
        let players = state.setup.players.clone();
        if let Some(end) = self.game.end() {
            let review = |seat: &Seat| review::of(*seat, &self.turns[*seat], &mut self.cards);
            let winner = if let End::WonBy(seat) = end { Some(seat) } else { None };
            let reviews = players.learners().iter().map(review).collect();
            return Next::End { winner, scores: None, reviews };
        }
        let player = self.game.mover();
        let what = if self.handing_over { GameInput::Ready } else { GameInput::Answer };
        let changed = !self.handing_over && std::mem::take(&mut self.changed);
        let waiting = state.is_apart().then_some((player.other(), GameInput::Wait));
        let ask = |(player, what)| {
            let board = Board::Fibonacci(self.game.view(player));
            Ask { what, asking: None, player, players: players.clone(), board, changed }
        };
        Next::Ask([(player, what)].into_iter().chain(waiting).map(ask).collect())
    }
}

fn hides_hands(state: &MatchState) -> bool {
    state.setup.seating == Seating::OneScreen && state.setup.players.are_friends()
}
