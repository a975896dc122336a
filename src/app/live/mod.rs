//! The one holder of what is under way in a browser: sittings, games and shared hands.
//!
//! Each is saved as how it began and the moves since. Memory is only a cache of that, so after a
//! restart, a panic or a failed write the moves are made again, and it goes on with the same id and step.

pub mod packed;
pub mod save;
pub mod steps;
#[cfg(test)]
mod tests;

use std::any::Any;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{App, Error, Missing, Result};
use crate::limits;
use crate::progress::Moment;
use crate::store::{DataFolder, Dated, Ended, MoveFile, SavedMoves};
use save::Save;

/// A state machine. The same start and moves, at the same times, must give the same state.
pub trait Replayable: Send + Sized + 'static {
    type Start: Serialize + DeserializeOwned;
    type Move: Serialize + DeserializeOwned;

    fn missing(why: Ended) -> Missing;

    fn begin(app: &App, start: Self::Start, now: Moment) -> Result<Self>;

    /// Gives what the move adds to children's records.
    fn make(&mut self, next: Self::Move, now: Moment) -> Vec<Save>;
}

/// A state machine and its file.
pub struct Live<A> {
    /// A change that is made to it directly is not saved.
    pub state: A,
    folder: Arc<DataFolder>,
    file: MoveFile,
    /// Whether a move has been made of which not all could be saved.
    is_ahead_of_disk: bool,
}

/// By name. Each has a lock of its own, so that one child's disk write holds up no other.
#[derive(Default)]
pub struct Holder(Mutex<HashMap<String, SharedLive>>);

type SharedLive = Arc<Mutex<Option<Box<dyn Any + Send>>>>;

impl<A: Replayable> Live<A> {
    fn new(state: A, file: MoveFile, app: &App) -> Box<Self> {
        Box::new(Self { state, folder: app.folder.clone(), file, is_ahead_of_disk: false })
    }

    /// Returns once the move, and the work in it, is on the disk.
    pub fn make(&mut self, next: A::Move) -> Result<()> {
        let next = Dated { at: self.folder.surroundings().now(), what: next };
        self.is_ahead_of_disk = true;
        self.file.append(&next)?;
        for save in self.state.make(next.what, next.at) {
            save.write(&self.folder)?;
        }
        self.is_ahead_of_disk = false;
        Ok(())
    }
}

impl App {
    /// Begins one in the place of any with this name, and does `work` with it.
    pub(super) fn begin_live<A: Replayable, T>(
        &self,
        name: &str,
        start: A::Start,
        work: impl FnOnce(&mut Live<A>) -> Result<T>,
    ) -> Result<T> {
        let slot = self.holder.slot(name)?;
        let mut slot = locked(&slot);
        *slot = None;
        let start = Dated { at: self.now(), what: start };
        let file = self.folder.start_moves(name, &start)?;
        let state = A::begin(self, start.what, start.at)?;
        work_and_keep(Live::new(state, file, self), work, &mut slot)
    }

    /// Does `work` with the one of this name, which counts as using it.
    pub(super) fn with_live<A: Replayable, T>(
        &self,
        name: &str,
        work: impl FnOnce(&mut Live<A>) -> Result<T>,
    ) -> Result<T> {
        self.hold(name, |live: &mut Live<A>| {
            live.file.keep_in_use(self.now());
            work(live)
        })
    }

    /// Looks at it, if there is one, and does not keep it from ending as unused.
    pub(super) fn look_at_live<A: Replayable, T>(
        &self,
        name: &str,
        look: impl FnOnce(&A) -> T,
    ) -> Result<Option<T>> {
        unless_ended(self.hold(name, |live: &mut Live<A>| Ok(look(&live.state))))
    }

    pub(super) fn end_what_is_unused(&self) -> Result<()> {
        // A slot that a request holds is in use, and must not be waited for.
        locked(&self.holder.0)
            .retain(|name, slot| Arc::strong_count(slot) > 1 || self.folder.has_moves(name));
        Ok(self.folder.delete_unused_moves()?)
    }

    fn hold<A: Replayable, T>(
        &self,
        name: &str,
        work: impl FnOnce(&mut Live<A>) -> Result<T>,
    ) -> Result<T> {
        if !self.folder.has_moves(name) {
            return Err(A::missing(Ended::AsUsual).into());
        }
        let slot = self.holder.slot(name)?;
        let mut slot = locked(&slot);
        let live = match slot.take().and_then(|any| any.downcast::<Live<A>>().ok()) {
            Some(live) if !live.file.has_changed() => live,
            _ => self.replay(name)?,
        };
        work_and_keep(live, work, &mut slot)
    }

    fn replay<A: Replayable>(&self, name: &str) -> Result<Box<Live<A>>> {
        let SavedMoves { file, start, moves } =
            self.folder.saved_moves(name)?.map_err(A::missing)?;
        let mut state = A::begin(self, start.what, start.at)?;
        let mut last_saves = Vec::new();
        for Dated { at, what } in moves {
            last_saves = state.make(what, at);
        }
        // No move follows one whose work was not saved, so only the last can be wanting.
        for save in last_saves {
            save.write_if_missing(&self.folder)?;
        }
        Ok(Live::new(state, file, self))
    }
}

impl Holder {
    fn slot(&self, name: &str) -> Result<SharedLive> {
        let mut slots = locked(&self.0);
        if slots.len() >= limits::UNDER_WAY && !slots.contains_key(name) {
            return Err(Error::Busy);
        }
        Ok(slots.entry(name.to_owned()).or_default().clone())
    }
}

fn work_and_keep<A: Replayable, T>(
    mut live: Box<Live<A>>,
    work: impl FnOnce(&mut Live<A>) -> Result<T>,
    slot: &mut Option<Box<dyn Any + Send>>,
) -> Result<T> {
    let result = work(&mut live);
    if !live.is_ahead_of_disk {
        *slot = Some(live);
    }
    result
}

/// `None` in place of the error that says that nothing is under way.
pub fn unless_ended<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(Error::NotFound(Missing::Sitting(_) | Missing::Game(_))) => Ok(None),
        other => other.map(Some),
    }
}

/// A panic in one request does not lock a child out of their next.
pub fn locked<T>(lock: &Mutex<T>) -> MutexGuard<'_, T> {
    lock.lock().unwrap_or_else(PoisonError::into_inner)
}
