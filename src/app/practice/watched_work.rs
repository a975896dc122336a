//! Noticing in the middle of a sitting that its homework has been withdrawn, or the child excused.

use serde::{Deserialize, Serialize};

use crate::school::{AssignmentId, Duty, Profile};
use crate::store::{DataFolder, RecordsEdition};
use crate::tutor::Homework;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct WatchedWork {
    learner: Option<Profile>,
    /// The ids of the records that have work left.
    records: Vec<AssignmentId>,
    #[serde(skip)]
    looked_at: Option<RecordsEdition>,
}

impl WatchedWork {
    pub fn of(learner: &Profile, duties: &[Duty<'_>], homework: &[Homework]) -> Self {
        let is_left = |id| homework.iter().any(|work| work.assignments.contains(id));
        let left =
            duties.iter().map(|duty| duty.assignment).filter(|work| is_left(work.shared_id()));
        Self {
            learner: Some(learner.clone()),
            records: left.map(|work| work.id.clone()).collect(),
            looked_at: None,
        }
    }

    /// By the ids that attempts name. It reads nothing unless a record has changed.
    pub fn newly_stopped(&mut self, folder: &DataFolder) -> Vec<AssignmentId> {
        let Some(learner) = self.learner.as_ref().filter(|_| !self.records.is_empty()) else {
            return Vec::new();
        };
        let edition = Some(folder.records_edition());
        if std::mem::replace(&mut self.looked_at, edition) == edition {
            return Vec::new();
        }
        let all = self.records.iter().filter_map(|id| folder.assignment(id));
        let stopped =
            all.filter(|work| !work.duty_of(learner).is_some_and(|duty| duty.is_asked_for()));
        stopped.map(|work| work.shared_id().clone()).collect()
    }
}
