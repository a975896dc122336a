//! A timed check, and its score.

use serde::{Deserialize, Serialize};

use crate::fact::Operation;
use crate::lesson::LessonId;
use crate::text::{Message, msg};

/// The two families of facts, by the names that people give them.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    Tables,
    Sums,
}

/// Kept with the last attempt of a check. One that was left has no score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CheckScore {
    pub kind: Topic,
    pub score: usize,
    pub of: usize,
    /// The time that each question had.
    pub seconds: u32,
}

impl CheckScore {
    pub const QUESTIONS: usize = 25;

    /// Only such scores can be compared.
    pub fn had_usual_time(self) -> bool {
        self.seconds == self.kind.usual_check_seconds()
    }
}

impl Topic {
    pub const ALL: [Self; 2] = [Self::Tables, Self::Sums];

    /// The id by which its check is set, as a lesson is.
    pub fn check_id(self) -> LessonId {
        LessonId::new(&format!("{self}-check"))
    }

    pub fn of_check(id: &LessonId) -> Option<Self> {
        Self::ALL.into_iter().find(|topic| topic.check_id() == *id)
    }

    pub fn check_title(self) -> Message {
        msg!("check-title", kind = self.to_string())
    }

    pub fn operation(self) -> Operation {
        match self {
            Self::Tables => Operation::Times,
            Self::Sums => Operation::Plus,
        }
    }

    /// For a setting that may be off.
    pub fn code_or_off(topic: Option<Self>) -> String {
        topic.map_or("off".to_owned(), |topic| topic.to_string())
    }

    /// England's check gives six seconds. Younger children key more slowly.
    pub fn usual_check_seconds(self) -> u32 {
        match self {
            Self::Tables => 6,
            Self::Sums => 10,
        }
    }

    /// The times that a menu offers, the usual one first.
    pub fn check_times(self) -> [u32; 3] {
        [1, 2, 3].map(|times| times * self.usual_check_seconds())
    }
}
