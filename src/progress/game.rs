//! One step of a whole game: a line of `games.jsonl`. Each step is saved as it happens, so leaving
//! midway loses nothing.

use serde::{Deserialize, Serialize};

use super::{AttemptId, Moment, Try};
use crate::puzzle::{FactMarks, GameKind};
use crate::twelve::Multiple;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GameStep {
    pub version: u32,
    pub id: AttemptId,
    pub at: Moment,
    pub game: GameKind,
    /// The same for every step of one game.
    pub game_id: AttemptId,
    pub opponent: Opponent,
    /// Time since the step before, with long idle gaps capped.
    pub millis: u64,
    /// What the learner did. Text, because a later release may add actions.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub action: Option<String>,
    /// What the learner typed, if it was judged.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tried: Option<Try>,
    #[serde(default, skip_serializing_if = "FactMarks::is_empty")]
    pub facts: FactMarks,
    /// Only on a play, a swap or a turn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scoring: Option<Scoring>,
    /// Hints, and uses of the calculator, since the step before.
    #[serde(default)]
    pub hints: u32,
    #[serde(default)]
    pub calculator: u32,
    /// Only on the last step of a game that was played to its end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<Winner>,
}

/// What a move scored, and the most that its hand offered. In Fibonacci a card laid counts as 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scoring {
    pub points: u8,
    pub best: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub multiple: Option<Multiple>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Opponent {
    Easy,
    Steady,
    Sharp,
    Matched,
    Friend,
    /// Today's hand or a class hand, which is no whole game.
    Nobody,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Winner {
    You,
    Opponent,
    Draw,
}

impl GameStep {
    pub const VERSION: u32 = 1;
    /// The action of laying down a play of Twelve.
    pub const PLAY: &str = "play";
}
