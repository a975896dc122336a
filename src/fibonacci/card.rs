//! A card, and a card on the table.

use std::fmt;

/// Displayed as its number, or `J` for the joker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Card {
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Joker,
}

impl Card {
    pub const ALL: [Self; 8] = {
        use Card::*;
        [Two, Three, Four, Five, Six, Seven, Eight, Joker]
    };

    /// The 26 cards, in a fixed order.
    pub fn deck() -> impl Iterator<Item = Self> {
        let copies = |card: Self| if card.is_wild() || card == Self::Joker { 2 } else { 4 };
        Self::ALL.into_iter().flat_map(move |card| std::iter::repeat_n(card, copies(card)))
    }

    /// The number on the card. A joker has none.
    pub fn number(self) -> Option<u8> {
        (self != Self::Joker).then_some(self as u8 + 2)
    }

    pub(crate) fn with_number(number: i64) -> Option<Self> {
        Self::ALL.into_iter().find(|card| card.number().map(i64::from) == Some(number))
    }

    /// Whether the card stands for another.
    pub(crate) fn is_wild(self) -> bool {
        matches!(self, Self::Four | Self::Six)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.number() {
            Some(number) => number.fmt(f),
            None => f.write_str("J"),
        }
    }
}

/// A card with the value that its line goes on from. A joker is followed as a 0 is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Laid {
    pub card: Card,
    pub value: u8,
}

impl Laid {
    pub fn closes(self) -> bool {
        self.value >= 7
    }
}

impl fmt::Display for Laid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.card.is_wild() {
            write!(f, "{}={}", self.card, self.value)
        } else {
            self.card.fmt(f)
        }
    }
}
