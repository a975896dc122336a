//! The house rules.

use serde::{Deserialize, Serialize};

/// The house rules of Multiple of Twelve. The default is the game as published.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    pub ace: Ace,
    pub red_pairs: RedPairs,
}

/// What an ace is worth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Ace {
    One,
    #[default]
    Fourteen,
}

/// What may be done with the product of two red cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RedPairs {
    #[default]
    Added,
    /// Added or subtracted.
    Either,
}

impl Rules {
    pub fn new(ace: Ace, red_pairs: RedPairs) -> Self {
        Self { ace, red_pairs }
    }
}

impl Ace {
    pub fn value(self) -> i64 {
        match self {
            Self::One => 1,
            Self::Fourteen => 14,
        }
    }
}
