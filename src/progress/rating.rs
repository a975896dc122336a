//! A child's rating on the ladder of hands. It follows them as in chess puzzles, by Elo's rule.

use serde::{Deserialize, Serialize};

const LOWEST: i32 = 200;
/// The most that one hand can move it. That shrinks with each miss, as the rating finds the child.
const FIRST_STRIDE: f64 = 400.0;
const SETTLED_STRIDE: f64 = 40.0;

/// One hand of the ladder, as it is kept with its attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatedHand {
    pub hand: i32,
    /// The child's, after it.
    pub rating: i32,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Rating {
    /// `None` before the first hand.
    pub now: Option<i32>,
    pub best: i32,
    misses: u32,
}

impl Rating {
    pub fn after(self, before: i32, hand: i32, is_right: bool) -> RatedHand {
        let expected = 1.0 / (1.0 + 10_f64.powf((f64::from(hand) - f64::from(before)) / 400.0));
        let misses = f64::from(self.misses) + f64::from(!is_right);
        let stride = (FIRST_STRIDE / (1.0 + misses)).max(SETTLED_STRIDE);
        let change = (stride * (f64::from(is_right) - expected)).round() as i32;
        RatedHand { hand, rating: before.saturating_add(change).max(LOWEST) }
    }

    pub fn add(&mut self, rated: RatedHand, is_right: bool) {
        self.now = Some(rated.rating);
        self.best = self.best.max(rated.rating);
        self.misses += u32::from(!is_right);
    }
}
