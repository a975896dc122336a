//! How fast a child keys an answer that takes no thought, so that slow fingers are not taken for
//! slow recall.

use serde::{Deserialize, Serialize};

use crate::fact::{Fact, Operation};

/// Within this a fact is quick for any child.
const QUICK_MILLIS: u64 = 6_000;
/// The time to recall, on top of the time to key.
const RECALL_MILLIS: u64 = 3_000;
/// Beyond this it is counting, however slow the fingers.
const LONGEST_QUICK_MILLIS: u64 = 9_500;
const TIMES_KEPT: usize = 8;
/// Fewer easy answers than this say too little.
const TIMES_THAT_TELL: usize = 3;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Keying {
    /// The latest times of right answers to the easiest facts, oldest first.
    times: Vec<u64>,
    pub has_more_time: bool,
}

impl Keying {
    pub fn add(&mut self, fact: Fact, millis: u64) {
        let (small, large) = fact.numbers();
        let is_easy = match fact.operation() {
            Operation::Times => small <= 2 || small == 10 || large == 10,
            Operation::Plus => small == 1 || large == 10 || small + large <= 5,
        };
        if is_easy && millis <= LONGEST_QUICK_MILLIS {
            self.times.push(millis);
            self.times.drain(..self.times.len().saturating_sub(TIMES_KEPT));
        }
    }

    /// The longest that this child takes over a fact which they recall.
    pub fn quick_millis(&self) -> u64 {
        if self.has_more_time {
            return 2 * QUICK_MILLIS;
        }
        if self.times.len() < TIMES_THAT_TELL {
            return QUICK_MILLIS;
        }
        // The quickest is the one with least thought in it.
        let keying = self.times.iter().min().copied().unwrap_or_default();
        (keying + RECALL_MILLIS).clamp(QUICK_MILLIS, LONGEST_QUICK_MILLIS)
    }
}
