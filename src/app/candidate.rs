//! A learner who is offered in a question.

use crate::school::Profile;
use crate::store::Roll;
use crate::text::Message;

/// A learner who may be the one meant.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub learner: Profile,
    /// The name, with enough to tell the learner from the others offered.
    pub label: Message,
}

impl Candidate {
    /// Among their classmates.
    pub fn of(learner: &Profile) -> Self {
        Self { learner: learner.clone(), label: Message::verbatim(&learner.label()) }
    }

    pub(in crate::app) fn in_full(learner: &Profile, roll: &Roll) -> Self {
        Self { learner: learner.clone(), label: roll.in_full(learner) }
    }
}
