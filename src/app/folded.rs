//! A learner's progress and homework, folded from their logs. A server keeps the fold, and then
//! reads only the lines that have been added, so a long history costs it once a day.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use chrono::NaiveDate;

use super::{App, Result};
use crate::lesson::Catalogue;
use crate::limits;
use crate::progress::{Attempt, ChosenStart, GameStep, Moment, Progress};
use crate::school::{Assignment, Duty, LearnerId, Profile};
use crate::store::{DataFolder, Entry, LogEnd};
use crate::tutor::Homework;

#[derive(Default)]
pub(super) struct Folds(Mutex<HashMap<LearnerId, (Fold, Moment)>>);

/// All that a fold depends on, but for the logs.
pub(super) struct Basis {
    pub learner: Profile,
    /// Those that are still asked of the learner.
    pub assignments: Vec<Assignment>,
    pub catalogue: Arc<Catalogue>,
    pub today: NaiveDate,
}

struct Fold {
    basis: Basis,
    /// Of the attempts and the games, for each of the learner's ids.
    ends: Option<Vec<[LogEnd; 2]>>,
    latest: Option<Moment>,
    progress: Progress,
    /// The assignments with work left, and only the attempts that bear on them.
    open: Vec<Assignment>,
    attempts: Vec<Attempt>,
}

impl Basis {
    fn is_same(&self, other: &Self) -> bool {
        (&self.learner.doubles, &self.assignments, self.today)
            == (&other.learner.doubles, &other.assignments, other.today)
            && self.learner.start == other.learner.start
            && self.learner.focus == other.learner.focus
            && Arc::ptr_eq(&self.catalogue, &other.catalogue)
    }
}

impl Fold {
    /// `None` if a log has changed in any way but by later lines.
    fn caught_up(mut self, folder: &DataFolder) -> Option<Self> {
        let (mut attempts, mut games) = (Vec::<Attempt>::new(), Vec::<GameStep>::new());
        for (id, ends) in self.basis.learner.ids().zip(self.ends.as_mut()?) {
            attempts.extend(folder.log(id).added(&mut ends[0])?);
            games.extend(folder.log(id).added(&mut ends[1])?);
        }
        let (mut times, mut of_games) = (times_of(&attempts), times_of(&games));
        let is_rising = |times: &[Option<Moment>]| {
            [self.latest].iter().chain(times).is_sorted_by(|one, next| one < next)
        };
        if !is_rising(&times) || !is_rising(&of_games) {
            return None;
        }
        self.latest = self.latest.max(times.pop().flatten()).max(of_games.pop().flatten());
        self.progress.extend(&attempts, &games);
        self.attempts.extend(attempts);
        Some(self)
    }

    fn homework(&self, of: &[Assignment]) -> Vec<Homework> {
        Homework::left_of(of, &self.attempts, &self.basis.catalogue, self.basis.today)
    }

    /// Finished work stays finished until the basis changes.
    fn trimmed(mut self) -> Self {
        let mut open = std::mem::take(&mut self.open);
        open.retain(|one| !self.homework(std::slice::from_ref(one)).is_empty());
        self.attempts.retain(|attempt| open.iter().any(|one| Duty::from(one).takes(attempt)));
        self.attempts.shrink_to_fit();
        Self { open, ..self }
    }
}

fn times_of(entries: &[impl Entry]) -> Vec<Option<Moment>> {
    entries.iter().map(|entry| Some(entry.at())).collect()
}

impl Folds {
    fn with<T>(&self, work: impl FnOnce(&mut HashMap<LearnerId, (Fold, Moment)>) -> T) -> T {
        work(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub fn forget_idle(&self, now: Moment) {
        self.with(|folds| folds.retain(|_, (_, used)| now - *used < limits::SITTING_IDLE));
    }
}

impl App {
    pub(super) fn folded(&self, basis: Basis) -> Result<(Progress, Vec<Homework>)> {
        let Some(folds) = &self.folds else {
            let fold = self.fold_whole(basis, None)?;
            let homework = fold.homework(&fold.open);
            return Ok((fold.progress, homework));
        };
        let id = basis.learner.id.clone();
        let kept =
            folds.with(|folds| folds.remove(&id)).filter(|kept| kept.0.basis.is_same(&basis));
        let fold = match kept.and_then(|(fold, _)| fold.caught_up(&self.folder)) {
            Some(fold) => fold,
            None => {
                // Taken before the reading. A line added between the two is met again, is not
                // later than the latest, and so has the logs read afresh.
                let ends = |id| {
                    Some([
                        self.folder.log::<Attempt>(id).end()?,
                        self.folder.log::<GameStep>(id).end()?,
                    ])
                };
                let ends = basis.learner.ids().map(ends).collect();
                self.fold_whole(basis, ends)?
            }
        };
        let fold = fold.trimmed();
        let outcome = (fold.progress.clone(), fold.homework(&fold.open));
        folds.with(|folds| folds.insert(id, (fold, self.now())));
        Ok(outcome)
    }

    fn fold_whole(&self, basis: Basis, ends: Option<Vec<[LogEnd; 2]>>) -> Result<Fold> {
        let attempts: Vec<Attempt> = self.history(&basis.learner)?;
        let games: Vec<GameStep> = self.history(&basis.learner)?;
        let latest = attempts.last().map(Entry::at).max(games.last().map(Entry::at));
        let (mut progress, open) = (Progress::of(&attempts, &games), basis.assignments.clone());
        progress.focus = basis.learner.focus;
        progress.start = basis.learner.start.as_ref().map(|start| ChosenStart {
            lesson: start.lesson.clone(),
            on: start.at.date_naive(),
            after: attempts.partition_point(|attempt| attempt.at < start.at),
        });
        Ok(Fold { basis, ends, latest, progress, open, attempts })
    }

    pub(super) fn history<T: Entry>(&self, learner: &Profile) -> Result<Vec<T>> {
        let contents = self.folder.history(learner)?;
        self.warn(contents.damage);
        Ok(contents.entries)
    }
}
