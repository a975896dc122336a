//! One child's answers on one fact.

use chrono::NaiveDate;

use serde::{Deserialize, Serialize};

use super::SittingId;

/// How much an answer still counts after each later one on the same fact.
const FADE: f64 = 0.9;
/// The usual success with a fact counts as this many answers.
const USUAL_WEIGHT: f64 = 2.0;
/// What a right answer is worth when the child was told it earlier in the sitting.
const ECHO_WEIGHT: f64 = 0.3;
/// A fact that has been missed is weak while its accuracy is below this.
const WEAK_BELOW: f64 = 0.75;
/// Sittings with a right answer since a miss: to show the fact for mastery, and to put the miss
/// behind the child whatever came before it.
const SITTINGS_THAT_MAKE_UP: u32 = 2;
const SITTINGS_THAT_CLEAR: u32 = 4;
const TIMES_KEPT: usize = 3;

/// When some facts were met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Occasion {
    pub sitting: SittingId,
    pub day: NaiveDate,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct FactRecord {
    pub right: usize,
    pub wrong: usize,
    pub helped: usize,
    /// Larger for a fact that was met more lately.
    pub last_met: usize,
    pub met: Option<Occasion>,
    /// The last sitting in which it was missed, skipped or slow, and how many running were so.
    pub trouble_in: Option<SittingId>,
    pub troubled_sittings: u32,
    /// The latest times that it took on its own, the newest first.
    times: [Option<u64>; TIMES_KEPT],
    timed_in: Option<SittingId>,
    pub(super) faded_right: f64,
    pub(super) faded_answers: f64,
    /// Sittings with a right answer since the last miss.
    right_sittings: u32,
    right_in: Option<SittingId>,
}

impl FactRecord {
    pub fn answers(&self) -> usize {
        self.right + self.wrong + self.helped
    }

    /// Right first time, and if it was ever missed, right in two sittings since.
    pub fn is_shown(&self) -> bool {
        let was_missed = self.answers() > self.right;
        self.right > 0 && (!was_missed || self.right_sittings >= SITTINGS_THAT_MAKE_UP)
    }

    /// Whether one more right answer in this sitting would bring it nearer to being shown.
    pub fn can_gain_in(&self, sitting: SittingId) -> bool {
        !self.is_shown() && self.right_in != Some(sitting)
    }

    pub fn was_met_in(&self, sitting: SittingId) -> bool {
        self.met.is_some_and(|met| met.sitting == sitting)
    }

    /// Whether it gave trouble in the last sitting that had it.
    pub fn was_trouble(&self) -> bool {
        self.trouble_in.is_some_and(|sitting| self.was_met_in(sitting))
    }

    /// The middle one of its last three times, so that one distraction or one lucky moment changes
    /// nothing. With fewer, the last.
    pub fn usual_millis(&self) -> Option<u64> {
        let [Some(a), Some(b), Some(c)] = self.times else { return self.times[0] };
        Some(a.min(b).max(a.max(b).min(c)))
    }

    pub(super) fn accuracy(&self, usual_success: f64) -> f64 {
        (self.faded_right + USUAL_WEIGHT * usual_success) / (self.faded_answers + USUAL_WEIGHT)
    }

    pub(super) fn is_weak(&self, usual_success: f64) -> bool {
        self.answers() > self.right
            && self.right_sittings < SITTINGS_THAT_CLEAR
            && self.accuracy(usual_success) < WEAK_BELOW
    }

    /// How far its wrong answers outweigh its right ones, from 0 to 1. Two misses and no right answer
    /// are 1. A hint says less of a fact than of a habit, and is left out.
    pub(super) fn evidence_of_misses(&self) -> f64 {
        let not_right = (self.wrong + self.helped).max(1);
        let misses = (self.faded_answers - self.faded_right) * self.wrong as f64 / not_right as f64;
        ((misses - (1.0 - WEAK_BELOW) * self.faded_right) / (1.0 + FADE)).clamp(0.0, 1.0)
    }

    pub(super) fn add_right(&mut self, sitting: SittingId) {
        let weight = if self.trouble_in == Some(sitting) { ECHO_WEIGHT } else { 1.0 };
        self.right += 1;
        self.add_answer(weight, weight);
        if self.right_in.replace(sitting) != Some(sitting) {
            self.right_sittings += 1;
        }
    }

    pub(super) fn add_miss(&mut self) {
        self.add_answer(0.0, 1.0);
        self.right_sittings = 0;
        self.right_in = None;
    }

    fn add_answer(&mut self, right: f64, weight: f64) {
        let fade = 1.0 - (1.0 - FADE) * weight;
        self.faded_right = self.faded_right * fade + right;
        self.faded_answers = self.faded_answers * fade + weight;
    }

    /// A quick answer to what was asked a moment ago says little, and a slow one still does.
    pub(super) fn add_time(&mut self, millis: u64, is_quick: bool, sitting: SittingId) {
        let is_fresh = self.timed_in != Some(sitting) && self.trouble_in != Some(sitting);
        if is_fresh || !is_quick {
            self.times.rotate_right(1);
            self.times[0] = Some(millis);
            self.timed_in = Some(sitting);
        }
    }

    pub(super) fn add_trouble(&mut self, sitting: SittingId) {
        if self.trouble_in != Some(sitting) {
            self.troubled_sittings += 1;
            self.trouble_in = Some(sitting);
        }
    }
}
