//! Where a learner stands, and a sitting of practice.

pub mod home;
pub mod judging;
pub mod watched_work;

use std::sync::Arc;

use super::live::saving::HeldBack;
use super::{Actor, App, Error, FoundLesson, Objection, Result, Right};
use crate::lesson::{Catalogue, LessonId};
use crate::limits;
use crate::progress::{Attempt, Ids, Moment, Progress, Topic};
use crate::school::{LearnerId, Profile};
use crate::store::DataFolder;
use crate::text::Language;
use crate::tutor::{Event, Homework, Plan, Sitting};
use watched_work::WatchedWork;

/// After this many puzzles, which is two or three sittings, finding a level is no longer offered.
const PUZZLES_THAT_PLACE: usize = 100;

/// What a learner has done, folded, and the assigned work that is left.
pub struct Overview {
    pub catalogue: Arc<Catalogue>,
    pub progress: Progress,
    pub homework: Vec<Homework>,
    watched: WatchedWork,
}

/// What a sitting is for.
#[derive(Clone)]
pub enum Purpose {
    /// Homework, and then whatever the tutor chooses.
    Course,
    Lesson(FoundLesson),
    /// One that was left goes on. Without an age it samples every table.
    Placement {
        age: Option<i64>,
    },
    /// Only the recall round.
    Round,
    /// With the time for each question, instead of the usual one.
    Check {
        kind: Topic,
        seconds: Option<u32>,
    },
}

pub struct NewSitting {
    pub purpose: Purpose,
    /// The number of puzzles, instead of the usual one.
    pub count: Option<u32>,
    pub seed: Option<u64>,
    pub language: Language,
}

/// A sitting under way. It holds no lock and no open file, and can be dropped at any time.
pub struct RecordedSitting {
    folder: Arc<DataFolder>,
    started_by: Actor,
    /// Nothing is recorded without one.
    learner: Option<LearnerId>,
    session: Sitting,
    watched: WatchedWork,
    held_back: HeldBack<Event>,
}

impl Overview {
    /// As this learner has it, if it is their homework.
    pub fn lesson(&self, id: &LessonId) -> Option<FoundLesson> {
        self.catalogue
            .get(id)
            .map(|_| FoundLesson { catalogue: self.catalogue.clone(), id: id.clone() })
    }

    pub fn offers_placement(&self) -> bool {
        let Progress { attempts, start, placed, .. } = &self.progress;
        *attempts < PUZZLES_THAT_PLACE && start.is_none() && !placed.is_under_way
    }
}

impl App {
    pub fn overview(&self, by: &Actor, learner: &Profile) -> Result<Overview> {
        self.allow(by, Right::SeeLearner(learner))?;
        self.overview_in(self.catalogue(by)?, learner)
    }

    /// The sitting, and its events up to the first `ask`. Without a learner it is a trial, of
    /// which nothing is recorded.
    pub fn start_sitting(
        &self,
        by: &Actor,
        learner: Option<&Profile>,
        new: NewSitting,
    ) -> Result<(RecordedSitting, Vec<Event>)> {
        self.allow(by, learner.map_or(Right::TryLessons, Right::WorkAs))?;
        new.check()?;
        let catalogue = match &new.purpose {
            Purpose::Lesson(found) => found.catalogue.clone(),
            _ => self.catalogue(by)?,
        };
        let Overview { catalogue, progress, homework, watched } = match learner {
            Some(learner) => self.overview_in(catalogue, learner)?,
            None => Overview {
                catalogue,
                progress: Progress::default(),
                homework: Vec::new(),
                watched: WatchedWork::default(),
            },
        };
        let plan = match &new.purpose {
            Purpose::Course => Plan::course(&homework),
            Purpose::Lesson(found) => {
                Plan::lesson(catalogue.get(&found.lesson().id).unwrap_or(found.lesson()), &homework)
            }
            Purpose::Placement { age } => Plan::placement(*age, &progress),
            Purpose::Round => Plan::round(),
            Purpose::Check { kind, seconds } => {
                Plan::check(*kind, seconds.unwrap_or(kind.usual_check_seconds()))
            }
        };
        let plan = plan.with_length(new.count.map(|count| count as usize));
        let seed = self.seed(new.seed);
        let ids = Ids::drawn(self.surroundings());
        let mut session = Sitting::new(catalogue, new.language, progress, plan, seed, ids);
        if let Some(learner) = learner {
            self.folder.log::<Attempt>(&learner.id).check_writable()?;
            session = session.resuming(self.folder.unfinished(&learner.id));
        }
        let mut sitting = RecordedSitting {
            folder: self.folder.clone(),
            started_by: by.clone(),
            learner: learner.map(|learner| learner.id.clone()),
            session,
            watched,
            held_back: HeldBack::default(),
        };
        let events = sitting.reply(|session| session.start(self.now()))?;
        Ok((sitting, events))
    }

    fn overview_in(&self, catalogue: Arc<Catalogue>, learner: &Profile) -> Result<Overview> {
        let assignments = &self.shared_assignments()?.all;
        // Read afresh, since a teacher may have changed the classes while the child was here.
        let roll = if assignments.is_empty() { Arc::default() } else { self.shared_roll()? };
        let learner = roll.by_id(&learner.id).unwrap_or(learner);
        let duties = roll.duties_of(learner, assignments);
        let fold = self.fold(learner)?;
        let homework = Homework::left_of(&duties, &fold.slots, self.today());
        Ok(Overview {
            catalogue: Homework::catalogue_for(&homework, catalogue),
            progress: fold.into_progress(learner),
            watched: WatchedWork::of(learner, &duties, &homework),
            homework,
        })
    }
}

impl NewSitting {
    fn check(&self) -> Result<()> {
        match (self.count, &self.purpose) {
            (Some(count), _) if !(1..=limits::SITTING_PUZZLES).contains(&count) => {
                Err(Objection::NotACount.into())
            }
            (_, Purpose::Placement { age: Some(age) }) if !limits::AGES.contains(age) => {
                Err(Objection::NotAnAge.into())
            }
            (_, Purpose::Check { seconds: Some(seconds), .. })
                if !limits::CHECK_SECONDS.contains(seconds) =>
            {
                Err(Objection::NotSeconds.into())
            }
            _ => Ok(()),
        }
    }
}

impl RecordedSitting {
    /// Takes a line, where `None` is `quit`, and gives the events up to the next `ask` or the end.
    /// Whatever they tell the child is on the disk by then. A front end that knows how long the child
    /// had the question in front of them gives that as `thinking_millis`.
    ///
    /// If it cannot be saved the reply is held back. The next call, whatever its line, tries again
    /// to save and give that reply, so the answer is neither lost nor counted twice.
    pub fn hear(
        &mut self,
        by: &Actor,
        line: Option<&str>,
        thinking_millis: Option<u64>,
    ) -> Result<Vec<Event>> {
        if *by != self.started_by {
            return Err(Error::NotAllowed);
        }
        let now = self.now();
        self.session.stop_homework(&self.watched.newly_stopped(&self.folder));
        self.reply(|session| session.hear(line, thinking_millis, now))
    }

    pub(super) fn now(&self) -> Moment {
        self.folder.surroundings().now()
    }

    pub fn is_over(&self) -> bool {
        self.session.is_over() && self.held_back.is_empty()
    }

    fn reply(&mut self, next: impl FnOnce(&mut Sitting) -> Vec<Event>) -> Result<Vec<Event>> {
        let folder = &self.folder;
        let save = |event: &Event| {
            match (event, &self.learner) {
                (Event::Done { attempt, .. }, Some(learner)) => {
                    // If the second step fails the attempt is written again, and read once.
                    folder.log::<Attempt>(learner).append(attempt)?;
                    folder.forget_unfinished(learner, &attempt.puzzle)?;
                }
                (Event::Unfinished(left), Some(learner)) => {
                    folder.keep_unfinished(learner, left)?
                }
                _ => {}
            }
            Ok(())
        };
        self.held_back.reply(|| next(&mut self.session), save)
    }
}
