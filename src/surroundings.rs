//! Time and chance, which are handed down and never asked of the system. The real ones are in
//! `app/`.

use std::fmt::Debug;

use chrono::{DateTime, FixedOffset};

pub trait Surroundings: Debug + Send + Sync {
    /// The time, with the offset of the user's time zone.
    fn now(&self) -> DateTime<FixedOffset>;

    /// Bits for an id, a salt or a seed. The real ones cannot be guessed.
    fn random(&self) -> u64;
}
