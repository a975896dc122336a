//! Carries out the moves of either side, and tells of them.

use super::{TwelveGame, composing};
use crate::explain::twelve::{cards, no_score};
use crate::play::diary::MoveKind;
use crate::play::event::Offence;
use crate::play::{Announcement, Event, MatchState, codes};
use crate::progress::Scoring;
use crate::puzzle::composing::{OfferedPlay, accepted};
use crate::puzzle::{AnswerFault, Climb, Verdict};
use crate::seat::{Level, Seat};
use crate::text::{Message, msg};
use crate::twelve::game::{JokerUse, Move, Ruling, View};
use crate::twelve::mistake::Claim;
use crate::twelve::{Card, Rules, best, opponent};

const COMPUTER: Seat = Seat::Opponent;

impl TwelveGame {
    pub(super) fn learner_shows(
        &mut self,
        shown: OfferedPlay,
        typed: &str,
        state: &mut MatchState,
    ) {
        let player = self.keyboard;
        let rules = self.game.rules();
        let mut verdict = verdict_on(&shown, rules);
        // Without cards, and a total that would score, there is nothing for a friend to check.
        let total = shown.said.filter(|said| rules.points_for(*said).is_some());
        let claim = total.zip(shown.cards.clone()).map(|(total, cards)| Claim {
            line: format!("{} = {total}", shown.sum),
            total,
            cards,
            rules,
        });
        // A false step beside a right total is told at once, since the claim would hide it.
        let claim = claim.filter(|claim| verdict.is_correct() || !claim.is_sound());
        let view = self.game.view(player);
        let learner = &mut self.learners[player];
        if learner.helped {
            verdict.facts.right.clear();
        }
        // Putting a slip right, once it has been explained, does not show that the fact is known.
        learner.helped |= verdict.wrong_sum.is_some();
        let right = claim.clone().filter(|_| verdict.is_correct());
        if right.is_some() {
            learner.helped = false;
            learner.notes.hand_used(&view, right.as_ref());
        }
        state.diary.scored(scoring(&view, right.as_ref()));
        if let Some(clock) = &mut state.clock {
            clock.learner_played_in(state.diary.millis_since_last_step(player, state.now));
        }
        state.events.push(state.diary.judged(
            player,
            MoveKind::Play,
            (&shown.line, &verdict),
            state.now,
        ));
        let told = Event::Verdict { verdict: Box::new(verdict), typed: typed.to_owned() };
        if state.setup.players.are_friends() {
            return match claim {
                Some(claim) => self.show(player, claim, state.is_apart().then_some(told), state),
                None => state.events.push(told),
            };
        }
        self.at_the_same_moment(state, |this, state| {
            state.events.push(told);
            match right {
                Some(claim) => drop(this.settle(player, &claim, false, state)),
                None => {
                    this.game.catch(player, shown.cards.as_deref().unwrap_or_default());
                    state.penalty(player, Offence::WrongClaim, msg!("play-computer-challenges"));
                    state.hold_clock();
                }
            }
        });
    }

    pub(super) fn learner_swaps(&mut self, given_up: &[Card], state: &mut MatchState) {
        let player = self.keyboard;
        self.set_aside();
        let view = self.game.view(player);
        self.learners[player].notes.hand_used(&view, None);
        state.diary.scored(scoring(&view, None));
        state.events.push(state.diary.did(player, MoveKind::Swap, state.now));
        self.at_the_same_moment(state, |this, state| this.swap(player, given_up, state));
        if state.setup.players.are_friends() {
            self.keyboard = player.other();
        }
    }

    pub(super) fn learner_uses_joker(&mut self, how: JokerUse, state: &mut MatchState) {
        let player = self.keyboard;
        let view = self.game.view(self.keyboard);
        if !view.jokers[player] {
            return state.refuse(("joker-used", msg!("play-joker-used")));
        }
        if how == JokerUse::NewHand {
            self.set_aside();
            self.learners[player].notes.hand_used(&view, None);
        }
        state.events.push(state.diary.did(player, MoveKind::Joker, state.now));
        self.use_joker(player, how, state);
    }

    /// Without a clock the computer moves once for each play or swap of the learner. It chooses
    /// before it sees theirs, and its move counts even if theirs empties the reserve.
    fn at_the_same_moment(
        &mut self,
        state: &mut MatchState,
        learner: impl FnOnce(&mut Self, &mut MatchState),
    ) {
        let choice = state.clock.is_none().then(|| self.computer_chooses(state)).flatten();
        learner(self, state);
        self.computer_moves(choice, state);
    }

    /// Its joker, like the learner's, takes no time, and so is used at once.
    pub(super) fn computer_chooses(&mut self, state: &mut MatchState) -> Option<Move> {
        let effort = state.effort();
        let level = state.setup.players.level()?;
        let level = if effort.is_some_and(|effort| effort > 1.0) { Level::Sharp } else { level };
        if let Some(how) = opponent::joker(level, &self.game.view(COMPUTER), &mut state.dice) {
            self.use_joker(COMPUTER, how, state);
        }
        let view = self.game.view(COMPUTER);
        Some(match effort {
            Some(effort) => self.matched.choose(effort, &view, &mut state.dice),
            None => opponent::choose(level, &view, &mut state.dice),
        })
    }

    pub(super) fn computer_moves(&mut self, choice: Option<Move>, state: &mut MatchState) {
        match choice {
            Some(Move::Show(claim)) => self.show(COMPUTER, claim, None, state),
            Some(Move::Swap(given_up)) => self.swap(COMPUTER, &given_up, state),
            None => {}
        }
    }

    pub(super) fn settle(
        &mut self,
        player: Seat,
        claim: &Claim,
        challenged: bool,
        state: &mut MatchState,
    ) -> Ruling {
        let ruling = self.game.settle(player, claim, challenged);
        let players = state.setup.players.clone();
        let loses = |seat| msg!("play-loses-a-point", name = players.subject(seat));
        match ruling {
            Ruling::Caught => {
                state.penalty(player, Offence::WrongClaim, loses(player));
                return ruling;
            }
            Ruling::WronglyChallenged => {
                state.penalty(player.other(), Offence::WrongChallenge, loses(player.other()));
            }
            Ruling::Stands | Ruling::SlippedBy => {}
        }
        let line = claim.line.clone();
        let points = i32::from(claim.points());
        state.tell(
            Announcement::Play { player, claim: line, cards: codes(&claim.cards), points },
            msg!("play-scores", name = players.subject(player), points = points),
        );
        self.hand_changed(player, state);
        ruling
    }

    fn swap(&mut self, player: Seat, given_up: &[Card], state: &mut MatchState) {
        self.game.swap(player, given_up);
        self.hand_changed(player, state);
        let name = state.setup.players.subject(player);
        let told = msg!("play-swaps", name = name, cards = cards(given_up));
        state.tell(Announcement::Swap { player, cards: codes(given_up) }, told);
    }

    fn use_joker(&mut self, player: Seat, how: JokerUse, state: &mut MatchState) {
        let Some(given_up) = self.game.use_joker(player, how) else { return };
        let name = state.setup.players.subject(player);
        let told = match how {
            JokerUse::KeepHand => msg!("play-joker-keep", name = name),
            JokerUse::NewHand => {
                self.hand_changed(player, state);
                msg!("play-joker-new", name = name)
            }
        };
        state.tell(Announcement::Joker { player, cards: codes(&given_up), points: 1 }, told);
    }

    fn hand_changed(&mut self, player: Seat, state: &MatchState) {
        let learner = &mut self.learners[player];
        learner.hints = Climb::default();
        learner.composing = composing(player, state);
    }
}

fn scoring(view: &View, right: Option<&Claim>) -> Scoring {
    let best = view.hand().and_then(|hand| best(&hand, view.rules)).map_or(0, |play| play.points());
    Scoring { points: right.map_or(0, Claim::points), best, multiple: Some(view.rules.multiple) }
}

fn verdict_on(shown: &OfferedPlay, rules: Rules) -> Verdict {
    let laid_out = match &shown.judged {
        Ok(laid_out) => laid_out,
        Err(verdict) => return (**verdict).clone(),
    };
    let verdict = match laid_out.play() {
        Ok(play) => Verdict::right(play.points(), accepted(laid_out, &play, None)),
        Err(refusal) => Verdict::refused(
            AnswerFault::Twelve(refusal.fault().clone()),
            no_score(shown.sum.value(), rules.multiple),
        ),
    };
    verdict.knowing(&shown.sum)
}

impl MatchState {
    fn penalty(&mut self, player: Seat, reason: Offence, message: Message) {
        self.tell(Announcement::Penalty { player, reason, points: -1 }, message);
    }
}
