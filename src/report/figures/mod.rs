//! The one set of figures behind every form of a report. Serialised, it is the JSON report.

mod activity;
mod assignment;
mod class;
mod facts;
mod help;
mod history;
mod lately;
mod learner;
mod markbook;
mod mistakes;
mod totals;
pub mod trend;

use chrono::NaiveDate;
use serde::Serialize;

pub use activity::{GameResults, Tally};
pub use assignment::{AssignmentFigures, WorkHeading};
pub use class::{ClassFigures, SharedFact, Unread, shared_facts, shared_slips};
pub use facts::FactFigures;
pub use help::{Action, Concern, Need};
pub use learner::{LearnerFigures, LessonFigures, Work};
pub use markbook::{MarkColumn, Markbook};
pub use mistakes::Example;
pub use totals::{CheckFigures, Totals};

use crate::lesson::Catalogue;
use crate::text::{Language, Message, msg};

/// What a report covers.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub catalogue: &'a Catalogue,
    pub language: Language,
    pub period: Period,
    pub today: NaiveDate,
}

/// Days on the child's own calendar. Both ends count, and either may be open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Period {
    since: Option<NaiveDate>,
    until: Option<NaiveDate>,
}

/// How a lesson or a fact stands. Not having tried is never the same as finding it hard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum ReportedState {
    NotTried,
    Learning,
    /// Of a fact: right, but worked out. In JSON it is told from the rest of `learning` by `slow`.
    #[serde(rename = "learning")]
    Slow,
    Secure,
    Hard,
    /// Of a fact: it was right, and has gone unused for too long to count on.
    Faded,
}

impl Scope<'_> {
    /// The day that the report speaks of.
    fn last_day(self) -> NaiveDate {
        self.period.until.map_or(self.today, |until| until.min(self.today))
    }
}

impl Period {
    pub fn new(since: Option<NaiveDate>, until: Option<NaiveDate>) -> Result<Self, Message> {
        match (since, until) {
            (Some(since), Some(until)) if since > until => Err(msg!(
                "report-period-backwards",
                since = since.to_string(),
                until = until.to_string()
            )),
            _ => Ok(Self { since, until }),
        }
    }

    pub fn since(self) -> Option<NaiveDate> {
        self.since
    }

    pub fn until(self) -> Option<NaiveDate> {
        self.until
    }

    fn has_begun_by(self, day: NaiveDate) -> bool {
        self.since.is_none_or(|since| since <= day)
    }

    pub fn is_over_by(self, day: NaiveDate) -> bool {
        self.until.is_some_and(|until| until < day)
    }
}
