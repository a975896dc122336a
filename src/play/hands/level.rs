//! The levels of a shared hand, and which is a child's.

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use crate::puzzle::Game;
use crate::text::{Message, msg};
use crate::tutor::{Knowledge, new_ground};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[derive(strum::Display, strum::EnumIter, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    Adding,
    TakingAway,
    FirstTables,
    Tables,
    FullGame,
}

impl Level {
    /// The highest level whose lesson the child has mastered, or has left behind in the course.
    pub fn of(knowledge: Knowledge<'_>) -> Self {
        let ground = new_ground(knowledge, Game::Twelve).map(|lesson| &lesson.id);
        let mut is_behind = true;
        let mut reached = Self::Adding;
        for lesson in knowledge.catalogue.course() {
            is_behind &= Some(&lesson.id) != ground;
            if is_behind || knowledge.standing(lesson).is_mastered() {
                let opened = Self::iter().find(|level| level.lesson() == Some(lesson.id.as_str()));
                reached = opened.unwrap_or(reached);
            }
        }
        reached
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
