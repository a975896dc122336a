//! The levels of a shared hand, and which is a child's.

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use crate::text::{Message, msg};
use crate::tutor::{Knowledge, Route};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[derive(strum::Display, strum::EnumIter, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum HandLevel {
    Adding,
    TakingAway,
    FirstTables,
    Tables,
    FullGame,
}

impl HandLevel {
    /// The highest level whose lesson the child has done, or has passed over.
    pub fn of(knowledge: Knowledge<'_>) -> Self {
        let route = Route::of(knowledge);
        let is_reached = |level: &Self| {
            let lesson =
                knowledge.catalogue.course().find(|it| Some(it.id.as_str()) == level.lesson());
            lesson.is_some_and(|lesson| route.is_done(lesson) || route.is_passed_over(lesson))
        };
        Self::iter().rfind(is_reached).unwrap_or(Self::Adding)
    }

    /// The lesson of the course that opens it.
    pub(super) fn lesson(self) -> Option<&'static str> {
        match self {
            Self::Adding => None,
            Self::TakingAway => Some("red-takes-away"),
            Self::FirstTables => Some("table-5"),
            Self::Tables => Some("table-7"),
            Self::FullGame => Some("two-products"),
        }
    }

    pub fn has_products(self) -> bool {
        !matches!(self, Self::Adding | Self::TakingAway)
    }

    pub fn has_red(self) -> bool {
        !matches!(self, Self::Adding | Self::FirstTables)
    }

    pub fn name(self) -> Message {
        msg!("hands-level", level = self.to_string())
    }
}
