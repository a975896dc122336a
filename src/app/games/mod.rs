//! Whole games, one after another between the same players.

mod invitations;
mod open;
mod table;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

pub use invitations::{Invitation, NewInvitation};
pub use open::OpenGame;
pub use table::{GameLine, GameNews};

use super::live::saving::HeldBack;
use super::{Actor, App, Error, Objection, Result, Right};
use crate::play::{Clock, Event, Form, Match, Pace, Players, Seating, Setup, Typed};
use crate::progress::{GameHistory, GameStep, Ids, Moment, Opponent};
use crate::puzzle::{FactSet, Game, HouseRules};
use crate::school::{LearnerId, Name, Profile};
use crate::seat::{Both, Seat};
use crate::store::DataFolder;

/// However late the computer is, the learner sees their new cards first.
const SHORTEST_WAIT: Duration = Duration::from_secs(1);

pub struct NewGames {
    pub game: Game,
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

/// Games under way. Like a [`RecordedSitting`](super::RecordedSitting), it holds no lock, saves before it replies,
/// and holds back a reply that it could not save.
pub struct RecordedMatch {
    folder: Arc<DataFolder>,
    started_by: Actor,
    learners: Both<Option<LearnerId>>,
    playing: Match,
    held_back: HeldBack<Event>,
}

/// What a server holds between requests.
#[derive(Default)]
pub(super) struct GamesRoom {
    open: open::OpenGames,
    invitations: invitations::Invitations,
}

impl App {
    /// Nothing is dealt until [`RecordedMatch::deal`].
    pub fn start_games(&self, by: &Actor, new: NewGames) -> Result<RecordedMatch> {
        self.allow(by, Right::Browse)?;
        for learner in [&new.learners.you, &new.learners.opponent].into_iter().flatten() {
            self.allow(by, Right::WorkAs(learner))?;
        }
        let seating = new.seating();
        Ok(self.seat_players(by, new, seating)?.0)
    }

    /// For learners who have agreed to play. It also says who has never finished this game.
    fn seat_players(
        &self,
        by: &Actor,
        new: NewGames,
        seating: Seating,
    ) -> Result<(RecordedMatch, Both<bool>)> {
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
        let NewGames { game, rules, ref learners, .. } = new;
        let names = Both::from_fn(|seat| learners[seat].as_ref().map(Profile::label));
        let players = Players::new(new.opponent, names);
        let now = self.now();
        let level = players.level().filter(|_| game == Game::Twelve);
        let clock = level.and_then(|level| Clock::new(new.pace, level, &history.you.moves, now));
        let form = Form::of(game, rules, &history.you.moves, known.you);
        let setup = Setup { game, rules, players, seating, form, known };
        let are_new =
            Both::from_fn(|seat| learners[seat].is_some() && !history[seat].has_finished(game));
        let games = RecordedMatch {
            folder: self.folder.clone(),
            started_by: by.clone(),
            learners: Both::from_fn(|seat| learners[seat].as_ref().map(|one| one.id.clone())),
            playing: Match::new(
                setup,
                clock,
                self.seed(new.seed),
                Ids::drawn(self.surroundings()),
                now,
            ),
            held_back: HeldBack::default(),
        };
        Ok((games, are_new))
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

impl RecordedMatch {
    /// Starts the next game.
    pub fn deal(&mut self, by: &Actor) -> Result<Vec<Event>> {
        self.check(by)?;
        self.reply(Match::deal)
    }

    /// `None` is `quit`.
    pub fn hear(&mut self, by: &Actor, typed: Option<Typed<'_>>) -> Result<Vec<Event>> {
        self.check(by)?;
        self.reply(|playing, now| playing.hear(typed, now))
    }

    pub fn is_playing(&self) -> bool {
        self.playing.is_playing() || !self.held_back.is_empty()
    }

    /// How long until [`RecordedMatch::tick`] is due. `None` when nothing happens until a line is typed.
    pub fn wait(&self) -> Option<Duration> {
        let due = self.playing.due().filter(|_| self.held_back.is_empty())?;
        Some((due - self.now()).to_std().unwrap_or_default().max(SHORTEST_WAIT))
    }

    /// The computer moves by its clock, while the last `ask` stays open. Nothing needs saving.
    pub fn tick(&mut self) -> Vec<Event> {
        if self.held_back.is_empty() { self.playing.tick(self.now()) } else { Vec::new() }
    }

    fn now(&self) -> Moment {
        self.folder.surroundings().now()
    }

    fn check(&self, by: &Actor) -> Result<()> {
        (*by == self.started_by).then_some(()).ok_or(Error::NotAllowed)
    }

    /// If a reply was held back, that is given instead, and `next` is not called.
    fn reply(&mut self, next: impl FnOnce(&mut Match, Moment) -> Vec<Event>) -> Result<Vec<Event>> {
        let now = self.now();
        let save = |event: &Event| {
            if let Event::Step(seat, step) = event
                && let Some(learner) = &self.learners[*seat]
            {
                self.folder.log::<GameStep>(learner).append(step)?;
            }
            Ok(())
        };
        self.held_back.reply(|| next(&mut self.playing, now), save)
    }
}
