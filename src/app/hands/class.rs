//! The class hand, as a teacher runs it. Its board is held in memory.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use serde::Deserialize;

use super::sent::Projected;
use super::{SharedBoard, held};
use crate::app::{Actor, App, Objection, Result, Right};
use crate::explain::twelve::hand_error;
use crate::limits;
use crate::play::hands::{Board, Level, Ways};
use crate::progress::{AttemptId, Ids, Moment};
use crate::school::{Class, ClassId, Profile};
use crate::text::{Language, Voice, msg};

pub enum ClassCards<'a> {
    Dealt(Level),
    /// The teacher's own, as they were typed.
    Typed(&'a str),
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClassHandChange {
    /// Shows the ways that nobody found.
    Reveal,
    /// Another hand at the same level.
    Next,
    End,
}

#[derive(Default)]
pub(super) struct Boards(Mutex<HashMap<ClassId, Showing>>);

struct Showing {
    board: SharedBoard,
    begun: Moment,
    /// When a teacher last looked. A hand that is left on no screen ends by itself.
    seen: Moment,
}

impl App {
    /// Ends the class's last hand.
    pub fn start_class_hand(&self, by: &Actor, class: &Class, cards: ClassCards<'_>) -> Result<()> {
        self.allow(by, Right::ManageClass(class))?;
        let ways = match cards {
            ClassCards::Dealt(level) => Ways::dealt(level, self.seed(None)),
            ClassCards::Typed(typed) => {
                let hand = typed.parse().map_err(|why| Objection::Input(hand_error(&why)))?;
                Ways::of_hand(hand).ok_or_else(|| Objection::Input(msg!("hands-no-way")))?
            }
        };
        held(&self.hands.boards.0).insert(class.id().clone(), self.showing(ways));
        Ok(())
    }

    /// What the projector shows, if the class has a hand.
    pub fn class_hand(
        &self,
        by: &Actor,
        class: &Class,
        language: Language,
    ) -> Result<Option<Projected>> {
        self.allow(by, Right::ManageClass(class))?;
        self.end_unwatched_hands();
        let board = held(&self.hands.boards.0).get_mut(class.id()).map(|showing| {
            showing.seen = self.now();
            showing.board.clone()
        });
        Ok(board.map(|board| Projected::of(&held(&board), Voice::new(language))))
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
        let mut all = held(&self.hands.boards.0);
        let Some(board) = all.get(class.id()).map(|showing| showing.board.clone()) else {
            return Ok(());
        };
        let mut board = held(&board);
        match change {
            _ if board.id != *hand => {}
            ClassHandChange::Reveal => board.is_revealed = true,
            ClassHandChange::Next => {
                let ways = Ways::dealt(board.ways.level, self.seed(None));
                all.insert(class.id().clone(), self.showing(ways));
            }
            ClassHandChange::End => _ = all.remove(class.id()),
        }
        Ok(())
    }

    /// The newest hand of any of the learner's classes.
    pub(super) fn board_for(&self, learner: &Profile) -> Result<Option<SharedBoard>> {
        self.end_unwatched_hands();
        let roll = self.shared_roll()?;
        let all = held(&self.hands.boards.0);
        let theirs = roll.classes_of(learner).filter_map(|class| all.get(class.id()));
        Ok(theirs.max_by_key(|showing| showing.begun).map(|showing| showing.board.clone()))
    }

    fn showing(&self, ways: Ways) -> Showing {
        let board = Board::new(Ids::drawn(self.surroundings()).attempt(), ways);
        Showing { board: Arc::new(Mutex::new(board)), begun: self.now(), seen: self.now() }
    }

    fn end_unwatched_hands(&self) {
        let since = self.now() - limits::SITTING_IDLE;
        held(&self.hands.boards.0).retain(|_, showing| showing.seen > since);
    }
}
