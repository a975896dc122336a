//! A playing card.

use std::fmt;

use super::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rank {
    Two = 2,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
    Ace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    Spades,
    Clubs,
    Hearts,
    Diamonds,
}

/// Black cards are added and red cards are subtracted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    Black,
    Red,
}

/// Displayed as rank then suit: `10D`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card {
    pub rank: Rank,
    pub suit: Suit,
}

impl Rank {
    pub const ALL: [Self; 13] = {
        use Rank::*;
        [Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King, Ace]
    };

    pub fn value(self, rules: Rules) -> i64 {
        if self == Self::Ace { rules.ace.value() } else { self as i64 }
    }

    pub(crate) fn with_value(value: i64, rules: Rules) -> Option<Self> {
        Self::ALL.into_iter().find(|rank| rank.value(rules) == value)
    }

    /// Whether the card shows a letter rather than its value.
    pub(crate) fn is_picture(self) -> bool {
        self > Self::Ten
    }

    pub(crate) fn code(self) -> &'static str {
        ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"][self as usize - 2]
    }
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Spades, Self::Clubs, Self::Hearts, Self::Diamonds];

    pub fn colour(self) -> Colour {
        match self {
            Self::Spades | Self::Clubs => Colour::Black,
            Self::Hearts | Self::Diamonds => Colour::Red,
        }
    }

    pub(crate) fn code(self) -> &'static str {
        ["S", "C", "H", "D"][self as usize]
    }

    pub(crate) fn symbol(self) -> &'static str {
        ["♠", "♣", "♥", "♦"][self as usize]
    }
}

impl Card {
    /// The 52 cards, in a fixed order.
    pub fn deck() -> impl Iterator<Item = Self> {
        Rank::ALL.into_iter().flat_map(|rank| Suit::ALL.map(|suit| Self { rank, suit }))
    }

    pub fn colour(self) -> Colour {
        self.suit.colour()
    }

    pub fn value(self, rules: Rules) -> i64 {
        self.rank.value(rules)
    }

    pub(crate) fn is_red(self) -> bool {
        self.colour() == Colour::Red
    }

    /// Reads only the form that `Display` writes, in either case, but reads it quickly.
    pub(crate) fn from_code(code: &str) -> Option<Self> {
        let (suit, rank) = code.as_bytes().split_last()?;
        let rank = match rank {
            [digit @ b'2'..=b'9'] => Rank::ALL[usize::from(digit - b'2')],
            b"10" => Rank::Ten,
            [letter] => {
                Rank::ALL[9 + b"JQKA".iter().position(|c| *c == letter.to_ascii_uppercase())?]
            }
            _ => return None,
        };
        let suit = Suit::ALL[b"SCHD".iter().position(|c| *c == suit.to_ascii_uppercase())?];
        Some(Self { rank, suit })
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank.code(), self.suit.code())
    }
}
