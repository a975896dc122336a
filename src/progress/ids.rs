//! The ids in a learner's logs, and where new ones come from.

use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::puzzle::Dice;
use crate::surroundings::Surroundings;

/// Random, so that logs from two computers can be merged by taking their union.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(transparent)]
pub struct AttemptId(String);

/// The same for every puzzle of one sitting. It only has to differ from the sittings next to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SittingId(pub(super) u32);

/// A source of new ids. Its seed must never be one that a user gave, or ids would repeat.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ids(Dice);

impl Ids {
    pub fn drawn(surroundings: &dyn Surroundings) -> Self {
        let mut dice = Dice::seed_from_u64(surroundings.random());
        dice.set_stream(surroundings.random());
        Self(dice)
    }

    /// A second source, whose ids differ from this one's.
    pub fn split(&mut self) -> Self {
        Self(Dice::from_rng(&mut self.0))
    }

    pub fn attempt(&mut self) -> AttemptId {
        AttemptId(format!("{:024x}", self.0.random::<u128>() >> 32))
    }

    pub fn sitting(&mut self) -> SittingId {
        SittingId(self.0.random())
    }
}

impl AttemptId {
    /// For a game that is one and the same on every computer.
    pub fn named(name: String) -> Self {
        Self(name)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// A whole game counts as one sitting.
    pub(super) fn as_sitting(&self) -> SittingId {
        SittingId(
            self.0
                .bytes()
                .fold(0, |hash: u32, byte| hash.wrapping_mul(31).wrapping_add(byte.into())),
        )
    }
}
