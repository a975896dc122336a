//! Which cards to swap from a hand with no play.

use std::cmp::Ordering;

use super::game::{MOST_SWAPPED, View};
use super::{Card, Hand, Rules, best};

/// A swap, and how it turns out over every draw from the unseen cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub cards: Vec<Card>,
    pub draws: u32,
    pub draws_with_a_play: u32,
}

/// The swap most likely to give a play. Of equals, the one with fewer cards.
pub fn advice(view: &View) -> Advice {
    let mut swaps = ones_and_twos(&view.cards);
    swaps.retain(|cards| cards.len() <= view.reserve.clamp(1, MOST_SWAPPED));
    let draws = ones_and_twos(&view.unseen);
    let tried = swaps.into_iter().map(|cards| {
        let kept = without(&view.cards, &cards);
        let mut advice = Advice { cards, draws: 0, draws_with_a_play: 0 };
        for drawn in draws.iter().filter(|drawn| drawn.len() + kept.len() == view.cards.len()) {
            advice.draws += 1;
            advice.draws_with_a_play += u32::from(best_points(&kept, drawn, view.rules) > 0);
        }
        advice
    });
    let no_swap = Advice { cards: Vec::new(), draws: 0, draws_with_a_play: 0 };
    tried.min_by(Advice::likelier_first).unwrap_or(no_swap)
}

impl Advice {
    fn likelier_first(&self, other: &Self) -> Ordering {
        (other.draws_with_a_play * self.draws).cmp(&(self.draws_with_a_play * other.draws))
    }
}

/// Each card alone, then each pair.
pub(super) fn ones_and_twos(cards: &[Card]) -> Vec<Vec<Card>> {
    let twos = (0..cards.len()).flat_map(|b| (0..b).map(move |a| vec![cards[a], cards[b]]));
    cards.iter().map(|card| vec![*card]).chain(twos).collect()
}

pub(super) fn without(cards: &[Card], gone: &[Card]) -> Vec<Card> {
    cards.iter().copied().filter(|card| !gone.contains(card)).collect()
}

/// The points of the best play in these cards together, or 0.
pub(super) fn best_points(kept: &[Card], drawn: &[Card], rules: Rules) -> u8 {
    let hand = Hand::new([kept, drawn].concat()).ok();
    hand.and_then(|hand| best(&hand, rules)).map_or(0, |play| play.points())
}
