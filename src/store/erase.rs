//! Erasing a child's data for good.

use std::fs;
use std::path::PathBuf;

use super::doctor::BACKUPS;
use super::learners::LEARNERS;
use super::{Account, DataFolder, Lock, StoreError};
use crate::files::{self, gone};
use crate::school::{Assignee, Assignment, LearnerId, Profile};

/// An empty file for each erased id, so that an old export does not bring the child back.
const ERASED: &str = "erased";
/// Folders on their way out. Hidden, so that a half-erased one is never taken for a learner.
const ERASING: &str = "learners/.erasing";

impl DataFolder {
    /// Takes the child out of the doctor's backups too.
    pub fn erase(&self, _: &Lock, learner: &Profile) -> Result<(), StoreError> {
        for id in learner.ids() {
            self.make_folder(ERASED)?;
            files::write_atomically(&self.erased_mark(id), b"")?;
            self.close_account(&Account::Learner(id.clone()))?;
            self.close_account(&Account::Parent(id.clone()))?;
        }
        let backups = self.list(BACKUPS)?.into_iter().filter(|path| path.is_dir());
        for backup in backups {
            self.elsewhere(&backup)?.erase_here(learner)?;
        }
        self.erase_here(learner)
    }

    fn erase_here(&self, learner: &Profile) -> Result<(), StoreError> {
        for assignment in self.records::<Assignment>()?.0 {
            if learner.ids().any(|id| assignment.to == Assignee::Learner(id.clone())) {
                let path = self.record_path::<Assignment>(assignment.id.as_str());
                gone(&path, fs::remove_file(&path))?;
            }
        }
        let bin = self.make_folder(ERASING)?;
        for id in learner.doubles.iter().chain([&learner.id]) {
            let (folder, binned) = (self.learner_folder(id), bin.join(id.as_str()));
            gone(&binned, fs::remove_dir_all(&binned))?;
            gone(&folder, fs::rename(&folder, binned))?;
        }
        gone(&bin, fs::remove_dir_all(&bin))?;
        files::sync_folder(&self.root().join(LEARNERS));
        Ok(())
    }

    pub(super) fn was_erased(&self, id: &LearnerId) -> bool {
        self.erased_mark(id).exists() && !self.learner_folder(id).exists()
    }

    fn erased_mark(&self, id: &LearnerId) -> PathBuf {
        self.root().join(ERASED).join(id.as_str())
    }
}
