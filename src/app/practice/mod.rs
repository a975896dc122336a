//! Where a learner stands, and a sitting of practice.

pub mod home;
pub mod in_browser;
pub mod in_terminal;
pub mod judging;
pub mod start;
pub mod tips;
pub mod watch;
mod watched_work;
pub mod winnings;

use std::sync::Arc;

use super::{Actor, App, FoundLesson, Result, Right};
use crate::lesson::{Catalogue, LessonId};
use crate::progress::Progress;
use crate::school::{GoalStanding, Profile};
use crate::tutor::{Homework, SetCheck};
use watched_work::WatchedWork;

/// After this many puzzles, which is two or three sittings, finding a level is no longer offered.
const PUZZLES_THAT_PLACE: usize = 100;

/// What a learner has done, folded, and the assigned work that is left.
pub struct Overview {
    pub catalogue: Arc<Catalogue>,
    pub progress: Progress,
    pub homework: Vec<Homework>,
    pub checks: Vec<SetCheck>,
    pub goal: Option<GoalStanding>,
    watched: WatchedWork,
}

impl Overview {
    fn of_nobody(catalogue: Arc<Catalogue>) -> Self {
        let watched = WatchedWork::default();
        Self {
            catalogue,
            progress: Progress::default(),
            homework: Vec::new(),
            checks: Vec::new(),
            goal: None,
            watched,
        }
    }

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

    fn overview_in(&self, catalogue: Arc<Catalogue>, learner: &Profile) -> Result<Overview> {
        let assignments = &self.shared_assignments()?.all;
        // Read afresh, since a teacher may have changed the classes while the child was here.
        let roll = if assignments.is_empty() { Arc::default() } else { self.shared_roll()? };
        let learner = roll.by_id(&learner.id).unwrap_or(learner);
        let duties = roll.duties_of(learner, assignments);
        let fold = self.fold(learner)?;
        let homework = Homework::left_of(&duties, &fold.slots, self.today());
        let checks = SetCheck::left_of(&duties, &fold.slots, self.today());
        let mut progress = fold.into_progress(learner);
        let goal = self.goal_standing(learner, &progress)?;
        progress.millis_to_go_today = goal.as_ref().map_or(0, |goal| goal.millis_to_go_today);
        Ok(Overview {
            catalogue: Homework::catalogue_for(&homework, catalogue),
            progress,
            checks,
            goal,
            watched: WatchedWork::of(learner, &duties, &homework),
            homework,
        })
    }
}
