//! The journal of a [`Change`](super::Change) that is under way.

use std::collections::HashSet;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{DataFolder, StoreError};
use crate::files;
use crate::progress::AttemptId;

/// A hidden folder, with the list of steps and the files that were replaced.
pub(super) const JOURNAL: &str = ".change";
const STEPS: &str = "steps.jsonl";

/// How to take back one write. Each can be done twice, and when its write was never made.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Undo {
    Delete {
        path: PathBuf,
    },
    PutBack {
        path: PathBuf,
        #[serde(rename = "kept")]
        copy: PathBuf,
    },
    /// Unless the child has begun to work.
    DeleteLearner {
        path: PathBuf,
    },
    /// The log had this length, and a child may have added to it since.
    TakeOutLines {
        path: PathBuf,
        length: u64,
        ids: HashSet<AttemptId>,
    },
}

impl DataFolder {
    pub(super) fn journal_path(&self) -> PathBuf {
        self.root().join(JOURNAL).join(STEPS)
    }

    /// It may also be that another sumdeck is making one now.
    pub fn has_unfinished_change(&self) -> bool {
        self.root().join(JOURNAL).exists()
    }

    pub(super) fn discard_journal(&self) -> Result<(), StoreError> {
        let path = self.journal_path();
        files::remove(&path).map_err(|error| StoreError::writing(&path, &error))?;
        // Without its steps it means nothing, and the next to take the lock tries again.
        let _ = files::remove(&self.root().join(JOURNAL));
        Ok(())
    }
}
