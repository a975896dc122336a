//! The whole data folder in one zip file. Files are copied as they are, so a backup holds what is
//! damaged or of a newer release too.

mod daily;
mod reading;
mod restoring;
mod writing;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::access::ACCESS;
use super::layout::BACKUPS;
use super::{DataFolder, Lock, StoreError, identity};
use crate::progress::Moment;
use crate::text::msg;
pub(super) use daily::DAILY;

const MANIFEST: &str = "sumdeck-backup.json";
const VERSION: u32 = 1;

/// What makes a zip file a backup.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Manifest {
    version: u32,
    pub made_at: Moment,
    /// Their folders, with those of removed and merged children.
    pub learners: usize,
    /// Besides this one.
    pub files: usize,
}

/// The names at the top of the data folder that a backup holds.
fn top_names() -> impl Iterator<Item = &'static str> {
    DataFolder::OWN_NAMES.into_iter().filter(|name| ![BACKUPS, DAILY, Lock::FILE].contains(name))
}

impl DataFolder {
    /// Whether nothing has been stored here. The owner may have signed in.
    pub fn is_empty(&self) -> Result<bool, StoreError> {
        for name in top_names().filter(|name| ![ACCESS, identity::FILE].contains(name)) {
            if self.root().join(name).is_file() || !self.list(name)?.is_empty() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Saving an empty folder means that the wrong one was named.
    pub fn check_not_empty(&self) -> Result<(), StoreError> {
        if self.is_empty()? {
            return Err(StoreError::Refused(msg!("folder-is-empty", path = self.root())));
        }
        Ok(())
    }

    fn inside(&self, name: &str) -> PathBuf {
        name.split('/').fold(self.root().to_owned(), |path, part| path.join(part))
    }
}
