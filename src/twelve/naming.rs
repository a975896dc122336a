//! From cards as a player names them to the cards of their hand.

use super::expression::Mention;
use super::notation::{rank_of, suit_of};
use super::{Card, Colour, Rules};
use crate::typed::{Token, Word};

/// Every way to read the tokens as cards, likeliest first: «7 т» is a 7 of clubs, or a 7 and an ace.
pub fn card_lists(found: &[Token], rules: Rules) -> Vec<Vec<Mention>> {
    let (colour, rest) = match found {
        [] => return vec![Vec::new()],
        [Token { word: Word::Black, .. }, rest @ ..] => (Some(Colour::Black), rest),
        [Token { word: Word::Red, .. }, rest @ ..] => (Some(Colour::Red), rest),
        _ => (None, found),
    };
    let value = |at: usize| match rest.get(at)?.word {
        Word::Number(value) => Some(value),
        _ => rank_of(&rest[at]).map(|rank| rank.value(rules)),
    };
    let suit = |at: usize| rest.get(at).and_then(suit_of).map(Some);
    let forms = [(value(0), suit(1), 2), (value(1), suit(0), 2), (value(0), Some(None), 1)];
    let mut lists = Vec::new();
    for (value, suit, length) in forms {
        if let (Some(value), Some(suit)) = (value, suit) {
            let card = [Mention { value, suit, colour, span: 0..0 }];
            let later = card_lists(&rest[length..], rules);
            lists.extend(later.iter().map(|later| [&card, later.as_slice()].concat()));
        }
    }
    lists
}

/// Every way to give each mention a card of its own from the hand.
pub fn matchings(mentions: &[Mention], hand: &[Card], rules: Rules) -> Vec<Vec<Card>> {
    let Some((last, earlier)) = mentions.split_last() else { return vec![Vec::new()] };
    let mut ways = Vec::new();
    for way in matchings(earlier, hand, rules) {
        let free = hand.iter().filter(|card| last.fits(**card, rules) && !way.contains(card));
        ways.extend(free.map(|card| [way.as_slice(), &[*card]].concat()));
    }
    ways
}
