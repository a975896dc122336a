//! What is printed on each card of Multiple of Twelve.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::twelve::{Card, Colour, Rank, Rules, Suit};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Face {
    rank: &'static str,
    suit: &'static str,
    /// `None` for an ace, which goes by the house rule.
    number: Option<i64>,
    is_letter: bool,
    is_subtracted: bool,
}

/// By each card's code.
pub fn faces() -> BTreeMap<String, Face> {
    let face = |Card { rank, suit }| Face {
        rank: rank.code(),
        suit: suit.code(),
        number: (rank != Rank::Ace).then(|| rank.value(Rules::default())),
        is_letter: rank.is_picture(),
        is_subtracted: suit.colour() == Colour::Red,
    };
    let cards = Rank::ALL.into_iter().flat_map(|rank| Suit::ALL.map(|suit| Card { rank, suit }));
    cards.map(|card| (card.to_string(), face(card))).collect()
}
