//! Games that outlast a request: one for each learner, held in memory. Two friends share theirs.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use super::NewGames;
use super::table::{GameLine, GameNews, GameReply, GameTable, Waker};
use crate::app::live::steps::held;
use crate::app::{Actor, App, Error, Missing, Result};
use crate::limits;
use crate::play::{Pace, Seating};
use crate::progress::Opponent;
use crate::puzzle::Game;
use crate::school::{LearnerId, Profile};
use crate::seat::{Both, Seat};
use crate::text::Language;

#[derive(Default)]
pub(super) struct OpenGames(Mutex<HashMap<LearnerId, Place>>);

#[derive(Clone)]
struct Place {
    about: Arc<OpenGame>,
    table: Arc<Mutex<GameTable>>,
}

/// What stays the same through a game, for one of its devices.
pub struct OpenGame {
    pub id: String,
    pub game: Game,
    pub opponent: Opponent,
    pub pace: Pace,
    pub seating: Seating,
    pub seat: Seat,
    pub learners: Both<Option<Profile>>,
    /// Whether someone at this device has never played this game to its end.
    pub is_first: bool,
}

impl App {
    /// Starts the asking learner's game, and ends their last. Whoever else is in `new` shares
    /// their screen, and must have come from [`App::playmate_at_hand`].
    pub fn open_game(&self, by: &Actor, new: NewGames, language: Language) -> Result<GameReply> {
        if new.learners.you.as_ref().map(|you| &you.id) != Some(by.learner()?) {
            return Err(Error::NotAllowed);
        }
        let seating = new.seating();
        Ok(self.lay_table(by, new, seating, &[language])?.swap_remove(0))
    }

    /// Seats a learner for each language, each with a device, and gives what each is first told.
    pub(super) fn lay_table(
        &self,
        by: &Actor,
        new: NewGames,
        seating: Seating,
        languages: &[Language],
    ) -> Result<Vec<GameReply>> {
        let NewGames { game, opponent, pace, .. } = new;
        let learners = new.learners.clone();
        let seats = Seat::BOTH.into_iter().take(languages.len());
        let seated: Vec<_> =
            seats.filter_map(|seat| Some((seat, &learners[seat].as_ref()?.id))).collect();
        let (games, are_new) = self.seat_players(by, new, seating)?;
        for (_, learner) in &seated {
            let last = held(&self.games.open.0).get(*learner).cloned();
            match last {
                Some(last) => held(&last.table).leave(last.about.seat)?,
                None if held(&self.games.open.0).len() >= limits::OPEN_SITTINGS => {
                    return Err(Error::Busy);
                }
                None => {}
            }
        }
        let table = Arc::new(Mutex::new(GameTable::new(games, languages, self.surroundings())?));
        let sit = |(seat, learner): (Seat, &LearnerId)| {
            let first = held(&table).last(seat);
            let is_first = are_new[seat] || (seating != Seating::Apart && are_new.opponent);
            let id = first.reply.id.clone();
            let learners = learners.clone();
            let about =
                Arc::new(OpenGame { id, game, opponent, pace, seating, seat, learners, is_first });
            held(&self.games.open.0).insert(learner.clone(), Place { about, table: table.clone() });
            first
        };
        Ok(seated.into_iter().map(sit).collect())
    }

    /// The asking learner's game with this id, ended or not. It waits for nothing.
    pub fn open_game_by_id(&self, by: &Actor, id: &str) -> Result<Arc<OpenGame>> {
        Ok(self.place_in(by, id)?.about)
    }

    /// The asking learner's game, while it goes on.
    pub fn current_game(&self, by: &Actor) -> Result<Option<Arc<OpenGame>>> {
        let place = held(&self.games.open.0).get(by.learner()?).cloned();
        Ok(place.filter(|place| held(&place.table).is_playing()).map(|place| place.about))
    }

    /// The last line sent again with its step gets the same reply, and changes nothing.
    pub fn send_game_line(&self, by: &Actor, id: &str, sent: &GameLine<'_>) -> Result<GameReply> {
        let Place { about, table } = self.place_in(by, id)?;
        self.check_games_are_on(&self.learner(by, by.learner()?)?)?;
        held(&table).hear(about.seat, sent, self.now())
    }

    /// What has happened after the first `seen` events. If nothing has, `wake` is called when it does.
    pub fn game_news(&self, by: &Actor, id: &str, seen: u64, wake: Waker) -> Result<GameNews> {
        let Place { about, table } = self.place_in(by, id)?;
        held(&table).news(about.seat, seen, wake, self.now())
    }

    pub(in crate::app) fn end_idle_games(&self) {
        let since = Some(self.now() - limits::SITTING_IDLE);
        // A table that a request holds is in use, and must not be waited for.
        let is_used =
            |place: &Place| place.table.try_lock().map_or(true, |it| it.last_used() > since);
        held(&self.games.open.0).retain(|_, place| is_used(place));
    }

    /// Whether these two were the last to play at the first one's screen.
    pub(in crate::app) fn have_shared_a_screen(
        &self,
        host: &LearnerId,
        friend: &LearnerId,
    ) -> bool {
        held(&self.games.open.0).get(host).is_some_and(|Place { about, .. }| {
            about.seating != Seating::Apart
                && about.learners.opponent.as_ref().is_some_and(|one| one.id == *friend)
        })
    }

    fn place_in(&self, by: &Actor, id: &str) -> Result<Place> {
        let place = held(&self.games.open.0).get(by.learner()?).cloned();
        Ok(place.filter(|place| place.about.id == id).ok_or(Missing::Game)?)
    }
}
