//! Where the data lives, and taking turns at it.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use super::StoreError;
use crate::files::{self, FolderUsers};
use crate::progress::Moment;
use crate::surroundings::Surroundings;

/// Nothing is created in the folder until something is written.
#[derive(Clone, Debug)]
pub struct DataFolder {
    root: PathBuf,
    /// The default folder is its user's alone. One that was named may be shared with a class.
    audience: FolderUsers,
    surroundings: Arc<dyn Surroundings>,
}

/// Held until dropped. The system lets go of it if the program is killed.
#[must_use]
pub struct Lock {
    file: File,
    /// When it was taken, if it is the lock of the whole folder.
    changing_since: Option<SystemTime>,
}

/// Differs once a sumdeck has changed a profile, a class or an assignment. It is the time of the
/// folder's lock file, which each holder moves on.
#[derive(Clone, Copy, PartialEq)]
pub struct RecordsEdition(Option<SystemTime>);

impl DataFolder {
    /// What the program itself keeps at the top of the folder.
    pub const OWN_NAMES: [&str; 15] = [
        "learners",
        "classes",
        "assignments",
        "lessons",
        "erased",
        "backups",
        "daily-backups",
        "lock",
        "pin.json",
        "leavers.json",
        "folder.json",
        "received.json",
        "teachers",
        "access",
        "made",
    ];

    /// The folder that was named, or else the platform's.
    pub fn locate(
        named: Option<&Path>,
        surroundings: Arc<dyn Surroundings>,
    ) -> Result<Self, StoreError> {
        let Some(root) = named.filter(|path| !path.as_os_str().is_empty()) else {
            let platform = choose_native_strategy().map_err(|_| StoreError::NoHomeFolder)?;
            return Ok(Self {
                root: platform.data_dir().join("sumdeck"),
                audience: FolderUsers::UserAlone,
                surroundings,
            });
        };
        if root.exists() && !root.is_dir() {
            return Err(StoreError::NotAFolder(root.to_owned()));
        }
        Ok(Self { root: root.to_owned(), audience: FolderUsers::AsItsFolder, surroundings })
    }

    /// Another folder, with the same surroundings.
    pub fn elsewhere(&self, root: &Path) -> Result<Self, StoreError> {
        Self::locate(Some(root), self.surroundings.clone())
    }

    /// What dates the changes here, and draws the ids.
    pub fn surroundings(&self) -> &dyn Surroundings {
        &*self.surroundings
    }

    pub(super) fn now(&self) -> Moment {
        self.surroundings.now()
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Makes a folder inside the data folder, and the data folder itself, if they are missing.
    pub fn make_folder(&self, inside: &str) -> Result<PathBuf, StoreError> {
        // Part by part, so that Windows shows the path with its own separator.
        let path = inside.split('/').fold(self.root.clone(), |path, part| path.join(part));
        files::make_folders(&path, self.audience, &self.root)
            .map_err(|error| StoreError::writing(&path, &error))?;
        Ok(path)
    }

    /// Waits for the right to change anything but a learner's logs, which have their own lock.
    /// A change that was cut short is undone first. Not reentrant: functions that need it take a
    /// `&Lock`.
    pub fn lock(&self) -> Result<Lock, StoreError> {
        let mut lock = Lock::exclusive(&self.make_folder("")?)?;
        lock.changing_since = Some(self.now().into());
        if self.has_unfinished_change() {
            self.undo_unfinished_change(&lock)?;
            lock.mark_changed();
        }
        Ok(lock)
    }

    /// Undoes a change, and finishes an erasure. A folder that cannot be written to can still be
    /// read, and the next opening tries again.
    pub fn finish_what_was_cut_short(&self) {
        if self.has_unfinished_change() || self.is_erasing() {
            let _ = self.lock().and_then(|lock| self.finish_erasing(&lock));
        }
    }

    pub fn records_edition(&self) -> RecordsEdition {
        RecordsEdition(self.root.join(Lock::FILE).metadata().and_then(|file| file.modified()).ok())
    }

    /// The visible entries of a folder inside the data folder, in order of name.
    pub(super) fn list(&self, inside: &str) -> Result<Vec<PathBuf>, StoreError> {
        let folder = self.root.join(inside);
        let entries =
            fs::read_dir(&folder).and_then(|entries| entries.collect::<io::Result<Vec<_>>>());
        let mut entries = match entries {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            other => other.map_err(|error| StoreError::reading(&folder, &error))?,
        };
        entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        let mut paths: Vec<PathBuf> = entries.iter().map(|entry| entry.path()).collect();
        paths.sort_unstable();
        Ok(paths)
    }
}

impl Lock {
    /// The lock is a file of its own, because a rename replaces a data file along with its lock.
    pub(super) const FILE: &str = "lock";

    pub(super) fn exclusive(folder: &Path) -> Result<Self, StoreError> {
        let path = folder.join(Self::FILE);
        files::open_or_create(&path)
            .and_then(|file| file.lock().map(|()| Self { file, changing_since: None }))
            .map_err(|error| StoreError::writing(&path, &error))
    }

    /// `None` where there is no lock to take, as in a folder that nothing can write to.
    pub(super) fn shared(folder: &Path) -> Option<Self> {
        files::open(&folder.join(Self::FILE))
            .and_then(|file| file.lock_shared().map(|()| Self { file, changing_since: None }))
            .ok()
    }

    /// Moves the folder's [`RecordsEdition`] on, if this is its lock.
    fn mark_changed(&self) {
        let Some(since) = self.changing_since else { return };
        let time = || self.file.metadata().and_then(|file| file.modified()).ok();
        let Some(before) = time() else { return };
        // Some disks keep times to two seconds.
        for step in [Duration::from_micros(1), Duration::from_secs(2)] {
            let later = since.max(before + step);
            let _ = files::touch(&self.file, later);
            if time() != Some(before) {
                break;
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        self.mark_changed();
    }
}
