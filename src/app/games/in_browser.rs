//! Games that outlast a request: one for each learner. Two friends share theirs.

use serde::{Deserialize, Serialize};

use super::NewGames;
use super::feed::Waker;
use super::live_match::{GameNews, GameReply, LiveMatch, MatchMove};
use crate::app::live::save::Save;
use crate::app::live::steps::SentLine;
use crate::app::live::{Live, Replayable, unless_ended};
use crate::app::{Actor, App, Error, Missing, Result};
use crate::play::{Pace, Seating};
use crate::progress::{Moment, Opponent};
use crate::puzzle::{GameKind, HouseRules};
use crate::school::{LearnerId, Profile};
use crate::seat::{Both, Seat};
use crate::store::Ended;
use crate::text::Language;

/// What stays the same through a game, for one of its devices. It is held apart from the match,
/// so that it can be read while the computer thinks.
#[derive(Clone, Serialize, Deserialize)]
pub struct OpenGame {
    pub id: String,
    pub game: GameKind,
    pub rules: HouseRules,
    pub opponent: Opponent,
    pub pace: Pace,
    pub seating: Seating,
    pub seat: Seat,
    pub learners: Both<Option<Profile>>,
    match_name: String,
}

impl Replayable for OpenGame {
    type Start = Self;
    type Move = ();

    fn missing(why: Ended) -> Missing {
        Missing::Game(why)
    }

    fn begin(_: &App, start: Self, _: Moment) -> Result<Self> {
        Ok(start)
    }

    fn make(&mut self, (): (), _: Moment) -> Vec<Save> {
        Vec::new()
    }
}

impl App {
    /// Starts the asking learner's game, and ends their last. Whoever else is in `new` shares
    /// their screen, and must have come from [`App::playmate_at_hand`].
    pub fn open_game(&self, by: &Actor, new: NewGames, language: Language) -> Result<GameReply> {
        if new.learners.you.as_ref().map(|you| &you.id) != Some(by.learner()?) {
            return Err(Error::NotAllowed);
        }
        let seating = new.seating();
        Ok(self.begin_match(new, seating, &[language])?.swap_remove(0))
    }

    /// Seats a learner for each language, each with a device, and gives what each is first told.
    pub(super) fn begin_match(
        &self,
        new: NewGames,
        seating: Seating,
        languages: &[Language],
    ) -> Result<Vec<GameReply>> {
        let start = self.match_start(&new, seating)?;
        let seats = &Seat::BOTH[..languages.len()];
        let seated: Vec<&LearnerId> =
            seats.iter().flat_map(|seat| &new.learners[*seat]).map(|one| &one.id).collect();
        for learner in &seated {
            self.leave_sitting(learner);
            if let Some(last) = self.look_at_live(&name_of(learner), OpenGame::clone)? {
                unless_ended(self.with_match(&last, |live| live.leave(last.seat)))?;
            }
        }
        let match_name = format!("match of {seated:?}");
        let devices = languages.iter().map(|language| (self.new_reply_id(), *language)).collect();
        let replies = self.begin_live::<LiveMatch, _>(&match_name, (devices, start), |live| {
            live.make(MatchMove::Deal)?;
            Ok(Vec::from_iter(seats.iter().map(|seat| live.state.last(*seat))))
        })?;
        for (&seat, learner) in seats.iter().zip(seated) {
            let open = OpenGame {
                id: replies[seat as usize].reply.id.clone(),
                game: new.game,
                rules: new.rules,
                opponent: new.opponent,
                pace: new.pace,
                seating,
                seat,
                learners: new.learners.clone(),
                match_name: match_name.clone(),
            };
            self.begin_live::<OpenGame, _>(&name_of(learner), open, |_| Ok(()))?;
        }
        Ok(replies)
    }

    /// The asking learner's game with this id, ended or not.
    pub fn open_game_by_id(&self, by: &Actor, id: &str) -> Result<OpenGame> {
        let open =
            self.with_live::<OpenGame, _>(&name_of(by.learner()?), |live| Ok(live.state.clone()))?;
        if open.id == id { Ok(open) } else { Err(Missing::Game(Ended::AsUsual).into()) }
    }

    /// The asking learner's game, while it goes on.
    pub fn current_game(&self, by: &Actor) -> Result<Option<OpenGame>> {
        let Some(open) = self.look_at_live(&name_of(by.learner()?), OpenGame::clone)? else {
            return Ok(None);
        };
        let is_playing = self.look_at_live(&open.match_name, LiveMatch::is_playing)?;
        Ok((is_playing == Some(true)).then_some(open))
    }

    /// The last line sent again with its step gets the same reply, and changes nothing.
    pub fn send_game_line(
        &self,
        by: &Actor,
        sent: SentLine<'_>,
        seen: Option<u64>,
    ) -> Result<GameReply> {
        let open = self.open_game_by_id(by, sent.id)?;
        self.check_games_are_on(&self.learner(by, by.learner()?)?)?;
        self.leave_sitting(by.learner()?);
        self.with_match(&open, |live| live.hear(open.seat, sent, seen, self.now()))
    }

    /// What has happened after the first `seen` events. If nothing has, `wake` is called when it does.
    pub fn game_news(&self, by: &Actor, id: &str, seen: u64, wake: Waker) -> Result<GameNews> {
        let open = self.open_game_by_id(by, id)?;
        self.with_match(&open, |live| live.news(open.seat, seen, wake, self.now()))
    }

    /// The game that the learner is at just now. One child's trouble stops no teacher's page.
    pub(in crate::app) fn game_at_hand(&self, learner: &LearnerId) -> Option<GameKind> {
        let open = self.look_at_live(&name_of(learner), OpenGame::clone).ok()??;
        let is_at_it = |live: &LiveMatch| live.is_being_played_at(open.seat, self.now());
        self.look_at_live(&open.match_name, is_at_it).ok()??.then_some(open.game)
    }

    /// The game waits for them.
    pub(in crate::app) fn step_away_from_game(&self, learner: &LearnerId) {
        if let Ok(Some(open)) = self.look_at_live(&name_of(learner), OpenGame::clone) {
            let _ = self.with_match(&open, |live| {
                live.state.note_signed_out(open.seat);
                Ok(())
            });
        }
    }

    fn with_match<T>(
        &self,
        open: &OpenGame,
        work: impl FnOnce(&mut Live<LiveMatch>) -> Result<T>,
    ) -> Result<T> {
        self.with_live::<LiveMatch, _>(&open.match_name, |live| {
            if live.state.last(open.seat).reply.id != open.id {
                return Err(Missing::Game(Ended::AsUsual).into());
            }
            work(live)
        })
    }
}

fn name_of(learner: &LearnerId) -> String {
    format!("game of {learner}")
}
