//! The house rule.

use serde::{Deserialize, Serialize};

/// The house rules of Fibonacci.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rules {
    pub seven: Seven,
}

/// Where a 7 may be laid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Seven {
    /// On any open line that has a card beyond the base.
    #[default]
    Stop,
    /// Only where an 8 could go.
    AfterFive,
}

impl Rules {
    pub fn new(seven: Seven) -> Self {
        Self { seven }
    }
}
