//! The learners' folders and profiles.

use std::fs;
use std::path::{Path, PathBuf};

use super::folder::Lock;
use super::journal::Undo;
use super::json::write_json;
use super::layout::{LEARNERS, PROFILE};
use super::log::Contents;
use super::moved::Moved;
use super::register::Registered;
use super::resaved::as_utf8;
use super::{Change, DataFolder, Entry, Log, Roll, StoreError, Trouble, is_newer, without_bom};
use crate::files::{self};
use crate::limits;
use crate::progress::Attempt;
use crate::school::{LearnerId, Profile, Record};

/// A second copy of the profile, which tells whose folder it is if the first is damaged.
pub(super) const SPARE: &str = "profile.spare";
/// Begins the name of a learner's folder while it is built.
const DRAFT: &str = ".new-";

impl DataFolder {
    pub fn roll(&self) -> Result<Roll, StoreError> {
        let mut profiles = Vec::new();
        let mut troubles = Vec::new();
        for folder in self.list(LEARNERS)?.into_iter().filter(|path| path.is_dir()) {
            let (profile, trouble) = read_profile(&folder);
            profiles.extend(profile);
            troubles.extend(trouble);
        }
        let (classes, class_troubles) = self.records()?;
        Ok(Roll { troubles, class_troubles, ..Roll::of(profiles, classes) })
    }

    /// The roll without its learners, which is quick to read however many there are.
    pub fn classes(&self) -> Result<Roll, StoreError> {
        let (classes, class_troubles) = self.records()?;
        Ok(Roll { class_troubles, ..Roll::of(Vec::new(), classes) })
    }

    pub fn learner_folder(&self, learner: &LearnerId) -> PathBuf {
        self.root().join(LEARNERS).join(learner.as_str())
    }

    pub fn log<T: Entry>(&self, learner: &LearnerId) -> Log<T> {
        Log::in_folder(self.learner_folder(learner))
    }

    /// A learner's log, together with those of the learners who were merged into them.
    pub fn history<T: Entry>(&self, learner: &Profile) -> Result<Contents<T>, StoreError> {
        let mut all = self.log(&learner.id).read()?;
        for double in &learner.doubles {
            all.extend(self.log(double).read()?);
        }
        Ok(all)
    }

    /// The folder is built under a hidden name and then renamed, so it is never seen half made.
    pub fn create_learner(&self, change: &Change, profile: &Profile) -> Result<(), StoreError> {
        let draft = format!("{LEARNERS}/{DRAFT}{}", profile.id);
        let folder = self.learner_folder(&profile.id);
        change.will_add(&self.root().join(&draft))?;
        let draft = self.make_folder(&draft)?;
        write_profile(&draft, profile)?;
        change.note(&Undo::DeleteLearner { path: change.inside(&folder) })?;
        let finish = || {
            files::open_or_create(&draft.join(Attempt::FILE))?;
            files::open_or_create(&draft.join(Lock::FILE))?;
            files::rename(&draft, &folder)
        };
        finish().map_err(|error| StoreError::writing(&folder, &error))?;
        change.note_moved(Moved::of(None, profile));
        self.register(change, Registered::Learner, profile.id.as_str())
    }

    /// Folders that an earlier release was killed while building. They hold children's names.
    pub(super) fn abandoned_drafts(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.root().join(LEARNERS)).into_iter().flatten().flatten();
        let drafts = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(DRAFT));
        drafts.map(|entry| entry.path()).collect()
    }

    /// Changes the profile as it is on the disk now. A damaged or newer one is left untouched.
    pub fn update_profile(
        &self,
        change: &Change,
        learner: &LearnerId,
        edit: impl FnOnce(&mut Profile),
    ) -> Result<(), StoreError> {
        let before = self.whole_profile(learner)?;
        self.replace_profile(change, &before, &before.revised(self.now().to_utc(), edit)).map(drop)
    }

    /// From now on the double's work counts for the kept learner. No log is touched, so a sitting
    /// that is under way loses nothing, and the two can be parted again.
    pub fn join_learners(
        &self,
        change: &Change,
        survivor: &Profile,
        double: &Profile,
    ) -> Result<(), StoreError> {
        let survivor = self.whole_profile(&survivor.id)?;
        let double = self.whole_profile(&double.id)?;
        let merged = Box::new(double.fields_merged_into(&survivor));
        self.update_profile(change, &survivor.id, |survivor| survivor.absorb(&double))?;
        self.update_profile(change, &double.id, |double| {
            double.gave = Some(merged);
            double.merged_into = Some(survivor.id.clone());
        })
    }

    /// Undoes a removal or a merge. Those whom the learner was merged into give back what they got.
    pub fn restore_learner(&self, change: &Change, learner: &LearnerId) -> Result<(), StoreError> {
        let double = self.whole_profile(learner)?;
        let mut seen = vec![double.id.clone()];
        let mut merged = None;
        let mut next = double.merged_into.clone();
        while let Some(id) =
            next.filter(|id| !seen.contains(id) && self.learner_folder(id).exists())
        {
            let survivor = self.whole_profile(&id)?;
            let merged = merged.get_or_insert_with(|| double.fields_given_to(&survivor));
            // Two computers may have merged the pair in opposite directions.
            let is_ring = survivor.merged_into.as_ref() == Some(learner);
            self.update_profile(change, &id, |survivor| {
                survivor.give_back(merged);
                if is_ring {
                    survivor.merged_into = None;
                    survivor.gave = None;
                }
            })?;
            next = survivor.merged_into;
            seen.push(id);
        }
        self.update_profile(change, learner, |profile| {
            profile.removed = false;
            profile.merged_into = None;
            profile.gave = None;
        })
    }

    /// One profile, without the roll, and so without its `doubles`.
    pub fn profile(&self, learner: &LearnerId) -> (Option<Profile>, Option<Trouble>) {
        read_profile(&self.learner_folder(learner))
    }

    pub fn whole_profile(&self, learner: &LearnerId) -> Result<Profile, StoreError> {
        let folder = self.learner_folder(learner);
        match read_profile(&folder) {
            (Some(profile), None) => Ok(profile),
            (_, trouble) => {
                let lost = Trouble { folder, newer: false, identified: false, unopened: None };
                Err(trouble.unwrap_or(lost).damage().into())
            }
        }
    }

    /// Tells whether there was anything to write.
    pub(super) fn replace_profile(
        &self,
        change: &Change,
        before: &Profile,
        after: &Profile,
    ) -> Result<bool, StoreError> {
        if after != before {
            for file in [PROFILE, SPARE] {
                change.write_json(&self.learner_folder(&before.id).join(file), after)?;
            }
            change.note_moved(Moved::of(Some(before), after));
        }
        Ok(after != before)
    }
}

pub(super) fn read_profile(folder: &Path) -> (Option<Profile>, Option<Trouble>) {
    let read = |file: &str| {
        let bytes = files::read_limited(&folder.join(file), limits::RECORD_BYTES);
        let unopened = bytes.as_ref().err().filter(|error| error.hides_contents()).cloned();
        (as_utf8(&bytes.unwrap_or_default()).into_owned(), unopened)
    };
    // The folder's name is the id, so a copied folder is a learner of its own.
    let id =
        folder.file_name().and_then(|name| LearnerId::try_from(name.to_str()?.to_owned()).ok());
    let parse = |bytes: &[u8]| {
        Some(Profile { id: id.clone()?, ..serde_json::from_slice(without_bom(bytes)).ok()? })
    };
    let (bytes, unopened) = read(PROFILE);
    match parse(&bytes) {
        Some(profile) if profile.version <= Profile::VERSION => (Some(profile), None),
        // A stray folder, with nothing of a learner's in it.
        _ if [PROFILE, SPARE, Attempt::FILE].iter().all(|file| !folder.join(file).exists()) => {
            (None, None)
        }
        profile => {
            let profile = profile.or_else(|| parse(&read(SPARE).0));
            let newer = is_newer(&bytes, Profile::VERSION);
            let trouble = Trouble {
                folder: folder.to_owned(),
                newer,
                identified: profile.is_some(),
                unopened,
            };
            (profile, Some(trouble))
        }
    }
}

pub(super) fn write_profile(folder: &Path, profile: &Profile) -> Result<(), StoreError> {
    [PROFILE, SPARE].iter().try_for_each(|file| write_json(&folder.join(file), profile))
}
