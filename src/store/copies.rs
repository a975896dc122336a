//! The copies that a syncing service leaves when two computers have changed one file. Each service
//! names them in its own way, but all keep the old name within the new.

use std::fs;
use std::path::{Path, PathBuf};

use super::layout::LEARNERS;
use super::layout::PROFILE;
use super::learners::{read_profile, write_profile};
use super::records::{self, Filed};
use super::{Change, DataFolder, Entry, Log, StoreError};
use crate::files;
use crate::id::DRAWN_ID_CHARS;
use crate::progress::{Attempt, GameStep};
use crate::school::{Profile, Record};
use crate::text::{Message, msg};

/// `attempts (Kim's conflicted copy).jsonl`, `attempts-LAPTOP.jsonl`, `Copy of attempts.jsonl`
pub fn is_copy_of(original: &str, path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let (stem, ending) = original.split_at(original.rfind('.').unwrap_or(original.len()));
    // What is hidden, or ends so, is still being downloaded or edited.
    let is_passing = name.starts_with(['.', '~'])
        || [".tmp", ".part", ".partial", ".swp"].iter().any(|end| name.ends_with(end));
    let rest = name.split_once(stem).map(|(_, rest)| rest);
    name != original && !is_passing && rest.is_some_and(|rest| rest.contains(ending))
}

pub fn copies_in(folder: &Path, original: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut copies: Vec<_> =
        paths.filter(|path| is_copy_of(original, path) && path.is_file()).collect();
    copies.sort_unstable();
    copies
}

/// The learner's folder that this one is a conflict copy of.
pub fn original_folder(folder: &Path) -> Option<PathBuf> {
    let id = records::read::<Profile>(&folder.join(PROFILE)).ok()?.id;
    let original = folder.with_file_name(id.as_str());
    (is_copy_of(id.as_str(), folder) && original.is_dir()).then_some(original)
}

/// Whether all of a learner's folder can be opened, and none is of a newer release.
pub fn is_current(folder: &Path) -> bool {
    read_profile(folder).1.is_none_or(|trouble| trouble.can_be_mended())
        && Log::<Attempt>::in_folder(folder.to_owned()).read().is_ok()
        && Log::<GameStep>::in_folder(folder.to_owned()).read().is_ok()
}

fn remove(copy: &Path) -> Result<(), StoreError> {
    Ok(files::gone(copy, files::patiently(|| fs::remove_file(copy)))?)
}

/// The copy goes only once its lines are on the disk in the log.
pub fn join_log<T: Entry>(folder: &Path, copy: &Path) -> Result<(), StoreError> {
    Log::<T>::in_folder(folder.to_owned()).take_in(copy)?;
    remove(copy)
}

/// Each field takes its latest change, as in an import.
pub fn join_profile(folder: &Path, copy: &Path) -> Result<(), StoreError> {
    if let Ok(theirs) = records::read::<Profile>(copy) {
        let ours = read_profile(folder).0;
        let joined =
            ours.map(|ours| ours.merged(&Profile { id: ours.id.clone(), ..theirs.clone() }));
        write_profile(folder, &joined.unwrap_or(theirs))?;
    }
    remove(copy)
}

pub fn join_folder(original: &Path, copy: &Path) -> Result<(), StoreError> {
    fn join_logs<T: Entry>(original: &Path, copy: &Path) -> Result<(), StoreError> {
        let logs = copies_in(copy, T::FILE).into_iter().chain([copy.join(T::FILE)]);
        logs.into_iter().try_for_each(|log| join_log::<T>(original, &log))
    }
    join_logs::<Attempt>(original, copy)?;
    join_logs::<GameStep>(original, copy)?;
    join_profile(original, &copy.join(PROFILE))?;
    Ok(files::gone(copy, fs::remove_dir_all(copy))?)
}

impl DataFolder {
    /// Joins copies of learners' folders, and upgrades an earlier format, if it can be written to.
    pub fn put_in_order(&self) {
        if self.is_of_an_earlier_format() || !self.folder_copies().is_empty() {
            let _ = self.lock().and_then(|lock| {
                for (original, copy) in self.folder_copies() {
                    join_folder(&original, &copy)?;
                }
                self.upgrade(&lock)
            });
        }
    }

    /// Joins the copies of a learner's logs to them. Gives a message for each that cannot be joined.
    pub fn join_log_copies(&self, learner: &Profile) -> Vec<Message> {
        let mut unjoined = Vec::new();
        for folder in learner.ids().map(|id| self.learner_folder(id)) {
            for path in
                fs::read_dir(&folder).into_iter().flatten().flatten().map(|entry| entry.path())
            {
                // A syncing service keeps the ending. `attempts.jsonl.bak` is someone's own doing.
                let is_log = path.extension().is_some_and(|ending| ending == "jsonl");
                let joined = match &path {
                    copy if is_log && is_copy_of(Attempt::FILE, copy) => {
                        join_log::<Attempt>(&folder, copy)
                    }
                    copy if is_log && is_copy_of(GameStep::FILE, copy) => {
                        join_log::<GameStep>(&folder, copy)
                    }
                    _ => Ok(()),
                };
                unjoined.extend(joined.err().map(|_| msg!("doctor-copy", path = path.as_path())));
            }
        }
        unjoined
    }

    /// Copies of learners' whole folders that can be joined, each after its original.
    pub(super) fn folder_copies(&self) -> Vec<(PathBuf, PathBuf)> {
        let mut folders = self.list(LEARNERS).unwrap_or_default();
        // A copy's name is longer than an id that sumdeck has drawn.
        folders.retain(|folder| folder.file_name().is_some_and(|name| name.len() > DRAWN_ID_CHARS));
        let pairs = folders.into_iter().filter_map(|copy| Some((original_folder(&copy)?, copy)));
        pairs.filter(|(original, copy)| is_current(original) && is_current(copy)).collect()
    }

    pub(super) fn join_record<T: Filed>(
        &self,
        change: &Change,
        copy: &Path,
    ) -> Result<(), StoreError> {
        let theirs: T = records::read(copy)?;
        self.check_not_newer::<T>(theirs.key())?;
        let ours = records::read::<T>(&self.path_of(&theirs));
        self.save(change, &ours.map_or(theirs.clone(), |ours| ours.merged(&theirs)))?;
        change.remove(copy)
    }
}
