//! The learners' folders and profiles.

use std::fs;
use std::path::{Path, PathBuf};

use super::folder::Lock;
use super::log::Contents;
use super::made::Made;
use super::records::write_json;
use super::resaved::as_utf8;
use super::{Damage, DataFolder, Entry, Log, Roll, StoreError, is_newer, without_bom};
use crate::files::{self, FileError};
use crate::limits;
use crate::progress::Attempt;
use crate::school::{LearnerId, Profile, Record};
use crate::text::Message;

pub(super) const LEARNERS: &str = "learners";
pub(super) const PROFILE: &str = "profile.json";
/// A second copy of the profile, which tells whose folder it is if the first is damaged.
pub(super) const SPARE: &str = "profile.spare";

/// A profile that could not be read.
#[derive(Clone, Debug)]
pub struct Trouble {
    pub folder: PathBuf,
    pub newer: bool,
    /// Whether it is known whose it is.
    pub identified: bool,
    /// Why it could not be opened. It may then be sound.
    pub unopened: Option<FileError>,
}

impl Trouble {
    pub fn damage(&self) -> Damage {
        if let Some(error) = &self.unopened {
            return Damage::Unopened(error.clone());
        }
        let path = self.folder.join(PROFILE);
        match (self.newer, self.identified) {
            (true, _) => Damage::Newer(path),
            (false, true) => Damage::Profile(path),
            (false, false) => Damage::ProfileLost(path),
        }
    }

    /// A profile that is newer, or was not seen, must not be written over.
    pub fn can_be_mended(&self) -> bool {
        !self.newer && self.unopened.is_none()
    }

    pub fn message(&self) -> Message {
        self.damage().message()
    }
}

impl DataFolder {
    pub fn roll(&self) -> Result<Roll, StoreError> {
        let (mut profiles, mut troubles) = (Vec::new(), Vec::new());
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
    pub fn create_learner(&self, _: &Lock, profile: &Profile) -> Result<(), StoreError> {
        let learners = self.make_folder(LEARNERS)?;
        let draft = self.make_folder(&Self::draft_of(&profile.id))?;
        let folder = self.learner_folder(&profile.id);
        let created = write_profile(&draft, profile).and_then(|()| {
            let finish = ([Attempt::FILE, Lock::FILE].iter())
                .try_for_each(|file| files::open_or_create(&draft.join(file)).map(drop))
                .and_then(|()| files::patiently(|| fs::rename(&draft, &folder)));
            finish.map_err(|error| StoreError::writing(&folder, &error))
        });
        match created {
            Ok(()) => self.note_made(Made::Learner, profile.id.as_str()),
            Err(_) => drop(fs::remove_dir_all(&draft)),
        }
        files::sync_folder(&learners);
        created
    }

    /// Changes the profile as it is on the disk now. A damaged or newer one is left untouched.
    pub fn update_profile(
        &self,
        lock: &Lock,
        learner: &LearnerId,
        change: impl FnOnce(&mut Profile),
    ) -> Result<(), StoreError> {
        let before = self.whole_profile(learner)?;
        self.replace_profile(lock, &before, &before.revised(self.now().to_utc(), change)).map(drop)
    }

    /// From now on the double's work counts for the kept learner. No log is touched, so a sitting
    /// that is under way loses nothing, and the two can be parted again.
    pub fn join_learners(
        &self,
        lock: &Lock,
        kept: &Profile,
        double: &Profile,
    ) -> Result<(), StoreError> {
        let (kept, double) = (self.whole_profile(&kept.id)?, self.whole_profile(&double.id)?);
        // The gift is noted first and only once, since it cannot be worked out after it is made.
        let gift = Box::new(double.gift_to(&kept));
        let is_noted = double.gave.is_some() && double.merged_into.is_none();
        if !is_noted {
            self.update_profile(lock, &double.id, |double| double.gave = Some(gift))?;
        }
        self.update_profile(lock, &kept.id, |kept| kept.absorb(&double))?;
        self.update_profile(lock, &double.id, |double| double.merged_into = Some(kept.id.clone()))
    }

    /// Undoes a removal or a merge. Those whom the learner was merged into give back what they got.
    pub fn restore_learner(&self, lock: &Lock, learner: &LearnerId) -> Result<(), StoreError> {
        let double = self.whole_profile(learner)?;
        let (mut seen, mut gift, mut next) =
            (vec![double.id.clone()], None, double.merged_into.clone());
        while let Some(id) =
            next.filter(|id| !seen.contains(id) && self.learner_folder(id).exists())
        {
            let kept = self.whole_profile(&id)?;
            let gift = gift.get_or_insert_with(|| double.gift_given_to(&kept));
            // Two computers may have merged the pair in opposite directions.
            let is_ring = kept.merged_into.as_ref() == Some(learner);
            self.update_profile(lock, &id, |kept| {
                kept.give_back(gift);
                if is_ring {
                    (kept.merged_into, kept.gave) = (None, None);
                }
            })?;
            next = kept.merged_into;
            seen.push(id);
        }
        self.update_profile(lock, learner, |profile| {
            (profile.removed, profile.merged_into, profile.gave) = (false, None, None);
        })
    }

    pub(super) fn draft_of(learner: &LearnerId) -> String {
        format!("{LEARNERS}/.new-{learner}")
    }

    /// Takes back a learner who has only just been created, unless they have begun to work.
    pub fn uncreate_learner(&self, _: &Lock, learner: &LearnerId) {
        let log = self.log::<Attempt>(learner).path();
        if log.metadata().is_ok_and(|log| log.len() == 0) {
            let _ = self.forget_made(Made::Learner, learner.as_str());
            let _ = fs::remove_dir_all(self.learner_folder(learner));
        }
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
        _: &Lock,
        before: &Profile,
        after: &Profile,
    ) -> Result<bool, StoreError> {
        if after != before {
            write_profile(&self.learner_folder(&before.id), after)?;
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
