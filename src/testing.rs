//! What the unit tests share.

use proptest::test_runner::{Config, RngSeed};

use crate::text::{Language, Message, Voice};

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(12), failure_persistence: None, ..Config::default() }
}

pub fn english(message: &Message) -> String {
    Voice::new(Language::ENGLISH).say(message)
}
