//! A learner's [`Fold`], from the one that was saved and the lines that have been added since. So
//! years of work cost little more than a month.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError, Weak, mpsc};

use rayon::{ThreadPool, ThreadPoolBuilder};
use serde::{Deserialize, Serialize};

use super::fold::Fold;
use crate::app::{App, Error, Result};
use crate::progress::{Attempt, GameStep};
use crate::report::Period;
use crate::school::{LearnerId, Profile};
use crate::store::{Contents, DataFolder, Entry, LogEnd};
use crate::text::Message;

/// Fewer attempts and moves than this are as quick to read again.
const WORTH_SAVING: usize = 50;
const LONG_BYTES: u64 = 1 << 20;

/// A server reads long logs one at a time, and on one thread. Memory that a thread has freed stays
/// with it, and there may be a thread for every child.
static LONG_READER: LazyLock<Option<ThreadPool>> =
    LazyLock::new(|| ThreadPoolBuilder::new().num_threads(1).panic_handler(drop).build().ok());

#[derive(Default)]
pub(in crate::app) struct Folding {
    /// Requests for one learner take turns, so that only the first reads the logs.
    turns: Mutex<HashMap<LearnerId, Weak<Mutex<()>>>>,
}

pub(in crate::app) struct Folded {
    pub fold: Fold,
    /// What could not be read.
    pub damage: Vec<Message>,
    /// Where the attempts end, if they are all in one log, and in order.
    orderly_end: Option<LogEnd>,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    /// For each of the learner's ids.
    ends: Vec<Ends>,
    is_orderly: bool,
    fold: Fold,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Ends {
    learner: LearnerId,
    attempts: LogEnd,
    games: LogEnd,
}

impl Folding {
    fn turn_of(&self, learner: &LearnerId) -> Arc<Mutex<()>> {
        let mut turns = held(&self.turns);
        turns.retain(|_, turn| turn.strong_count() > 0);
        let turn = turns.get(learner).and_then(Weak::upgrade).unwrap_or_default();
        turns.insert(learner.clone(), Arc::downgrade(&turn));
        turn
    }
}

impl Saved {
    /// `None` if a log has changed in any way but by later lines.
    fn caught_up(mut self, learner: &Profile, folder: &DataFolder) -> Option<Self> {
        if !learner.ids().eq(self.ends.iter().map(|ends| &ends.learner)) {
            return None;
        }
        let mut attempts = Vec::<Attempt>::new();
        let mut steps = Vec::<GameStep>::new();
        for ends in &mut self.ends {
            attempts.extend(folder.log(&ends.learner).added(&mut ends.attempts)?);
            steps.extend(folder.log(&ends.learner).added(&mut ends.games)?);
        }
        let attempts = Contents::of(attempts);
        let steps = Contents::of(steps);
        self.is_orderly &= attempts.was_in_order;
        self.fold = self.fold.extended(learner, &attempts.entries, &steps.entries)?;
        Some(self)
    }
}

impl App {
    /// Warns of any damage.
    pub(in crate::app) fn fold(&self, learner: &Profile) -> Result<Fold> {
        let Folded { fold, damage, .. } = self.folded(learner, Period::default())?;
        self.warn(damage);
        Ok(fold)
    }

    /// Only the fold of all time is saved.
    pub(in crate::app) fn folded(&self, learner: &Profile, period: Period) -> Result<Folded> {
        let turn = self.folding.turn_of(&learner.id);
        let _turn = held(&turn);
        let mut damage = self.folder.join_log_copies(learner);
        let is_saved = period == Period::default();
        let saved = is_saved.then(|| self.folder.saved_fold::<Saved>(&learner.id)).flatten();
        let saved_ends = saved.as_ref().map(|saved| saved.ends.clone());
        let (current, is_new) = match saved.and_then(|saved| saved.caught_up(learner, &self.folder))
        {
            Some(current) => {
                let has_grown = saved_ends.as_ref() != Some(&current.ends);
                (current, has_grown)
            }
            None => (
                self.reading_whole(learner, move |app, learner| app.fold_whole(learner, period))?,
                true,
            ),
        };
        let Saved { ends, is_orderly, fold } = &current;
        if is_saved && is_new && fold.progress.attempts + fold.games.moves.len() >= WORTH_SAVING {
            self.folder.save_fold(&learner.id, &current);
        }
        for Ends { learner, attempts, games } in ends {
            damage.extend(self.folder.log::<Attempt>(learner).damage_before(attempts));
            damage.extend(self.folder.log::<GameStep>(learner).damage_before(games));
        }
        let orderly_end = is_orderly.then(|| ends[0].attempts);
        Ok(Folded { fold: current.fold, damage, orderly_end })
    }

    fn fold_whole(&self, learner: &Profile, period: Period) -> Result<Saved> {
        let (mut attempts, attempts_end) = self.folder.log::<Attempt>(&learner.id).read_to_end()?;
        let (mut steps, games_end) = self.folder.log::<GameStep>(&learner.id).read_to_end()?;
        let is_orderly = attempts.was_in_order && learner.doubles.is_empty();
        let mut ends =
            vec![Ends { learner: learner.id.clone(), attempts: attempts_end, games: games_end }];
        for double in &learner.doubles {
            let (more_attempts, attempts_end) = self.folder.log(double).read_to_end()?;
            let (more_steps, games_end) = self.folder.log(double).read_to_end()?;
            attempts.extend(more_attempts);
            steps.extend(more_steps);
            ends.push(Ends { learner: double.clone(), attempts: attempts_end, games: games_end });
        }
        Ok(Saved {
            ends,
            is_orderly,
            fold: Fold::of(learner, &attempts.entries, &steps.entries, period),
        })
    }

    /// The attempts with these numbers, which count from the learner's first, in the order given.
    pub(in crate::app) fn attempts_numbered(
        &self,
        learner: &Profile,
        folded: &Folded,
        numbers: &[usize],
    ) -> Result<Vec<Attempt>> {
        let Some(&first) = numbers.iter().min() else { return Ok(Vec::new()) };
        let count = folded.fold.progress.attempts.saturating_sub(first);
        let last = folded
            .orderly_end
            .and_then(|end| self.folder.log(&learner.id).last_before(&end, count));
        let (skipped, attempts): (usize, Vec<Attempt>) = match last {
            Some(last) => (first, last),
            None => (0, self.history(learner)?),
        };
        Ok(numbers.iter().filter_map(|number| attempts.get(number - skipped)).cloned().collect())
    }

    /// A whole log, oldest first.
    pub(in crate::app) fn history<T: Entry + Send + 'static>(
        &self,
        learner: &Profile,
    ) -> Result<Vec<T>> {
        self.reading_whole(learner, |app, learner| Ok(app.folder.history(learner)?.entries))
    }

    fn reading_whole<T: Send + 'static>(
        &self,
        learner: &Profile,
        read: impl FnOnce(&Self, &Profile) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let bytes: u64 = learner.ids().map(|id| self.folder.log::<Attempt>(id).length()).sum();
        let is_long = self.is_serving() && bytes > LONG_BYTES;
        let Some(reader) = is_long.then(|| LONG_READER.as_ref()).flatten() else {
            return read(self, learner);
        };
        let (sender, outcome) = mpsc::channel();
        let app = self.clone();
        let learner = learner.clone();
        reader.spawn(move || drop(sender.send(read(&app, &learner))));
        outcome.recv().unwrap_or(Err(Error::Busy))
    }
}

fn held<T>(lock: &Mutex<T>) -> MutexGuard<'_, T> {
    lock.lock().unwrap_or_else(PoisonError::into_inner)
}
