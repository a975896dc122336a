//! A hand with all of its different ways, and dealing one that is worth searching.

use std::ops::RangeInclusive;

use chrono::{Datelike, NaiveDate};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::HandLevel;
use crate::explain::twelve::first_multiples;
use crate::puzzle::composing::HandToSolve;
use crate::puzzle::{Cards, Dice, HouseRules, Kind, PuzzleView};
use crate::text::{Message, msg};
use crate::twelve::{self, Ace, Card, Hand, Multiple, Play, Rank, RedPairs, Rules, Suit};

#[derive(Clone, Debug, PartialEq)]
pub struct Ways {
    pub level: HandLevel,
    pub hand: Hand,
    pub rules: Rules,
    /// Before the tables there is one total to make, in place of any multiple.
    pub target: Option<i64>,
    all: Vec<Play>,
}

/// One of a hand's ways, whatever its order and suits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WayIndex(usize);

impl Ways {
    /// By the published rules. `None` if the hand has no play.
    pub fn of_hand(hand: Hand) -> Option<Self> {
        Some(Self::new(HandLevel::FullGame, hand, Rules::default())).filter(|ways| ways.count() > 0)
    }

    /// The same on every computer.
    pub fn of_day(level: HandLevel, day: NaiveDate) -> Self {
        Self::dealt(level, day.num_days_from_ce() as u64)
    }

    pub fn dealt(level: HandLevel, seed: u64) -> Self {
        let mut dice = Dice::seed_from_u64(seed);
        dice.set_stream(level as u64);
        let (ace, multiple, values, wanted): (_, i64, &[i64], RangeInclusive<usize>) = match level {
            HandLevel::Adding => {
                (Ace::One, dice.random_range(7..=10), &[1, 2, 3, 4, 5, 6, 7], 3..=5)
            }
            HandLevel::TakingAway => {
                (Ace::One, dice.random_range(10..=12), &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10], 4..=6)
            }
            HandLevel::FirstTables => (Ace::Fourteen, 10, &[2, 3, 4, 5, 6, 10], 5..=8),
            HandLevel::Tables => (Ace::Fourteen, 12, &[2, 3, 4, 5, 6, 7, 8, 9, 10], 6..=10),
            HandLevel::FullGame => {
                (Ace::Fourteen, 12, &[2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14], 8..=14)
            }
        };
        let rules = Rules::new(ace, RedPairs::Added)
            .with_multiple(Multiple::new(multiple).unwrap_or_default());
        let suits = &Suit::ALL[..if level.has_red() { 4 } else { 2 }];
        let ranks = values.iter().filter_map(|value| Rank::with_value(*value, rules));
        let deck: Vec<Card> =
            ranks.flat_map(|rank| suits.iter().map(move |&suit| Card { rank, suit })).collect();
        loop {
            let mut cards: Vec<Card> = deck.sample(&mut dice, Hand::LARGEST).copied().collect();
            cards.shuffle(&mut dice);
            let Ok(hand) = Hand::new(cards) else { continue };
            let ways = Self::new(level, hand, rules);
            if wanted.contains(&ways.count()) && ways.suits_level() {
                return ways;
            }
        }
    }

    fn new(level: HandLevel, hand: Hand, rules: Rules) -> Self {
        let target = (!level.has_products()).then(|| rules.multiple.value());
        let mut all = twelve::plays(&hand, rules);
        if let Some(target) = target {
            all.retain(|play| play.total() == target && play.combination().products().count() == 0);
        }
        Self { level, hand, rules, target, all }
    }

    /// There is a short way to start with, and nothing that the level has yet to teach.
    fn suits_level(&self) -> bool {
        let terms = || self.all.iter().flat_map(|play| &play.combination().terms);
        let has_red_pair = terms().filter_map(|term| term.pair()).any(|(card, _)| card.is_red());
        self.all.iter().any(|play| play.cards().len() == 2)
            && (self.level == HandLevel::FullGame || !has_red_pair)
            && (self.level != HandLevel::TakingAway || terms().any(|term| term.is_subtracted()))
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    pub fn each(&self) -> impl Iterator<Item = WayIndex> + use<> {
        (0..self.count()).map(WayIndex)
    }

    pub fn play(&self, way: WayIndex) -> &Play {
        &self.all[way.0]
    }

    pub fn way_of(&self, play: &Play) -> Option<WayIndex> {
        let shapes = play.combination().shapes();
        self.all.iter().position(|listed| listed.combination().shapes() == shapes).map(WayIndex)
    }

    pub fn prompt(&self) -> Message {
        let table = self.rules.multiple;
        match self.target {
            Some(total) => msg!("hands-prompt-target", total = total),
            None => msg!(
                "hands-prompt-any",
                first = first_multiples(table),
                multiple = table.value(),
                largest = table.largest()
            ),
        }
    }

    pub fn view(&self) -> PuzzleView {
        PuzzleView {
            kind: Kind::TwelveMake,
            rules: HouseRules { twelve: self.rules, ..HouseRules::default() },
            cards: Cards::Twelve(self.hand.clone()),
            target: self.target,
            expression: None,
            total: None,
            claim: None,
        }
    }

    pub(super) fn task(&self) -> HandToSolve<'_> {
        HandToSolve { hand: &self.hand, rules: self.rules, answers: &self.all, target: self.target }
    }
}
