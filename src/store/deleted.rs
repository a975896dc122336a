//! Noticing that a log, a learner or a class has been deleted, and bringing back what a backup has.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use super::layout::BACKUPS;
use super::layout::LEARNERS;
use super::layout::PROFILE;
use super::learners::read_profile;
use super::records;
use super::register::Registered;
use super::{Change, DataFolder, Entry, Log, StoreError};
use crate::files;
use crate::progress::{Attempt, GameStep};
use crate::school::{Assignee, Assignment, ClassId, ClassRecord, LearnerId, Profile};

impl<T: Entry> Log<T> {
    /// An empty file, there from when a log that not every learner has is first written to.
    fn begun_mark(&self) -> PathBuf {
        self.path().with_extension("begun")
    }

    /// An empty file, which keeps the loss known when the child's next answer starts a new log.
    fn lost_mark(&self) -> PathBuf {
        self.path().with_extension("lost")
    }

    fn is_missing(&self) -> bool {
        !self.path().exists() && (T::IS_MADE_WITH_LEARNER || self.begun_mark().exists())
    }

    pub(super) fn was_deleted(&self) -> bool {
        self.is_missing() || self.lost_mark().exists()
    }

    /// Call it before the log is opened to be written to.
    pub(super) fn note_any_loss(&self) -> io::Result<()> {
        if self.is_missing() { files::open_or_create(&self.lost_mark()).map(drop) } else { Ok(()) }
    }

    /// Without the mark, only a later deletion goes unseen.
    pub(super) fn note_begun(&self) {
        if !T::IS_MADE_WITH_LEARNER {
            let _ = files::open_or_create(&self.begun_mark());
        }
    }
}

impl DataFolder {
    /// Where each backup would have this file, newest first.
    fn backed_up(&self, path: &Path) -> Result<Vec<PathBuf>, StoreError> {
        let inside = path.strip_prefix(self.root()).unwrap_or(path);
        Ok(self.list(BACKUPS)?.iter().rev().map(|backup| backup.join(inside)).collect())
    }

    pub(super) fn restore_log<T: Entry>(&self, folder: &Path) -> Result<(), StoreError> {
        let log = Log::<T>::in_folder(folder.to_owned());
        log.check_writable()?;
        self.backed_up(&log.path())?.iter().try_for_each(|copy| log.take_in(copy))?;
        Ok(files::gone(&log.lost_mark(), std::fs::remove_file(log.lost_mark()))?)
    }

    pub(super) fn backed_up_class(&self, path: &Path) -> Result<Option<ClassRecord>, StoreError> {
        Ok(self.backed_up(path)?.iter().find_map(|copy| records::read(copy).ok()))
    }

    /// A folder that was only renamed is no loss, and has a cure of its own.
    pub(super) fn deleted_learners(&self) -> Result<Vec<LearnerId>, StoreError> {
        let mut ids: Vec<LearnerId> = self.registered(Registered::Learner)?;
        ids.retain(|id| !self.learner_folder(id).exists() && !self.was_erased(id));
        if !ids.is_empty() {
            let id_in = |folder: &PathBuf| records::read::<Profile>(&folder.join(PROFILE)).ok();
            let renamed: Vec<Profile> = self.list(LEARNERS)?.iter().filter_map(id_in).collect();
            ids.retain(|id| renamed.iter().all(|profile| profile.id != *id));
        }
        Ok(ids)
    }

    pub(super) fn restore_learner_folder(
        &self,
        change: &Change,
        id: &LearnerId,
    ) -> Result<(), StoreError> {
        let folder = self.learner_folder(id);
        let earlier = self.backed_up(&folder)?.iter().find_map(|copy| read_profile(copy).0);
        let Some(profile) = earlier else { return Ok(()) };
        self.create_learner(change, &profile)?;
        self.restore_log::<Attempt>(&folder)?;
        self.restore_log::<GameStep>(&folder)
    }

    /// Once the doctor has brought back what it can, what is here is what there should be.
    pub(super) fn take_stock(&self, change: &Change) -> Result<(), StoreError> {
        for id in self.registered::<LearnerId>(Registered::Learner)? {
            if !self.learner_folder(&id).exists() {
                self.unregister(Registered::Learner, id.as_str())?;
            }
        }
        for profile in self.list(LEARNERS)?.iter().filter_map(|folder| read_profile(folder).0) {
            self.register(change, Registered::Learner, profile.id.as_str())?;
        }
        let assignments = self.assignments()?.all;
        for class in self.records::<ClassRecord>()?.0 {
            self.register(change, Registered::Class, class.id.as_str())?;
            // A class that was rebuilt has lost its list of work.
            let to = Assignee::Class(class.id.clone());
            let work = assignments.iter().filter(|work| work.to == to && work.ended.is_none());
            let list =
                |class: &mut ClassRecord| class.work.extend(work.map(|work| work.id.clone()));
            self.update(change, class.id.as_str(), list)?;
        }
        Ok(())
    }

    /// The files of classes that were made here, or have members or work, and are not there.
    pub(super) fn deleted_classes(&self) -> Result<Vec<PathBuf>, StoreError> {
        let roll = self.roll()?;
        let members = roll.learners.iter().chain(&roll.removed);
        let mut ids: BTreeSet<ClassId> = members.flat_map(|one| one.classes.clone()).collect();
        ids.extend(self.registered::<ClassId>(Registered::Class)?);
        for assignment in self.records::<Assignment>()?.0 {
            if let Assignee::Class(id) = assignment.to {
                ids.insert(id);
            }
        }
        let paths = ids.iter().map(|id| self.record_path::<ClassRecord>(id.as_str()));
        Ok(paths.filter(|path| !path.exists()).collect())
    }
}
