//! The computer's own clock in Multiple of Twelve.

use std::fmt;
use std::ops::RangeInclusive;

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use crate::progress::{GameMove, Moment};
use crate::seat::Level;

/// The time for a play by a learner of whom nothing is known. It counts as two of their plays.
const USUAL_MILLIS: [u64; 2] = [25_000; 2];
const PLAYS_REMEMBERED: usize = 15;
const MATCHED_MILLIS: RangeInclusive<u64> = 8_000..=150_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pace {
    /// No clock: the computer moves when the learner does.
    Relaxed,
    /// By the learner's own recent plays.
    Auto,
    Seconds(u16),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Clock {
    fixed_millis: Option<u64>,
    level: Level,
    /// How long the learner took over each play, oldest first.
    plays: Vec<u64>,
    due: Moment,
}

impl Pace {
    pub const SECONDS: RangeInclusive<u16> = 1..=600;

    pub fn read(text: &str) -> Option<Self> {
        match text {
            "relaxed" => Some(Self::Relaxed),
            "auto" => Some(Self::Auto),
            _ => text.parse().ok().filter(|n| Self::SECONDS.contains(n)).map(Self::Seconds),
        }
    }
}

impl fmt::Display for Pace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Relaxed => f.write_str("relaxed"),
            Self::Auto => f.write_str("auto"),
            Self::Seconds(seconds) => seconds.fmt(f),
        }
    }
}

impl Clock {
    /// `None` for the relaxed pace.
    pub fn new(pace: Pace, level: Level, history: &[GameMove], now: Moment) -> Option<Self> {
        let fixed_millis = match pace {
            Pace::Relaxed => return None,
            Pace::Auto => None,
            Pace::Seconds(seconds) => Some(1000 * u64::from(seconds)),
        };
        let mut plays: Vec<u64> = USUAL_MILLIS
            .into_iter()
            .chain(history.iter().filter_map(|game_move| game_move.play_millis))
            .collect();
        plays.drain(..plays.len().saturating_sub(PLAYS_REMEMBERED));
        Some(Self { fixed_millis, level, plays, due: now })
    }

    pub fn due(&self) -> Moment {
        self.due
    }

    pub fn learner_played_in(&mut self, millis: u64) {
        self.plays.push(millis);
    }

    /// Starts the wait for the computer's next move.
    pub fn wind(&mut self, now: Moment) {
        self.due = now + self.wait();
    }

    /// Leaves time to read a hint or an explanation.
    pub fn hold(&mut self, now: Moment) {
        self.due = self.due.max(now + self.wait() / 2);
    }

    fn wait(&self) -> TimeDelta {
        let mut recent = self.plays[self.plays.len().saturating_sub(PLAYS_REMEMBERED)..].to_vec();
        recent.sort_unstable();
        let percent = match self.level {
            Level::Easy => 140,
            Level::Steady => 120,
            Level::Sharp => 100,
        };
        let matched = (recent[recent.len() / 2].saturating_mul(percent) / 100)
            .clamp(*MATCHED_MILLIS.start(), *MATCHED_MILLIS.end());
        TimeDelta::milliseconds(self.fixed_millis.unwrap_or(matched) as i64)
    }
}
