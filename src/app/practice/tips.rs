//! What a page shows or tells each child once: how a board is used, and each rule of a game.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, IntoEnumIterator};

use crate::app::{Actor, App, Result};
use crate::play::Seating;
use crate::school::LearnerId;

#[derive(Clone, Copy, Debug, Display, EnumIter, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Tip {
    CountBoard,
    NumberBoard,
    TrayBoard,
    ProductBoard,
    MissingBoard,
    RefereeBoard,
    CrossBoard,
    // Multiple of Twelve
    Play,
    Multiply,
    Challenge,
    Joker,
    Reserve,
    // Fibonacci
    Turn,
    Base,
    Lines,
    Closed,
    Four,
    Six,
    Seven,
    Jester,
    Deck,
}

impl App {
    /// Those that someone at the asking learner's screen has not had. A friend is there only for a `game`.
    pub fn tips_to_give(&self, by: &Actor, game: Option<&str>) -> Result<Vec<Tip>> {
        let given: Vec<_> =
            self.at_the_screen(by, game)?.iter().map(|one| self.folder.tips_given(one)).collect();
        Ok(Tip::iter()
            .filter(|tip| given.iter().any(|own| !own.contains(&tip.to_string())))
            .collect())
    }

    pub fn note_tips_given(&self, by: &Actor, game: Option<&str>, tips: &[Tip]) -> Result<()> {
        let tips: Vec<String> = tips.iter().map(Tip::to_string).collect();
        for learner in self.at_the_screen(by, game)? {
            self.folder.add_tips_given(&learner, &tips)?;
        }
        Ok(())
    }

    fn at_the_screen(&self, by: &Actor, game: Option<&str>) -> Result<Vec<LearnerId>> {
        let mut learners = vec![by.learner()?.clone()];
        if let Some(id) = game {
            let game = self.open_game_by_id(by, id)?;
            if game.seating != Seating::Apart {
                learners.extend(game.learners.opponent.map(|friend| friend.id));
            }
        }
        Ok(learners)
    }
}
