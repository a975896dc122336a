//! Brings a folder of format 1 or 2 to format 3. Each file is replaced in one step and reads the
//! same before and after, so an upgrade that is cut short is simply run again.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;

use super::identity::FolderIdentity;
use super::json::write_json;
use super::learners::write_profile;
use super::lessons::LessonRecord;
use super::records::{self, Filed};
use super::{DataFolder, Lock, Roll, StoreError, without_bom};
use crate::lesson::Catalogue;
use crate::school::{
    Assignee, Assignment, Class, ClassId, ClassRecord, FamilyId, FolderId, Profile, Travelling,
    upgrade,
};
use crate::{files, limits};

const RECEIVED: &str = "received.json";

/// Format 2's note of how imported records came, in a folder or in an export.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct Received {
    learners: BTreeMap<String, String>,
    classes: BTreeMap<String, String>,
    lessons: BTreeMap<String, String>,
}

impl Received {
    pub(super) fn marked_learner(&self, profile: Profile) -> Profile {
        marked(&self.learners, profile)
    }

    pub(super) fn marked_class(&self, class: ClassRecord) -> ClassRecord {
        marked(&self.classes, class)
    }

    pub(super) fn marked_lesson(&self, lesson: LessonRecord) -> LessonRecord {
        marked(&self.lessons, lesson)
    }

    /// Work went with its class, or with its child's.
    pub(super) fn marked_assignment(&self, work: Assignment, roll: &Roll) -> Assignment {
        let is_foreign = match &work.to {
            Assignee::Class(id) => came_with_a_child(&self.classes, id.as_str()),
            Assignee::Learner(id) => match roll.by_id(id).map(|child| &child.classes) {
                Some(classes) if !classes.is_empty() => {
                    classes.iter().all(|id| came_with_a_child(&self.classes, id.as_str()))
                }
                _ => came_with_a_child(&self.learners, id.as_str()),
            },
        };
        if is_foreign { work.with_made_in(Some(FolderId::unknown())) } else { work }
    }
}

/// Such a record was not this folder's to pass on changes to. Any other was.
fn came_with_a_child(sources: &BTreeMap<String, String>, id: &str) -> bool {
    sources.get(id).is_some_and(|source| ["childs-file", "second-hand"].contains(&source.as_str()))
}

fn marked<T: Travelling>(sources: &BTreeMap<String, String>, record: T) -> T {
    if came_with_a_child(sources, record.key()) {
        return record.with_made_in(Some(FolderId::unknown()));
    }
    record
}

impl Roll {
    /// Says in assignments of formats 1 and 2 whom they are for, and what their lessons are.
    pub(super) fn upgrade(&self, assignments: &mut [Assignment], catalogue: &Catalogue) {
        let learners: Vec<&Profile> = self.learners.iter().chain(&self.removed).collect();
        let classes: Vec<&Class> = self.all_classes().collect();
        upgrade::assignments(assignments, &learners, &classes, catalogue);
    }

    /// The classes' records, each with its part of the upgraded assignments.
    pub(super) fn with_work_listed(&self, assignments: &[Assignment]) -> Vec<ClassRecord> {
        let mut all = Vec::new();
        // In those formats a removed class took all its work with it.
        let is_present = |id: &ClassId| self.class_by_id(id).is_some();
        for class in self.all_classes() {
            let members: Vec<&Profile> = self.members(class).collect();
            for mut record in class.records().iter().cloned() {
                upgrade::list_work(&mut record, class, assignments, &members, is_present);
                all.push(record);
            }
        }
        all
    }
}

impl DataFolder {
    /// Whether it has records, and has yet to be upgraded.
    pub fn is_of_an_earlier_format(&self) -> bool {
        let is_current = |identity: FolderIdentity| identity.version == FolderIdentity::VERSION;
        self.identity().is_ok_and(|found| !found.is_some_and(is_current))
            && self.is_empty().is_ok_and(|is_empty| !is_empty)
    }

    /// A new folder only gets its id.
    pub fn upgrade(&self, lock: &Lock) -> Result<(), StoreError> {
        let id = match self.identity()? {
            Some(identity) if identity.version == FolderIdentity::VERSION => return Ok(()),
            Some(identity) => identity.id,
            None => {
                self.keep_family(lock)?;
                FolderId::drawn(self.surroundings())
            }
        };
        let roll = self.roll()?;
        // A child who cannot be seen would lose their marks for good.
        let is_all_seen = roll.class_troubles.is_empty()
            && roll.troubles.iter().all(|trouble| trouble.identified);
        if is_all_seen {
            self.upgrade_records(lock, &roll)?;
        }
        self.save_identity(
            lock,
            &FolderIdentity { version: if is_all_seen { FolderIdentity::VERSION } else { 2 }, id },
        )
    }

    fn upgrade_records(&self, _: &Lock, roll: &Roll) -> Result<(), StoreError> {
        let received_path = self.root().join(RECEIVED);
        let bytes = files::read_limited(&received_path, limits::EXPORT_RECORD_BYTES);
        let received: Received =
            serde_json::from_slice(without_bom(&bytes.unwrap_or_default())).unwrap_or_default();
        let all = self.assignments()?.all.into_iter().map(Arc::unwrap_or_clone);
        let all: Vec<Assignment> = all.map(|work| received.marked_assignment(work, roll)).collect();
        all.iter().try_for_each(|work| self.rewrite(work))?;
        // A class's first record goes last, so that after a kill the others still find it by name.
        for class in roll.with_work_listed(&all).into_iter().rev() {
            self.rewrite(&received.marked_class(class))?;
        }
        for lesson in self.records::<LessonRecord>()?.0 {
            self.rewrite(&received.marked_lesson(lesson))?;
        }
        for learner in roll.everyone() {
            self.rewrite_profile(learner, |profile| received.marked_learner(profile))?;
        }
        if received_path.exists() {
            files::remove(&received_path)
                .map_err(|error| StoreError::writing(&received_path, &error))?;
        }
        Ok(())
    }

    /// A family's device showed every child who was in no class. It goes on showing those children.
    fn keep_family(&self, _: &Lock) -> Result<(), StoreError> {
        if !self.has_family_device_of_format_2()? {
            return Ok(());
        }
        let roll = self.roll()?;
        for learner in
            roll.learners.iter().filter(|one| one.classes.is_empty() && one.family.is_none())
        {
            self.rewrite_profile(learner, |mut profile| {
                profile.family = Some(FamilyId::of_format_2());
                profile
            })?;
        }
        Ok(())
    }

    fn rewrite<T: Filed>(&self, record: &T) -> Result<(), StoreError> {
        let path = self.path_of(record);
        match records::read::<T>(&path) {
            Ok(stored) if stored == *record => Ok(()),
            _ => write_json(&path, record),
        }
    }

    /// A damaged profile is left for the doctor.
    fn rewrite_profile(
        &self,
        learner: &Profile,
        upgraded: impl FnOnce(Profile) -> Profile,
    ) -> Result<(), StoreError> {
        let Ok(before) = self.whole_profile(&learner.id) else { return Ok(()) };
        let after = upgraded(before.clone());
        if after == before {
            Ok(())
        } else {
            write_profile(&self.learner_folder(&learner.id), &after)
        }
    }
}
