//! Whole games, one after another between the same players.

mod feed;
mod in_browser;
mod in_terminal;
mod invitations;
mod live_match;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use in_browser::OpenGame;
pub use in_terminal::RecordedMatch;
pub(super) use invitations::Invitations;
pub use invitations::{Invitation, NewInvitation};
pub use live_match::GameNews;
#[cfg(test)]
pub use {invitations::InvitationState, live_match::GameReply};

use super::{Actor, App, Objection, Result, Right};
use crate::play::{Clock, Form, Match, Pace, Players, Seating, Setup};
use crate::progress::{GameHistory, GameStep, Ids, Moment, Opponent};
use crate::puzzle::{FactSet, GameKind, HouseRules};
use crate::school::{LearnerId, Name, Profile};
use crate::seat::{Both, Seat};

pub struct NewGames {
    pub game: GameKind,
    pub rules: HouseRules,
    pub opponent: Opponent,
    /// A front end that cannot show a move while it waits for a line gives [`Pace::Relaxed`].
    pub pace: Pace,
    pub seed: Option<u64>,
    /// Nothing is recorded for a seat without a learner.
    pub learners: Both<Option<Profile>>,
    /// Whether people are at one screen, from which a hand must be hidden between turns.
    pub shared_screen: bool,
}

/// All that a match is made from.
#[derive(Serialize, Deserialize)]
pub struct MatchStart {
    learners: Both<Option<LearnerId>>,
    setup: Setup,
    clock: Option<Clock>,
    seed: u64,
    ids: Ids,
}

impl MatchStart {
    fn into_match(self, now: Moment) -> Match {
        Match::new(self.setup, self.clock, self.seed, self.ids, now)
    }
}

impl App {
    /// For learners who have agreed to play.
    fn match_start(&self, new: &NewGames, seating: Seating) -> Result<MatchStart> {
        if let Both { you: Some(you), opponent: Some(friend) } = &new.learners {
            check_friend(you, friend)?;
        }
        let mut history = Both::<GameHistory>::default();
        let mut known = Both::<FactSet>::default();
        for seat in Seat::BOTH {
            if let Some(learner) = &new.learners[seat] {
                self.check_games_are_on(learner)?;
                let fold = self.fold(learner)?;
                known[seat] = fold.progress.facts.shown();
                history[seat] = fold.games;
                self.folder.log::<GameStep>(&learner.id).check_writable()?;
            }
        }
        let NewGames { game, rules, ref learners, .. } = *new;
        let names = Both::from_fn(|seat| learners[seat].as_ref().map(Profile::label));
        let players = Players::new(new.opponent, names);
        let now = self.now();
        let level = players.level().filter(|_| game == GameKind::Twelve);
        let clock = level.and_then(|level| Clock::new(new.pace, level, &history.you.moves, now));
        let form = Form::of(game, rules, &history.you.moves, known.you);
        let setup = Setup { game, rules, players, seating, form, known };
        Ok(MatchStart {
            learners: Both::from_fn(|seat| learners[seat].as_ref().map(|one| one.id.clone())),
            setup,
            clock,
            seed: self.seed(new.seed),
            ids: Ids::drawn(self.surroundings()),
        })
    }

    /// A child who is in several classes needs them to be on in each.
    pub fn are_games_on(&self, by: &Actor, learner: &Profile) -> Result<bool> {
        self.allow(by, Right::SeeLearner(learner))?;
        Ok(self.class_without_games(learner)?.is_none())
    }

    fn check_games_are_on(&self, learner: &Profile) -> Result<()> {
        self.class_without_games(learner)?
            .map_or(Ok(()), |name| Err(Objection::GamesOff(name).into()))
    }

    fn class_without_games(&self, learner: &Profile) -> Result<Option<Name>> {
        if learner.classes.is_empty() {
            return Ok(None);
        }
        let roll = self.shared_roll()?;
        Ok(roll.classes_of(learner).find(|class| class.games_off).map(|class| class.name.clone()))
    }
}

/// For asking again before a game is started.
pub fn check_friend(you: &Profile, friend: &Profile) -> Result<()> {
    if you.id == friend.id {
        Err(Objection::PlayingAgainstSelf(friend.name.clone()).into())
    } else {
        Ok(())
    }
}

impl NewGames {
    fn seating(&self) -> Seating {
        if self.shared_screen { Seating::OneScreen } else { Seating::Open }
    }
}
