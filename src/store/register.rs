//! An empty file for each learner and class that has been made here. It lies apart from them, so
//! the doctor can tell when one of them has been deleted whole.

use std::fs;
use std::path::PathBuf;

use super::layout::CLASSES;
use super::layout::LEARNERS;
use super::{Change, DataFolder, StoreError};
use crate::files;

pub(super) const REGISTER: &str = "made";

#[derive(Clone, Copy)]
pub(super) enum Registered {
    Learner,
    Class,
}

impl Registered {
    fn folder(self) -> String {
        match self {
            Self::Learner => format!("{REGISTER}/{LEARNERS}"),
            Self::Class => format!("{REGISTER}/{CLASSES}"),
        }
    }
}

impl DataFolder {
    fn register_entry(&self, kind: Registered, id: &str) -> PathBuf {
        self.root().join(kind.folder()).join(id)
    }

    pub(super) fn register(
        &self,
        change: &Change,
        kind: Registered,
        id: &str,
    ) -> Result<(), StoreError> {
        let mark = self.register_entry(kind, id);
        if !mark.exists() {
            change.will_add(&mark)?;
            self.make_folder(&kind.folder())?;
            files::open_or_create(&mark).map_err(|error| StoreError::writing(&mark, &error))?;
        }
        Ok(())
    }

    pub(super) fn unregister(&self, kind: Registered, id: &str) -> Result<(), StoreError> {
        let mark = self.register_entry(kind, id);
        Ok(files::gone(&mark, fs::remove_file(&mark))?)
    }

    pub(super) fn registered<Id: TryFrom<String>>(
        &self,
        kind: Registered,
    ) -> Result<Vec<Id>, StoreError> {
        let id = |path: &PathBuf| path.file_name()?.to_str()?.to_owned().try_into().ok();
        Ok(self.list(&kind.folder())?.iter().filter_map(id).collect())
    }
}
