//! Days as numbers. A saved fold has thousands, which would be slow to read as text.

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub(super) i32);

/// In order, and each once.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Days(Vec<Day>);

impl From<NaiveDate> for Day {
    fn from(date: NaiveDate) -> Self {
        Self(date.num_days_from_ce())
    }
}

impl Day {
    pub fn date(self) -> NaiveDate {
        NaiveDate::from_num_days_from_ce_opt(self.0).unwrap_or_default()
    }
}

impl Days {
    pub fn insert(&mut self, date: NaiveDate) {
        if let Err(at) = self.0.binary_search(&date.into()) {
            self.0.insert(at, date.into());
        }
    }

    pub fn contains(&self, date: NaiveDate) -> bool {
        self.0.binary_search(&date.into()).is_ok()
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn first(&self) -> Option<NaiveDate> {
        self.0.first().map(|day| day.date())
    }

    pub fn last(&self) -> Option<NaiveDate> {
        self.0.last().map(|day| day.date())
    }
}
