//! The house rules.

use serde::{Deserialize, Serialize};

/// The house rules of Multiple of Twelve. The default is the game as published.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rules {
    pub ace: Ace,
    pub red_pairs: RedPairs,
    pub multiple: Multiple,
}

/// The times table that scores, from 2 to 12. A play makes 1 to 12 lots of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "i64")]
pub struct Multiple(u8);

/// What an ace is worth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Ace {
    One,
    #[default]
    Fourteen,
}

/// What may be done with the product of two red cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum RedPairs {
    #[default]
    Added,
    /// Added or subtracted.
    Either,
}

impl Rules {
    pub fn new(ace: Ace, red_pairs: RedPairs) -> Self {
        Self { ace, red_pairs, multiple: Multiple::default() }
    }

    #[must_use]
    pub fn with_multiple(self, multiple: Multiple) -> Self {
        Self { multiple, ..self }
    }

    /// A point for each lot of the multiple, or `None` for a total that does not score.
    #[inline]
    pub fn points_for(self, total: i64) -> Option<u8> {
        let points = *POINTS[usize::from(self.multiple.0)].get(usize::try_from(total).ok()?)?;
        (points > 0).then_some(points)
    }
}

/// The points for each multiple and total. Looking them up spares the solver a division.
static POINTS: [[u8; 145]; 13] = {
    let mut table = [[0; 145]; 13];
    let mut cell = 0;
    while cell < 13 * 13 {
        let multiple = cell / 13;
        let points = cell % 13;
        table[multiple][multiple * points] = if multiple > 0 { points as u8 } else { 0 };
        cell += 1;
    }
    table
};

impl Multiple {
    /// `None` outside 2 to 12.
    pub fn new(value: i64) -> Option<Self> {
        (2..=12).contains(&value).then_some(Self(value as u8))
    }

    pub fn value(self) -> i64 {
        self.0.into()
    }

    /// The largest total that scores.
    pub fn largest(self) -> i64 {
        12 * self.value()
    }
}

impl Default for Multiple {
    fn default() -> Self {
        Self(12)
    }
}

impl TryFrom<i64> for Multiple {
    type Error = &'static str;

    fn try_from(value: i64) -> Result<Self, Self::Error> {
        Self::new(value).ok_or("a multiple is from 2 to 12")
    }
}

impl From<Multiple> for i64 {
    fn from(multiple: Multiple) -> Self {
        multiple.value()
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
