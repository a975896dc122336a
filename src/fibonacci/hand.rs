//! The cards that a player holds.

use std::fmt;
use std::str::FromStr;

use super::Card;
use super::notation::card_of;
use crate::typed::{Word, tokens};

/// Parsed from, and displayed as, `5 7 4 J 8`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Hand(Vec<Card>);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HandError {
    #[error("not a card: {0}")]
    NotACard(String),
    /// No cards, or more than the deck has.
    #[error("a hand of {0} cards")]
    WrongSize(usize),
}

impl Hand {
    pub fn cards(&self) -> &[Card] {
        &self.0
    }

    pub(crate) fn new(cards: Vec<Card>) -> Self {
        Self(cards)
    }

    pub(crate) fn holds(&self, card: Card) -> bool {
        self.0.contains(&card)
    }

    pub(crate) fn without(&self, card: Card) -> Self {
        let mut rest = self.clone();
        rest.remove(card);
        rest
    }

    pub(crate) fn remove(&mut self, card: Card) {
        if let Some(at) = self.0.iter().position(|held| *held == card) {
            self.0.remove(at);
        }
    }

    pub(crate) fn add(&mut self, card: Card) {
        self.0.push(card);
    }
}

impl FromStr for Hand {
    type Err = HandError;

    fn from_str(text: &str) -> Result<Self, HandError> {
        let not_a_card =
            |span| HandError::NotACard(text.get(span).unwrap_or("").chars().take(20).collect());
        let found = tokens(text, |word| word == Word::Joker)
            .map_err(|unreadable| not_a_card(unreadable.span))?;
        let cards: Vec<Card> = found
            .into_iter()
            .filter(|token| !matches!(token.word, Word::Then | Word::Open | Word::Close))
            .map(|token| card_of(token.word).ok_or_else(|| not_a_card(token.span)))
            .collect::<Result<_, _>>()?;
        if cards.is_empty() || cards.len() > Card::deck().count() {
            return Err(HandError::WrongSize(cards.len()));
        }
        Ok(Self(cards))
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let codes: Vec<String> = self.0.iter().map(Card::to_string).collect();
        f.write_str(&codes.join(" "))
    }
}
