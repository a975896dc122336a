//! What the unit tests share.

use std::sync::Mutex;

use chrono::{DateTime, FixedOffset};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::surroundings::Surroundings;
use crate::text::{Language, Message, Voice};

/// A clock that stands still, and the same bits on every run.
#[derive(Debug)]
pub struct Still(Mutex<ChaCha8Rng>);

impl Still {
    /// For a second folder or program, whose ids must differ.
    pub fn seeded(seed: u64) -> Self {
        Self(Mutex::new(ChaCha8Rng::seed_from_u64(seed)))
    }
}

impl Default for Still {
    fn default() -> Self {
        Self::seeded(12)
    }
}

impl Surroundings for Still {
    fn now(&self) -> DateTime<FixedOffset> {
        DateTime::parse_from_rfc3339("2027-03-10T23:30:00-05:00").unwrap()
    }

    fn random(&self) -> u64 {
        self.0.lock().unwrap().random()
    }
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(12), failure_persistence: None, ..Config::default() }
}

pub fn english(message: &Message) -> String {
    Voice::new(Language::ENGLISH).say(message)
}

/// Lines that are nearly answers: numbers, signs and words of both games, and any other character.
pub fn any_typing() -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        12 => "[2-9]|1[0-4]|[0-9]{1,11}|[JQKAВДКТ]|twenty|сто",
        12 => "[-+*x=]",
        5 => "[ ()|,?/.♠♥SH]",
        4 => " (as|across|down|draw|none|yes|no|swap|joker|calc|red|вниз|семью) ",
        1 => any::<char>().prop_map(String::from),
    ];
    prop::collection::vec(piece, 0..14).prop_map(|pieces| pieces.concat())
}

/// A sound text with a few pieces cut out, repeated or replaced.
pub fn any_damage_to(sound: impl Strategy<Value = Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
    let patch = prop_oneof![
        "[\"',;=\\[\\]{}\t\n 0-9a-zя“]{0,4}".prop_map(String::into_bytes),
        prop::collection::vec(any::<u8>(), 0..3),
    ];
    let edits = prop::collection::vec((any::<prop::sample::Index>(), 0..6_usize, patch), 1..4);
    (sound, edits).prop_map(|(mut bytes, edits)| {
        for (at, cut, patch) in edits {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + cut), patch);
        }
        bytes
    })
}
