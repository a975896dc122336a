//! A whole game: where each card lies, and the score. The cards are private to this file, so an
//! opponent or a hint can learn of them only through a [`View`].

use std::cmp::Ordering;

use rand::Rng;
use rand::seq::SliceRandom;

use super::mistake::Claim;
use super::{Card, Hand, Play, Rules, check};
use crate::seat::{Both, Seat};

pub const MOST_SWAPPED: usize = 2;
const FIRST_DISCARDS: usize = 2;

#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    /// The top card is last.
    reserve: Vec<Card>,
    discards: Vec<Card>,
    put_away: Vec<Card>,
    /// Cards that were shown in a challenged play, and went back into a hand.
    glimpsed: Vec<Card>,
    hands: Both<Vec<Card>>,
    scores: Both<i32>,
    jokers: Both<bool>,
}

/// What one player can see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub rules: Rules,
    pub seat: Seat,
    /// Fewer than five only once the reserve has run out.
    pub cards: Vec<Card>,
    pub discards: Vec<Card>,
    /// The reserve and the other hand together, in the order of a new deck.
    pub unseen: Vec<Card>,
    pub reserve: usize,
    pub scores: Both<i32>,
    /// Who still has a joker.
    pub jokers: Both<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Show(Claim),
    Swap(Vec<Card>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JokerUse {
    KeepHand,
    NewHand,
}

/// What became of a claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    Stands,
    /// It was wrong, but nobody challenged it, so it scores.
    SlippedBy,
    Caught,
    WronglyChallenged,
}

impl Game {
    pub fn deal(rules: Rules, dealer: Seat, rng: &mut impl Rng) -> Self {
        let mut reserve: Vec<Card> = Card::deck().collect();
        reserve.shuffle(rng);
        let mut hands = Both::<Vec<Card>>::default();
        for seat in [dealer.other(), dealer].repeat(Hand::LARGEST) {
            hands[seat].extend(reserve.pop());
        }
        Self {
            rules,
            discards: reserve.split_off(reserve.len() - FIRST_DISCARDS),
            reserve,
            put_away: Vec::new(),
            glimpsed: Vec::new(),
            hands,
            scores: Both::default(),
            jokers: Both::from_fn(|_| true),
        }
    }

    pub fn view(&self, seat: Seat) -> View {
        let hidden = self.reserve.iter().chain(&self.hands[seat.other()]).copied();
        let mut unseen: Vec<Card> = hidden.filter(|card| !self.glimpsed.contains(card)).collect();
        unseen.sort_unstable();
        View {
            rules: self.rules,
            seat,
            cards: self.hands[seat].clone(),
            discards: self.discards.clone(),
            unseen,
            reserve: self.reserve.len(),
            scores: self.scores,
            jokers: self.jokers,
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn scores(&self) -> Both<i32> {
        self.scores
    }

    pub fn is_over(&self) -> bool {
        self.reserve.is_empty()
    }

    /// `None` while the scores are level.
    pub fn leader(&self) -> Option<Seat> {
        match self.scores.you.cmp(&self.scores.opponent) {
            Ordering::Greater => Some(Seat::You),
            Ordering::Less => Some(Seat::Opponent),
            Ordering::Equal => None,
        }
    }

    /// Scores a claim, or not, once the other player has said whether they challenge it.
    pub fn settle(&mut self, by: Seat, claim: &Claim, challenged: bool) -> Ruling {
        let ruling = match (claim.is_sound(), challenged) {
            (true, false) => Ruling::Stands,
            (true, true) => Ruling::WronglyChallenged,
            (false, false) => Ruling::SlippedBy,
            (false, true) => Ruling::Caught,
        };
        if ruling == Ruling::Caught {
            self.catch(by, &claim.cards);
            return ruling;
        }
        self.scores[by.other()] -= i32::from(challenged);
        self.scores[by] += i32::from(claim.points());
        let used = self.replace(by, &claim.cards);
        self.put_away.extend(used);
        ruling
    }

    /// A mistake was challenged: it costs a point, and its cards stay in the hand.
    pub fn catch(&mut self, by: Seat, shown: &[Card]) {
        self.scores[by] -= 1;
        self.glimpsed.extend(shown);
    }

    pub fn swap(&mut self, by: Seat, cards: &[Card]) {
        let given_up = self.replace(by, cards);
        self.discards.extend(given_up);
    }

    /// Gives the cards discarded, or `None` if the joker has been used already.
    pub fn use_joker(&mut self, by: Seat, how: JokerUse) -> Option<Vec<Card>> {
        std::mem::take(&mut self.jokers[by]).then(|| {
            let cards = if how == JokerUse::NewHand { self.hands[by].clone() } else { Vec::new() };
            self.scores[by] += 1;
            self.swap(by, &cards);
            cards
        })
    }

    /// Takes those of the cards that are in the hand, and draws as many while the reserve lasts.
    fn replace(&mut self, by: Seat, cards: &[Card]) -> Vec<Card> {
        let taken: Vec<Card> = self.hands[by].extract_if(.., |card| cards.contains(card)).collect();
        self.hands[by].extend(taken.iter().map_while(|_| self.reserve.pop()));
        taken
    }

    #[cfg(test)]
    pub fn every_card(&self) -> Vec<Card> {
        let Self { reserve, discards, put_away, hands, .. } = self;
        [reserve, discards, put_away, &hands.you, &hands.opponent].map(Vec::as_slice).concat()
    }
}

impl View {
    /// `None` when the last draw left too few cards to play with.
    pub fn hand(&self) -> Option<Hand> {
        Hand::new(self.cards.clone()).ok()
    }
}

impl Claim {
    pub fn of(play: &Play) -> Self {
        let rules = play.combination().rules;
        Self { line: play.with_total(), total: play.total(), cards: play.cards(), rules }
    }

    /// What it scores if it stands.
    pub fn points(&self) -> u8 {
        self.rules.points_for(self.total).unwrap_or_default()
    }

    /// Judged by the cards shown, which is all that the other player has to go on.
    pub fn is_sound(&self) -> bool {
        Hand::new(self.cards.clone())
            .is_ok_and(|shown| check(&shown, &self.line, self.rules).is_ok())
    }
}
