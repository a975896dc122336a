//! Erasing a child's data for good. Who is to go is written down first, so an erasure that is cut
//! short is finished by the next sumdeck to open the folder.

use std::fs;
use std::path::PathBuf;

use super::json::write_json;
use super::layout::BACKUPS;
use super::layout::LEARNERS;
use super::register::Registered;
use super::{Account, Change, DataFolder, Lock, StoreError};
use crate::files::{self, gone};
use crate::limits;
use crate::school::{Assignee, Assignment, LearnerId, Profile};

/// An empty file for each erased id, so that an old export does not bring the child back.
pub(super) const ERASED: &str = "erased";
/// The ids that are on their way out, one to a line.
const UNDER_WAY: &str = "erased/.under-way";
/// Their folders. Hidden, so that a half-erased one is never taken for a learner.
const ERASING: &str = "learners/.erasing";

impl DataFolder {
    /// Takes the child out of the doctor's copies and the daily backups too.
    pub fn erase(&self, lock: &Lock, learner: &Profile) -> Result<(), StoreError> {
        self.finish_erasing(lock)?;
        self.make_folder(ERASED)?;
        let ids: String = learner.ids().map(|id| format!("{id}\n")).collect();
        files::write_atomically(&self.root().join(UNDER_WAY), ids.as_bytes())?;
        self.finish_erasing(lock)
    }

    pub fn is_erasing(&self) -> bool {
        [UNDER_WAY, ERASING].iter().any(|inside| self.root().join(inside).exists())
    }

    pub fn finish_erasing(&self, lock: &Lock) -> Result<(), StoreError> {
        if !self.is_erasing() {
            return Ok(());
        }
        let list = self.root().join(UNDER_WAY);
        let lines = if list.exists() {
            files::read_limited(&list, limits::RECORD_BYTES)?
        } else {
            Vec::new()
        };
        let ids: Vec<LearnerId> = (String::from_utf8_lossy(&lines).lines())
            .filter_map(|id| id.to_owned().try_into().ok())
            .collect();
        for id in &ids {
            self.make_folder(ERASED)?;
            files::write_atomically(&self.erased_mark(id), b"")?;
            for account in [Account::Learner(id.clone()), Account::Parent(id.clone())] {
                let folder = self.account_folder(&account);
                files::remove(&folder).map_err(|error| StoreError::writing(&folder, &error))?;
            }
        }
        for backup in self.list(BACKUPS)?.into_iter().filter(|path| path.is_dir()) {
            self.elsewhere(&backup)?.erase_here(lock, &ids)?;
        }
        self.erase_here(lock, &ids)?;
        self.erase_from_daily_backups(lock, &ids)?;
        Ok(gone(&list, fs::remove_file(&list))?)
    }

    fn erase_here(&self, _: &Lock, ids: &[LearnerId]) -> Result<(), StoreError> {
        self.delete_moves_of(ids)?;
        for work in self.records::<Assignment>()?.0 {
            let path = self.path_of(&work);
            match without_learners(&work, ids) {
                None => gone(&path, fs::remove_file(&path))?,
                Some(rest) if rest != work => write_json(&path, &rest)?,
                Some(_) => {}
            }
        }
        let bin = self.make_folder(ERASING)?;
        for id in ids.iter().rev() {
            self.unregister(Registered::Learner, id.as_str())?;
            let folder = self.learner_folder(id);
            let binned = bin.join(id.as_str());
            gone(&binned, fs::remove_dir_all(&binned))?;
            gone(&folder, files::patiently(|| fs::rename(&folder, &binned)))?;
        }
        // A draft that was abandoned has an id of its own, and may be of this child.
        for leftover in self.abandoned_drafts().iter().chain([&bin]) {
            gone(leftover, fs::remove_dir_all(leftover))?;
        }
        files::sync_folder(&self.root().join(LEARNERS));
        Ok(())
    }

    pub(super) fn mark_erased(&self, change: &Change, id: &LearnerId) -> Result<(), StoreError> {
        if !self.erased_mark(id).exists() {
            self.make_folder(ERASED)?;
            change.write(&self.erased_mark(id), b"")?;
        }
        Ok(())
    }

    pub(super) fn was_erased(&self, id: &LearnerId) -> bool {
        self.erased_mark(id).exists() && !self.learner_folder(id).exists()
    }

    fn erased_mark(&self, id: &LearnerId) -> PathBuf {
        self.root().join(ERASED).join(id.as_str())
    }
}

/// `None` if the work was set for one of these children alone.
pub(super) fn without_learners(work: &Assignment, ids: &[LearnerId]) -> Option<Assignment> {
    if matches!(&work.to, Assignee::Learner(id) if ids.contains(id)) {
        return None;
    }
    let mut rest = work.clone();
    rest.keep_learners(|id| !ids.contains(id));
    Some(rest)
}
