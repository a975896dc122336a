//! The two sides of a game.

use std::ops::{Index, IndexMut};

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

/// `You` is the learner who started the game. `Opponent` is the computer or their friend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Seat {
    You,
    Opponent,
}

/// One value for each seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Both<T> {
    pub you: T,
    pub opponent: T,
}

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    Easy,
    Steady,
    Sharp,
}

/// Whether `matched` makes this move as `sharp` would. An effort of 1 takes all that a hand offers,
/// and from 1.2 it always plans.
pub fn plans_ahead(effort: f64, rng: &mut impl Rng) -> bool {
    rng.random_bool((5.0 * (effort - 1.0)).clamp(0.0, 1.0))
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::You, Self::Opponent];

    pub fn other(self) -> Self {
        match self {
            Self::You => Self::Opponent,
            Self::Opponent => Self::You,
        }
    }
}

impl<T> Both<T> {
    pub fn from_fn(mut value: impl FnMut(Seat) -> T) -> Self {
        Self { you: value(Seat::You), opponent: value(Seat::Opponent) }
    }
}

impl<T> Index<Seat> for Both<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        match seat {
            Seat::You => &self.you,
            Seat::Opponent => &self.opponent,
        }
    }
}

impl<T> IndexMut<Seat> for Both<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        match seat {
            Seat::You => &mut self.you,
            Seat::Opponent => &mut self.opponent,
        }
    }
}
