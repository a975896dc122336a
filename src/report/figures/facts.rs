//! How each of a learner's facts stands on the report's day.

use chrono::NaiveDate;
use serde::Serialize;

use super::{ReportedState, Totals};
use crate::fact::{Fact, Operation};
use crate::progress::{FactState, Facts};

#[derive(Clone, Debug, Serialize)]
pub struct FactFigures {
    pub fact: Fact,
    pub right: usize,
    pub wrong: usize,
    /// Asked on its own, and answered with a hint.
    pub helped: usize,
    pub state: ReportedState,
    /// It comes quickly on its own. One answer can show that, though it makes no fact secure.
    pub fluent: bool,
    pub slow: bool,
    /// Its usual time, if it has been right on its own.
    pub millis: Option<u64>,
    /// How sure it is that they do not know it, from 0 to 1.
    #[serde(skip)]
    pub evidence: f64,
    /// Their latest wrong answer to it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub said: Option<i64>,
}

impl FactFigures {
    /// Those that were tried, in order.
    pub fn all(facts: &Facts, totals: &Totals, operation: Operation, day: NaiveDate) -> Vec<Self> {
        let figures = |fact: Fact| {
            let state = match facts.state(fact, day) {
                FactState::NotTried => return None,
                FactState::Missed => ReportedState::Hard,
                FactState::Slow => ReportedState::Slow,
                FactState::Right => ReportedState::Learning,
                FactState::Fluent => ReportedState::Secure,
                FactState::Faded => ReportedState::Faded,
            };
            let record = facts.record(fact);
            Some(Self {
                fact,
                right: record.right,
                wrong: record.wrong,
                helped: record.helped,
                state,
                fluent: facts.comes_quickly(fact, day),
                slow: state == ReportedState::Slow,
                millis: record.usual_millis(),
                evidence: facts.evidence_of_weakness(fact),
                said: totals.said.get(&fact.index()).copied(),
            })
        };
        Fact::all(operation).filter_map(figures).collect()
    }
}
