//! The list of puzzle kinds.

use serde::{Serialize, Serializer};

use super::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Game {
    Twelve,
    Fibonacci,
}

/// Tries one deal, and gives a puzzle if it meets the demands.
type Propose = fn(&Spec, Wish, &mut Dice) -> Option<Box<dyn Puzzle>>;

macro_rules! kinds {
    ($($kind:ident, $code:literal, $game:ident, $propose:path, $keys:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Kind { $($kind),* }

        impl Kind {
            pub const ALL: &[Self] = &[$(Self::$kind),*];

            pub fn code(self) -> &'static str {
                match self { $(Self::$kind => $code),* }
            }

            pub fn game(self) -> Game {
                match self { $(Self::$kind => Game::$game),* }
            }

            /// The lesson keys that this kind takes, beyond those that all kinds take.
            pub fn keys(self) -> &'static str {
                match self { $(Self::$kind => $keys),* }
            }

            pub(super) fn proposer(self) -> Propose {
                match self { $(Self::$kind => $propose),* }
            }
        }
    };
}

kinds! {
    TwelveMake, "twelve-make", Twelve, twelve_make::propose, "hand cards tables highest up-to target no-play";
    TwelveBest, "twelve-best", Twelve, twelve_make::propose, "hand cards tables highest up-to";
    TwelveTotal, "twelve-total", Twelve, twelve_total::propose, "hand cards tables highest up-to expression";
    TwelveMissing, "twelve-missing", Twelve, twelve_missing::propose, "hand cards tables highest up-to expression total";
    TwelveReferee, "twelve-referee", Twelve, twelve_referee::propose, "hand cards tables highest up-to claim";
    FibonacciPlace, "fibonacci-place", Fibonacci, fibonacci_place::propose, "hand cards table no-play";
    FibonacciClear, "fibonacci-clear", Fibonacci, fibonacci_clear::propose, "hand cards table";
    FibonacciGap, "fibonacci-gap", Fibonacci, fibonacci_gap::propose, "sequence from up-to";
    FibonacciReferee, "fibonacci-referee", Fibonacci, fibonacci_referee::propose, "hand cards table claim";
}

impl Game {
    pub fn other(self) -> Self {
        match self {
            Self::Twelve => Self::Fibonacci,
            Self::Fibonacci => Self::Twelve,
        }
    }
}

impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}
