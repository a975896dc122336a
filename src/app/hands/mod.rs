//! Today's hand and the class hand, as a child plays them. A search is held in memory, and is
//! taken up again from the child's log when it is not there.

mod class;
mod sent;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use strum::IntoEnumIterator;

pub use class::{ClassCards, ClassHandChange};
use sent::{ChildsHand, HandReply};

use super::live::saving::HeldBack;
use super::live::steps::Steps;
use super::protocol::{PracticeEvent as Event, Sent};
use super::{Actor, App, Error, Missing, Result, Right};
use crate::limits;
use crate::play::hands::{Board, Heard, Level, Search, Ways};
use crate::progress::{AttemptId, GameStep, Ids, Moment};
use crate::school::{LearnerId, Profile};
use crate::text::{Language, Voice};
use crate::tutor::Knowledge;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SharedHand {
    Today,
    Class,
}

/// Each has a lock of its own, so that one child's disk write holds up no other.
type Desk = Arc<Mutex<Option<Open>>>;
type SharedBoard = Arc<Mutex<Board>>;

#[derive(Default)]
pub(super) struct Hands {
    desks: Mutex<HashMap<(LearnerId, SharedHand), Desk>>,
    boards: class::Boards,
}

struct Open {
    seat: Seat,
    steps: Steps<Event>,
    used: Moment,
}

struct Seat {
    learner: LearnerId,
    search: Search,
    board: Option<SharedBoard>,
    held_back: HeldBack<Heard>,
}

impl Seat {
    /// The class sees a way only once it is in the child's log.
    fn hear(&mut self, app: &App, line: &str, language: Language) -> Result<Vec<Event>> {
        let on_board = self.board.as_ref().map(|board| held(board).shown());
        let next = || vec![self.search.hear(line, on_board.as_deref(), app.now())];
        let log = app.folder.log::<GameStep>(&self.learner);
        let save = |heard: &Heard| Ok(heard.step.iter().try_for_each(|step| log.append(step))?);
        let Heard { told, finding, .. } =
            self.held_back.reply(next, save)?.pop().unwrap_or_default();
        if let (Some(board), Some(finding)) = (&self.board, finding) {
            held(board).take(finding, &self.learner);
        }
        Ok(told.iter().filter_map(|event| event.json(Voice::new(language))).collect())
    }
}

impl Open {
    fn reply(&self, events: Vec<Event>, language: Language) -> HandReply {
        let last = self.steps.last();
        let board = self.seat.board.as_deref().map(held);
        let hand = ChildsHand::of(&self.seat.search, board.as_deref(), Voice::new(language));
        HandReply { id: last.id.clone(), step: last.step, events, hand }
    }
}

impl App {
    /// The asking learner's hand as it stands. `None` while their class has none.
    pub fn shared_hand(
        &self,
        by: &Actor,
        which: SharedHand,
        language: Language,
    ) -> Result<Option<HandReply>> {
        let learner = self.learner(by, by.learner()?)?;
        self.allow(by, Right::WorkAs(&learner))?;
        let desk = self.hand_desk(&learner.id, which)?;
        let mut desk = held(&desk);
        if let Some(Open { seat, steps, .. }) = &mut *desk {
            steps.settle(|line| seat.hear(self, line, language))?;
        }
        let board = self.board_for(&learner)?.filter(|_| which == SharedHand::Class);
        let (id, ways) = match (which, &board) {
            (SharedHand::Today, _) => self.todays_ways(by, &learner)?,
            (SharedHand::Class, None) => return Ok(None),
            (SharedHand::Class, Some(board)) => {
                let board = held(board);
                (board.id.clone(), board.ways.clone())
            }
        };
        let open = match desk.take().filter(|open| open.seat.search.id == id) {
            Some(open) => Open { used: self.now(), ..open },
            None => {
                self.folder.log::<GameStep>(&learner.id).check_writable()?;
                let fold = self.fold(&learner)?;
                let known = fold.progress.facts.shown();
                let log =
                    if fold.games.has_begun(&id) { self.history(&learner)? } else { Vec::new() };
                let search =
                    Search::new(ways, id, known, Ids::drawn(self.surroundings()), self.now())
                        .resuming(&log);
                let seat =
                    Seat { learner: learner.id, search, board, held_back: HeldBack::default() };
                Open { seat, steps: Steps::new(Vec::new(), self.surroundings()), used: self.now() }
            }
        };
        Ok(Some(desk.insert(open).reply(Vec::new(), language)))
    }

    /// The last line sent again with its step gets the same events, and changes nothing.
    pub fn send_way(
        &self,
        by: &Actor,
        which: SharedHand,
        (id, step): (&str, u64),
        line: &str,
        language: Language,
    ) -> Result<HandReply> {
        let learner = self.learner(by, by.learner()?)?;
        self.allow(by, Right::WorkAs(&learner))?;
        let desk = self.hand_desk(&learner.id, which)?;
        let mut desk = held(&desk);
        let open =
            desk.as_mut().filter(|open| open.steps.last().id == id).ok_or(Missing::Sitting)?;
        let Open { seat, steps, used } = &mut *open;
        let is_over = match &seat.board {
            Some(own) => !self.board_for(&learner)?.is_some_and(|board| Arc::ptr_eq(own, &board)),
            None => false,
        };
        *used = self.now();
        let events =
            steps.take(step, line, is_over, |line| seat.hear(self, line, language))?.events;
        Ok(open.reply(events, language))
    }

    /// A child who has begun keeps their hand for the day, even if they then reach the next level.
    fn todays_ways(&self, by: &Actor, learner: &Profile) -> Result<(AttemptId, Arc<Ways>)> {
        let today = self.today();
        let log = self.history::<GameStep>(learner)?;
        let id = |level: Level| AttemptId::named(format!("{today}-{level}"));
        let is_begun = |id: AttemptId| log.iter().any(|step| step.game_id == id);
        let level = match Level::iter().rfind(|level| is_begun(id(*level))) {
            Some(level) => level,
            None => {
                let own = self.overview(by, learner)?;
                Level::of(Knowledge { catalogue: &own.catalogue, progress: &own.progress, today })
            }
        };
        Ok((id(level), Arc::new(Ways::of_day(level, today))))
    }

    fn hand_desk(&self, learner: &LearnerId, which: SharedHand) -> Result<Desk> {
        let mut desks = held(&self.hands.desks);
        let key = (learner.clone(), which);
        if !desks.contains_key(&key) {
            let since = self.now() - limits::SITTING_IDLE;
            // A desk that a request holds is in use, and must not be waited for.
            desks.retain(|_, desk| {
                Arc::strong_count(desk) > 1
                    || held(desk).as_ref().is_some_and(|open| open.used > since)
            });
            if desks.len() >= limits::OPEN_SITTINGS {
                return Err(Error::Busy);
            }
        }
        Ok(desks.entry(key).or_default().clone())
    }
}

fn held<T>(lock: &Mutex<T>) -> MutexGuard<'_, T> {
    lock.lock().unwrap_or_else(PoisonError::into_inner)
}
