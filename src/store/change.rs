//! All or nothing. Before each write, a change notes in a journal how to undo it. Deleting the
//! journal commits the change. If it fails first it is undone at once, and if it is killed, by the
//! next sumdeck to open the folder. Undoing only renames and deletes, so it works on a full disk.

use std::cell::{Cell, RefCell};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::journal::{JOURNAL, Undo};
use super::json::as_json;
use super::moved::Moved;
use super::{DataFolder, Lock, StoreError};
use crate::files;

/// The one way to write a record. It holds the folder's lock.
pub struct Change {
    folder: DataFolder,
    lock: Lock,
    /// In the journal so far.
    steps: Cell<usize>,
    moved: RefCell<Vec<Moved>>,
}

impl DataFolder {
    /// If `make` fails, nothing that it wrote stays. Not reentrant.
    pub fn change<T, E: From<StoreError>>(
        &self,
        make: impl FnOnce(&Change) -> Result<T, E>,
    ) -> Result<T, E> {
        let change = self.begin_change()?;
        let outcome = make(&change).and_then(|value| {
            self.finish_change(&change)?;
            Ok(value)
        });
        if outcome.is_err() {
            // If this fails too, the next to take the lock does it.
            let _ = self.undo_unfinished_change(&change.lock);
        }
        outcome
    }

    /// This and `finish_change` are apart from `change`, which is compiled again for each closure.
    fn begin_change(&self) -> Result<Change, StoreError> {
        let lock = self.lock()?;
        self.upgrade(&lock)?;
        Ok(Change { folder: self.clone(), lock, steps: Cell::new(0), moved: RefCell::default() })
    }

    fn finish_change(&self, change: &Change) -> Result<(), StoreError> {
        self.follow_moves(change, |_| true)?;
        change.commit()
    }
}

impl Change {
    pub(super) fn lock(&self) -> &Lock {
        &self.lock
    }

    /// Makes what has been written so far stand.
    pub(super) fn commit(&self) -> Result<(), StoreError> {
        if self.steps.get() > 0 {
            self.folder.discard_journal()?;
            self.steps.set(0);
        }
        Ok(())
    }

    /// Their homework is brought up to date at the end, once for all who have moved.
    pub(super) fn note_moved(&self, moved: Option<Moved>) {
        self.moved.borrow_mut().extend(moved);
    }

    pub(super) fn take_moved(&self) -> Vec<Moved> {
        self.moved.take()
    }

    /// Adds or replaces a file.
    pub(super) fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
        if path.exists() {
            let copy = self.place_to_keep()?;
            files::copy_to_put_back(path, &copy)
                .map_err(|error| StoreError::writing(path, &error))?;
            self.note(&Undo::PutBack { path: self.inside(path), copy: self.inside(&copy) })?;
        } else {
            self.will_add(path)?;
        }
        Ok(files::write_atomically(path, bytes)?)
    }

    pub(super) fn write_json(&self, path: &Path, value: &impl Serialize) -> Result<(), StoreError> {
        self.write(path, &as_json(path, value)?)
    }

    /// For a file or a folder that the caller then makes.
    pub(super) fn will_add(&self, path: &Path) -> Result<(), StoreError> {
        self.note(&Undo::Delete { path: self.inside(path) })
    }

    /// Removes a file, or a folder with all that is in it, if it is there.
    pub(super) fn remove(&self, path: &Path) -> Result<(), StoreError> {
        if !path.exists() {
            return Ok(());
        }
        let copy = self.place_to_keep()?;
        self.note(&Undo::PutBack { path: self.inside(path), copy: self.inside(&copy) })?;
        files::rename(path, &copy).map_err(|error| StoreError::writing(path, &error))
    }

    /// Returns once the step is on the disk.
    pub(super) fn note(&self, undo: &Undo) -> Result<(), StoreError> {
        let path = self.folder.journal_path();
        let folder = self.journal_folder()?;
        let append = || -> io::Result<()> {
            let mut line = serde_json::to_vec(undo)?;
            line.push(b'\n');
            let mut file = files::open_or_create(&path)?;
            file.seek(SeekFrom::End(0))?;
            file.write_all(&line)?;
            files::sync(&file)
        };
        // Counted first, so that a journal which was only begun is cleared away too.
        let is_first = self.steps.replace(self.steps.get() + 1) == 0;
        append().map_err(|error| StoreError::writing(self.folder.root(), &error))?;
        if is_first {
            files::sync_folder(&folder);
            files::sync_folder(self.folder.root());
        }
        Ok(())
    }

    /// The journal names paths from the top of the data folder, which may be moved.
    pub(super) fn inside(&self, path: &Path) -> PathBuf {
        path.strip_prefix(self.folder.root()).unwrap_or(path).to_owned()
    }

    fn place_to_keep(&self) -> Result<PathBuf, StoreError> {
        Ok(self.journal_folder()?.join(self.steps.get().to_string()))
    }

    /// Private, since it may keep someone's old keys.
    fn journal_folder(&self) -> Result<PathBuf, StoreError> {
        self.folder.make_private_folder(self.folder.root().join(JOURNAL))
    }
}
