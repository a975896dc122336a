//! The class hand, as a teacher runs it.

use serde::Deserialize;

use super::live_hand::{HandCards, HandMove, LiveHand};
use super::sent::Projected;
use crate::app::live::unless_ended;
use crate::app::{Actor, App, Result, Right};
use crate::play::hands::HandLevel;
use crate::progress::{AttemptId, Ids};
use crate::school::{Class, Profile};
use crate::text::{Language, Voice};

pub enum ClassCards<'a> {
    Dealt(HandLevel),
    /// The teacher's own, as they were typed.
    Typed(&'a str),
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum ClassHandChange {
    /// Shows the ways that nobody found.
    Reveal,
    /// Another hand at the same level.
    Next,
    End,
}

impl App {
    /// Ends the class's last hand.
    pub fn start_class_hand(&self, by: &Actor, class: &Class, cards: ClassCards<'_>) -> Result<()> {
        self.allow(by, Right::ManageClass(class))?;
        let cards = match cards {
            ClassCards::Dealt(level) => HandCards::Dealt { level, seed: self.seed(None) },
            ClassCards::Typed(typed) => HandCards::Typed(typed.to_owned()),
        };
        // Cards that are refused leave the last hand as it is.
        cards.ways()?;
        let id = Ids::drawn(self.surroundings()).attempt();
        self.begin_live::<LiveHand, _>(&name_of(class), (id, cards), |_| Ok(()))
    }

    /// What the projector shows, if the class has a hand.
    pub fn class_hand(
        &self,
        by: &Actor,
        class: &Class,
        language: Language,
    ) -> Result<Option<Projected>> {
        self.allow(by, Right::ManageClass(class))?;
        let shown = self.with_live::<LiveHand, _>(&name_of(class), |live| {
            Ok(live.state.board.as_ref().map(|board| Projected::of(board, Voice::new(language))))
        });
        Ok(unless_ended(shown)?.flatten())
    }

    /// Does nothing unless `hand` is still the class's, so a change that arrives twice acts once.
    pub fn change_class_hand(
        &self,
        by: &Actor,
        class: &Class,
        hand: &AttemptId,
        change: ClassHandChange,
    ) -> Result<()> {
        self.allow(by, Right::ManageClass(class))?;
        let name = name_of(class);
        let level = |live: &LiveHand| (live.id == *hand).then_some(live.ways.level);
        let Some(level) = self.look_at_live(&name, level)?.flatten() else { return Ok(()) };
        match change {
            ClassHandChange::Reveal => {
                self.with_live::<LiveHand, _>(&name, |live| live.make(HandMove::Reveal))
            }
            ClassHandChange::Next => self.start_class_hand(by, class, ClassCards::Dealt(level)),
            ClassHandChange::End => Ok(self.folder.delete_moves(&name)?),
        }
    }

    /// The name of the newest hand of any of the learner's classes.
    pub(super) fn newest_class_hand(&self, learner: &Profile) -> Result<Option<String>> {
        let mut hands = Vec::new();
        for name in self.shared_roll()?.classes_of(learner).map(name_of) {
            if let Some(begun) = self.look_at_live(&name, |hand: &LiveHand| hand.begun)? {
                hands.push((begun, name));
            }
        }
        Ok(hands.into_iter().max().map(|(_, name)| name))
    }
}

fn name_of(class: &Class) -> String {
    format!("class hand of {}", class.id())
}
