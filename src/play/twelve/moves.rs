//! Carries out the moves of either side, and tells of them.

use super::offer::Offer;
use super::{Round, advice};
use crate::explain::twelve::cards;
use crate::play::diary::Action;
use crate::play::event::Offence;
use crate::play::{Climb, Deed, Desk, Event, codes};
use crate::puzzle::{Fault, Verdict};
use crate::seat::Seat;
use crate::text::{Message, msg};
use crate::twelve::Card;
use crate::twelve::game::{JokerUse, Ruling};
use crate::twelve::mistake::Claim;
use crate::twelve::opponent::{self, Move};

const COMPUTER: Seat = Seat::Opponent;

impl Round {
    pub(super) fn learner_shows(&mut self, offer: &Offer, desk: &mut Desk) {
        let (player, mut verdict) = (self.keyboard, offer.verdict());
        let (view, learner) = (self.game.view(player), &mut self.learners[player]);
        if learner.helped {
            verdict.facts.right.clear();
        }
        // Putting a slip right, once it has been explained, does not show that the fact is known.
        learner.helped |= verdict.wrong_sum.is_some();
        let right = offer.claim().filter(|_| verdict.is_correct());
        if right.is_some() {
            learner.helped = false;
            learner.notes.hand_used(&view, right.as_ref());
        }
        if let Some(clock) = &mut desk.clock {
            clock.learner_played_in(desk.diary.millis_since_last_step(desk.now));
        }
        desk.events.push(desk.diary.judged(
            player,
            Action::Play,
            (&offer.line(), &verdict),
            desk.now,
        ));
        let told = Event::Verdict { verdict: Box::new(verdict), typed: offer.typed.clone() };
        if desk.setup.players.are_friends() {
            return match offer.claim() {
                Some(claim) => self.show(player, claim, desk),
                None => desk.events.push(told),
            };
        }
        self.at_the_same_moment(desk, |round, desk| {
            desk.events.push(told);
            match right {
                Some(claim) => drop(round.settle(player, &claim, false, desk)),
                None => {
                    round.game.catch(player, offer.cards.as_deref().unwrap_or_default());
                    desk.penalty(player, Offence::WrongClaim, msg!("play-computer-challenges"));
                    desk.hold_clock();
                }
            }
        });
    }

    pub(super) fn learner_swaps(&mut self, given_up: &[Card], desk: &mut Desk) {
        let player = self.keyboard;
        self.offer = None;
        self.learners[player].notes.hand_used(&self.game.view(player), None);
        desk.events.push(desk.diary.did(player, Action::Swap, desk.now));
        self.at_the_same_moment(desk, |round, desk| round.swap(player, given_up, desk));
        if desk.setup.players.are_friends() {
            self.keyboard = player.other();
        }
    }

    pub(super) fn learner_uses_joker(&mut self, how: JokerUse, desk: &mut Desk) {
        let (player, view) = (self.keyboard, self.game.view(self.keyboard));
        if !view.jokers[player] {
            return desk.refuse(("joker-used", msg!("play-joker-used")));
        }
        if how == JokerUse::NewHand {
            self.offer = None;
            self.learners[player].notes.hand_used(&view, None);
        }
        desk.events.push(desk.diary.did(player, Action::Joker, desk.now));
        self.use_joker(player, how, desk);
    }

    /// The learner at the keyboard challenges the waiting claim, or lets it stand.
    pub(super) fn call(&mut self, typed: &str, challenged: bool, desk: &mut Desk) {
        let Some((by, claim)) = self.claim.take() else { return };
        let reason = advice::reason(&claim, self.game.rules());
        let verdict = match challenged != claim.is_sound() {
            true => Verdict::right(0, msg!("referee-caught").then(reason)),
            false => Verdict::refused(Fault::WrongCall, msg!("play-was-right").then(reason)),
        };
        desk.events.push(desk.diary.judged(by.other(), Action::Call, (typed, &verdict), desk.now));
        // A wrong claim that is let stand is not given away until the game is over.
        if challenged {
            desk.events
                .push(Event::Verdict { verdict: Box::new(verdict), typed: typed.to_owned() });
        }
        if self.settle(by, &claim, challenged, desk) == Ruling::SlippedBy {
            let slipped = advice::slipped_by(&claim, self.game.rules());
            self.learners[by.other()].notes.slipped_by.push(slipped);
        }
        desk.wind_clock();
    }

    /// Without a clock the computer moves once for each play or swap of the learner. It chooses
    /// before it sees theirs, and its move counts even if theirs empties the reserve.
    fn at_the_same_moment(&mut self, desk: &mut Desk, learner: impl FnOnce(&mut Self, &mut Desk)) {
        let choice = desk.clock.is_none().then(|| self.computer_chooses(desk)).flatten();
        learner(self, desk);
        self.computer_moves(choice, desk);
    }

    /// Its joker, like the learner's, takes no time, and so is used at once.
    pub(super) fn computer_chooses(&mut self, desk: &mut Desk) -> Option<Move> {
        let level = desk.setup.players.level()?;
        if let Some(how) = opponent::joker(level, &self.game.view(COMPUTER), &mut desk.dice) {
            self.use_joker(COMPUTER, how, desk);
        }
        Some(opponent::choose(level, &self.game.view(COMPUTER), &mut desk.dice))
    }

    pub(super) fn computer_moves(&mut self, choice: Option<Move>, desk: &mut Desk) {
        match choice {
            Some(Move::Show(claim)) => self.show(COMPUTER, claim, desk),
            Some(Move::Swap(given_up)) => self.swap(COMPUTER, &given_up, desk),
            None => {}
        }
    }

    fn show(&mut self, player: Seat, claim: Claim, desk: &mut Desk) {
        let (rules, players) = (self.game.rules(), desk.setup.players.clone());
        desk.events.push(Event::Claim { player, claim: claim.clone(), rules, players });
        self.claim = Some((player, claim));
        self.call_hints = Climb::default();
        self.keyboard = player.other();
    }

    fn settle(&mut self, player: Seat, claim: &Claim, challenged: bool, desk: &mut Desk) -> Ruling {
        let ruling = self.game.settle(player, claim, challenged);
        let players = desk.setup.players.clone();
        let loses = |seat| msg!("play-loses-a-point", name = players.subject(seat));
        match ruling {
            Ruling::Caught => {
                desk.penalty(player, Offence::WrongClaim, loses(player));
                return ruling;
            }
            Ruling::WronglyChallenged => {
                desk.penalty(player.other(), Offence::WrongChallenge, loses(player.other()));
            }
            Ruling::Stands | Ruling::SlippedBy => {}
        }
        let (line, points) = (claim.line.clone(), i32::from(claim.points()));
        desk.tell(
            Deed::Play { player, claim: line, cards: codes(&claim.cards), points },
            msg!("play-scores", name = players.subject(player), points = points),
        );
        self.hand_changed(player);
        ruling
    }

    fn swap(&mut self, player: Seat, given_up: &[Card], desk: &mut Desk) {
        self.game.swap(player, given_up);
        self.hand_changed(player);
        let name = desk.setup.players.subject(player);
        let told = msg!("play-swaps", name = name, cards = cards(given_up));
        desk.tell(Deed::Swap { player, cards: codes(given_up) }, told);
    }

    fn use_joker(&mut self, player: Seat, how: JokerUse, desk: &mut Desk) {
        let Some(given_up) = self.game.use_joker(player, how) else { return };
        let name = desk.setup.players.subject(player);
        let told = match how {
            JokerUse::KeepHand => msg!("play-joker-keep", name = name),
            JokerUse::NewHand => {
                self.hand_changed(player);
                msg!("play-joker-new", name = name)
            }
        };
        desk.tell(Deed::Joker { player, cards: codes(&given_up), points: 1 }, told);
    }

    fn hand_changed(&mut self, player: Seat) {
        let learner = &mut self.learners[player];
        (learner.hints, learner.tried) = (Climb::default(), None);
    }
}

impl Desk {
    fn penalty(&mut self, player: Seat, reason: Offence, message: Message) {
        self.tell(Deed::Penalty { player, reason, points: -1 }, message);
    }
}
