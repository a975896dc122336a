//! Two to five different cards.

use std::fmt;
use std::str::FromStr;

use super::notation::{rank_of, suit_of};
use super::{Card, Rank, Rules};
use crate::typed::{Token, Word, tokens};

/// Two to five different cards. Parsed from, and displayed as, `6H 10D 6S 10C 3S`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Hand(Vec<Card>);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HandError {
    #[error("not a card: {0}")]
    NotACard(String),
    #[error("card repeated: {0}")]
    Repeated(Card),
    #[error("a hand of {0} cards")]
    WrongSize(usize),
}

impl Hand {
    pub(crate) const SMALLEST: usize = 2;
    pub(crate) const LARGEST: usize = 5;

    pub fn new(cards: Vec<Card>) -> Result<Self, HandError> {
        if !(Self::SMALLEST..=Self::LARGEST).contains(&cards.len()) {
            return Err(HandError::WrongSize(cards.len()));
        }
        match (1..cards.len()).find(|at| cards[..*at].contains(&cards[*at])) {
            Some(at) => Err(HandError::Repeated(cards[at])),
            None => Ok(Self(cards)),
        }
    }

    pub fn cards(&self) -> &[Card] {
        &self.0
    }
}

impl FromStr for Hand {
    type Err = HandError;

    fn from_str(text: &str) -> Result<Self, HandError> {
        let mut cards = Vec::with_capacity(Self::LARGEST);
        for code in text.split_ascii_whitespace() {
            match Card::from_code(code) {
                Some(card) => cards.push(card),
                None => return Self::new(read_cards(text)?),
            }
        }
        Self::new(cards)
    }
}

/// Reads cards with their suits on either side, as letters, symbols or words.
pub(crate) fn read_cards(text: &str) -> Result<Vec<Card>, HandError> {
    let not_a_card = |at: usize| {
        let apart = |c: char| c.is_whitespace() || c == ',';
        let before = text[..at].rsplit(apart).next().unwrap_or_default();
        let word = text[at - before.len()..].split(apart).next().unwrap_or_default();
        HandError::NotACard(word.chars().take(20).collect())
    };
    let known = |word: Word| word.is_arithmetic() && !matches!(word, Word::Times | Word::Plus);
    let mut found = tokens(text, known).map_err(|unreadable| not_a_card(unreadable.span.start))?;
    found.retain(|token| {
        !matches!(token.word, Word::Then | Word::Filler | Word::Open | Word::Close)
    });
    let card = |rank: &Token, suit: &Token| {
        let rank = match rank.word {
            Word::Number(value @ 2..=10) => Rank::with_value(value, Rules::default())?,
            _ => rank_of(rank)?,
        };
        Some(Card { rank, suit: suit_of(suit)? })
    };
    let read = |pair: &[Token]| match pair {
        [first, second] => card(first, second).or_else(|| card(second, first)),
        _ => None,
    };
    found.chunks(2).map(|pair| read(pair).ok_or_else(|| not_a_card(pair[0].span.start))).collect()
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let codes: Vec<String> = self.0.iter().map(Card::to_string).collect();
        f.write_str(&codes.join(" "))
    }
}
