//! One puzzle ended: a line of `attempts.jsonl`. `docs/data.md` describes the fields.

use std::ops::Not;

use chrono::Datelike;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{AttemptId, CheckScore, Moment, PlacementStep, RatedHand, SittingId};
use crate::id::AssignmentId;
use crate::lesson::{Edition, LessonId};
use crate::puzzle::{Answering, FactMarks, Habit, Rule, Verdict};
use crate::twelve::slip::SlipKind;

/// Nobody works at one fact for this long, so such a time says nothing of it.
const CALLED_AWAY_MILLIS: u64 = 90_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attempt {
    pub version: u32,
    pub id: AttemptId,
    /// When the puzzle ended.
    pub at: Moment,
    /// When it was imported, if `at` was then still to come: its own clock was fast.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub arrived: Option<Moment>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sitting: Option<SittingId>,
    pub lesson: LessonId,
    /// The puzzle's place in the lesson, from 0, and how many places the lesson then had.
    pub slot: usize,
    pub slots: usize,
    /// Of a teacher's lesson.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub edition: Option<Edition>,
    pub reason: Reason,
    /// The ids of the assignments that it was made for.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub assignments: Vec<AssignmentId>,
    /// The puzzle as dealt. Kept unread, since no fold needs it.
    pub puzzle: Box<RawValue>,
    pub answering: Answering,
    /// Each line that was read and judged.
    pub tries: Vec<Try>,
    pub hints: u32,
    /// Whether a hint gave the whole answer.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub answer_seen: bool,
    pub outcome: Outcome,
    /// Time taken, with long idle gaps capped.
    pub millis: u64,
    /// The part of it for which the question was in front of the child, if the front end measured it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub thinking_millis: Option<u64>,
    #[serde(default, skip_serializing_if = "FactMarks::is_empty")]
    pub facts: FactMarks,
    /// Whether one fact was all that it asked, so that the time is that fact's.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub alone: bool,
    /// The habits that would have answered it, while its lesson was not mastered.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub habits: Vec<Habit>,
    /// The rules that were told in a line before it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rules_told: Vec<Rule>,
    /// Whether it mastered its lesson. That depends on the lesson's facts, which a teacher can
    /// change, and what was mastered must stay so.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub masters: bool,
    /// It was done together, or was a check's practice, and is no evidence of anything.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub guided: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub placement: Option<PlacementStep>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub check: Option<CheckScore>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ladder: Option<RatedHand>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Try {
    pub typed: String,
    /// A fault's code. Text, because a later release may add codes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fault: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slip: Option<SlipKind>,
    /// The arithmetic that went wrong, as `7*8 + 4`; what it makes; and what the child said.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sum: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub makes: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub said: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    FirstTry,
    /// After a wrong try or a hint.
    Solved,
    Shown,
    Skipped,
}

/// Why this lesson was the one practised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    Chosen,
    Assigned,
    Review,
    New,
    StepBack,
    WeakFacts,
    /// A mastered lesson, in work from before there was a ladder.
    Harder,
    Placement,
    Round,
    /// A hand that was built around one fact.
    FactHand,
    Check,
    /// A rated hand, which only names a lesson that is like it.
    Ladder,
}

impl Attempt {
    pub const VERSION: u32 = 3;

    /// The latest that it can have been made.
    pub fn made_by(&self) -> Moment {
        self.arrived.map_or(self.at, |arrived| arrived.min(self.at))
    }

    /// Whether it ended with an answer that the child was given. Format 1 kept only the count of
    /// hints.
    pub fn was_shown(&self) -> bool {
        let seen = self.answer_seen || (self.version == 1 && self.hints >= 4);
        self.outcome == Outcome::Shown || (self.outcome == Outcome::Solved && seen)
    }

    /// The same, but not for a plain question that was put right at once, as each miss is.
    pub fn was_given_away(&self) -> bool {
        let was_corrected = self.reason.is_question() && self.outcome == Outcome::Solved;
        self.was_shown() && !(was_corrected && self.hints == 0)
    }

    /// How long its fact took, if one fact was all that it asked. Picking a card is no test of that.
    pub fn fact_millis(&self) -> Option<u64> {
        let is_timed = self.alone && self.answering == Answering::Open;
        let millis = self.thinking_millis.unwrap_or(self.millis);
        (is_timed && millis < CALLED_AWAY_MILLIS).then_some(millis)
    }

    /// Whether it was one of its lesson's own puzzles, and so can count as homework. Before format 3
    /// a placement's were.
    pub fn fills_a_slot(&self) -> bool {
        (self.reason.is_a_lessons_own() && !self.guided)
            || (self.reason == Reason::Placement && self.placement.is_none())
    }

    /// Format 1 did not say, so there each day counts as one sitting.
    pub(super) fn sitting(&self) -> SittingId {
        self.sitting.unwrap_or_else(|| SittingId(self.at.num_days_from_ce() as u32))
    }
}

impl Reason {
    /// Whether the sequencer chose the lesson.
    pub fn is_sequenced(self) -> bool {
        !matches!(
            self,
            Self::Chosen | Self::Assigned | Self::Placement | Self::Check | Self::Ladder
        )
    }

    /// Whether the puzzle is for its lesson's sake, and not only for a fact's.
    pub fn is_a_lessons_own(self) -> bool {
        !self.is_question() && !matches!(self, Self::FactHand | Self::Ladder)
    }

    /// Whether it is a plain question, which only names the lesson that teaches it.
    pub fn is_question(self) -> bool {
        matches!(self, Self::Round | Self::Placement | Self::Check)
    }
}

impl Try {
    pub fn new(typed: &str, verdict: Option<&Verdict>) -> Self {
        let wrong_sum = verdict.and_then(|verdict| verdict.wrong_sum.as_ref());
        Self {
            typed: typed.trim().to_owned(),
            fault: verdict.and_then(Verdict::fault).map(|fault| fault.code().to_owned()),
            slip: wrong_sum.and_then(|wrong| wrong.slip),
            sum: wrong_sum.and_then(|wrong| wrong.written.clone()),
            makes: wrong_sum.map(|wrong| wrong.makes),
            said: wrong_sum.map(|wrong| wrong.said),
        }
    }
}
