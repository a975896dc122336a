//! Undoing what the journal of a change lists.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};

use super::journal::Undo;
use super::{DataFolder, Entry, Lock, Log, StoreError};
use crate::files;
use crate::progress::{Attempt, GameStep};

impl DataFolder {
    pub(super) fn undo_unfinished_change(&self, _: &Lock) -> Result<(), StoreError> {
        if !self.has_unfinished_change() {
            return Ok(());
        }
        let path = self.journal_path();
        let journal = match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            other => other.map_err(|error| StoreError::reading(&path, &error))?,
        };
        let mut length = journal.len();
        for line in journal.split_inclusive(|byte| *byte == b'\n').rev() {
            // A torn line is of a write that was never begun.
            if let Ok(undo) = serde_json::from_slice(line) {
                self.undo(undo)?;
            }
            // An earlier step may bring back the path that this one deletes.
            length -= line.len();
            files::cut(&path, length as u64).map_err(|error| StoreError::writing(&path, &error))?;
        }
        self.discard_journal()
    }

    fn undo(&self, undo: Undo) -> Result<(), StoreError> {
        let (Undo::Delete { path }
        | Undo::PutBack { path, .. }
        | Undo::DeleteLearner { path }
        | Undo::TakeOutLines { path, .. }) = &undo;
        let Some(path) = self.within(path) else { return Ok(()) };
        let folder = path.parent().unwrap_or(self.root());
        let undone = match undo {
            Undo::Delete { .. } => files::remove(&path),
            Undo::PutBack { copy, .. } => match self.within(&copy).filter(|copy| copy.exists()) {
                Some(copy) => put_back(&copy, &path),
                None => Ok(()),
            },
            Undo::DeleteLearner { .. } if has_work(&path) => Ok(()),
            Undo::DeleteLearner { .. } => files::remove(&path),
            Undo::TakeOutLines { length, ids, .. } if path.ends_with(Attempt::FILE) => {
                return Log::<Attempt>::in_folder(folder.to_owned()).take_out(length, &ids);
            }
            Undo::TakeOutLines { length, ids, .. } => {
                return Log::<GameStep>::in_folder(folder.to_owned()).take_out(length, &ids);
            }
        };
        undone.map_err(|error| StoreError::writing(&path, &error))
    }

    /// `None` for a path that would lead out of the data folder.
    fn within(&self, path: &Path) -> Option<PathBuf> {
        let is_plain = path.components().all(|part| matches!(part, Component::Normal(_)));
        (is_plain && path.file_name().is_some()).then(|| self.root().join(path))
    }
}

fn put_back(copy: &Path, path: &Path) -> io::Result<()> {
    if copy.is_dir() {
        files::remove(path)?;
    }
    files::rename(copy, path)
}

fn has_work(learner: &Path) -> bool {
    let has_lines = |log| learner.join(log).metadata().is_ok_and(|file| file.len() > 0);
    has_lines(Attempt::FILE) || has_lines(GameStep::FILE)
}
