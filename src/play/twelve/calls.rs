//! A play that has been shown, and the other player's call on it.

use chrono::TimeDelta;

use super::command::{self, Command};
use super::{TwelveGame, advice};
use crate::play::diary::MoveKind;
use crate::play::{Event, MatchState};
use crate::progress::Moment;
use crate::puzzle::totalling::Totalling;
use crate::puzzle::{AnswerFault, Climb, Verdict};
use crate::seat::Seat;
use crate::text::msg;
use crate::twelve::game::Ruling;
use crate::twelve::mistake::Claim;

/// Between two devices, a play stands once its judge has done nothing about it for this long.
const TIME_TO_CALL: TimeDelta = TimeDelta::seconds(60);

pub struct Call {
    pub claim: Claim,
    /// What its player will be told if it is caught, when they have a screen of their own.
    own_verdict: Option<Event>,
    hints: Climb,
    /// Its sum, as the judge checks it.
    pub working: Option<Totalling>,
    pub stands_at: Moment,
}

impl TwelveGame {
    pub(super) fn show(
        &mut self,
        player: Seat,
        claim: Claim,
        own_verdict: Option<Event>,
        state: &mut MatchState,
    ) {
        let rules = self.game.rules();
        let players = state.setup.players.clone();
        state.events.push(Event::Claim { player, claim: claim.clone(), rules, players });
        self.calls[player.other()] = Some(Call {
            working: advice::sum_of(&claim).map(|sum| Totalling::new(sum, rules)),
            claim,
            own_verdict,
            hints: Climb::default(),
            stands_at: state.now + TIME_TO_CALL,
        });
        self.keyboard = player.other();
    }

    pub(super) fn hear_call(&mut self, line: &str, state: &mut MatchState) {
        let Some(call) = &mut self.calls[self.keyboard] else { return };
        call.stands_at = state.now + TIME_TO_CALL;
        match (Command::read(line), command::call(line)) {
            (Command::Hint, _) => {
                let known = state.setup.known[self.keyboard];
                let hint = call.hints.next(|| advice::toward_a_call(&call.claim, known));
                if let Some((sum, ladder)) = call.working.as_mut().zip(call.hints.ladder()) {
                    sum.follow(&ladder.rungs[hint.rung - 1]);
                }
                state.diary.hinted(self.keyboard);
                state.events.push(Event::Hint(hint, None));
            }
            (Command::Calc(sum), _) => self.calculate(sum, state),
            (_, Some(challenged)) => self.call(line, challenged, state),
            (_, None) => {
                let how = || msg!("play-call-how");
                match call.working.as_mut().and_then(|sum| sum.hear_aside(line, how())) {
                    Some(reply) => state.reply(reply, line),
                    None => state.unread(line, how()),
                }
            }
        }
    }

    /// The learner at the keyboard challenges the waiting claim, or lets it stand.
    fn call(&mut self, typed: &str, challenged: bool, state: &mut MatchState) {
        let judge = self.keyboard;
        let Some(Call { claim, .. }) = &self.calls[judge] else { return };
        let reason = advice::reason(claim);
        let verdict = if challenged != claim.is_sound() {
            Verdict::right(0, msg!("referee-caught").then(reason))
        } else {
            Verdict::refused(AnswerFault::WrongCall, msg!("play-was-right").then(reason))
        };
        state.events.push(state.diary.judged(judge, MoveKind::Call, (typed, &verdict), state.now));
        // A wrong claim that is let stand is not given away until the game is over.
        if challenged {
            let verdict = Box::new(verdict);
            state.events.push(Event::Verdict { verdict, typed: typed.to_owned() });
        }
        self.close_call(judge, challenged, state);
        state.wind_clock();
    }

    pub(super) fn close_call(&mut self, judge: Seat, challenged: bool, state: &mut MatchState) {
        let Some(Call { claim, own_verdict, .. }) = self.calls[judge].take() else { return };
        let told = own_verdict.filter(|_| challenged);
        state.events.extend(told.map(|verdict| verdict.only_for(judge.other())));
        if self.settle(judge.other(), &claim, challenged, state) == Ruling::SlippedBy {
            self.learners[judge].notes.slipped_by.push(advice::slipped_by(&claim));
        }
    }
}
