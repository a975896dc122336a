//! A sitting that lasts as long as the program that asked for it.

use std::sync::Arc;

use super::start::NewSitting;
use super::watched_work::WatchedWork;
use crate::app::live::save::Save;
use crate::app::{Actor, App, Result};
use crate::school::{LearnerId, Profile};
use crate::store::DataFolder;
use crate::tutor::{Event, Sitting};

/// It holds no lock and no open file, and can be dropped at any time.
pub struct RecordedSitting {
    folder: Arc<DataFolder>,
    learner: Option<LearnerId>,
    sitting: Sitting,
    watched: WatchedWork,
}

impl App {
    /// The sitting, and its events up to the first `ask`. Without a learner it is a trial, of
    /// which nothing is recorded.
    pub fn start_sitting(
        &self,
        by: &Actor,
        learner: Option<&Profile>,
        new: NewSitting,
    ) -> Result<(RecordedSitting, Vec<Event>)> {
        let (start, catalogue) = self.sitting_start(by, learner, new)?;
        let learner = start.learner.clone();
        let watched = start.watched.clone();
        let mut sitting = start.into_sitting(catalogue);
        let events = sitting.start(self.now());
        Ok((RecordedSitting { folder: self.folder.clone(), learner, sitting, watched }, events))
    }
}

impl RecordedSitting {
    /// Takes a line, where `None` is `quit`, and gives the events up to the next `ask` or the end.
    /// Whatever they tell the child is on the disk by then. A front end that knows how long the child
    /// had the question in front of them gives that as `thinking_millis`.
    pub fn hear(&mut self, line: Option<&str>, thinking_millis: Option<u64>) -> Result<Vec<Event>> {
        self.sitting.stop_homework(&self.watched.newly_stopped(&self.folder));
        let events = self.sitting.hear(line, thinking_millis, self.folder.surroundings().now());
        for save in Save::of_sitting(&events, self.learner.as_ref()) {
            save.write(&self.folder)?;
        }
        Ok(events)
    }

    pub fn is_over(&self) -> bool {
        self.sitting.is_over()
    }
}
