//! The list of puzzle kinds.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum GameKind {
    Twelve,
    Fibonacci,
}

/// Tries one deal, and gives a puzzle if it meets the demands.
type Propose = fn(&Spec, Demand, &mut Dice) -> Option<Box<dyn Puzzle>>;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    TwelveMake,
    TwelveBest,
    TwelveTotal,
    TwelveMissing,
    TwelveReferee,
    FibonacciPlace,
    FibonacciClear,
    FibonacciGap,
    FibonacciReferee,
    Sum,
    Count,
}

impl Kind {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn code(self) -> &'static str {
        self.into()
    }

    /// Whether it is arithmetic alone, with no rule of either game.
    pub fn is_plain(self) -> bool {
        matches!(self, Self::Sum | Self::Count)
    }

    /// A plain kind goes with Twelve, whose facts and cards it has.
    pub fn game(self) -> GameKind {
        if self.code().starts_with("fibonacci") { GameKind::Fibonacci } else { GameKind::Twelve }
    }

    /// Whether it is played on Fibonacci's table, where the only sums are 1 + 2, 2 + 3 and 3 + 5.
    pub fn is_cross(self) -> bool {
        matches!(self, Self::FibonacciPlace | Self::FibonacciClear | Self::FibonacciReferee)
    }

    /// The lesson keys that this kind takes, beyond those that all kinds take.
    pub fn keys(self) -> &'static str {
        match self {
            Self::TwelveMake => "hand cards tables facts highest up-to target no-play",
            Self::TwelveBest => "hand cards tables facts highest up-to",
            Self::TwelveTotal => "hand cards tables facts highest up-to expression",
            Self::TwelveMissing => "hand cards tables facts highest up-to expression total",
            Self::TwelveReferee => "hand cards tables facts highest up-to claim",
            Self::FibonacciPlace => "hand cards table no-play decoy",
            Self::FibonacciClear => "hand cards table",
            Self::FibonacciGap => "sequence from up-to total",
            Self::FibonacciReferee => "hand cards table claim",
            Self::Sum => "question tables facts from up-to",
            Self::Count => "hand cards highest from up-to",
        }
    }

    pub(super) fn proposer(self) -> Propose {
        match self {
            Self::TwelveMake | Self::TwelveBest => twelve_make::propose,
            Self::TwelveTotal => twelve_total::propose,
            Self::TwelveMissing => twelve_missing::propose,
            Self::TwelveReferee => twelve_referee::propose,
            Self::FibonacciPlace => fibonacci_place::propose,
            Self::FibonacciClear => fibonacci_clear::propose,
            Self::FibonacciGap => fibonacci_gap::propose,
            Self::FibonacciReferee => fibonacci_referee::propose,
            Self::Sum => sum::propose,
            Self::Count => count::propose,
        }
    }
}

impl GameKind {
    pub fn other(self) -> Self {
        match self {
            Self::Twelve => Self::Fibonacci,
            Self::Fibonacci => Self::Twelve,
        }
    }
}
