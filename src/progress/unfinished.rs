//! A puzzle that has had a hint or a wrong try, and has not ended.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Reason, Try};
use crate::lesson::LessonId;
use crate::puzzle::{FactMarks, Ticket};

/// Kept as it happens, so that an answer seen before leaving is no first try afterwards.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Unfinished {
    pub lesson: LessonId,
    pub slot: usize,
    pub reason: Reason,
    /// The puzzle as dealt, which tells it from any other.
    pub puzzle: Box<RawValue>,
    pub ticket: Ticket,
    pub effort: Effort,
}

/// What a child has put into one puzzle so far.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Effort {
    pub tries: Vec<Try>,
    pub wrong_tries: u32,
    pub hints: u32,
    #[serde(default)]
    pub answer_seen: bool,
    pub millis: u64,
    /// If the front end measured it for any line.
    #[serde(default)]
    pub thinking_millis: Option<u64>,
    pub facts: FactMarks,
}

impl Effort {
    pub fn is_unaided(&self) -> bool {
        self.wrong_tries == 0 && self.hints == 0
    }
}
