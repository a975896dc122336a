//! A match that lasts as long as the program that asked for it.

use std::sync::Arc;
use std::time::Duration;

use super::NewGames;
use crate::app::live::save::Save;
use crate::app::{Actor, App, Result, Right};
use crate::play::{Event, Match, Typed};
use crate::progress::Moment;
use crate::school::LearnerId;
use crate::seat::Both;
use crate::store::DataFolder;

/// However late the computer is, the learner sees their new cards first.
const SHORTEST_WAIT: Duration = Duration::from_secs(1);

/// It holds no lock, and saves before it replies.
pub struct RecordedMatch {
    folder: Arc<DataFolder>,
    learners: Both<Option<LearnerId>>,
    playing: Match,
}

impl App {
    /// Nothing is dealt until [`RecordedMatch::deal`].
    pub fn start_games(&self, by: &Actor, new: NewGames) -> Result<RecordedMatch> {
        self.allow(by, Right::Browse)?;
        for learner in [&new.learners.you, &new.learners.opponent].into_iter().flatten() {
            self.allow(by, Right::WorkAs(learner))?;
        }
        let start = self.match_start(&new, new.seating())?;
        let learners = start.learners.clone();
        let playing = start.into_match(self.now());
        Ok(RecordedMatch { folder: self.folder.clone(), learners, playing })
    }
}

impl RecordedMatch {
    /// Starts the next game.
    pub fn deal(&mut self) -> Result<Vec<Event>> {
        let events = self.playing.deal(self.now());
        self.saved(events)
    }

    /// `None` is `quit`.
    pub fn hear(&mut self, typed: Option<Typed<'_>>) -> Result<Vec<Event>> {
        let events = self.playing.hear(typed, self.now());
        self.saved(events)
    }

    pub fn is_playing(&self) -> bool {
        self.playing.is_playing()
    }

    /// How long until [`Self::tick`] is due. `None` when nothing happens until a line is typed.
    pub fn wait(&self) -> Option<Duration> {
        Some((self.playing.due()? - self.now()).to_std().unwrap_or_default().max(SHORTEST_WAIT))
    }

    /// The computer moves by its clock, while the last `ask` stays open. Nothing needs saving.
    pub fn tick(&mut self) -> Vec<Event> {
        self.playing.tick(self.now())
    }

    fn now(&self) -> Moment {
        self.folder.surroundings().now()
    }

    fn saved(&self, events: Vec<Event>) -> Result<Vec<Event>> {
        for save in Save::of_game(&events, &self.learners) {
            save.write(&self.folder)?;
        }
        Ok(events)
    }
}
